"""Finished results become a Parquet table here. It has CSV's columns, but with types."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import IO, Any

import msgspec
from msgspec import UNSET, Struct, inspect

from stribe.connect4.board import SIDES, Board
from stribe_service.batch.items import ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import (
    CHANCES,
    OTHER_GAME,
    cell_text,
    table_cells,
    table_fields,
)
from stribe_service.games.connect4.answers import Analysis
from stribe_service.schemas.batch import BatchLine

Row = dict[str, Any]

_GROUP_ROWS = 8192
_INT64 = range(-(2**63), 2**63)
_EXACT_AS_DOUBLE = range(-(2**53), 2**53)
_PER_COLUMN = {"column": "score", "min_score": "min_score", "max_score": "max_score"}
"""Each move of an analysis has a column for each of these prefixes, with this field's value."""
_SCALARS = {inspect.IntType: "int64", inspect.FloatType: "double", inspect.BoolType: "bool"}
_OTHER_TYPES = {
    **dict.fromkeys(("index", "format_version", "turning_point"), "int64"),
    **dict.fromkeys(("red_accuracy", "yellow_accuracy", *CHANCES), "double"),
    "last": "bool",
    "verdicts": "string[]",
}
"""These columns are no fields of an answer. Any other such column is text, unless values differ."""


def write(results: IO[bytes], target: IO[bytes], job: BatchJob) -> None:
    """Convert JSON Lines. A first pass finds the types, since ids and kept values may have any."""
    found: defaultdict[str, set[str | None]] = defaultdict(set)
    names = [name for name in table_fields(job.spec) if not name.startswith("column_")]
    for row in _rows(results, job, names):
        for name, value in row.items():
            found[name].add(type_name(value))
    declared = _declared_types(inspect.type_info(job.spec.endpoint.answer)) | _OTHER_TYPES
    types = {name: common_type(found[name]) or declared.get(name, "string") for name in names}
    if job.spec.endpoint.answer is Analysis:
        board = Board.parse(getattr(job.spec.question, "board", None) or str(Board()))
        seen = [number for number in range(1, SIDES[-1] + 1) if f"min_score_{number}" in found]
        numbers = range(1, max(board.columns, *seen, 0) + 1)
        types |= {f"{prefix}_{number}": "int8" for prefix in _PER_COLUMN for number in numbers}
    write_rows(_rows(results, job, names), {n: arrow_type(k) for n, k in types.items()}, target)


def write_rows(rows: Iterable[Row], types: Mapping[str, Any], target: IO[bytes]) -> None:
    """Write a table with these Arrow types. In a column of text, any other value becomes text."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema, texts = pa.schema(types), [name for name in types if types[name] == pa.string()]
    rows = (
        row | {name: cell_text(row[name]) for name in texts if row.get(name) is not None}
        for row in rows
    )
    with pq.ParquetWriter(target, schema, compression="zstd") as writer:
        while group := list(islice(rows, _GROUP_ROWS)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def type_name(value: object) -> str | None:
    """Return Arrow's name for a value's type, if it shows one. A list has `[]` after its items'."""
    if isinstance(value, list):
        return f"{type_name(value[0])}[]" if value else None
    if isinstance(value, bool | float):
        return "bool" if isinstance(value, bool) else "double"
    if isinstance(value, int) and value in _INT64:
        return "small" if value in _EXACT_AS_DOUBLE else "int64"
    return None if value is None else "string"


def common_type(kinds: Iterable[str | None]) -> str | None:
    """Return the type that holds values of all these kinds without loss."""
    if not (known := set(filter(None, kinds))):
        return None
    if len(known) == 1:
        return known.pop().replace("small", "int64")
    if known == {"small", "int64"}:
        return "int64"
    return "double" if known == {"small", "double"} else "string"


def arrow_type(name: str) -> Any:
    import pyarrow as pa

    kind = pa.type_for_alias(name.removesuffix("[]"))
    return pa.list_(kind) if name.endswith("[]") else kind


def _rows(results: IO[bytes], job: BatchJob, names: list[str]) -> Iterator[Row]:
    results.seek(0)
    start, rest = msgspec.json.Decoder(BatchLine), msgspec.json.Decoder(job.spec.endpoint.answer)
    for text in results:
        line = start.decode(text)
        try:
            answer: object = line.error or rest.decode(text)
        except msgspec.ValidationError:
            answer = OTHER_GAME
        result = ItemResult(line.index, line.id, answer, line.extra or None)
        cells = table_cells(result, job.total, job.spec)
        cells |= {
            "last": bool(line.last),
            "format_version": line.format_version,
            "asked": line.asked,
        }
        row = {name: _plain(cells.get(name)) for name in names}
        for move in answer.moves if isinstance(answer, Analysis) else ():
            row |= {f"{key}_{move.column}": getattr(move, n) for key, n in _PER_COLUMN.items()}
        yield row


def _plain(value: object) -> object:
    return None if value is UNSET else cell_text(value) if isinstance(value, Struct) else value


def _declared_types(answer: inspect.Type) -> dict[str, str]:
    """Return the types of an answer's fields and its evaluation's, for columns with no values."""
    types: dict[str, str] = {}
    for field in getattr(answer, "fields", ()):
        kind = _bare(field.type)
        if field.name == "evaluation":
            types = _declared_types(kind) | types
        elif isinstance(kind, inspect.ListType):
            item = _bare(kind.item_type)
            is_text = isinstance(item, inspect.StructType)
            types[field.name] = "string" if is_text else f"{_SCALARS.get(type(item), 'string')}[]"
        else:
            types[field.name] = _SCALARS.get(type(kind), "string")
    return types


def _bare(kind: inspect.Type) -> inspect.Type:
    """Return a type without its description, and without None."""
    if isinstance(kind, inspect.UnionType):
        return _bare(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return _bare(kind.type) if isinstance(kind, inspect.Metadata) else kind
