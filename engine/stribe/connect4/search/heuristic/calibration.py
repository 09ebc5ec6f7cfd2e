"""A heuristic score and proved bounds become the chances that callers see."""

from stribe.connect4.board import Board
from stribe.connect4.kernels.heuristic.scores import chances_of
from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds

_USUAL_SHARPNESS = 2
CHECKED_BOARDS = {Board(8, 7): 3, Board(9, 7): _USUAL_SHARPNESS, Board(10, 7): _USUAL_SHARPNESS}
"""Callers get chances only on these boards, with at most this sharpness.

`benchmarks/chances.py` has the checks. Only on 8x7 can they reach back to the opening.
"""

_FIRST_SHARPNESS, _LEAST_SHARPNESS, _PLIES_PER_SHARPNESS = 3.5, 1.25, 11
_DRAW_WEIGHT = 0.3
_FLOOR = 0.002
"""An outcome that is not ruled out keeps about this chance, since an estimate is never certain."""


def _sharpness(board: Board, empty_cells: int) -> float:
    """Return the power to which the chances of a win and of a loss are raised.

    The network learnt early positions from its own estimates, and so is too unsure about them. This
    line fits our proofs of 424 random 8x7 positions of 13 or 14 moves, and of 3,900 later positions
    of self-play on the three boards.
    """
    plies = board.columns * board.rows - empty_cells
    line = max(_FIRST_SHARPNESS - plies / _PLIES_PER_SHARPNESS, _LEAST_SHARPNESS)
    return min(line, CHECKED_BOARDS.get(board, _USUAL_SHARPNESS))


def chances_within(heuristic_score: int, bounds: Bounds, board: Board, empty_cells: int) -> Chances:
    sharpness = _sharpness(board, empty_cells)
    is_possible = bounds.high > 0, bounds.low <= 0 <= bounds.high, bounds.low < 0
    win, draw, loss = chances_of(heuristic_score)
    # A power would make draws too rare, so they are only scaled.
    win, draw, loss = win**sharpness, draw * _DRAW_WEIGHT, loss**sharpness
    # A win or a loss that is ruled out would at least have been a draw, the nearest outcome.
    draw += win * (not is_possible[0]) + loss * (not is_possible[2])
    weights = [(w + _FLOOR) * p for w, p in zip((win, draw, loss), is_possible, strict=True)]
    win, _, loss = (round(weight / sum(weights), 3) for weight in weights)
    return Chances(win, round(1 - win - loss, 3), loss)
