"""This container is a Parquet file, or a folder of them that is one table.

The columns in use are first copied to a file of JSON rows. Going through the items then takes only
short steps, and the size once unpacked is known.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any

import msgspec

from stribe_service.batch.dependencies import require_pyarrow
from stribe_service.batch.input.compression import check_unpacked_size
from stribe_service.batch.input.source import Source
from stribe_service.batch.items import MAX_ITEM_LENGTH, Item, too_long
from stribe_service.batch.reading.columns import choose_columns
from stribe_service.batch.reading.rows import Columns, text_of
from stribe_service.batch.reading.table import MAX_COLUMNS, Table
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, ServiceError, TooLargeError

MARK = b"PAR1"

_SAMPLE_CELLS = 4096
_TOO_LONG = b"null\n"

_encode = msgspec.json.Encoder(enc_hook=str).encode


def files_in(folder: Path) -> list[Path]:
    """List a folder's parts by their numbers, without its markers, checksums and notes."""
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    paths = [path for path in paths if not any(part[0] in "._" for part in path.parts)]
    paths = [path for path in paths if path.suffix.lower() in (".parquet", ".parq", ".pq", "")]
    paths.sort(key=lambda path: re.sub("[0-9]+", lambda n: n[0].zfill(20), path.as_posix()))
    if not paths:
        raise InvalidRequestError("The folder has no Parquet files.")
    return [folder / path for path in paths]


def read(source: IO[bytes] | Path, copy: IO[bytes], spec: BatchSpec, limit: int) -> Source:
    require_pyarrow()
    from stribe_service.batch.input.parquet_file import ParquetPart

    def parts() -> Iterator[ParquetPart]:
        if isinstance(source, Path):
            return (ParquetPart(x, limit, x.relative_to(source).parts) for x in files_in(source))
        return iter([ParquetPart(source, limit, ["The Parquet file"])])

    def rows(names: list[str]) -> Iterator[Sequence[Any] | None]:
        for part in parts():
            if part.has_rows and (odd := {*part.names} ^ {*start.names}):
                raise InvalidRequestError(
                    f"{part.name} and {start.name} differ in the column {min(odd)[:40]!r}."
                )
            yield from part.rows(names) if part.has_rows else ()

    def sample(index: int) -> list[str]:
        with suppress(ServiceError):  # If the column is used, the copy raises this again.
            first = islice(start.rows([names[index]]), min(_SAMPLE_CELLS // len(names) + 1, 200))
            return [text_of(msgspec.json.decode(_encode(row[0]))) if row else "" for row in first]
        return []

    start = next((part for part in parts() if part.has_rows), None) or next(parts())
    names = start.names
    if len(names) > MAX_COLUMNS or len(set(names)) < len(names) or not names:
        raise TooLargeError(f"A table may have 1 to {MAX_COLUMNS} columns, of distinct names.")
    columns = choose_columns(Table(names, sample), spec)
    if isinstance(columns.position, int) and start.is_rounded(names[columns.position]):
        raise InvalidRequestError("The positions are rounded floats. Store them as strings.")
    for row in rows([names[index] for index in columns.used]):
        line = _encode(row)
        copy.write(line + b"\n" if len(line) <= MAX_ITEM_LENGTH else _TOO_LONG)
        check_unpacked_size(copy.tell(), limit)
    return Source(lambda: _items(copy, columns), {"format": "parquet", **columns.choices})


def _items(copy: IO[bytes], columns: Columns) -> Iterator[Item]:
    copy.seek(0)
    used, values = columns.used, [None] * len(columns.names)
    for row in copy:
        for index, value in zip(used, msgspec.json.decode(row) or (), strict=False):
            values[index] = value
        yield too_long() if row == _TOO_LONG else columns.item(values, len(row))
