"""A budget is split between proving and estimating, by how likely a proof is to finish in it."""

import math

from stribe.budget import BudgetTracker, now
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.heuristic.scores import UNIT
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.game import Outcome

MIN_SHARE = 0.05
_MAX_SHARE = 0.9

# Proofs of outcomes fit this model, give or take a factor of five. Costs are in bits: the binary
# logarithm of a number of nodes.
_COST_AT_FORTY_EMPTY_CELLS = 20.8
_COST_PER_EMPTY_CELL = 0.69
_SAVING_PER_LOG_ODDS = 0.5
_MAX_LOG_ODDS = 8
_NODES_PER_SECOND = 10e6
"""A thread searches about this fast, and half as fast on a board of more than 64 bits."""

_EASY, _DOUBTFUL, _HOPELESS = -3, 2, 7
"""A proof's expected cost exceeds the budget by this many bits."""
_DOUBTFUL_SHARE = 0.15
_USEFUL_SECONDS, _MAX_USEFUL_SHARE = 0.04, 0.7
"""The first milliseconds of estimating gain the most, so a short limit gives them more room."""


def estimating_share(
    canonical: CanonicalPosition, known: ColumnBounds, tracker: BudgetTracker, threads: int
) -> float:
    """Return how much of the remaining budget should go to the depth-limited search."""
    if known.position.outcome is not Outcome.UNKNOWN:
        return MIN_SHARE
    seconds = max(tracker.deadline - now(), 1e-6)
    nodes = min(tracker.nodes_left, seconds * threads * nodes_per_second(canonical.board))
    score = max(known.heuristic_scores.values(), default=0)
    excess = math.log2(proof_nodes(canonical.empty_cells, score)) - math.log2(max(nodes, 1))
    if excess < _EASY:
        return MIN_SHARE
    doubt = min(max((excess - _DOUBTFUL) / (_HOPELESS - _DOUBTFUL), 0), 1)
    share = _DOUBTFUL_SHARE + doubt * (_MAX_SHARE - _DOUBTFUL_SHARE)
    return max(share, min(_USEFUL_SECONDS / seconds, _MAX_USEFUL_SHARE))


def nodes_per_second(board: Board) -> float:
    return _NODES_PER_SECOND / (2 if layout_of(board).all >> 64 else 1)


def proof_nodes(empty_cells: int, heuristic_score: int) -> float:
    """Predict how many nodes will prove a position's outcome."""
    return math.exp2(
        _COST_AT_FORTY_EMPTY_CELLS
        + _COST_PER_EMPTY_CELL * (empty_cells - 40)
        - _SAVING_PER_LOG_ODDS * min(abs(heuristic_score) / UNIT, _MAX_LOG_ODDS)
    )
