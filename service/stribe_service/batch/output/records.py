"""Results are written as JSON Lines or CSV. Every line has the format's version."""

import codecs
import csv
import io
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import IO, Any, cast

import msgspec
from msgspec import UNSET, Struct, structs

from stribe import Player
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.spec import BatchSpec
from stribe_service.batch.spreadsheets import escape_cell, escape_id
from stribe_service.errors import InvalidRequestError, to_problem
from stribe_service.games.base import CsvFormat
from stribe_service.games.connect4.answers import Review
from stribe_service.games.connect4.tables import CHANCES
from stribe_service.schemas.batch import FORMAT_VERSION, BatchLine
from stribe_service.schemas.problem import Problem
from stribe_service.schemas.questions import Question

EXTRA = "extra_"
"""In a table, the name of each kept column starts with this."""
OTHER_GAME = to_problem(
    InvalidRequestError(
        "The item's game differs from the batch's, so the output must be JSON Lines."
    )
)

_encode = msgspec.json.Encoder().encode
_escaped = lru_cache(maxsize=32)(escape_cell)  # Every row has the same few words.


def json_line(result: ItemResult, total: int, asked: str) -> bytes:
    """Encode one result. `total` is the number of items in the whole input."""
    number, name, answer, extra = result
    line = _start_of_line(number, name, extra, total, asked)
    if isinstance(answer, Problem):
        line.error = answer
        return _encode(line) + b"\n"
    return b"%s,%s\n" % (_encode(line)[:-1], _encode(answer)[1:])


def json_lines(
    numbers: list[int], labelled: Mapping[int, Item], answers: list[bytes], total: int, asked: str
) -> bytes:
    """Encode many results, whose answers are JSON already. Most differ only in their index."""

    def after_index(number: int) -> bytes:
        item = labelled.get(number) or Item({})
        return _encode(_start_of_line(number, item.id, item.extra, total, asked)).split(b",", 1)[1][
            :-1
        ]

    usual, own = after_index(-2), {n: after_index(n) for n in {*labelled, total - 1} & {*numbers}}
    pairs = zip(numbers, answers, strict=True)
    return b"".join([b'{"index":%d,%b,%b\n' % (n, own.get(n, usual), a[1:]) for n, a in pairs])


def _start_of_line(
    number: int, name: object, extra: dict[str, Any] | None, total: int, asked: str
) -> BatchLine:
    last = number == total - 1 or UNSET
    return BatchLine(index=number, id=name, extra=extra or UNSET, asked=asked, last=last)


def table_fields(spec: BatchSpec) -> tuple[str, ...]:
    assert spec.endpoint.csv
    head = ("index", "id", *(EXTRA + name for name in spec.kept))
    own, added = spec.endpoint.csv.columns(spec.question), spec.endpoint.csv.added
    return (*head, *own, "error_code", "error", "last", "format_version", *added, "asked")


def table_cells(result: ItemResult, total: int, spec: BatchSpec) -> dict[str, object]:
    """Return a result's values by the names of their columns, and some that have no column."""
    number, name, answer, extra = result
    cells = _cells_of(answer, spec)
    cells.update(input_cells(name, extra), index=number, last=number == total - 1 or None)
    return cells


def input_cells(name: object, extra: dict[str, Any] | None) -> dict[str, object]:
    """Return the cells that come from the input: the item's id and its kept values."""
    return {"id": name, **{EXTRA + key: _plain(value) for key, value in (extra or {}).items()}}


class CsvWriter:
    """With its guard, the file is safe to open in a spreadsheet. Without, cells are unchanged."""

    def __init__(self, spec: BatchSpec, asked: str | None, *, guard: bool = True) -> None:
        """Without `asked`, the file has format version 1, whose last column is that version."""
        self._spec, self.guard, fields = spec, guard, table_fields(spec)
        self.fields = fields if asked else fields[: fields.index("format_version") + 1]
        self._constants = {"format_version": FORMAT_VERSION if asked else 1, "asked": asked}
        self._from_input = [n for n in self.fields if n == "id" or n.startswith(EXTRA)]
        # Excel needs a byte-order mark to recognise UTF-8.
        self.header = codecs.BOM_UTF8 * guard + self._line({name: name for name in self.fields})

    def as_version_1(self) -> "CsvWriter":
        return CsvWriter(self._spec, None, guard=self.guard)

    def row(self, result: ItemResult, total: int) -> bytes:
        cells = table_cells(result, total, self._spec) | self._constants
        if cells["format_version"] == 1 and isinstance(result.answer, Review):
            cells |= _shares_of_best(result.answer)
        return self._line(cells)

    def _line(self, cells: Mapping[str, object]) -> bytes:
        row = {name: self._cell(cells.get(name)) for name in self.fields}
        if self.guard:
            row |= {name: escape_id(cell_text(row[name])) for name in self._from_input}
        csv.writer(text := io.StringIO()).writerow(row.values())
        return text.getvalue().encode(errors="replace")

    def _cell(self, value: object) -> object:
        if value is None or type(value) is int:  # Most cells are these, which csv writes itself.
            return value
        return _escaped(value) if self.guard and isinstance(value, str) else cell_text(value)


def _shares_of_best(review: Review) -> Iterator[tuple[str, float | None]]:
    """In version 1, a player's accuracy is the share of best moves among those with a verdict."""
    for player in Player:
        counts = getattr(review.summary, player).verdicts
        judged = sum(counts.values()) - counts["unknown"]
        yield f"{player}_accuracy", round(counts["best"] / judged, 3) if judged else None


def split_records(output: IO[bytes], *, as_csv: bool) -> Iterator[tuple[bytes, bool]]:
    """Yield each record and whether it is whole. A CSV record continues while a quote is open."""
    record = b""
    for line in output:
        record += line
        if line.endswith(b"\n") and not (as_csv and record.count(b'"') % 2):
            yield record, True
            record = b""
    if record:
        yield record, False


def csv_cells(record: bytes) -> list[str]:
    return next(csv.reader(io.StringIO(record.decode("utf-8-sig"), newline="")), [])


def stored_fields(record: bytes, writer: CsvWriter | None) -> dict[str, Any]:
    """Return a stored result's values by their names, or none if it is unreadable."""
    try:
        if writer:
            return dict(zip(writer.fields, csv_cells(record), strict=True))
        return msgspec.json.decode(record, type=dict[str, Any])
    except (ValueError, csv.Error):
        return {}


def _plain(value: Any) -> object:
    """Return a kept value, with an array or an object as JSON text."""
    return _encode(value).decode() if isinstance(value, list | dict) else value


def _cells_of(answer: object, spec: BatchSpec) -> dict[str, object]:
    if isinstance(answer, Problem):
        return {"error_code": answer.code, "error": answer.detail}
    if not isinstance(answer, spec.adapter.position_endpoint.answer):
        return _cells_of(OTHER_GAME, spec)
    cells = structs.asdict(cast("Struct", answer))
    if evaluation := cells.get("evaluation"):
        cells |= structs.asdict(evaluation)
    if isinstance(chances := cells.get("chances"), Struct):
        cells |= zip(CHANCES, structs.astuple(chances), strict=True)
    csv_format: CsvFormat[Question, object] | None = spec.endpoint.csv
    if csv_format and csv_format.cells and isinstance(answer, spec.endpoint.answer):
        cells |= csv_format.cells(answer)
    return cells


def cell_text(value: object) -> str:
    if value is None or value is UNSET:
        return ""
    if isinstance(value, Struct):
        value = [part for pair in structs.asdict(value).items() for part in pair]
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, str):
        return value
    return str(value).lower()
