"""These search tasks answer questions about a variant with turns."""

from collections.abc import Hashable
from dataclasses import replace
from operator import index
from typing import Any, Literal

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.scores import Bounds
from stribe.connect4.variants.match import TurnState, VariantMatch
from stribe.connect4.variants.search import SEARCHERS
from stribe.connect4.variants.search.move_bounds import (
    MAX_HEURISTIC,
    WIN,
    VariantMoveBounds,
    one_ply_earlier,
    quiet_for,
)
from stribe.connect4.variants.search.searcher import VariantSearcher

VariantGoal = Literal["position", "moves"] | int
"""A number asks only for the heuristic scores at that depth, which are the same on any machine."""

_SHARE_FOR_PROVING = 0.8


class _IterativeDeepening:
    """Both tasks search one ply deeper at a time, and share that code here."""

    is_in_book = False

    def __init__(
        self, table: TranspositionTable, match: VariantMatch[Any], goal: VariantGoal
    ) -> None:
        self.goal, self._searcher_class, self._table = goal, SEARCHERS[type(match.state)], table
        self._state: TurnState = match.state
        self._children: dict[str, TurnState] = match.children
        self._repeating = sorted(filter(match.draws_by_repetition, match.children))
        self._name = ":".join([self._state.name, *self._repeating])
        # A search for the best move overestimates the others, so each goal has its own key.
        self.cache_key: Hashable = self._name, goal, bool(match.children)
        self.metric_label = self._name.partition(":")[0]

    def initial_result(self) -> VariantMoveBounds:
        return VariantMoveBounds(
            {move: self._initial_bounds(move, child) for move, child in self._children.items()}
        )

    def is_complete(self, result: VariantMoveBounds) -> bool:
        return not result.open_moves

    def _deepened_to(
        self,
        max_depth: int,
        searcher: VariantSearcher,
        result: VariantMoveBounds,
        tracker: BudgetTracker,
    ) -> VariantMoveBounds:
        for depth in range(result.depth + 1, max_depth + 1):
            result = self._deepened(searcher, result, depth, tracker)
            if result.depth < depth or tracker.spent or self.is_complete(result):
                break
            if tracker.on_progress:
                tracker.on_progress(result)
        return result

    def _initial_bounds(self, move: str, child: TurnState) -> Bounds:
        if winner := child.winner:
            score = WIN - 1 if winner is self._state.mover else 1 - WIN
            return Bounds(score, score)
        return Bounds(0, 0) if child.is_over or move in self._repeating else quiet_for(1)

    def _deepened(
        self,
        searcher: VariantSearcher,
        known: VariantMoveBounds,
        depth: int,
        tracker: BudgetTracker,
    ) -> VariantMoveBounds:
        """Search each open move to `depth`. Heuristic scores change only if all moves finish."""
        heuristic_scores: dict[str, int] = {}
        found: dict[str, Bounds] = {}
        to_beat = -WIN
        for move in sorted(known.open_moves, key=known.sort_key, reverse=True):
            child = self._children[move]
            sign = 1 if child.mover is self._state.mover else -1
            window = (to_beat, WIN) if sign > 0 else (-WIN, -to_beat)
            if (seen := searcher.search_to_depth(child, depth, window, tracker)) is None:
                return known.tightened(found)
            value, saw_every_end = seen[0] * sign, seen[1]
            bounds = Bounds(0, 0) if saw_every_end and not value else _proved_by(value, depth)
            low, high = map(one_ply_earlier, bounds)
            found[move] = Bounds(low if value > to_beat else -WIN, high)
            heuristic_scores[move] = value
            if self.goal == "position":
                to_beat = max(to_beat, min(value, MAX_HEURISTIC) - 1)
        return replace(known.tightened(found), heuristic_scores=heuristic_scores, depth=depth)


class VariantFixedDepthTask(_IterativeDeepening):
    """This `SearchTask` scores the moves at a fixed depth, for a hint below the top level.

    It is not `Shareable`, since results from other searches would change how a level plays.
    """

    goal: int

    def is_complete(self, result: VariantMoveBounds) -> bool:
        return super().is_complete(result) or result.depth == self.goal

    def search(self, known: VariantMoveBounds, budget: Budget) -> VariantMoveBounds:
        searcher = self._searcher_class(self._table, self._state)
        return self._deepened_to(self.goal, searcher, known, BudgetTracker(budget))


class VariantTask(_IterativeDeepening):
    """This `SearchTask` proves the score of a position or of all its moves. It is `Shareable`."""

    def is_complete(self, result: VariantMoveBounds) -> bool:
        if super().is_complete(result):
            return True
        return self.goal == "position" and result.position.exact

    def search(self, known: VariantMoveBounds, budget: Budget) -> VariantMoveBounds:
        searcher = self._searcher_class(self._table, self._state)
        tracker = BudgetTracker(budget).part(1 - _SHARE_FOR_PROVING * searcher.can_prove)
        result = self._deepened_to(searcher.max_depth, searcher, known, tracker)
        if searcher.can_prove and not self.is_complete(result):
            every = self.goal == "moves"
            return searcher.prove(self._children, result, BudgetTracker(budget), every_move=every)
        return result

    @property
    def shared_cache_key(self) -> str:
        return self._name

    def to_data(self, result: VariantMoveBounds) -> Any:
        return {move: list(bounds) for move, bounds in result.moves.items()}

    def from_data(self, data: Any) -> VariantMoveBounds:
        moves = {move: Bounds(*map(index, data[move])) for move in data}
        if any(0 < abs(score) <= MAX_HEURISTIC for bounds in moves.values() for score in bounds):
            raise ValueError("A bound is for an ending further off than any search looks.")
        return self.initial_result().narrowed_to(moves)


def _proved_by(value: int, depth: int) -> Bounds:
    """Return the bounds that a search of this depth proves by returning this value.

    A search may see an ending beyond its depth, yet miss a sooner one that also lies beyond it.
    """
    quiet = quiet_for(depth)
    if value > MAX_HEURISTIC:
        return Bounds(value, max(value, quiet.high))
    return Bounds(min(value, quiet.low), value) if value < -MAX_HEURISTIC else quiet
