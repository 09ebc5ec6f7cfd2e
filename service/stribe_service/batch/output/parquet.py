"""Finished results become a Parquet table here. It has CSV's columns, but with types."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from types import NoneType
from typing import IO, Any

import msgspec
from msgspec import UNSET, Struct, inspect

from stribe.connect4.board import SIDES, Board
from stribe_service.batch.items import ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import (
    OTHER_GAME,
    cell_text,
    input_cells,
    table_cells,
    table_fields,
)
from stribe_service.batch.output.version_1 import upgraded
from stribe_service.games.connect4.answers import Analysis
from stribe_service.games.connect4.tables import CHANCES
from stribe_service.schemas.batch import BatchLine

Row = dict[str, Any]

_GROUP_ROWS = 8192
_INT64 = range(-(2**63), 2**63)
_EXACT_AS_DOUBLE = range(-(2**53), 2**53)
_PER_COLUMN = ("column", "min_score", "max_score")
"""Each move of an analysis has its score and its bounds in columns with these prefixes."""
_NAMES_OF_COLUMN = [[f"{prefix}_{n}" for prefix in _PER_COLUMN] for n in range(SIDES[-1] + 1)]
_SCALARS = {inspect.IntType: "int64", inspect.FloatType: "double", inspect.BoolType: "bool"}
_OTHER_TYPES = {
    **dict.fromkeys(("index", "format_version", "turning_point"), "int64"),
    **dict.fromkeys(("red_accuracy", "yellow_accuracy", *CHANCES), "double"),
    "last": "bool",
    "verdicts": "string[]",
    **dict.fromkeys(("key_moves", "decisions"), "int64[]"),
}
"""These columns are no fields of an answer. Any other such column is text, unless values differ."""


class _Head(Struct):
    """Only these fields of a result bear on the table's columns and their types."""

    id: Any = None
    extra: dict[str, Any] = {}
    board: Any = None
    level: Any = None


def write(results: IO[bytes], target: IO[bytes], job: BatchJob) -> None:
    """Convert JSON Lines. A first pass finds the types, since ids and kept values may have any."""
    found: defaultdict[str, set[str | None]] = defaultdict(set)
    boards = {getattr(job.spec.question, "board", None) or str(Board())}
    results.seek(0)
    for head in map(msgspec.json.Decoder(_Head).decode, results):
        boards.add(head.board)
        for name, value in (input_cells(head.id, head.extra) | {"level": head.level}).items():
            found[name].add(type_name(value))
    declared = _declared_types(inspect.type_info(job.spec.endpoint.answer)) | _OTHER_TYPES
    names = [name for name in table_fields(job.spec) if not name.startswith("column_")]
    types = {name: common_type(found[name]) or declared.get(name, "string") for name in names}
    if job.spec.endpoint.answer is Analysis:
        numbers = range(1, max(Board.parse(size).columns for size in boards if size) + 1)
        types |= {f"{prefix}_{number}": "int8" for prefix in _PER_COLUMN for number in numbers}
    write_rows(_rows(results, job), {n: arrow_type(kind) for n, kind in types.items()}, target)


def write_rows(rows: Iterator[Row], types: Mapping[str, Any], target: IO[bytes]) -> None:
    """Write a table with these Arrow types. In a column of text, any other value becomes text."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    def column(group: list[Row], name: str) -> list[object]:
        values = [None if (value := row.get(name)) is UNSET else value for row in group]
        if types[name] == pa.string() and not {*map(type, values)} <= {str, NoneType}:
            return [value if value is None else cell_text(value) for value in values]
        return values

    with pq.ParquetWriter(target, schema := pa.schema(types), compression="zstd") as writer:
        while group := list(islice(rows, _GROUP_ROWS)):
            writer.write_table(pa.table([column(group, name) for name in types], schema=schema))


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


def _rows(results: IO[bytes], job: BatchJob) -> Iterator[Row]:
    results.seek(0)
    start, rest = msgspec.json.Decoder(BatchLine), msgspec.json.Decoder(job.spec.endpoint.answer)
    for text in results:
        line = start.decode(text)
        try:
            answer: object = line.error or rest.decode(
                upgraded(text) if line.format_version == 1 else text
            )
        except msgspec.ValidationError:
            answer = OTHER_GAME
        result = ItemResult(line.index, line.id, answer, line.extra or None)
        row = table_cells(result, job.total, job.spec)
        row.update(last=bool(line.last), format_version=line.format_version, asked=line.asked)
        for move in answer.moves if isinstance(answer, Analysis) else ():
            score, low, high = _NAMES_OF_COLUMN[move.column]
            row[score], row[low], row[high] = move.score, move.min_score, move.max_score
        yield row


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
