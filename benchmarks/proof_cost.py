"""Estimate the cost of proving red's win on each big board, by sampling the proof's tree.

This is Knuth's estimate, with many paths that are drawn again after each of yellow's moves, in
proportion to their predicted cost. Red plays the depth-limited search's move. A path ends in a real
proof once that is predicted to be short. A position that many paths reach is counted many times,
so compare the boards with each other.
"""

import random
import statistics
from collections import Counter

from stribe import Board, Budget
from stribe.budget import BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.books.building import child_keys
from stribe.connect4.books.files import discs_of, key_of
from stribe.connect4.kernels.heuristic.scores import is_decided
from stribe.connect4.kernels.heuristic.search import PLY
from stribe.connect4.search.heuristic.calibration import CHECKED_BOARDS
from stribe.connect4.search.heuristic.time_management import proof_nodes
from stribe.connect4.search.searcher import Lookahead
from stribe.connect4.search.solver_state import SolverState

_PATHS, _RUNS = 100, 4
_SHORT_NODES, _MOST_NODES = 2**20, 2**24
_CHOOSING_DEPTH, _GLANCING_DEPTH = 12 * PLY, 4 * PLY


def _look(state: SolverState, board: Board, key: int, depth: int) -> Lookahead:
    searcher = state.searcher(board, BudgetTracker(Budget()))
    searcher.use_heuristic_table(state.heuristic_table)
    found = searcher.look_ahead(discs_of(board, key), depth, finish=True)
    assert found
    return found


def _real_nodes(state: SolverState, board: Board, key: int) -> float:
    tracker = BudgetTracker(Budget(nodes=_MOST_NODES))
    state.reaches(board, discs_of(board, key), 1, tracker)
    return _MOST_NODES - tracker.nodes_left


def _after_each_reply(state: SolverState, board: Board, key: int) -> set[int]:
    move = _look(state, board, key, _CHOOSING_DEPTH).column
    after = child_keys(board, key).get(move)
    return set(child_keys(board, after).values() if after else ())


def estimated_nodes(board: Board, seed: int) -> float:
    state, rng, total = SolverState(256, 1), random.Random(seed), 0.0
    weights = {key_of(board, Bitboards()): 1.0}  # Each position stands for this many.
    for empty_cells in range(board.columns * board.rows, 0, -2):
        values = {key: _look(state, board, key, _GLANCING_DEPTH).value for key in weights}
        sizes = {k: proof_nodes(empty_cells, v) for k, v in values.items() if not is_decided(v)}
        costs = [weights[key] * size for key, size in sizes.items()]
        drawn, weights = Counter(rng.choices([*sizes], costs, k=_PATHS) if costs else ()), {}
        for key, count in drawn.items():
            weight = count / _PATHS * sum(costs) / sizes[key]
            if sizes[key] < _SHORT_NODES:
                total += weight * _real_nodes(state, board, key)
                continue
            for child in _after_each_reply(state, board, key):
                weights[child] = weights.get(child, 0) + weight
    return total


def main() -> None:
    for board in CHECKED_BOARDS:
        runs = sorted(estimated_nodes(board, seed) for seed in range(_RUNS))
        spread = f"{runs[0]:.1g} to {runs[-1]:.1g}"
        print(f"proof_cost, {board}: {statistics.fmean(runs):.1g} nodes ({spread})", flush=True)


if __name__ == "__main__":
    main()
