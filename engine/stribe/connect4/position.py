"""`Position` applies the rules of Connect Four to a sequence of moves."""

from collections.abc import Iterable
from operator import index

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import MAX_BITS, Board, Cell, as_board, layout_of
from stribe.connect4.lines import any_line, cells_in_lines, completing_cells
from stribe.connect4.notation.moves import write_moves
from stribe.connect4.notation.parse import parse_position
from stribe.connect4.notation.spec import CellOrder, Notation, PositionSpec, RawPosition
from stribe.connect4.prefill import Prefill, mirrored, prefilled_columns
from stribe.connect4.render.diagram import Diagram, status_text
from stribe.connect4.render.svg import svg
from stribe.errors import IllegalMoveError, InvalidArgumentError, InvalidPositionError
from stribe.game import Player, Status
from stribe.language import Message

_STANDARD = Board()
_BOARD_OFFSET = MAX_BITS + 16
"""A second bitboard shifted this far is too distant to share a line with the first."""


_EMPTY = Bitboards()


class Position:
    """A position is a board and the columns played on it, counted from 1. It is immutable.

    >>> position = Position.parse("121212")
    >>> position.threats(Player.RED)
    (Cell(column=1, row=4),)
    >>> position.play(1).winner
    <Player.RED: 'red'>
    """

    __slots__ = (
        "_board",
        "_discs",
        "_first_player",
        "_has_move_order",
        "_moves",
        "_prefill",
        "_status",
        "_threats",
    )

    def __init__(
        self,
        moves: Iterable[int] = (),
        board: Board | str = _STANDARD,
        first_player: Player = Player.RED,
        *,
        prefill: Prefill = "none",
    ) -> None:
        """Play the moves, and raise `IllegalMoveError` for the first that breaks a rule."""
        self._board = board = as_board(board)
        self._moves = _as_columns(moves)
        self._first_player = _as_player(first_player)
        self._prefill: Prefill = prefill
        self._has_move_order = True
        start = _EMPTY if prefill == "none" else _prefilled(board, prefill, self._first_player)
        self._discs, self._status, self._threats = _replay(
            board, start, self._moves, self._first_player
        )

    @classmethod
    def parse(
        cls,
        text: RawPosition | ArrayLike,
        board: Board | str | None = None,
        notation: Notation = "auto",
        *,
        to_move: Player | None = None,
        prefill: Prefill = "none",
        first_player: Player | None = None,
        symbols: str | None = None,
        cell_order: CellOrder | None = None,
    ) -> "Position":
        """Read a position in any notation, or raise a `StribeError` that names the cause.

        Without `board`, a grid has its own size and moves are played on 7x6. `to_move` says whose
        turn it is in a grid with equally many discs of each colour, where red moves by default.
        `symbols`, such as ".,x,o", and `cell_order` describe a grid that is not the usual kind.

        >>> Position.parse("7/7/7/7/7/3y3 r 1")
        Position([4], Board(columns=7, rows=6, connect=4), 'yellow')
        """
        board = None if board is None else as_board(board)
        connect, mover = (board or _STANDARD).connect, to_move and _as_player(to_move)
        if not isinstance(symbols, str | None):
            raise InvalidArgumentError("symbols must be comma-separated text, such as '.,x,o'.")
        first = first_player and _as_player(first_player)
        spec = PositionSpec(
            _as_raw(text), board, connect, notation, mover, first, prefill, symbols, cell_order
        )
        return read_position(spec)

    def play(self, column: int) -> "Position":
        """Return the position after a move in this column, or raise `IllegalMoveError`."""
        return self._with_moves((*self._moves, column))

    def mirror(self) -> "Position":
        """Return the same game with left and right swapped.

        >>> str(Position.parse("4453").mirror())
        '4435'
        """
        moves = [self._board.columns + 1 - column for column in self._moves]
        return self._with_moves(moves, mirrored(self._prefill))

    def to_array(self) -> NDArray[np.int8]:
        """Return the grid, top row first, with 0 for an empty cell, 1 for red and 2 for yellow."""
        grid = np.zeros((self._board.rows, self._board.columns), np.int8)
        for number, player in enumerate(Player, 1):
            for column, row in self.discs(player):
                grid[-row, column - 1] = number
        return grid

    def _with_moves(self, moves: Iterable[int], prefill: Prefill | None = None) -> "Position":
        other = Position(moves, self._board, self._first_player, prefill=prefill or self._prefill)
        other._has_move_order = self._has_move_order
        return other

    @property
    def prefill(self) -> Prefill:
        """Return the bottom colours of Five-in-a-Row's prefilled outer columns, or "none"."""
        return self._prefill

    @property
    def first_player(self) -> Player:
        """Return the player who makes the first move of the game."""
        return self._first_player

    @property
    def board(self) -> Board:
        """Return the board that the game is played on."""
        return self._board

    @property
    def moves(self) -> tuple[int, ...]:
        """Return the columns played so far, in order and counted from 1."""
        return self._moves

    @property
    def has_move_order(self) -> bool:
        """Say whether `moves` were really played. For a grid they are just one way to reach it."""
        return self._has_move_order

    @property
    def status(self) -> Status:
        """Return whether the game is ongoing, won or drawn."""
        return self._status

    @property
    def to_move(self) -> Player | None:
        """Return the player whose turn it is, or None if the game is over."""
        return self._next if self._status is Status.ONGOING else None

    @property
    def winner(self) -> Player | None:
        """Return the player who has won, or None if nobody has."""
        return self._next.opponent if self._status is Status.WON else None

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """Return the columns that can be played, counted from 1. A finished game has none."""
        if self._status is not Status.ONGOING:
            return ()
        empty = ~self._discs.mask
        return tuple(
            [n for n, cells in enumerate(layout_of(self._board).columns, 1) if cells & empty]
        )

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        """Return the cells of every winning line, or an empty tuple if nobody has won."""
        if not (winner := self.winner):
            return ()
        layout, discs = layout_of(self._board), self._bits_of(winner)
        return layout.cells(cells_in_lines(discs, layout.steps, self._board.connect))

    def discs(self, player: Player) -> tuple[Cell, ...]:
        """Return the cells that hold the player's discs, column by column."""
        return layout_of(self._board).cells(self._bits_of(player))

    def threats(self, player: Player) -> tuple[Cell, ...]:
        """Return the empty cells that would give the player a line, even if not yet playable.

        A finished game has no threats.
        """
        return layout_of(self._board).cells(self._threats[player != self._first_player])

    @property
    def _next(self) -> Player:
        return self._first_player.opponent if len(self._moves) % 2 else self._first_player

    def _bits_of(self, player: Player) -> int:
        own, mask, _, _ = self._discs
        return own if player == self._next else own ^ mask

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        return svg(diagram_of(self))

    def __str__(self) -> str:
        return write_moves(self._moves, self._board)

    def __repr__(self) -> str:
        first = "" if self._first_player is Player.RED else f", '{self._first_player}'"
        prefill = "" if self._prefill == "none" else f", prefill={self._prefill!r}"
        return f"Position({list(self._moves)}, {self._board!r}{first}{prefill})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        mine, theirs = ((p._board, p._moves, p._next, p._prefill) for p in (self, other))
        return mine == theirs

    def __hash__(self) -> int:
        return hash((self._board, self._moves))


