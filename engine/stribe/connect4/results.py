"""The solver returns these results. Every score is from the side of the player to move."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stribe.errors import StribeError
from stribe.game import Outcome

NO_SCORE = -127
"""This lies below every score, so that a row's highest bound belongs to a legal move."""


class Chances(NamedTuple):
    """Each outcome has this estimated chance under perfect play. They add up to 1."""

    win: float
    draw: float
    loss: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    """An evaluation says what is proved about a score.

    The score lies from `min_score` to `max_score`. Unless it is `exact`, `score` and `plies_to_end`
    are None.
    """

    outcome: Outcome
    exact: bool
    score: int | None
    min_score: int
    max_score: int
    plies_to_end: int | None
    estimate: float | None
    """The estimate runs from -1 (losing) to 1 (winning) and proves nothing.

    It comes from a depth-limited search, and is None when the score is exact.
    """
    chances: Chances | None = None
    """The chances are estimates too. Only an unknown outcome on 8x7, 9x7 or 10x7 has them.

    An outcome that the bounds rule out has the chance 0, and no other has.
    """


@dataclass(frozen=True, slots=True)
class Solution:
    """A solution gives a position's value and a move to play. Both are None after the game ends."""

    evaluation: Evaluation | None
    best_move: int | None
    complete: bool
    """A solution is complete if everything that was asked for is proved."""
    expected_line: tuple[int, ...] | None = field(default=None, kw_only=True)
    """Unless it is complete, the search expects these columns next. This is an estimate."""


@dataclass(frozen=True, slots=True)
class Analysis(Solution):
    """An analysis is a solution that also gives the value of every legal move."""

    moves: dict[int, Evaluation]
    """Each legal column maps to its evaluation, best first."""
    best_moves: tuple[int, ...]
    """These columns share the highest rank."""
    line: tuple[int, ...] | None
    """The line is best play to the end, or None if it was not asked for or not found in time."""


@dataclass(frozen=True, slots=True, eq=False)
class ScoreTable:
    """A table has one row for each position. That of an analysis also has each column's move."""

    min_score: NDArray[np.int8]
    max_score: NDArray[np.int8]
    """A score is exact where the two bounds are equal."""
    legal: NDArray[np.bool_]
    """This is false for a full column, a finished game and an error. Both bounds are then -127."""
    errors: dict[int, StribeError]
    """Each position that could not be read has its error under its index."""
    nodes: NDArray[np.int64]
    """Each position took this many nodes, which is a measure of how hard it is."""
