"""The outputs of a batch's shards are joined here, if every result is in exactly one."""

import codecs
import csv
import heapq
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import IO, Any, NamedTuple

import msgspec

from stribe_service.batch.asked import difference
from stribe_service.batch.dependencies import require_pyarrow
from stribe_service.batch.input.parquet import MARK as PARQUET_MARK
from stribe_service.batch.output import parquet
from stribe_service.batch.output.records import csv_cells, split_records
from stribe_service.batch.output.version_1 import ENDPOINT_MARKS
from stribe_service.errors import InvalidRequestError
from stribe_service.schemas.batch import BatchLine

_JSON_START, _CSV_START = b'{"index":', b"index,id,"
_AFTER_VERSION_1 = re.compile(rb"(?<=,format_version),[a-z_,]*(?=\r\n)")
_LONGEST_START = 2**20
_PARQUET_FIELDS = {"index", "last", "error_code", "format_version"}
_PARQUET_ROWS = 512
_OTHER_FORMAT = "The parts differ in their format or columns, so they are not of one batch."


class _Record(NamedTuple):
    number: int
    is_last: bool
    content: Any
    asked: str | None
    """Version 1 has None. Only the next two then show that results belong together."""
    game: str = ""
    marks: frozenset[str] | None = None
    """These fields tell which question a line of JSON answers. An error has None."""


class IncompleteError(Exception):
    """A result is missing. The error's argument is its index."""


def are_results(file: IO[bytes]) -> bool:
    if _is_parquet(file):
        return _parquet_table(file) is not None
    line = file.readline(_LONGEST_START).removeprefix(codecs.BOM_UTF8)
    return line.startswith((_JSON_START, _CSV_START)) and b"format_version" in line


def merge(parts: Mapping[Path, IO[bytes]], output: IO[bytes], kind: str | None) -> int:
    """Write the results and return their number. `kind` is the format that they must have."""
    header_of = {name: _header(part) for name, part in parts.items()}
    headers = set(header_of.values()) - {None}
    header = max(filter(None, headers), key=len, default=b"")
    if headers - {header, _AFTER_VERSION_1.sub(b"", header)}:
        raise InvalidRequestError(_OTHER_FORMAT)
    found = "parquet" if header == PARQUET_MARK else "csv" if header else "jsonl"
    if headers and kind not in (None, found):
        raise InvalidRequestError(f"The parts are {found}, so end the output's name in .{found}.")
    if found == "parquet":
        return _merge_parquet(parts, output)
    output.write(header)
    count = 0
    records = (_records(n, part, header, header_of[n] or header) for n, part in parts.items())
    for text in _in_order(records):
        output.write(text)
        count += 1
    return count


def _in_order(parts: Iterable[Iterator[_Record]]) -> Iterator[Any]:
    count, ended, asked = 0, False, None
    kinds: dict[str, frozenset[str]] = {}
    for record in heapq.merge(*parts, key=lambda record: record.number):
        if (asked := asked or record.asked) and record.asked and record.asked != asked:
            raise InvalidRequestError(
                f"The parts differ in {difference(asked, record.asked)}, so they are not of one "
                "batch."
            )
        if record.number < count or ended:
            raise InvalidRequestError(
                f"Result {record.number} is repeated or past the end. Name each shard once."
            )
        if record.number > count:
            raise IncompleteError(count)
        if record.marks is not None and kinds.setdefault(record.game, record.marks) != record.marks:
            raise InvalidRequestError(
                "The parts differ in --what, so they do not come from one batch."
            )
        yield record.content
        count, ended = count + 1, record.is_last
    if count and not ended:
        raise IncompleteError(count)


def _is_parquet(file: IO[bytes]) -> bool:
    start = file.read(len(PARQUET_MARK))
    file.seek(0)
    return start == PARQUET_MARK


def _header(part: IO[bytes]) -> bytes | None:
    """Return a part's header, which is empty for JSON Lines, or None if the part is empty."""
    if _is_parquet(part):
        return PARQUET_MARK
    if (line := part.readline()).removeprefix(codecs.BOM_UTF8).startswith(_CSV_START):
        return line
    part.seek(0)
    return b"" if line else None


def _records(name: Path, part: IO[bytes], header: bytes, own_header: bytes) -> Iterator[_Record]:
    """Yield a part's records. Rows of version 1 get empty cells for the columns that they lack."""
    ending = b"," * (header.count(b",") - own_header.count(b",")) + b"\r\n"
    try:
        names = csv_cells(header)
        for text in (text for text, ends in split_records(part, as_csv=bool(header)) if ends):
            if header:
                whole = text if own_header == header else text.removesuffix(b"\r\n") + ending
                row = dict(zip(names, csv_cells(whole), strict=True))
                yield _Record(int(row["index"]), bool(row["last"]), whole, row.get("asked"))
            else:
                line = msgspec.json.decode(text, type=BatchLine)
                fields = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
                marks = None if line.error else frozenset(fields.keys() & ENDPOINT_MARKS)
                game = bytes(fields.get("game", b"")).decode()
                yield _Record(line.index, bool(line.last), text, line.asked or None, game, marks)
    except (ValueError, LookupError, csv.Error):
        raise _not_output(name) from None


def _parquet_table(file: IO[bytes]) -> Any:
    """Open a batch's output, or return None for any other file."""
    require_pyarrow()
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        table = pq.ParquetFile(file, pre_buffer=False)
    except pa.ArrowException:
        return None
    return table if set(table.schema_arrow.names) >= _PARQUET_FIELDS else None


def _merge_parquet(parts: Mapping[Path, IO[bytes]], output: IO[bytes]) -> int:
    tables = {name: _parquet_table(part) for name, part in parts.items()}
    import pyarrow as pa

    for name, table in tables.items():
        if not table:
            raise _not_output(name)
    columns = [{f.name: f.type for f in table.schema_arrow} for table in tables.values()]
    # After the version come the columns that version 1 lacks, and those that depend on the board.
    others = {tuple(takewhile("format_version".__ne__, each)) for each in columns}
    if len(others) > 1:
        raise InvalidRequestError(_OTHER_FORMAT)
    names = dict.fromkeys(name for each in sorted(columns, key=len, reverse=True) for name in each)
    try:
        types = {name: _merged_type(name, list(tables.values())) for name in names}
        parquet.write_rows(_in_order(map(_parquet_records, tables.values())), types, output)
    except pa.ArrowException as error:
        raise InvalidRequestError(f"The Parquet parts cannot be joined: {error}.") from None
    return sum(table.metadata.num_rows for table in tables.values())


def _merged_type(name: str, tables: list[Any]) -> Any:
    """Return a type for a column's values in all parts. One part may have only nulls or numbers."""
    tables = [table for table in tables if name in table.schema_arrow.names]
    types = {table.schema_arrow.field(name).type for table in tables}
    typed = sorted((kind for kind in types if "null" not in str(kind)), key=str)
    if len(typed) == 1:
        return typed[0]
    batches = (batch for table in tables for batch in table.iter_batches(columns=[name]))
    kinds = {parquet.type_name(value) for batch in batches for value in batch[name].to_pylist()}
    return parquet.arrow_type(parquet.common_type(kinds) or "string")


def _parquet_records(table: Any) -> Iterator[_Record]:
    for batch in table.iter_batches(_PARQUET_ROWS):
        for row in batch.to_pylist():
            yield _Record(row["index"], row["last"], row, row.get("asked"))


def _not_output(name: Path) -> InvalidRequestError:
    return InvalidRequestError(f"{name} is not the output of stribe batch.")
