"""A position may be a JSON value: a grid's cells, or the planes of OpenSpiel or PettingZoo."""

from collections.abc import Iterable
from typing import Any

from stribe.connect4.board import SIDES
from stribe.connect4.notation.grids import stacks, text
from stribe.connect4.notation.grids.symbols import INVISIBLE, normalised
from stribe.connect4.notation.parsed import Disc, ParsedCells, ParsedGrid, split_flat
from stribe.connect4.notation.spec import PositionSpec
from stribe.errors import InvalidPositionError
from stribe.game import Player

OPENSPIEL_STATE = {"board", "current_player", "is_terminal", "winner"}
"""The JSON of OpenSpiel's state has these keys, and its board has the bottom row first."""

_MARKS = {"x": Player.RED, "o": Player.YELLOW, ".": None}
_PAIRS = {"1 0": Player.RED, "0 1": Player.YELLOW, "0 0": None}
_TRIPLES = {"1 0 0": Player.RED, "0 1 0": Player.YELLOW, "0 0 1": None}


def depth(value: Any) -> int:
    """Return how deeply the first item is nested in lists."""
    count = 0
    while isinstance(value, list):
        value, count = value[0] if value else None, count + 1
    return count


def symbol(item: Any) -> str:
    """Return an item as lower-case text. 4.0 becomes "4", as some languages write only floats."""
    if isinstance(item, list | dict):
        raise InvalidPositionError("The position's arrays are not all nested to the same depth.")
    if isinstance(item, float) and item.is_integer():
        return str(int(item))
    return "" if item is None else str(item).strip().lower().replace("\N{MINUS SIGN}", "-")


def find_cells(value: Any, spec: PositionSpec) -> ParsedCells | None:
    """Return the cells of a flat or nested array, or None if it is no grid."""
    if depth(value) == 1 and len(value) > SIDES[-1]:
        cells = _symbols(value)
        has_result = cells[-1] in text.UCI_RESULTS
        flat = text.flat_cells(cells[: len(cells) - has_result], has_result=has_result)
        return flat if text.looks_like_grid(flat, spec) else None
    if depth(value) != 2:
        return None
    lines = list(map(_symbols, value))
    return (len(set(map(len, lines))) > 1 and stacks.of_lists(lines, spec)) or ParsedCells(lines)


def has_three_planes(value: Any, spec: PositionSpec) -> bool:
    if depth(value) != 1:
        return depth(value) == 3 == len(value)
    is_grid = spec.board and len(value) == spec.board.columns * spec.board.rows
    return not is_grid and 48 <= len(value) == 3 * value.count(1) == 1.5 * value.count(0)


def read_openspiel(value: Any, spec: PositionSpec) -> ParsedGrid:
    """Read a tensor, nested or flat. The egocentric one has the opponent's plane first."""
    if not spec.notation.startswith("openspiel"):
        raise InvalidPositionError(
            "A tensor of three planes does not show whose they are. Pass notation=openspiel if "
            "they are the first player's, the second's and the empty cells, or "
            "notation=openspiel-egocentric if OpenSpiel made it with egocentric_obs_tensor."
        )
    if depth(value) == 1:
        size = len(value) // 3
        value = [split_flat(value[n * size :][:size], spec.board) for n in range(3)]
    observed = spec.notation != "openspiel"
    first, second, empty = (value[1], value[0], value[2]) if observed else value
    try:
        planes = zip(first, second, empty, strict=True)
        rows = [_discs(zip(*row, strict=True), _TRIPLES) for row in planes]
    except (KeyError, TypeError, ValueError):
        raise InvalidPositionError(
            "An OpenSpiel tensor has three planes of one size, and each cell is 1 in just one."
        ) from None
    return ParsedGrid(rows[::-1], observed=observed)


def read_openspiel_board(rows: Any) -> ParsedGrid:
    try:
        return ParsedGrid([_discs(zip(row), _MARKS) for row in rows[::-1]])
    except (KeyError, TypeError):
        raise InvalidPositionError("An OpenSpiel board has rows of x, o and dots.") from None


def read_pettingzoo(value: Any) -> ParsedGrid:
    """Read an observation. An `action_mask` of zeros means that it is not the observer's turn."""
    fields = value if isinstance(value, dict) else {"observation": value}
    try:
        rows = [_discs(row, _PAIRS) for row in fields["observation"]]
        is_waiting = not any(fields.get("action_mask", [1])) and None in rows[0]
    except (LookupError, TypeError):
        raise InvalidPositionError(
            "A PettingZoo observation is rows of cells, each [1, 0], [0, 1] or [0, 0]."
        ) from None
    return ParsedGrid(rows, Player.YELLOW if is_waiting else None, observed=True)


def _discs(cells: Iterable[Any], meanings: dict[str, Disc]) -> list[Disc]:
    return [meanings[" ".join(map(symbol, cell))] for cell in cells]


def _symbols(line: Any) -> list[str]:
    if not isinstance(line, list):
        raise InvalidPositionError("Every row of the grid must be an array of cells.")
    texts = list(map(symbol, line))
    spelling = {text: normalised(INVISIBLE.sub("", text)) for text in set(texts)}
    return [spelling[text] for text in texts]
