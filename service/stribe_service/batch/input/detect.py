"""The start of a batch's file decides which container it is, and how all of it is read."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from stribe.budget import checkpoint
from stribe_service.batch.input import arrays, compression, parquet, plain
from stribe_service.batch.input.source import SAMPLE_ITEMS, Source
from stribe_service.batch.items import Entry, Item, one_by_one
from stribe_service.batch.reading import fit
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError
from stribe_service.games.reader import GRIDS
from stribe_service.schemas.questions import MAX_BATCH_BYTES

_SAMPLE_BYTES = 2**23
_SAMPLE_STEPS = 20 * SAMPLE_ITEMS
_SAMPLE_GRIDS = 300
"""A grid takes much longer to check than moves do."""
_MOST_EXPANSION = 1100
"""The command unpacks a file to at most this many times its size, which gzip never reaches."""
_ZIP_MARK = b"PK\x03\x04"


@dataclass(frozen=True)
class BatchInput:
    entries: Callable[[], Iterator[Entry]]
    """This starts from the first item, and raises an error where the rest cannot be read."""
    spec: BatchSpec
    """This is the batch's spec, with the options that the file has settled."""
    choices: Mapping[str, str]
    digest: str
    """This tells the input's bytes, once any gzip is unpacked, from those of other inputs."""
    close: Callable[[], None]
    """This deletes any temporary files. The caller's own file stays open."""

    def items(self) -> Iterator[Item | None]:
        return one_by_one(self.entries())


def open_input(file: IO[bytes] | Path, spec: BatchSpec, *, is_upload: bool = False) -> BatchInput:
    """Settle how a file, or a folder of Parquet files, is read."""
    spec.shape("")  # A fault in the batch's own options is raised here, and not for every item.
    with ExitStack() as stack:
        source, digest = _open(file, spec, is_upload, lambda: stack.enter_context(TemporaryFile()))
        sample, is_all = _first_items(source, spec)
        _check_named_columns(sample, source, spec)
        settled = fit.settle(sample, spec, source.choices, is_all=is_all)
        choices = {**source.choices, **spec.reading_options, **settled}
        close = stack.pop_all().close
        return BatchInput(source.entries, spec.settled(settled), choices, digest, close)


def _open(
    file: IO[bytes] | Path, spec: BatchSpec, is_upload: bool, temporary: Callable[[], IO[bytes]]
) -> tuple[Source, str]:
    """Return the items and their digest. An unpacked upload is emptied, to free the disk."""
    if isinstance(file, Path):
        digest, size = hashlib.sha256(), 0
        for path in parquet.files_in(file):
            with path.open("rb") as part:
                digest.update(f"{path.relative_to(file).as_posix()} {_digest(part)}".encode())
                size += part.tell()
        return parquet.read(file, temporary(), spec, _limit(size)), digest.hexdigest()
    limit = MAX_BATCH_BYTES if is_upload else _limit(file.seek(0, os.SEEK_END))
    if _starts_with(file, compression.GZIP_MARK):
        packed, file = file, temporary()
        compression.unpack(packed, file, limit)
        if is_upload:
            packed.truncate(0)
    found = _digest(file)
    if _starts_with(file, parquet.MARK):
        source = parquet.read(file, temporary(), spec, limit)
        if is_upload:
            file.truncate(0)
        return source, found
    if _starts_with(file, arrays.MARK):
        return arrays.read(file, spec), found
    if _starts_with(file, _ZIP_MARK):
        raise InvalidRequestError("The input is a workbook or a zip file. Save it as CSV.")
    return plain.read(file, spec), found


def _limit(size: int) -> int:
    return max(MAX_BATCH_BYTES, _MOST_EXPANSION * size)


def _digest(file: IO[bytes]) -> str:
    file.seek(0)
    digest = hashlib.sha256()
    while block := file.read(2**20):
        checkpoint()
        digest.update(block)
    return digest.hexdigest()


def _starts_with(file: IO[bytes], mark: bytes) -> bool:
    file.seek(0)
    return file.read(len(mark)) == mark


def _first_items(source: Source, spec: BatchSpec) -> tuple[list[Item], bool]:
    """Return the sample, and whether it is all that the file has."""
    sample, size, grids = [], 0, 0
    for step, item in enumerate(one_by_one(source.entries()), 1):
        if item:
            sample.append(item)
            size += item.size
            grids += spec.shape(item.position) in GRIDS
        is_full = len(sample) == SAMPLE_ITEMS or grids == _SAMPLE_GRIDS
        if is_full or size > _SAMPLE_BYTES or step == _SAMPLE_STEPS:
            return sample, False
    return sample, True


def _check_named_columns(sample: list[Item], source: Source, spec: BatchSpec) -> None:
    """Refuse a file that lacks what the batch needs of every item."""
    options, fields = spec.options, [i.fields for i in sample if isinstance(i.fields, Mapping)]
    if not fields:
        return
    for name in ("cell_columns", "position_column"):
        if getattr(options, name) and name not in source.choices:
            raise InvalidRequestError(f"{name} is given, but the input has no columns.")
    for name in spec.kept:
        if not any(item.extra and name in item.extra for item in sample):
            raise InvalidRequestError(f"The input has no column or key {name[:40]!r} to keep.")
    if spec.needs_played and not any("played" in each for each in fields):
        raise InvalidRequestError(
            "what=grade needs the move that was played. Give it in a column or key called "
            "played, or name another with played_column."
        )
