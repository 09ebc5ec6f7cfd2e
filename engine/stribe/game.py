"""The rules of every game follow this contract. `stribe.search` has the one for searches."""

import random
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Protocol

TOP_LEVEL = 10
"""A hint's levels run from 1 to this."""


def seeded_rng(seed: int | None, *position: object) -> random.Random:
    """Return a generator that mixes in the position, so that one seed serves a whole game."""
    return random.Random(seed if seed is None else " ".join(map(str, (seed, *position))))


def whole_level(level: float, rng: random.Random) -> int:
    """A level with decimals plays each move as one of its two neighbours, mostly the nearer."""
    return int(level) + bool(level % 1 and rng.random() < level % 1)


class Player(StrEnum):
    """Red moves first, unless a position says otherwise."""

    RED = "red"
    YELLOW = "yellow"

    @property
    def opponent(self) -> "Player":
        return Player.YELLOW if self is Player.RED else Player.RED


class Status(StrEnum):
    """A game is either still going on, won or drawn."""

    ONGOING = "ongoing"
    WON = "won"
    DRAW = "draw"


class Outcome(StrEnum):
    """Perfect play gives this result to the player to move, as far as it is proved."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNKNOWN = "unknown"


class GameState(Protocol):
    """A state is an immutable game so far. `str` writes it in the game's notation."""

    @property
    def status(self) -> Status: ...

    @property
    def winner(self) -> str | None: ...

    @property
    def legal_moves(self) -> Sequence[Any]: ...

    def play(self, move: Any) -> "GameState":
        """Return the next state, or raise a `StribeError` that names the rule that is broken."""
