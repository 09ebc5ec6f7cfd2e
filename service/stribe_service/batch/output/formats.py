"""The name of an output file says which format it gets."""

from pathlib import Path
from typing import NamedTuple

from stribe_service.batch.dependencies import require_pyarrow
from stribe_service.errors import InvalidRequestError

KINDS = ("jsonl", "csv", "parquet")

_SUFFIXES = {".csv": "csv", ".parquet": "parquet", ".pq": "parquet"}
_SUFFIXES |= dict.fromkeys((".jsonl", ".ndjson"), "jsonl")
_NOT_WRITTEN = {
    *(".tsv", ".tab", ".xlsx", ".xls", ".ods", ".arff", ".xml", ".html", ".yaml", ".yml"),
    *(".npy", ".npz", ".feather", ".arrow", ".orc", ".avro", ".h5", ".hdf5", ".pkl", ".pickle"),
    *(".db", ".sqlite", ".zip", ".bz2", ".xz", ".zst", ".lz4", ".7z", ".tar", ".tgz"),
}


class OutputFormat(NamedTuple):
    kind: str = "jsonl"
    is_gzip: bool = False

    @staticmethod
    def of(path: Path | None, asked: str | None = None) -> "OutputFormat":
        """Return the format that was asked for, or else the one that the name has."""
        name = Path(path.name.lower() if path else "")
        is_gzip = name.suffix == ".gz"
        if not asked and (suffix := _suffix(name)) in _NOT_WRITTEN:
            raise InvalidRequestError(
                f"stribe does not write {suffix} files. End the output's name in .jsonl, .csv, "
                ".jsonl.gz, .csv.gz or .parquet."
            )
        kind = asked or named_kind(name) or "jsonl"
        if kind == "parquet":
            if is_gzip or not path:
                raise InvalidRequestError(
                    "Parquet needs an --output, and its name cannot end in .gz."
                )
            require_pyarrow()
        return OutputFormat(kind, is_gzip)

    @property
    def is_packed(self) -> bool:
        """A packed file cannot be added to, so it is made from a plain one at the end."""
        return self.is_gzip or self.kind == "parquet"


def named_kind(path: Path) -> str | None:
    return _SUFFIXES.get(_suffix(path))


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
