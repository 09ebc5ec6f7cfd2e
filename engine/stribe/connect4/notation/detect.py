"""A position's notation is detected here, unless the caller names it, and its parser is called."""

import json
import re
from typing import Any, get_args

from stribe.connect4.board import Board
from stribe.connect4.notation import arrays, fen, squares
from stribe.connect4.notation.grids import text
from stribe.connect4.notation.grids.symbols import INVISIBLE
from stribe.connect4.notation.moves import columns_of, read_moves
from stribe.connect4.notation.parsed import Parsed, ParsedCells, ParsedMoves
from stribe.connect4.notation.spec import COUNT_FROM_ZERO, Notation, PositionSpec
from stribe.errors import InvalidPositionError

_NOTATIONS = get_args(Notation)
_DETECTING = ("auto", "zero-based")
_TAKE_MOVES = (*_DETECTING, "moves", "openspiel", "openspiel-egocentric")
_STANDARD = Board()
_ONLY_MOVES = re.compile(r"[012, ]*[3-9][0-9, ]*")
"""A line of numbers with a digit above 2 can only be moves, so detection is skipped for speed."""
_LIKE_CELLS_BUT_MOVES = re.compile(
    r"[0-9]{1,2}(?: ?- ?[0-9]{1,2})+|(?:[0-9][\s,;]++)*+1[012](?:[\s,;]++[0-9]{1,2})*+"
)
"""Hyphens and columns from 10 up can make moves look like many cells with few symbols."""
_COLUMN = re.compile("[0-9]{1,2}")


def read(spec: PositionSpec) -> tuple[Notation, Parsed]:
    """Return the notation that a position is in, and what its parser makes of it."""
    if spec.notation not in _NOTATIONS:
        raise InvalidPositionError(
            f"The notation {spec.notation!r} is unknown. Use one of {', '.join(_NOTATIONS)}."
        )
    if not isinstance(raw := spec.raw, str):
        return _read_value(raw, spec)
    cleaned = raw if raw.isdigit() else _cleaned(raw)
    is_plain = spec.notation in _TAKE_MOVES and not spec.symbols and _ONLY_MOVES.fullmatch(cleaned)
    if is_plain or cleaned == "-":
        return _read_moves(cleaned, spec)
    if not cleaned.startswith(("[", "{")):
        return _read_text(raw, spec)
    try:
        value = json.loads(cleaned)
    except (ValueError, RecursionError) as error:
        if cells := _grid_in(raw, spec):
            return "grid", cells
        cause = f": {error}" if isinstance(error, json.JSONDecodeError) else ""
        raise InvalidPositionError(f"The position starts as JSON but is invalid{cause}.") from None
    return _read_value(value, spec)


def _cleaned(raw: str) -> str:
    return INVISIBLE.sub("", raw).strip().lower()


def _read_text(raw: str, spec: PositionSpec) -> tuple[Notation, Parsed]:
    cleaned, notation = _cleaned(raw), spec.notation.removesuffix("-egocentric")
    if notation == "grid":
        return "grid", text.find_cells(raw, spec)
    detects = notation in _DETECTING
    takes_grids = detects or notation == "openspiel"
    if takes_grids and spec.symbols and (cells := _grid_in(raw, spec)):
        return "grid", cells
    if notation == "fen" or (detects and fen.looks_like(cleaned)):
        return "fen", fen.read(cleaned)
    if takes_grids and squares.ACTIONS.fullmatch(cleaned):
        return "openspiel", squares.read_actions(cleaned)
    if (detects or notation == "squares") and squares.COLOURED.fullmatch(cleaned):
        return "squares", squares.read_coloured(cleaned)
    if takes_grids and (cells := _grid_in(raw, spec)):
        return "grid", cells
    if notation == "squares" or (detects and squares.looks_like(cleaned)):
        return "squares", squares.read(cleaned)
    if notation in _TAKE_MOVES:
        return _read_moves(cleaned, spec)
    raise InvalidPositionError(f"With notation={notation}, the position must be a JSON array.")


def _read_value(value: Any, spec: PositionSpec) -> tuple[Notation, Parsed]:
    notation, detects = spec.notation.removesuffix("-egocentric"), spec.notation in _DETECTING
    if (detects or notation == "openspiel") and arrays.has_three_planes(value, spec):
        return "openspiel", arrays.read_openspiel(value, spec)
    if isinstance(value, dict) and isinstance(seen := value.get("observation"), dict):
        return _read_object({**value, **seen}, spec)  # Kaggle gives its agents this.
    is_observed = "observation" in value if isinstance(value, dict) else arrays.depth(value) == 3
    if notation == "pettingzoo" or (detects and is_observed):
        return "pettingzoo", arrays.read_pettingzoo(value)
    if isinstance(value, dict):
        return _read_object(value, spec)
    if notation == "openspiel" and arrays.depth(value) == 2:
        return "openspiel", arrays.read_openspiel_board(value)
    if (detects or notation == "grid") and (cells := arrays.find_cells(value, spec)):
        return "grid", cells
    items = [_cleaned(arrays.symbol(item)) for item in value]
    if notation in _TAKE_MOVES and all(map(_COLUMN.fullmatch, items)):
        return _read_moves(items, spec)
    if "" not in items:  # These are moves in words, or rows as strings.
        are_rows = len(items) > 2 and min(map(len, items)) > 3
        return _read_text(("\n" if are_rows else ",").join(items), spec)
    if len(value) > 2 and all(isinstance(row, str) and row[3:] for row in value):
        return _read_text("\n".join(f"|{row}|" for row in value), spec)  # Empty cells are spaces.
    raise InvalidPositionError(f"Item {items.index('') + 1} of the position is empty.")


def _read_object(record: dict[str, Any], spec: PositionSpec) -> tuple[Notation, Parsed]:
    if isinstance(board := record.get("board"), list):
        if record.keys() >= arrays.OPENSPIEL_STATE and arrays.depth(board) == 2:
            return "openspiel", arrays.read_openspiel_board(board)
        notation, parsed = _read_value(board, spec)
        if isinstance(parsed, ParsedCells):
            return notation, parsed._replace(record=record)
    raise InvalidPositionError(
        "A position that is an object needs a grid under `board`, or PettingZoo's `observation`."
    )


def _grid_in(raw: str, spec: PositionSpec) -> ParsedCells | None:
    may_be_moves = "-" in raw or (spec.board or _STANDARD).columns >= 10
    if may_be_moves and _LIKE_CELLS_BUT_MOVES.fullmatch(raw.strip()):
        return None
    cells = text.find_cells(raw, spec)
    return cells if text.looks_like_grid(cells, spec) else None


def _read_moves(moves: str | list[str], spec: PositionSpec) -> tuple[Notation, Parsed]:
    board, zero_based = spec.board or _STANDARD, spec.notation in COUNT_FROM_ZERO
    if isinstance(moves, str):
        return "moves", ParsedMoves(read_moves(moves, board, zero_based=zero_based))
    return "moves", ParsedMoves(columns_of(moves, board, zero_based))
