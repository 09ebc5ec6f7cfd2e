"""Once the scores are known, a second task finds lines of best play."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import metric_label
from stribe.connect4.search.solver_state import SolverState
from stribe.search import FollowUpTask, SearchPlan, result_of

_BYTES_PER_LINE = 1500


class ScoredMove(NamedTuple):
    discs: Bitboards
    column: int
    """This counts from 0."""
    bounds: Bounds


@dataclass(frozen=True, slots=True)
class Lines:
    """The lines are found from the last move back, since those are the easiest."""

    done: tuple[tuple[int, ...], ...]

    @property
    def size(self) -> int:
        return _BYTES_PER_LINE * (1 + len(self.done))

    def merged(self, other: Self) -> Self:
        return self if len(self.done) > len(other.done) else other


class LinesTask(FollowUpTask):
    """This `SearchTask` has a result that depends only on its arguments."""

    goal = "lines"
    is_in_book = False

    def __init__(self, state: SolverState, board: Board, moves: tuple[ScoredMove, ...]) -> None:
        self._state, self._board, self._moves = state, board, moves
        self.cache_key: Hashable = board, moves
        self.metric_label = metric_label(board)

    def initial_result(self) -> Lines:
        return Lines(())

    def is_complete(self, result: Lines) -> bool:
        return len(result.done) == len(self._moves)

    def search(self, known: Lines, budget: Budget) -> Lines:
        done, searcher = list(known.done), self._state.searcher(self._board, BudgetTracker(budget))
        for discs, column, (score, _) in self._moves[::-1][len(done) :]:
            if line := searcher.best_line(discs, column, score):
                done.append(tuple(each + 1 for each in line))
            if not line or searcher.tracker.spent:
                break
        return Lines(tuple(done))


def best_lines(
    state: SolverState, board: Board, moves: Sequence[ScoredMove]
) -> SearchPlan[dict[ScoredMove, tuple[int, ...]]]:
    """Find best play from each move with an exact score, in columns from 1, as time allows."""
    if not (exact := tuple(move for move in moves if move.bounds.exact)):
        return {}
    result = yield from result_of(LinesTask(state, board, exact))
    return dict(zip(reversed(exact), result.done, strict=False))