def read_position(spec: PositionSpec) -> Position:
    moves, board, first_player, has_move_order = parse_position(spec)
    position = Position(moves, board, first_player, prefill=spec.prefill)
    position._has_move_order = has_move_order
    return position


def bitboards_of(position: Position) -> Bitboards:
    """Return the position's bitboards, which are not part of its public interface."""
    return position._discs


def diagram_of(position: Position) -> Diagram:
    discs = {cell: player for player in Player for cell in position.discs(player)}
    tops = [cell for cell in discs if (cell.column,) == position.moves[-1:]]
    return Diagram(
        "Connect Four",
        position.board,
        status_text(position.to_move, position.winner),
        discs,
        {player: position.threats(player) for player in Player},
        position.winning_cells,
        last=max(tops, default=None) if position.has_move_order else None,
    )


def _as_columns(moves: Iterable[int]) -> tuple[int, ...]:
    try:
        return tuple(map(index, moves))  # NumPy's integers would overflow in a bitboard.
    except TypeError:
        raise InvalidArgumentError(
            "The moves must be whole numbers, as in Position([4, 5, 4]). "
            "For text or a grid, write Position.parse('454')."
        ) from None


def _as_player(player: Player | str) -> Player:
    try:
        return player if isinstance(player, Player) else Player(player)
    except ValueError:
        raise InvalidArgumentError(f"{player!r} is not a player. Use 'red' or 'yellow'.") from None


