"""All variants share this code, which plays moves one by one and decides when a game ends."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from stribe.budget import cached_property, checkpoint
from stribe.connect4.board import Cell
from stribe.connect4.variants.grid import MOST_COLUMNS, Grid
from stribe.errors import BrokenRuleError, IllegalMoveError, InvalidPositionError
from stribe.game import Player, Status
from stribe.language import Message

POP_LETTERS = "ABCDEFGHI"

MAX_MOVES = 2000
"""A match keeps every state that it has passed through, to count repetitions."""

_REPETITIONS = 3
_RUN = re.compile(r"[^.,;\s\ufeff]+")


@dataclass(frozen=True)
class VariantState(ABC):
    """A state is a position under one variant's rules, without its history."""

    grid: Grid

    @abstractmethod
    def play_next(self, text: str) -> tuple[int, Self]:
        """Play the move at the start of the text, and return its length and the new state.

        A bad move raises `BrokenRuleError` or `UnreadableMoveError`.
        """

    @abstractmethod
    def candidates(self) -> Iterable[str]:
        """List every legal move. Illegal ones may be included, since `children` drops them."""

    @property
    @abstractmethod
    def winner(self) -> Player | None: ...

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        return self.grid.in_lines(self.winner) if self.winner else ()

    @property
    def note(self) -> str:
        """Return a sentence about what the grid does not show, such as the powers left."""
        return ""

    def threats(self, player: Player) -> tuple[Cell, ...]:
        return self.grid.threats(player)

    def children(self) -> dict[str, Self]:
        """Return the state after each legal move."""
        found = {}
        for move in () if self.is_over else self.candidates():
            with suppress(BrokenRuleError):
                length, state = self.play_next(move)
                found[move[:length]] = state
        return found


@dataclass(frozen=True)
class TurnState(VariantState):
    """A variant with turns also records which player is to move."""

    mover: Player

    @property
    @abstractmethod
    def name(self) -> str:
        """Return the game and the whole position as text that no release changes."""


S = TypeVar("S", bound=VariantState)
T = TypeVar("T", bound=TurnState)


class UnreadableMoveError(ValueError):
    """A move could not be read. The message says how the game's moves are written."""


def drop_at(text: str) -> int | None:
    """Return the column of the digit that the text starts with, or None."""
    return int(text[0]) if "0" <= text[:1] <= "9" else None


def pop_at(text: str) -> int | None:
    """Return the column of the pop letter that the text starts with, or None."""
    return POP_LETTERS.find(text[:1] or "?", 0, MOST_COLUMNS) + 1 or None


def starting_player(grid: Grid | None, to_move: Player | None) -> Player:
    """Return who moves in the starting position. A grid with discs needs `to_move`."""
    if grid and grid.mask and not to_move:
        raise InvalidPositionError(Message("error.unknown turn"))
    return (grid and to_move) or Player.RED


class VariantMatch(Generic[S]):
    """A match is a starting position and the moves played since. It implements `GameState`."""

    def __init__(self, start: S, moves: str = "", *, from_grid: bool = False) -> None:
        """Play the moves, and raise a `StribeError` for the first unreadable or illegal one."""
        self.state, self._start, self._from_grid = start, start, from_grid
        self.moves: list[str] = []
        self._occurrences = Counter([start])
        self._advance_by(moves)

    def play(self, move: str) -> Self:
        """Return the match after one move or a series of them."""
        later = type(self)(self._start, from_grid=self._from_grid)
        later.state, later.moves = self.state, [*self.moves]
        later._occurrences = self._occurrences.copy()
        later._advance_by(move)
        return later

    def __str__(self) -> str:
        return str(self.state.grid) if self._from_grid else "".join(self.moves)

    @property
    def winner(self) -> Player | None:
        return self.state.winner

    @property
    def status(self) -> Status:
        if self.state.winner:
            return Status.WON
        ended = self.state.is_over or self._occurrences[self.state] == _REPETITIONS
        return Status.DRAW if ended else Status.ONGOING

    @cached_property
    def children(self) -> dict[str, S]:
        return self.state.children() if self.status is Status.ONGOING else {}

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return tuple(self.children)

    @property
    def to_move(self) -> Player | None:
        is_ongoing = self.status is Status.ONGOING
        return self.state.mover if is_ongoing and isinstance(self.state, TurnState) else None

    def threats(self, player: Player) -> tuple[Cell, ...]:
        return self.state.threats(player) if self.status is Status.ONGOING else ()

    def draws_by_repetition(self, move: str) -> bool:
        return self._occurrences[self.children[move]] == _REPETITIONS - 1

    def _advance_by(self, moves: str) -> None:
        for run in _RUN.findall(moves):
            while run:
                checkpoint()
                run = self._advance(run)

    def _advance(self, text: str) -> str:
        if (number := len(self.moves) + 1) > MAX_MOVES:
            raise InvalidPositionError(
                f"The game is over the limit of {MAX_MOVES} moves. Give its grid instead."
            )
        if winner := self.winner:
            raise IllegalMoveError(
                Message("error.variant.after win", number=number, winner=winner), number
            )
        if self.status is not Status.ONGOING:
            raise IllegalMoveError(Message("error.variant.after draw", number=number), number)
        try:
            length, self.state = self.state.play_next(text)
        except BrokenRuleError as error:
            raise IllegalMoveError(
                Message("error.variant.illegal", number=number, rule=error), number
            ) from None
        except UnreadableMoveError as error:
            raise InvalidPositionError(
                Message("error.variant.unreadable", number=number, text=repr(text[:4]), forms=error)
            ) from None
        self.moves.append(text[:length])
        self._occurrences[self.state] += 1
        return text[length:]


def build_match(
    start: T, played: str | None, moves: str, to_move: Player | None
) -> VariantMatch[T]:
    """Play the position's own moves, check `to_move`, and then play the further `moves`.

    `played` holds the position's own moves, or None if the position was a grid.
    """
    match = VariantMatch(start, played or "", from_grid=played is None)
    if played is not None and to_move and (mover := match.state.mover) is not to_move:
        raise InvalidPositionError(
            f"In this position it is {mover}'s turn, and to_move says {to_move}. Leave to_move out."
        )
    return match.play(moves)
