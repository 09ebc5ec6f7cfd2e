"""A grid has no move order, so this module searches for a legal game that leads to it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from stribe.budget import checkpoint
from stribe.connect4.board import Board, layout_of, shared_board
from stribe.connect4.lines import any_line
from stribe.connect4.notation.parsed import ParsedGame, ParsedGrid, check_rectangle
from stribe.connect4.notation.spec import PositionSpec
from stribe.connect4.prefill import prefilled_columns
from stribe.errors import InvalidPositionError
from stribe.game import Player
from stribe.language import Message

MAX_STEPS = 5000
"""The search for a move order gives up after this many steps."""

_Stacks = Sequence[Sequence[Player]]


class UnreachableGridError(InvalidPositionError):
    """No game with this first player leads to the grid, though one with the other player might."""


def game_of_grid(grid: ParsedGrid, spec: PositionSpec) -> ParsedGame:
    """Return a game that leads to the grid. Red starts it, if that is possible and allowed."""
    board = board_of(grid, spec)
    starters = _possible_starters(grid, grid.to_move or spec.to_move, spec.first_player)
    stacks, prefilled = stacks_of(grid), prefilled_columns(board, spec.prefill)
    for column, stack in prefilled.items():
        if stacks[column] != stack:
            raise InvalidPositionError(
                f"With prefill={spec.prefill}, column {column + 1} is full and alternates upward "
                f"from {stack[0]}, but in the grid it does not. Correct the grid or prefill."
            )
    played = [[] if column in prefilled else stack for column, stack in enumerate(stacks)]
    for first in starters[:-1]:
        with suppress(UnreachableGridError):
            return ParsedGame(_find_moves(stacks, played, board, first), board, first, False)
    return ParsedGame(_find_moves(stacks, played, board, starters[-1]), board, starters[-1], False)


def board_of(grid: ParsedGrid, spec: PositionSpec) -> Board:
    """Return a grid's board, once the grid agrees with what the caller says of it."""
    check_rectangle(grid.rows)
    board = shared_board(len(grid.rows[0]), len(grid.rows), spec.connect)
    if spec.board and spec.board != board:
        raise InvalidPositionError(
            f"The grid is {board}, and board says {spec.board}. Leave board out, or correct it."
        )
    if grid.to_move and spec.to_move not in (None, grid.to_move):
        raise InvalidPositionError(
            f"The position says that {grid.to_move} moves, and to_move says {spec.to_move}."
        )
    return board


def stacks_of(grid: ParsedGrid) -> _Stacks:
    stacks = []
    for number, cells in enumerate(zip(*reversed(grid.rows), strict=True), 1):
        stacks.append([disc for disc in cells if disc])
        if None in cells[: len(stacks[-1])]:
            row = next(n for n, disc in enumerate(cells, 1) if disc and None in cells[:n])
            raise InvalidPositionError(Message("error.floating disc", column=number, row=row))
    return stacks


def _possible_starters(
    grid: ParsedGrid, to_move: Player | None, first_player: Player | None
) -> list[Player]:
    red, yellow = (sum(row.count(player) for row in grid.rows) for player in Player)
    counts = Message("error.disc counts", red=red, yellow=yellow)
    if abs(red - yellow) > 1:
        raise InvalidPositionError(Message("error.counts differ", counts=counts))
    starters = [*Player] if red == yellow else [Player.RED if red > yellow else Player.YELLOW]
    if to_move:
        starters = [first for first in starters if (first is to_move) == (red == yellow)]
        if not starters:
            raise InvalidPositionError(
                Message("error.counts and turn", counts=counts, player=to_move)
            )
    if first_player and first_player not in starters:
        raise InvalidPositionError(
            Message("error.counts and start", counts=counts, player=first_player)
        )
    return [first_player] if first_player else starters


def _find_moves(stacks: _Stacks, played: _Stacks, board: Board, first: Player) -> list[int]:
    last = first if sum(map(len, stacks)) % 2 else first.opponent
    if _has_line(stacks, board, last.opponent):
        if _has_line(stacks, board, last):
            raise InvalidPositionError(Message("error.two lines"))
        winner = Message(f"page.{last.opponent}")
        raise UnreachableGridError(Message("error.move after line", Winner=winner, player=last))
    endings = [n for n, stack in enumerate(played) if stack and stack[-1] is last]
    if _has_line(stacks, board, last):
        endings = [n for n in endings if not _has_line(_without_top(stacks, n), board, last)]
        if not endings:
            winner = Message(f"page.{last}")
            raise InvalidPositionError(Message("error.earlier line", Winner=winner))
    order = _MoveOrderSearch(played).order(last, endings)
    if order is None:
        raise UnreachableGridError(Message("error.unreachable grid"))
    return [column + 1 for column in order]


def _without_top(stacks: _Stacks, column: int) -> _Stacks:
    return [stack[:-1] if n == column else stack for n, stack in enumerate(stacks)]


def _has_line(stacks: _Stacks, board: Board, player: Player) -> bool:
    bottoms = zip(layout_of(board).bottoms, stacks, strict=True)
    discs = sum(low << row for low, stack in bottoms for row, d in enumerate(stack) if d is player)
    return bool(any_line(discs, layout_of(board).steps, board.connect))


class _MoveOrderSearch:
    """The search undoes moves depth first, by removing top discs in alternating colours."""

    def __init__(self, stacks: _Stacks) -> None:
        self._columns = ["".join(disc[0] for disc in stack) for stack in stacks]
        self._dead_ends: set[tuple[str, ...]] = set()
        self._steps = 0
        # Two stacked discs of one colour need a move elsewhere between them, so columns with many
        # such pairs are tried first.
        self._priority = {
            column[:height]: (sum(a == b for a, b in pairwise(column[:height])), height)
            for column in self._columns
            for height in range(len(column) + 1)
        }

    def order(self, last: Player, allowed: Sequence[int] | None = None) -> list[int] | None:
        """Return the moves that built the columns, or None if there are none.

        The final move must be made by `last`, in one of the `allowed` columns.
        """
        columns, state = self._columns, tuple(sorted(self._columns))
        if not state[-1]:
            return []
        if state in self._dead_ends:
            return None
        self._steps += 1
        checkpoint()
        if self._steps > MAX_STEPS:
            raise InvalidPositionError(
                f"No order of moves to this grid was found in {MAX_STEPS} steps, though one may "
                "exist. Check the colours, or send the moves instead."
            )
        for index in self._choices(last, range(len(columns)) if allowed is None else allowed):
            whole, columns[index] = columns[index], columns[index][:-1]
            earlier = self.order(last.opponent)
            columns[index] = whole
            if earlier is not None:
                return [*earlier, index]
        self._dead_ends.add(state)
        return None

    def _choices(self, last: Player, among: Sequence[int]) -> Iterator[int]:
        columns = self._columns
        on_top = [index for index in among if columns[index].endswith(last[0])]
        return iter(sorted(on_top, key=lambda n: self._priority[columns[n]], reverse=True))