def _as_raw(value: object) -> RawPosition:
    """Turn tuples and NumPy's arrays into the lists of JSON, which the parsers read."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {name: v.tolist() if isinstance(v, np.ndarray) else v for name, v in value.items()}
    try:
        items = np.asarray(value, object).tolist()
    except ValueError:
        raise InvalidPositionError("The position's arrays do not all have one shape.") from None
    if not isinstance(items, list):
        raise InvalidPositionError(
            f"A position is text or a list, such as '4453', and cannot be {value!r:.40}."
        )
    return items


def _prefilled(board: Board, prefill: Prefill, first: Player) -> Bitboards:
    layout, own, mask = layout_of(board), 0, 0
    for column, stack in prefilled_columns(board, prefill).items():
        own |= sum(layout.bottoms[column] << row for row, disc in enumerate(stack) if disc is first)
        mask |= layout.columns[column]
    return Bitboards(own, mask, layout.mirrored(own), mask)


def _replay(
    board: Board, start: Bitboards, moves: tuple[int, ...], first: Player
) -> tuple[Bitboards, Status, tuple[int, int]]:
    """Return the bitboards, the status, and the first and second player's threats after the moves.

    For speed, all moves are played at once. They are checked one by one only if the result shows
    that one was illegal.
    """
    layout = layout_of(board)
    if not layout.column_numbers.issuperset(moves):
        raise _first_error(board, start, moves, first)
    own, mask, _, _ = discs = start.after(layout, [column - 1 for column in moves])
    # With both bitboards in one integer, a single call finds the threats of both players.
    both = completing_cells(own | (own ^ mask) << _BOARD_OFFSET, layout.steps, board.connect)
    own_cells, other_cells, empty = both & layout.all, both >> _BOARD_OFFSET, layout.all ^ mask
    if mask & ~layout.all or own_cells & own:
        raise _first_error(board, start, moves, first)
    if not other_cells & (own ^ mask):
        threats = own_cells & empty, other_cells & empty
        status = Status.ONGOING if empty else Status.DRAW
        return discs, status, threats[::-1] if len(moves) % 2 else threats
    last_disc = 1 << (mask & layout.columns[moves[-1] - 1]).bit_length() - 1
    if any_line(own ^ mask ^ last_disc, layout.steps, board.connect):
        raise _first_error(board, start, moves, first)
    return discs, Status.WON, (0, 0)


def _first_error(
    board: Board, discs: Bitboards, moves: tuple[int, ...], first: Player
) -> IllegalMoveError:
    for number, column in enumerate(moves, 1):
        if cause := _why_illegal(board, discs, column, number, first):
            return IllegalMoveError(cause, number)
        discs = discs.after(layout_of(board), (column - 1,))
    raise AssertionError("every move is legal")


def _why_illegal(
    board: Board, discs: Bitboards, column: int, number: int, first: Player
) -> str | None:
    if discs.last_mover_won(board):
        winner = first.opponent if number % 2 else first
        return Message("error.after win", number=number, winner=winner, last=number - 1)
    if discs.mask == layout_of(board).all:
        return Message("error.after full board", number=number, last=number - 1)
    if not 1 <= column <= board.columns:
        return Message(
            "error.off the board", number=number, board=board, columns=board.columns, column=column
        )
    if not layout_of(board).columns[column - 1] & ~discs.mask:
        return Message("error.full column", number=number, column=column)
    return None
