"""The referee: a game so far, and the facts that follow from the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.connect4.geometry import BitLayout, Board, Cell
from engine.connect4.lines import any_line, cells_in_lines, completing_cells
from engine.connect4.notation import Notation, read_moves, write_moves
from engine.errors import IllegalMoveError
from engine.game import Player, Status

_STANDARD = Board()


class Discs(NamedTuple):
    """Bitboards of the mover's discs and of all discs, and their mirror images."""

    own: int = 0
    mask: int = 0
    mirror_own: int = 0
    mirror_mask: int = 0

    def after(self, layout: BitLayout, columns: Iterable[int]) -> "Discs":
        """Drop discs in these columns, counted from 0. The rules are not checked."""
        own, mask, mirror_own, mirror_mask = self
        bottoms = layout.bottoms
        for column in columns:
            own ^= mask
            mask |= mask + bottoms[column]
            mirror_own ^= mirror_mask
            mirror_mask |= mirror_mask + bottoms[~column]
        return Discs(own, mask, mirror_own, mirror_mask)

    def mirrored(self) -> "Discs":
        return Discs(self.mirror_own, self.mirror_mask, self.own, self.mask)

    def last_mover_won(self, board: Board) -> bool:
        return bool(any_line(self.own ^ self.mask, board._bits.steps, board.connect))


class Position:
    """The columns played on a board, counted from 1, red first. Immutable.

    >>> position = Position.parse("121212")
    >>> position.threats(Player.RED)
    (Cell(column=1, row=4),)
    >>> position.play(1).winner
    <Player.RED: 'red'>
    """

    __slots__ = ("_board", "_discs", "_moves", "_status")

    def __init__(self, moves: Iterable[int] = (), board: Board = _STANDARD) -> None:
        """Raises `IllegalMoveError` for the first move that breaks a rule."""
        self._board = board
        self._moves = tuple(moves)
        self._discs, self._status = _replay(board, self._moves)

    @classmethod
    def parse(cls, text: str, board: Board = _STANDARD, notation: Notation = "auto") -> "Position":
        """Read a move string. Raises `InvalidPositionError` or `IllegalMoveError`."""
        return cls(read_moves(text, board, notation), board)

    def play(self, column: int) -> "Position":
        return Position((*self._moves, column), self._board)

    @property
    def board(self) -> Board:
        return self._board

    @property
    def moves(self) -> tuple[int, ...]:
        return self._moves

    @property
    def status(self) -> Status:
        return self._status

    @property
    def to_move(self) -> Player | None:
        return _player_of(len(self._moves) + 1) if self._status is Status.ONGOING else None

    @property
    def winner(self) -> Player | None:
        return _player_of(len(self._moves)) if self._status is Status.WON else None

    @property
    def legal_moves(self) -> tuple[int, ...]:
        if self._status is not Status.ONGOING:
            return ()
        empty = ~self._discs.mask
        return tuple([n for n, cells in enumerate(self._board._bits.columns, 1) if cells & empty])

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        """Every cell of every winning line."""
        if not (winner := self.winner):
            return ()
        layout = self._board._bits
        return layout.cells(cells_in_lines(self._of(winner), layout.steps, self._board.connect))

    def discs(self, player: Player) -> tuple[Cell, ...]:
        return self._board._bits.cells(self._of(player))

    def threats(self, player: Player) -> tuple[Cell, ...]:
        """Empty cells, playable or not, that would give the player a line. None after the end."""
        if self._status is not Status.ONGOING:
            return ()
        layout = self._board._bits
        cells = completing_cells(self._of(player), layout.steps, self._board.connect)
        return layout.cells(cells & (layout.all ^ self._discs.mask))

    def _of(self, player: Player) -> int:
        own, mask, _, _ = self._discs
        return own if player == _player_of(len(self._moves) + 1) else own ^ mask

    def __str__(self) -> str:
        return write_moves(self._moves, self._board)

    def __repr__(self) -> str:
        return f"Position({list(self._moves)}, {self._board!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._board, self._moves) == (other._board, other._moves)

    def __hash__(self) -> int:
        return hash((self._board, self._moves))


def _player_of(move_number: int) -> Player:
    return Player.RED if move_number % 2 else Player.YELLOW


def _replay(board: Board, moves: tuple[int, ...]) -> tuple[Discs, Status]:
    """Play all moves at once, and look for the first fault only if there is one."""
    layout = board._bits
    if min(moves, default=1) < 1 or max(moves, default=1) > board.columns:
        raise _first_fault(board, moves)
    discs = Discs().after(layout, [column - 1 for column in moves])
    if discs.mask & ~layout.all or any_line(discs.own, layout.steps, board.connect):
        raise _first_fault(board, moves)
    if not discs.last_mover_won(board):
        return discs, Status.DRAW if discs.mask == layout.all else Status.ONGOING
    last_disc = 1 << (discs.mask & layout.columns[moves[-1] - 1]).bit_length() - 1
    if any_line(discs.own ^ discs.mask ^ last_disc, layout.steps, board.connect):
        raise _first_fault(board, moves)
    return discs, Status.WON


def _first_fault(board: Board, moves: tuple[int, ...]) -> IllegalMoveError:
    discs = Discs()
    for number, column in enumerate(moves, 1):
        if fault := _fault(board, discs, column, number):
            return IllegalMoveError(f"Move {number} {fault}", number)
        discs = discs.after(board._bits, (column - 1,))
    raise AssertionError("every move is legal")


def _fault(board: Board, discs: Discs, column: int, number: int) -> str | None:
    won = discs.last_mover_won(board)
    if won or discs.mask == board._bits.all:
        ending = f"{_player_of(number - 1)} won" if won else "the board was full"
        return f"comes after the end: {ending} at move {number - 1}. Leave out the moves after it."
    if not 1 <= column <= board.columns:
        return (
            f"is off the board: {board} has columns 1 to {board.columns}, and no column {column}. "
            "Correct the move or name a wider board."
        )
    if not board._bits.columns[column - 1] & ~discs.mask:
        return f"is in column {column}, which is full. Play a column that has room."
    return None
