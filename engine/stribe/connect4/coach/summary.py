"""A review ends with a summary of how well each player did."""

import math
import statistics
from bisect import bisect
from collections.abc import Mapping, Sequence

from stribe.connect4.coach.reasons import MISTAKES, Code
from stribe.connect4.coach.results import PlayerSummary, ReviewedMove, Summary
from stribe.connect4.coach.verdicts import CHANGE_OUTCOME, Verdict, sign
from stribe.connect4.scores import Bounds
from stribe.game import Player

_POINTS_PER_OUTCOME = 2
_LEVEL_FLOORS = 0.33, 0.44, 0.55, 0.64, 0.71, 0.77, 0.82, 0.87, 0.95
"""Each level from 2 up is suggested from this accuracy on, as `benchmarks.coach` finds."""


def points_lost(bounds: Mapping[int, Bounds], column: int) -> int:
    """Return how far a move is proved to fall short. A step down in outcome counts extra."""
    best, played = (
        score + _POINTS_PER_OUTCOME * sign(score)
        for score in (Bounds.of_best(bounds.values()).low, bounds[column].high)
    )
    return max(best - played, 0)


def summarise(moves: Sequence[ReviewedMove], losses: Sequence[int]) -> Summary:
    turns = [move.move_number for move in moves if move.verdict in CHANGE_OUTCOME]
    likely_turns = [move.move_number for move in moves if move.likely_verdict in CHANGE_OUTCOME]
    red, yellow = (_player_summary([m for m in moves if m.player is p], losses) for p in Player)
    return Summary(max(turns, default=None), max(turns + likely_turns, default=None), red, yellow)


def _player_summary(moves: Sequence[ReviewedMove], losses: Sequence[int]) -> PlayerSummary:
    numbers = {
        code: tuple(m.move_number for m in moves if any(r.code is code for r in m.reasons))
        for code in Code
        if code in MISTAKES
    }
    habits = sorted(numbers.items(), key=lambda habit: -len(habit[1]))
    judged = [losses[m.move_number - 1] for m in moves if m.verdict is not Verdict.UNKNOWN]
    accuracy = _accuracy(judged)
    return PlayerSummary(
        accuracy=accuracy,
        suggested_level=None if accuracy is None else 1 + bisect(_LEVEL_FLOORS, accuracy),
        verdicts={each: sum(move.verdict is each for move in moves) for each in Verdict},
        recurring_mistakes={code: found for code, found in habits if len(found) > 1},
    )


def _accuracy(losses: Sequence[int]) -> float | None:
    """The square root keeps one large blunder from outweighing the rest of the game."""
    return round(math.exp(-statistics.fmean(map(math.sqrt, losses))), 3) if losses else None
