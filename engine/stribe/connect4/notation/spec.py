"""A caller describes a position with these names and options."""

from typing import Any, Literal, NamedTuple, TypeAlias

from stribe.connect4.board import Board
from stribe.connect4.prefill import Prefill
from stribe.game import Player

CellOrder = Literal["rows-down", "rows-up", "columns-up", "columns-down"]
"""Rows are listed from the left, and so are columns."""

Notation = Literal[
    "auto",
    "zero-based",
    "moves",
    "squares",
    "grid",
    "fen",
    "openspiel",
    "openspiel-egocentric",
    "pettingzoo",
]
"""Callers choose a notation by one of these names. "auto" detects it."""

COUNT_FROM_ZERO = frozenset(("zero-based", "openspiel", "openspiel-egocentric", "pettingzoo"))
"""In these notations, the left column is 0."""

RawPosition: TypeAlias = str | list[Any] | dict[str, Any]


class PositionSpec(NamedTuple):
    """A spec holds everything that a caller says about a position."""

    raw: RawPosition
    board: Board | None = None
    """If the board is None, a grid has its own size and moves are played on 7x6."""
    connect: int = 4
    notation: Notation = "auto"
    to_move: Player | None = None
    first_player: Player | None = None
    prefill: Prefill = "none"
    symbols: str | None = None
    """These are the symbols of an empty cell, red and yellow, comma-separated."""
    cell_order: CellOrder | None = None
