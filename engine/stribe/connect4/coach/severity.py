"""A move's severity is the expected points that it gives away, between players of one level.

A win counts 1 and a draw a half. A proved win is worth less the more moves its player must find,
and the weaker both players are. `tools/fit_severity.py` fits that to games between the levels.
"""

from typing import NamedTuple

from stribe.connect4.kernels.heuristic.scores import chances_of
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.game import Outcome

CASUAL_LEVEL = 3
KEY_SEVERITY = 0.12
"""A move that gives away this much is a key move."""

_NEGLIGIBLE = 0.01


class Conversion(NamedTuple):
    """A player who has a proved win expects a half plus half an edge, which fades with distance."""

    lasting: float
    """A win that is far away still gives this edge."""
    decay: float
    """Each move that must be found multiplies the rest of the edge by this."""

    def edge(self, plies: int) -> float:
        """No level misses a win that comes within three plies of a move."""
        return self.lasting + (1 - self.lasting) * self.decay ** max(plies // 2 - 1, 0)


CONVERSIONS = [
    Conversion(0.05, 0.4),
    Conversion(0.1, 0.5),
    Conversion(0.15, 0.6),
    Conversion(0.2, 0.7),
    Conversion(0.25, 0.75),
    Conversion(0.3, 0.8),
    Conversion(0.4, 0.85),
    Conversion(0.5, 0.9),
    Conversion(0.6, 0.9),
    Conversion(1, 1),
]


def expected_points(known: ColumnBounds, empty_cells: int, level: float) -> dict[int, float]:
    """Return what the mover expects after each column. It is empty if one has no estimate."""
    lower, upper, share = CONVERSIONS[int(level) - 1], CONVERSIONS[min(int(level), 9)], level % 1
    conversion = Conversion(*(a + share * (b - a) for a, b in zip(lower, upper, strict=True)))
    points = {}
    for column, (low, high) in known.moves.items():
        if low > 0 or high < 0:
            plies = plies_to_end(low if low > 0 else high, empty_cells)
            edge = conversion.edge(plies) * (1 if low > 0 else -1)
        elif known.moves[column].outcome is Outcome.DRAW:
            edge = 0
        elif column in known.heuristic_scores:
            win, _, loss = chances_of(known.likely_score(column))
            edge = conversion.edge(empty_cells) * (win - loss)
        else:
            return {}
        points[column] = (1 + edge) / 2
    return points


def severity_of(points: dict[int, float], column: int) -> float | None:
    return round(max(points.values()) - points[column], 3) if points else None


def is_real_choice(points: dict[int, float], column: int) -> bool:
    """A move that gives nothing away is no choice if it is obvious, or no other is worse.

    It is obvious if it wins by itself, or if every other move loses at once.
    """
    best, playable = max(points.values()), [each for each in points.values() if each > 0]
    if best - points[column] >= _NEGLIGIBLE:
        return True
    return 0 < best < 1 and best - min(playable) >= _NEGLIGIBLE
