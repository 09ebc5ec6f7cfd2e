"""A batch's results as JSON Lines or CSV. Both name their format's version on every line."""

import csv
import io
from collections.abc import Iterable

import msgspec
from msgspec import UNSET

from engine.connect4.geometry import SIDES
from service.batch.running import Result
from service.batch.spreadsheets import guarded
from service.schemas.answers import Analysis, Solution
from service.schemas.batch import FORMAT_VERSION, BatchLine
from service.schemas.problem import Problem
from service.schemas.questions import What

_FACTS = ("position", "board", "connect", "first_player", "status", "to_move", "winner")
_VALUES = ("outcome", "exact", "score", "min_score", "max_score", "plies_to_end", "estimate")
_COLUMNS = tuple(f"column_{number}" for number in range(1, SIDES[-1] + 1))
_OWN_FIELDS = {
    "position": (),
    "solve": (*_VALUES, "best_move"),
    "analysis": (*_VALUES, "best_move", "best_moves", "line", *_COLUMNS),
}

_encode = msgspec.json.Encoder().encode


def json_lines(lot: Iterable[Result], total: int) -> bytes:
    """`total` counts the items of the whole input."""
    parts = []
    for number, name, answer in lot:
        line = BatchLine(index=number, id=name, last=number == total - 1 or UNSET)
        if isinstance(answer, Problem):
            line.error = answer
            parts.append(_encode(line))
        else:
            parts.append(b"%s,%s" % (_encode(line)[:-1], _encode(answer)[1:]))
    return b"\n".join([*parts, b""])


def csv_fields(what: What) -> tuple[str, ...]:
    tail = ("error_code", "error", "last", "format_version")
    return ("index", "id", *_FACTS, "legal_moves", *_OWN_FIELDS[what], *tail)


def csv_header(what: What) -> bytes:
    """With a byte-order mark, without which Excel takes UTF-8 for something else."""
    return (",".join(csv_fields(what)) + "\r\n").encode("utf-8-sig")


def csv_rows(lot: Iterable[Result], total: int, what: What) -> bytes:
    text = io.StringIO()
    csv.DictWriter(text, csv_fields(what)).writerows(csv_cells(result, total) for result in lot)
    return text.getvalue().encode()


def csv_cells(result: Result, total: int) -> dict[str, str]:
    number, name, answer = result
    cells = {"index": number, "id": name, "last": number == total - 1 or None}
    if isinstance(answer, Problem):
        cells |= {"error_code": answer.code, "error": answer.detail}
    else:
        cells |= {field: getattr(answer, field) for field in (*_FACTS, "legal_moves")}
    if isinstance(answer, Solution | Analysis) and answer.evaluation:
        cells |= {field: getattr(answer.evaluation, field) for field in _VALUES}
        cells["best_move"] = answer.best_move
    if isinstance(answer, Analysis):
        cells |= {"best_moves": answer.best_moves, "line": answer.line}
        for move in answer.moves:
            bounds = f"from {move.min_score} to {move.max_score}"
            cells[_COLUMNS[move.column - 1]] = move.score if move.exact else bounds
    cells["format_version"] = FORMAT_VERSION
    return {field: _cell(value) for field, value in cells.items()}


def _cell(value: object) -> str:
    if value is None or value is UNSET:
        return ""
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, str):
        return guarded(value)
    return str(value).lower()
