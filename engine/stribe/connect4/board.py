"""A board has a size, and a layout that maps its cells to the bits of an integer.

A bitboard has `rows + 1` bits for each column, from the left and from the bottom. The spare bit
above a column stays clear, so that no line can run from one column's top to the next one's bottom.
"""

import re
from dataclasses import dataclass
from functools import cache
from operator import index
from typing import NamedTuple

from stribe.budget import cached_property
from stribe.errors import UnsupportedBoardError

SIDES = range(4, 13)
LINE_LENGTHS = range(3, 7)
MAX_BITS = 128

_LIMITS = (
    f"Columns and rows must each be {SIDES[0]} to {SIDES[-1]}, "
    f"with columns x (rows + 1) at most {MAX_BITS}."
)
_SIZE = re.compile(r"[\s\ufeff]*([0-9]{1,6})\s*[xX\N{MULTIPLICATION SIGN}]\s*([0-9]{1,6})\s*")


class Cell(NamedTuple):
    """A cell's column counts from the left and its row from the bottom, both from 1."""

    column: int
    row: int


def square_name(cell: Cell) -> str:
    """Name a cell as in chess, where a1 is at the bottom left."""
    return f"{chr(ord('a') + cell.column - 1)}{cell.row}"


@dataclass(frozen=True)
class Board:
    """A board has a size and a winning line length. It holds no discs.

    A size or length that is out of range raises `UnsupportedBoardError`.
    """

    columns: int = 7
    """The board is this many cells wide."""
    rows: int = 6
    """The board is this many cells high."""
    connect: int = 4
    """A player wins with this many discs in a line."""

    def __post_init__(self) -> None:
        try:
            for name, value in vars(self).items():  # NumPy's integers would overflow in a bitboard.
                object.__setattr__(self, name, index(value))
        except TypeError:
            raise UnsupportedBoardError(
                "A size must be whole numbers. Write Board(8, 7) or Board.parse('8x7')."
            ) from None
        if not _fits(self.columns, self.rows):
            raise UnsupportedBoardError(f"The board {self} is not supported. {_LIMITS}")
        if self.connect not in LINE_LENGTHS:
            raise UnsupportedBoardError(
                f"connect={self.connect} is not supported. "
                f"A line must be {LINE_LENGTHS[0]} to {LINE_LENGTHS[-1]} discs long."
            )

    @staticmethod
    def parse(size: str, connect: int = 4) -> "Board":
        """Read a size written as columns x rows, or raise `UnsupportedBoardError`.

        >>> Board.parse("8 X 7")
        Board(columns=8, rows=7, connect=4)
        """
        match = _SIZE.fullmatch(size)
        if not match:
            raise UnsupportedBoardError(
                f"The board {size[:20]!r} is unreadable: write columns x rows, as in 7x6. {_LIMITS}"
            )
        return shared_board(int(match[1]), int(match[2]), connect)

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @cached_property
    def _layout(self) -> "BitLayout":
        return BitLayout(self)


class BitLayout:
    """A layout holds the bit masks of one board. Its columns count from 0."""

    def __init__(self, board: Board) -> None:
        self.stride = board.rows + 1
        self.length = board.columns * self.stride
        self.cell_count = board.columns * board.rows
        self.steps = (1, self.stride, self.stride - 1, self.stride + 1)
        offsets = range(0, self.length, self.stride)
        self.bottoms = tuple(1 << offset for offset in offsets)
        self.columns = tuple(((1 << board.rows) - 1) << offset for offset in offsets)
        self.column_numbers = frozenset(range(1, board.columns + 1))
        self.bottom = sum(self.bottoms)
        self.all = sum(self.columns)

    def row(self, index: int) -> int:
        """Return the mask of a row, counted from 0 at the bottom."""
        return self.bottom << index

    def mirrored(self, bits: int) -> int:
        pairs = zip(self.bottoms, self.columns, reversed(self.bottoms), strict=True)
        return sum((bits & cells) // bottom * opposite for bottom, cells, opposite in pairs)

    def cells(self, bits: int) -> tuple[Cell, ...]:
        """Return the cells of a bitboard, column by column."""
        found = []
        while bits:
            column, row = divmod((bits & -bits).bit_length() - 1, self.stride)
            found.append(Cell(column + 1, row + 1))
            bits &= bits - 1
        return tuple(found)


def layout_of(board: Board) -> BitLayout:
    """Return the board's bit masks, which are not part of its public interface."""
    return board._layout


def as_board(board: Board | str) -> Board:
    """Return the board that a library call names, which may be a size such as "8x7"."""
    if isinstance(board, Board):
        return board
    if isinstance(board, str):
        return Board.parse(board)
    raise UnsupportedBoardError(f"{board!r:.40} is not a board. Write Board(8, 7) or '8x7'.")


def _fits(columns: int, rows: int) -> bool:
    return columns in SIDES and rows in SIDES and columns * (rows + 1) <= MAX_BITS


shared_board = cache(Board)  # Sharing a board means that its masks are computed only once.

MAIN_BOARDS = (Board(6, 5), Board(7, 6), Board(8, 7), Board(9, 7), Board(10, 7))
ALL_BOARDS = tuple(
    Board(columns, rows, connect)
    for columns in SIDES
    for rows in SIDES
    for connect in LINE_LENGTHS
    if _fits(columns, rows)
)
