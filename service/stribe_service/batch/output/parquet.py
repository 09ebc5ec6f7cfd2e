"""Finished results become a Parquet table here. It has CSV's columns, but with types."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

import msgspec
from msgspec import UNSET, Struct

from stribe.connect4.board import SIDES, Board
from stribe_service.batch.items import ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import OTHER_GAME, cell_text, table_cells, table_fields
from stribe_service.games.connect4.answers import Analysis
from stribe_service.schemas.batch import BatchLine

Row = dict[str, Any]

_GROUP_ROWS = 8192
_INT64 = range(-(2**63), 2**63)
_PER_COLUMN = {"column": "score", "min_score": "min_score", "max_score": "max_score"}
"""Each move of an analysis has a column for each of these prefixes, with this field's value."""
_EMPTY_TYPES = {
    **dict.fromkeys(("score", "best_score", "plies_to_end", "best_move", "turning_point"), "int64"),
    **dict.fromkeys(("error_code", "error", "winner", "to_move"), "string"),
    "estimate": "double",
}
"""These columns are often all null, and then have no value to show their type."""


def write(results: IO[bytes], target: IO[bytes], job: BatchJob) -> None:
    """Convert JSON Lines. A first pass finds the types, since ids and kept values may have any."""
    import pyarrow as pa

    found: defaultdict[str, set[str]] = defaultdict(set)
    names = [name for name in table_fields(job.spec) if not name.startswith("column_")]
    for row in _rows(results, job, names):
        for name, value in row.items():
            found[name].add(_type_name(value))
    types = {name: _common_type(found[name]) or _EMPTY_TYPES.get(name, "null") for name in names}
    if job.spec.endpoint.answer is Analysis:
        seen = [number for number in range(1, SIDES[-1] + 1) if f"min_score_{number}" in found]
        numbers = range(
            1,
            max(Board.parse(getattr(job.spec.question, "board", None) or "7x6").columns, *seen, 0)
            + 1,
        )
        types |= {f"{prefix}_{number}": "int8" for prefix in _PER_COLUMN for number in numbers}
    texts = [name for name, kind in types.items() if kind == "string"]
    rows = (
        row | {name: cell_text(row[name]) for name in texts if row[name] is not None}
        for row in _rows(results, job, names)
    )
    write_rows(rows, pa.schema({name: _arrow_type(kind) for name, kind in types.items()}), target)


def write_rows(rows: Iterable[Row], schema: Any, target: IO[bytes]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    rows = iter(rows)
    with pq.ParquetWriter(target, schema, compression="zstd") as writer:
        while group := list(islice(rows, _GROUP_ROWS)):
            writer.write_table(pa.Table.from_pylist(group, schema))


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
        row = {name: _plain(cells.get(name)) for name in names} | {"last": bool(line.last)}
        for move in answer.moves if isinstance(answer, Analysis) else ():
            row |= {f"{key}_{move.column}": getattr(move, n) for key, n in _PER_COLUMN.items()}
        yield row


def _plain(value: object) -> object:
    return None if value is UNSET else cell_text(value) if isinstance(value, Struct) else value


def _type_name(value: object) -> str:
    """Return Arrow's name for a value's type. A list has `[]` after that of its items."""
    if isinstance(value, list):
        return f"{_type_name(value[0])}[]" if value else "null[]"
    if isinstance(value, bool | float):
        return "bool" if isinstance(value, bool) else "double"
    return (
        "null" if value is None else "int64" if type(value) is int and value in _INT64 else "string"
    )


def _common_type(kinds: set[str]) -> str | None:
    kinds = kinds - {"null", "null[]"} or kinds - {"null"}
    if len(kinds) > 1:
        return "double" if kinds == {"int64", "double"} else "string"
    return next(iter(kinds), None)


def _arrow_type(name: str) -> Any:
    import pyarrow as pa

    kind = pa.type_for_alias(name.removesuffix("[]"))
    return pa.list_(kind) if name.endswith("[]") else kind
