"""A heuristic score and proved bounds become the chances that callers see."""

from stribe.connect4.board import Board
from stribe.connect4.kernels.heuristic.scores import chances_of
from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds

CHECKED_BOARDS = Board(8, 7), Board(9, 7), Board(10, 7)
"""Callers get chances only on these boards. `benchmarks/chances.py` has the checks."""

_SHARPNESS, _DRAW_WEIGHT = 2, 0.3
"""A search knows more than the network at its end, so a win and a loss are raised to this power.

A draw, which that would make too rare, is only scaled. These values best fit the proved
outcomes of 424 random 8x7 positions of 13 or 14 moves, most of them close.
"""
_FLOOR = 0.002
"""An outcome that is not ruled out keeps about this chance, since an estimate is never certain."""


def chances_within(heuristic_score: int, bounds: Bounds) -> Chances:
    is_possible = bounds.high > 0, bounds.low <= 0 <= bounds.high, bounds.low < 0
    win, draw, loss = chances_of(heuristic_score)
    win, draw, loss = win**_SHARPNESS, draw * _DRAW_WEIGHT, loss**_SHARPNESS
    # A win or a loss that is ruled out would at least have been a draw, the nearest outcome.
    draw += win * (not is_possible[0]) + loss * (not is_possible[2])
    weights = [(w + _FLOOR) * p for w, p in zip((win, draw, loss), is_possible, strict=True)]
    win, _, loss = (round(weight / sum(weights), 3) for weight in weights)
    return Chances(win, round(1 - win - loss, 3), loss)
