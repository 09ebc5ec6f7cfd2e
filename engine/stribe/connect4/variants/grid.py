"""A variant keeps its discs in a grid, since they can be added and removed in any order."""

import re
from typing import NamedTuple

from stribe.connect4.board import Board, Cell, layout_of, shared_board
from stribe.connect4.lines import Bits, any_line, cells_in_lines, completing_cells
from stribe.errors import BrokenRuleError, InvalidPositionError, UnsupportedBoardError
from stribe.game import Player
from stribe.language import Message

MOST_COLUMNS = 9
STANDARD = shared_board(7, 6, 4)
COLOURS = {"r": Player.RED, "y": Player.YELLOW}

_SPACE = re.compile(r"[\s\ufeff]")


class Grid(NamedTuple):
    """A grid holds one bitboard for each colour. It is immutable, and its columns count from 1."""

    board: Board
    red: int = 0
    yellow: int = 0

    @staticmethod
    def parse(text: str, board: Board | None) -> "Grid":
        """Read a grid. Without `board`, it has as many columns as the text, and six rows.

        >>> str(Grid.parse(" --RY---- ", None))
        '--ry----'
        """
        stacks = _SPACE.sub("", text).lower().split("-")
        if stray := re.search("[^ry]", "".join(stacks)):
            raise InvalidPositionError(Message("error.variant.stray in grid", text=repr(stray[0])))
        grid = empty_grid(board or shared_board(len(stacks), STANDARD.rows, STANDARD.connect))
        if len(stacks) != grid.board.columns or max(map(len, stacks)) > grid.board.rows:
            raise InvalidPositionError(
                Message(
                    "error.variant.grid size",
                    columns=len(stacks),
                    rows=max(map(len, stacks)),
                    board=grid.board,
                )
            )
        for column, stack in enumerate(stacks, 1):
            for letter in stack:
                grid = grid.dropped(column, COLOURS[letter])
        return grid

    def __str__(self) -> str:
        layout, stacks = layout_of(self.board), []
        for bottom, cells in zip(layout.bottoms, layout.columns, strict=True):
            rows = range((self.mask & cells).bit_count())
            stacks.append("".join("r" if self.red & bottom << row else "y" for row in rows))
        return "-".join(stacks)

    @property
    def mask(self) -> int:
        return self.red | self.yellow

    @property
    def is_full(self) -> bool:
        return self.mask == layout_of(self.board).all

    def of(self, player: Player) -> int:
        """Return the bitboard of the player's discs."""
        return self.red if player is Player.RED else self.yellow

    def discs(self, player: Player) -> tuple[Cell, ...]:
        return layout_of(self.board).cells(self.of(player))

    def height(self, column: int) -> int:
        return (self.mask & self._cells(column)).bit_count()

    def open_columns(self) -> list[int]:
        mask = self.mask
        return [n for n, cells in enumerate(layout_of(self.board).columns, 1) if cells & ~mask]

    def bottom_columns(self, player: Player) -> list[int]:
        """Return the columns whose bottom disc is the player's."""
        discs = self.of(player)
        return [n for n, bottom in enumerate(layout_of(self.board).bottoms, 1) if bottom & discs]

    def dropped(self, column: int, player: Player) -> "Grid":
        cell = self._cells(column) & (self.mask + layout_of(self.board).bottom)
        if not cell:
            raise BrokenRuleError(Message("rule.variant.full column", column=column))
        if player is Player.RED:
            return Grid(self.board, self.red | cell, self.yellow)
        return Grid(self.board, self.red, self.yellow | cell)

    def popped(self, column: int, owner: Player) -> "Grid":
        cells = self._cells(column)
        if not self.of(owner) & cells & layout_of(self.board).bottom:
            raise BrokenRuleError(
                Message("rule.variant.nothing to pop", player=owner, column=column)
            )
        red, yellow = (after_pop(discs, cells) for discs in (self.red, self.yellow))
        return Grid(self.board, red, yellow)

    def emptied(self, column: int) -> "Grid":
        cells = self._cells(column)
        return Grid(self.board, self.red & ~cells, self.yellow & ~cells)

    def has_line(self, player: Player) -> bool:
        return bool(any_line(self.of(player), layout_of(self.board).steps, self.board.connect))

    def first_with_line(self, first: Player) -> Player | None:
        """Return `first` if that player has a line, else the opponent if they do, else None."""
        return next(filter(self.has_line, (first, first.opponent)), None)

    def in_lines(self, player: Player) -> tuple[Cell, ...]:
        layout = layout_of(self.board)
        return layout.cells(cells_in_lines(self.of(player), layout.steps, self.board.connect))

    def threats(self, player: Player) -> tuple[Cell, ...]:
        layout = layout_of(self.board)
        cells = completing_cells(self.of(player), layout.steps, self.board.connect)
        return layout.cells(cells & layout.all & ~self.mask)

    def _cells(self, column: int) -> int:
        if not 1 <= column <= self.board.columns:
            raise BrokenRuleError(
                Message("rule.variant.off the board", board=self.board, column=column)
            )
        return layout_of(self.board).columns[column - 1]


def after_pop(discs: Bits, column: Bits) -> Bits:
    """Return the discs after a pop in the column whose mask is `column`."""
    return discs & ~column | (discs & column) >> 1 & column


def empty_grid(board: Board) -> Grid:
    if board.columns > MOST_COLUMNS:
        raise UnsupportedBoardError(
            f"The board {board} is too wide. This game has up to {MOST_COLUMNS} columns."
        )
    return Grid(board)


def grid_or_moves(position: str, board: Board | None) -> tuple[Grid, None] | tuple[None, str]:
    """Return a position as either a grid or its moves from the empty board.

    Hyphens join a grid's columns but can also separate moves, so there they become dots.
    """
    if position.count("-") > 1 and not re.search("[0-9]", position):
        return Grid.parse(position, board), None
    return None, position.replace("-", ".")


def require_standard(board: Board | None, game: str) -> Board:
    if board not in (None, STANDARD):
        raise UnsupportedBoardError(f"{game} is played on {STANDARD} only. Leave board out.")
    return STANDARD
