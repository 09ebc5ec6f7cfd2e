"""A parser returns the moves in order, a grid of discs, or cells that are still to be decoded."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from stribe.connect4.board import MAIN_BOARDS, Board
from stribe.connect4.notation.spec import CellOrder
from stribe.errors import InvalidPositionError
from stribe.game import Player
from stribe.language import Message

Disc: TypeAlias = Player | None

USUAL_BOARDS = {board.columns * board.rows: board for board in (*MAIN_BOARDS, Board(7, 7))}
"""A grid that shows only its number of cells is taken to have the size given here."""


class ParsedMoves(NamedTuple):
    columns: Sequence[int]
    """The columns count from 1, and have not been checked against the rules."""
    first_player: Player | None = None


class ParsedGrid(NamedTuple):
    rows: Sequence[Sequence[Disc]]
    """The rows are listed from the top."""
    to_move: Player | None = None
    observed: bool = False
    """In an observed grid, red stands for the observer, whatever colour that player has."""


class ParsedCells(NamedTuple):
    lines: Sequence[Sequence[str]]
    """Each line has the symbols of a row or a column. A flat grid has them all in one line."""
    usual_order: CellOrder = "rows-down"
    record: Mapping[str, object] | None = None
    """This is what stood beside the cells, and may state the size or the player to move."""


Parsed: TypeAlias = ParsedMoves | ParsedGrid | ParsedCells


class ParsedGame(NamedTuple):
    moves: Sequence[int]
    board: Board
    first_player: Player
    has_move_order: bool = True
    """For a grid this is false, and the moves are just one way to reach it."""


def check_rectangle(rows: Sequence[Sequence[object]]) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidPositionError(
                Message("error.uneven rows", row=number, cells=len(row), expected=len(rows[0]))
            )
    if not any(rows):
        raise InvalidPositionError("The grid has no cells.")


def is_expected_size(columns: int, rows: int, given: Board | None) -> bool:
    """Say whether this is the size of the given board, or without one, of a usual board."""
    board = given or USUAL_BOARDS.get(columns * rows)
    return board is not None and (board.columns, board.rows) == (columns, rows)


def split_flat(cells: Sequence[Any], given: Board | None, *, by_column: bool = False) -> list[Any]:
    """Split the cells of a flat grid into its rows or its columns."""
    board = given or USUAL_BOARDS.get(len(cells), Board())
    if board.columns * board.rows != len(cells):
        raise InvalidPositionError(
            Message(
                "error.cell count",
                cells=len(cells),
                board=board,
                expected=board.columns * board.rows,
            )
        )
    size = board.rows if by_column else board.columns
    return [cells[first : first + size] for first in range(0, len(cells), size)]
