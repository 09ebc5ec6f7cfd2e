"""The coach returns these results. Columns count from 1, as in the answers of the service."""

from dataclasses import dataclass

from stribe.connect4.board import Cell
from stribe.connect4.coach.reasons import Code
from stribe.connect4.coach.verdicts import Verdict
from stribe.connect4.position import Position
from stribe.connect4.results import Evaluation
from stribe.game import Player


@dataclass(frozen=True, slots=True)
class Reason:
    """A reason is a true statement about a move, with the cells that it concerns."""

    code: Code
    text: str
    cells: tuple[Cell, ...]
    line: tuple[int, ...] = ()
    """A forcing sequence has these columns, starting with the move."""
    pairs: tuple[tuple[Cell, ...], ...] = ()
    """A pairing divides the empty cells into these pairs."""


@dataclass(frozen=True, slots=True)
class Hint:
    """A hint gives the move that a player of some level makes, and the reasons for it."""

    column: int
    level: float
    reasons: tuple[Reason, ...]
    avoid: dict[int, tuple[Reason, ...]]
    """Each other column that should not be played maps to its reasons."""
    evaluation: Evaluation
    """The position has this value with best play, whichever column the hint suggests."""
    move: Evaluation
    line: tuple[int, ...] | None
    """The line is best play from the column to the end, or None if it was not found in time."""


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A move of a game had this value for the player who made it."""

    move_number: int
    player: Player
    column: int
    evaluation: Evaluation
    best_moves: tuple[int, ...]
    """These columns are proved to be best."""
    verdict: Verdict
    likely_verdict: Verdict | None
    """The estimates suggest this verdict. It is None unless the verdict is unknown."""
    severity: float | None
    """The move gives away about so many expected points. It is None if nothing is estimated."""
    is_decision: bool | None
    """The legal moves differ in outcome. This is None unless it is proved either way."""
    reasons: tuple[Reason, ...]
    refutation: tuple[int, ...] | None = None
    """After a key move, a mistake or a blunder, this is best play from the reply on."""
    better_line: tuple[int, ...] | None = None
    """This is best play in place of such a move."""


@dataclass(frozen=True, slots=True)
class PlayerSummary:
    """These figures say how well one player did."""

    accuracy: float | None
    """Perfect play has 1. Like the level, it is None where too little is known."""
    suggested_level: int | None
    """This level of hints plays most like the player. It is an estimate."""
    verdicts: dict[Verdict, int]
    recurring_mistakes: dict[Code, tuple[int, ...]]
    """Each kind of mistake that was made more than once maps to the numbers of those moves."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A summary says how a game went."""

    key_moves: tuple[int, ...]
    """The moves with these numbers decided the game in practice. The most severe is first."""
    turning_point: int | None
    """The move with this number is the last one proved to change the outcome."""
    likely_turning_point: int | None
    """This estimate counts the likely verdicts too."""
    red: PlayerSummary
    yellow: PlayerSummary


@dataclass(frozen=True, slots=True)
class Review:
    """A review gives a verdict on every move of a game."""

    moves: tuple[ReviewedMove, ...]
    summary: Summary


@dataclass(frozen=True, slots=True)
class Puzzle:
    """In a puzzle's position exactly one move wins."""

    position: Position
    solution: tuple[int, ...]
    """The solution has both sides' columns, to the end of the game."""
    win_in: int
    """The solver needs this many moves against the best defence."""
    difficulty: int
    themes: tuple[str, ...]
    seed: int
