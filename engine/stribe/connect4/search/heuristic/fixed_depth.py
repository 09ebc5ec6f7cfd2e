"""Levels below the top one look a fixed depth into every column, without the exact search."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Self

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.kernels.heuristic.scores import WIN
from stribe.connect4.kernels.heuristic.search import PLY
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.search.canonical import CanonicalPosition, metric_label
from stribe.connect4.search.solver_state import SolverState

_FIXED_BYTES = 350
_BYTES_PER_COLUMN = 100
_SLOT_BITS = 10
_MIN_DEPTH = 1
"""The search finishes this depth even if the budget is spent."""


@dataclass(frozen=True, slots=True)
class DepthScores:
    """Each internal column has a value on the scale of `kernels.heuristic.scores`."""

    values: Mapping[int, int]
    depth: int

    @property
    def size(self) -> int:
        return _FIXED_BYTES + _BYTES_PER_COLUMN * len(self.values)

    def merged(self, other: Self) -> Self:
        return self if self.depth > other.depth else other


class FixedDepthTask:
    """Given enough time, this `SearchTask` has a result that depends only on its arguments."""

    goal = "fixed_depth"
    is_in_book = False

    def __init__(self, state: SolverState, canonical: CanonicalPosition, depth: int) -> None:
        self._state, self._canonical, self._depth = state, canonical, depth

    @property
    def cache_key(self) -> Hashable:
        return self._canonical.cache_key, self._depth

    @property
    def metric_label(self) -> str:
        return metric_label(self._canonical.board)

    def initial_result(self) -> DepthScores:
        return DepthScores({}, -1)

    def is_complete(self, result: DepthScores) -> bool:
        return result.depth == self._depth

    def search(self, known: DepthScores, budget: Budget) -> DepthScores:
        canonical = self._canonical
        searcher = self._state.searcher(canonical.board, BudgetTracker(budget))
        searcher.use_heuristic_table(HeuristicTable(_SLOT_BITS + self._depth // 2))
        for depth in range(min(_MIN_DEPTH, self._depth), self._depth + 1):
            values: dict[int, int] = {}
            for column, child in canonical.children().items():
                if (twin := canonical.discs.twin(canonical.board, column)) in values:
                    values[column] = values[twin]
                elif child.last_mover_won(canonical.board):
                    values[column] = WIN + (canonical.empty_cells + 1) // 2
                elif canonical.empty_cells == 1:
                    values[column] = 0
                else:
                    reply = searcher.look_ahead(child, depth * PLY, finish=depth <= _MIN_DEPTH)
                    if reply is None:
                        return known
                    values[column] = -reply.value
            known = known.merged(DepthScores(values, depth))
        return known
