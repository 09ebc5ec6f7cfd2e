"""A move's severity is the expected points that it gives away, between players of one level.

A win counts 1 and a draw a half. A proved win is worth less the more moves its player must find,
and the weaker both players are. `tools/fit_severity.py` fits that to games between the levels.
"""

import math

from stribe.connect4.kernels.heuristic.scores import chances_of
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.game import Outcome

CASUAL_LEVEL = 3
KEY_SEVERITY = 0.2
"""A move that gives away this much is a key move."""

_NEGLIGIBLE = 0.01
FADING = 0.29, 0.26, 0.2, 0.145, 0.11, 0.095, 0.08, 0.05, 0.024, 0
"""At each level, a win that takes one over this many moves to find gives half the edge."""


def edge_of(plies: int, fading: float) -> float:
    """Return the wins less the losses that follow from a proved win, so many plies away.

    No level misses a win that comes within three plies of a move.
    """
    return float(1 / (1 + (max(plies // 2 - 1, 0) * fading) ** 1.5))


def expected_points(known: ColumnBounds, empty_cells: int, level: float) -> dict[int, float]:
    """Return what the mover expects after each column. It is empty if one has no estimate."""
    lower, upper = FADING[math.floor(level) - 1], FADING[math.ceil(level) - 1]
    fading = lower + level % 1 * (upper - lower)
    points = {}
    for column, (low, high) in known.moves.items():
        if low > 0 or high < 0:
            plies = plies_to_end(low if low > 0 else high, empty_cells)
            edge = edge_of(plies, fading) * (1 if low > 0 else -1)
        elif known.moves[column].outcome is Outcome.DRAW:
            edge = 0
        elif column in known.heuristic_scores:
            win, _, loss = chances_of(known.likely_score(column))
            edge = edge_of(empty_cells, fading) * (win - loss)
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
