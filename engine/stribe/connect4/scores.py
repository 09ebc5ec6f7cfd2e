"""A score says who wins with perfect play and how soon, and bounds say what is known of it.

A score belongs to the player to move. 0 is a draw. A win with the game's move number p scores
(cells + 2 - p) // 2, and a loss is the negative of the opponent's win.
"""

from collections.abc import Iterable
from typing import NamedTuple

from stribe.game import Outcome


class Bounds(NamedTuple):
    """The true score lies from `low` to `high`, both included."""

    low: int
    high: int

    @staticmethod
    def widest(empty_cells: int) -> "Bounds":
        """Return the bounds that run from losing to the next reply to winning with this move."""
        return Bounds(-(empty_cells // 2), (empty_cells + 1) // 2)

    @staticmethod
    def of_best(moves: "Iterable[Bounds]") -> "Bounds":
        """Return a position's bounds, given the bounds of all its moves."""
        lows, highs = zip(*moves, strict=True)
        return Bounds(max(lows), max(highs))

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def outcome(self) -> Outcome:
        if self.low > 0:
            return Outcome.WIN
        if self.high < 0:
            return Outcome.LOSS
        return Outcome.DRAW if self.low == self.high else Outcome.UNKNOWN

    def negated(self) -> "Bounds":
        """Return the same bounds from the other player's side."""
        return Bounds(-self.high, -self.low)

    def overlaps(self, other: "Bounds") -> bool:
        """Say whether some score lies in both ranges."""
        return max(self.low, other.low) <= min(self.high, other.high)

    def within(self, other: "Bounds") -> "Bounds":
        """Return the intersection of the two ranges."""
        return Bounds(max(self.low, other.low), min(self.high, other.high))


def plies_to_end(score: int, empty_cells: int) -> int:
    """Return how many more discs are played in a game with this score, including the last.

    >>> plies_to_end(18, 36), plies_to_end(-18, 36), plies_to_end(0, 36)
    (1, 2, 36)
    """
    if score > 0:
        return 2 * ((empty_cells + 1) // 2 - score) + 1
    if score < 0:
        return 2 * (score + empty_cells // 2) + 2
    return empty_cells
