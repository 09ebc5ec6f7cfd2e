"""A task turns one question about a classic position into searches, and then into an answer."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.board import layout_of
from stribe.connect4.results import Analysis, Solution
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import CanonicalPosition, metric_label
from stribe.connect4.search.column_bounds import ColumnBounds, Connect4Scale, read_rows
from stribe.connect4.search.heuristic.estimates import (
    deepen_estimates,
    expected_line,
    first_estimates,
)
from stribe.connect4.search.heuristic.time_management import MIN_SHARE, estimating_share
from stribe.connect4.search.plausibility import check_result
from stribe.connect4.search.rows import COLUMNS, Goal, Precision, Rows, rows_of
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.traps import count_traps
from stribe.game import Outcome
from stribe.search import Attempt, GroupTask

_TURNS = 0.1, 1
"""Each turn takes this share of what is left."""
_TURNS_FOR_A_MOVE = 0.005, 0.03, 0.1, 0.3, 1
_FIRST_WATCHED_SECONDS, _WATCHED_SECONDS = 0.02, 0.3
_FAVOURITE_SHARE = 0.6


class Connect4Task(GroupTask[ColumnBounds]):
    """This class implements `SearchTask` and `Shareable` for the classic game."""

    def __init__(self, state: SolverState, canonical: CanonicalPosition, goal: Goal) -> None:
        self.goal, self.canonical, self._state = goal, canonical, state
        self.cache_key, self.metric_label = canonical.cache_key, metric_label(canonical.board)
        self._initial = (
            ColumnBounds({})
            if canonical.over
            else ColumnBounds.widest(canonical.board, canonical.discs)
        )

    @property
    def scale(self) -> Connect4Scale:
        return Connect4Scale(self.canonical.board, self.canonical.empty_cells)

    @property
    def is_in_book(self) -> bool:
        played = self.canonical.discs.mask.bit_count()
        return not self.canonical.over and played < self._state.book_plies(self.canonical.board)

    @property
    def group_key(self) -> Hashable:
        return self.canonical.board_id, self.goal

    @property
    def shared_cache_key(self) -> str:
        board, discs = self.canonical.board, self.canonical.discs
        return f"connect4:{board}:{board.connect}:{discs.own + discs.mask:x}"

    def to_data(self, result: ColumnBounds) -> Any:
        return result.as_data()

    def from_data(self, data: Any) -> ColumnBounds:
        result = self.initial_result().with_data(data)
        check_result(self.canonical.board, self.canonical.discs, result)
        return result

    def initial_result(self) -> ColumnBounds:
        return self._initial

    def is_complete(self, result: ColumnBounds) -> bool:
        if self.canonical.over or (self.goal.move_only and result.has_proved_move):
            return True
        if self.goal.traps:
            return bool(result.traps)
        return result.meets(self.goal) and (not self.goal.line or bool(result.line))

    def search(self, known: ColumnBounds, budget: Budget) -> ColumnBounds:
        if self.canonical.over:
            return known
        tracker = BudgetTracker(budget)
        return self._with_expected_line(self._search(known, tracker), tracker)

    def _search(self, known: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        board, discs = self.canonical.board, self.canonical.discs
        if self.goal.move_only:  # A forced move shows at a glance.
            known = first_estimates(self._state.searcher(board, tracker), discs, known)
        result = self._search_for(goal := self.goal, known, tracker)
        if self.goal.traps and result.meets(goal):
            result = self._search_for(goal := COLUMNS, result, tracker)
        if self.is_complete(result) or not result.meets(goal):
            return result
        searcher = self._state.searcher(board, tracker)
        if self.goal.traps:
            return count_traps(searcher, discs, result)
        best = result.ranked(board)[0]
        return replace(result, line=searcher.best_line(discs, best, result.moves[best].low))

    def _search_for(self, goal: Goal, result: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        """Prove and estimate in turns, each time in the shares that the last turn suggests."""
        best_only = not goal.every_column
        for part in self._turns(tracker):
            if self._needs_no_search(goal, result):
                return result
            share = self.estimating_share(result, tracker)
            proving = part.part(1 - share)
            if best_only and result.heuristic_scores:
                result = self._prove_favourite(result, proving.part(_FAVOURITE_SHARE))
            result = self.prove(goal, result, proving)
            if not result.meets(goal):
                result = self.estimate(result, part, best_only=best_only)
            if tracker.spent:
                return result
            if tracker.on_progress and not result.meets(goal):
                tracker.on_progress(self._with_expected_line(result, tracker))
        # The estimates have seen the end of the game early, so the proof gets the rest.
        return result if self._needs_no_search(goal, result) else self.prove(goal, result, tracker)

    def _needs_no_search(self, goal: Goal, result: ColumnBounds) -> bool:
        return result.meets(goal) or self.is_complete(result)

    def _turns(self, tracker: BudgetTracker) -> Iterator[BudgetTracker]:
        """Whoever waits for news, or for a move alone, needs more and shorter turns."""
        if not tracker.on_progress:
            yield from map(tracker.part, _TURNS_FOR_A_MOVE if self.goal.move_only else _TURNS)
            return
        yield tracker.part(_TURNS[0]).at_most(seconds=_FIRST_WATCHED_SECONDS)
        while True:
            yield tracker.at_most(seconds=_WATCHED_SECONDS)

    def _with_expected_line(self, result: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        if self.is_complete(result):
            return result
        board, discs = self.canonical.board, self.canonical.discs
        searcher = self._state.searcher(board, tracker)
        searcher.use_heuristic_table(self._state.heuristic_table)
        return replace(
            result, expected_line=expected_line(searcher, discs, result.ranked(board)[0])
        )

    def _prove_favourite(self, known: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        """Test whether the most promising column holds the draw, and then whether it wins.

        The exact search might begin with a harder move, or settle for a draw, which ranks first.
        """
        board, column = self.canonical.board, max(known.moves, key=known.likely_score)
        child = self.canonical.discs.after(layout_of(board), (column,))
        for score in (0, 1):
            low, high = known.moves[column]
            if low < score <= high and known.position.low <= 0 < known.likely_score(column):
                if (reaches := self._state.reaches(board, child, 1 - score, tracker)) is None:
                    break
                proved = Bounds(low, score - 1) if reaches else Bounds(score, high)
                known = known.tightened({column: proved})
        return known

    def estimating_share(self, known: ColumnBounds, tracker: BudgetTracker) -> float:
        if self.is_in_book:
            return MIN_SHARE
        return estimating_share(self.canonical, known, tracker, self._state.helper_pool.threads)

    def estimate(
        self, known: ColumnBounds, tracker: BudgetTracker, *, best_only: bool
    ) -> ColumnBounds:
        """Add to what is known by the depth-limited search alone."""
        board, discs = self.canonical.board, self.canonical.discs
        return deepen_estimates(self._state, board, discs, known, tracker, best_only=best_only)

    def prove(self, goal: Goal, known: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        """Add to what is known by the exact search alone."""
        rows = self._rows([self], [known])
        self._state.prove(self.canonical.board, rows, goal, tracker)
        return next(read_rows(rows, [known], goal))

    @classmethod
    def search_group(
        cls,
        tasks: Sequence[Self],
        known: Sequence[ColumnBounds],
        budget: Budget,
        seconds_each: float,
    ) -> list[Attempt[ColumnBounds]]:
        first, rows = tasks[0], cls._rows(tasks, known)
        board, goal = first.canonical.board, first.goal
        tracker = BudgetTracker(budget)
        rows = rows[: first._state.prove(board, rows, goal, tracker, seconds_each, helped=False)]
        nodes, seconds = rows["nodes"].tolist(), (rows["nanoseconds"] / 1e9).tolist()
        return list(map(Attempt, read_rows(rows, known, goal), nodes, seconds))

    @classmethod
    def _rows(cls, tasks: Sequence[Self], known: Sequence[ColumnBounds]) -> Rows:
        rows = rows_of([task.canonical.discs for task in tasks])
        for index, (task, result) in enumerate(zip(tasks, known, strict=True)):
            if result is not task._initial:
                result.write_to(rows, index)
        return rows

    def solution(self, result: ColumnBounds) -> Solution:
        """Turn a search's result into the position's value and a move, as callers count it."""
        return self._solution(result, result.ranked(self.canonical.board))

    def analysis(self, result: ColumnBounds, precision: Precision = "score") -> Analysis:
        """Turn a search's result into a solution with the value of every move."""
        canonical, ranked = self.canonical, result.ranked(self.canonical.board)
        solution, scale = self._solution(result, ranked), self.scale
        line = (() if canonical.over else result.line) if self.goal.line else None
        best_moves = _best_moves(result, ranked, precision)
        return Analysis(
            solution.evaluation,
            solution.best_move,
            solution.complete,
            expected_line=solution.expected_line,
            moves={canonical.to_public_column(n): result.evaluate_move(n, scale) for n in ranked},
            best_moves=tuple(map(canonical.to_public_column, best_moves)),
            line=None if line is None else tuple(map(canonical.to_public_column, line)),
        )

    def _solution(self, result: ColumnBounds, ranked: list[int]) -> Solution:
        canonical = self.canonical
        if canonical.over:
            return Solution(None, None, complete=True)
        evaluation = result.evaluate_position(ranked[0], self.scale)
        complete, line = self.is_complete(result), result.expected_line
        # Bounds that came later, from another search, may have changed the best move.
        expected = tuple(
            map(canonical.to_public_column, line if ranked[0] in line[:1] else ranked[:1])
        )
        return Solution(
            evaluation, expected[0], complete, expected_line=None if complete else expected
        )


def _best_moves(result: ColumnBounds, ranked: list[int], precision: Precision) -> list[int]:
    if precision == "outcome" and ranked:
        outcome = result.position.outcome
        if outcome is not Outcome.UNKNOWN:
            return [column for column in ranked if result.moves[column].outcome is outcome]
    return result.best_among(ranked)
