"""An opening is a few random moves after which neither player is far ahead."""

import random
from collections.abc import Iterator
from contextlib import suppress

from stribe import Board, Budget, IllegalMoveError, Position
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import BEST_MOVE
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.game import seeded_rng

_FIRST_PLIES, _MOST_PLIES = 4, 8
_CANDIDATES = 5
"""Each opening is the most even of so many."""
_NODES = 20_000
_UNEVEN_SCORE = 4


def openings(board: Board, seed: int) -> Iterator[Position]:
    """Yield openings without end. They get longer as the short ones are used up."""
    rng, state, used = seeded_rng(seed, "openings"), SolverState.repeatable(), set[object]()
    while True:
        plies = min(_FIRST_PLIES + len(used).bit_length() // 3, _MOST_PLIES, 2 * board.connect - 2)
        drawn = [_random_position(board, plies, rng) for _ in range(_CANDIDATES)]
        fresh = [each for each in drawn if CanonicalPosition.of(each).cache_key not in used]
        chosen = min(fresh or drawn, key=lambda each: _imbalance(state, each))
        used.add(CanonicalPosition.of(chosen).cache_key)
        yield chosen


def _random_position(board: Board, plies: int, rng: random.Random) -> Position:
    while True:
        with suppress(IllegalMoveError):
            return Position([rng.randint(1, board.columns) for _ in range(plies)], board)


def _imbalance(state: SolverState, position: Position) -> float:
    task = Connect4Task(state, CanonicalPosition.of(position), BEST_MOVE)
    value = task.solution(task.search(task.initial_result(), Budget(nodes=_NODES))).evaluation
    assert value
    if value.min_score > 0 or value.max_score < 0 or value.exact:
        return min(abs(value.min_score), abs(value.max_score)) / _UNEVEN_SCORE
    return abs(value.estimate or 0)
