"""A heuristic score packs the chances of a win, a draw and a loss into one integer.

It is the log-odds of the expected result, in which a draw counts as half a win. The low bits of its
magnitude say how much of the doubt is due to draws. So negating a score swaps the players, and a
search carries the chances of its principal variation to the root at no cost.
"""

import math

from stribe.connect4.scores import Bounds
from stribe.runtime.simd.layers import ONE

UNIT = ONE
"""A score of this size means odds of e to 1."""

MAX_EVALUATION = 8000
WIN = 10_000
"""A forced win is worth this plus its exact score, which is more than any evaluation."""
INFINITE = 2 * WIN

_DRAW_BITS = 7
_MAX_LOG_ODDS = 12
MAX_NETWORK_SCORE = _MAX_LOG_ODDS * UNIT | _DRAW_BITS
_PRESUMED_WIN = 7000


def score_of_logits(win: int, draw: int, loss: int) -> int:
    half_draw = math.exp(min(draw - min(win, loss), _MAX_LOG_ODDS * UNIT) / UNIT) / 2
    lead = math.exp(min(abs(win - loss), 2 * _MAX_LOG_ODDS * UNIT) / UNIT)
    log_odds = min(math.log((lead + half_draw) / (1 + half_draw)), _MAX_LOG_ODDS)
    draw_share = int(_DRAW_BITS * half_draw / (1 + half_draw) + 0.5)
    magnitude = int(log_odds * UNIT) & ~_DRAW_BITS | draw_share
    return magnitude if win >= loss else -magnitude


def without_proof(value: int) -> int:
    """Turn a forced win or loss into a heuristic score that keeps its rank but proves nothing."""
    return value - (WIN - _PRESUMED_WIN) * ((value > WIN) - (value < -WIN))


DRAWN = _DRAW_BITS
"""This is the score of a certain draw."""


def is_decided(score: int) -> bool:
    """Say whether a search has seen the end of the game, whether or not that counts as proved."""
    return abs(score) > MAX_NETWORK_SCORE


def just_below(score: int) -> int:
    """Return a slightly lower score with the same share of draws. It proves nothing."""
    score, step = max(score, -MAX_EVALUATION), _DRAW_BITS + 1
    return -score - step if 0 <= score < step else min(score - step, MAX_EVALUATION)


def chances_of(score: int) -> tuple[float, float, float]:
    """Return the chances of a win, a draw and a loss, as the network has learnt to give them."""
    if is_decided(score):
        return float(score > 0), 0.0, float(score < 0)
    expected = 1 / (1 + math.exp(-math.copysign(abs(score) & ~_DRAW_BITS, score) / UNIT))
    half_draw = min(expected, 1 - expected) * ((abs(score) & _DRAW_BITS) / _DRAW_BITS)
    return expected - half_draw, 2 * half_draw, 1 - expected - half_draw


def to_estimate(value: int) -> float:
    """Convert a value to a scale from -1 to 1, whose ends mean a forced loss or win."""
    if abs(value) >= WIN:
        return math.copysign(1.0, value)
    return round(0.99 * math.tanh(value / (2 * UNIT)), 3) + 0.0


def proven_bounds(value: int) -> Bounds:
    """Return the bounds on the score that a value proves. A heuristic score proves nothing.

    A forced win scores at least what the search saw, and a forced loss at most.
    """
    return Bounds(value - WIN if value > WIN else -WIN, value + WIN if value < -WIN else WIN)
