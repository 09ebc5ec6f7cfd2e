"""A review scores every position of a game and gives a verdict on each move."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from stribe.budget import Budget, BudgetTracker, checkpoint
from stribe.connect4.board import layout_of
from stribe.connect4.coach.best_play import ScoredMove, best_lines
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.results import Review, ReviewedMove
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.coach.severity import (
    CASUAL_LEVEL,
    expected_points,
    is_real_choice,
    severity_of,
)
from stribe.connect4.coach.summary import Judged, summarise
from stribe.connect4.coach.verdicts import (
    CHANGE_OUTCOME,
    Verdict,
    is_decision,
    judge,
    likely_verdict,
)
from stribe.connect4.kernels.heuristic.scores import without_proof
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.search.canonical import CanonicalPosition, metric_label
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.connect4.search.heuristic.estimates import first_estimates
from stribe.connect4.search.rows import COLUMNS
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import InvalidArgumentError
from stribe.language import Language
from stribe.search import SearchPlan, result_of

_FIXED_BYTES = 1500
_FIRST_PROOF_SHARE = 0.1
"""On the small boards this usually proves the whole game, so that no estimate is needed."""
_MAX_ESTIMATING_SHARE = 0.5
_SCORING_SHARE = 0.9
"""The rest of the time is for the lines of best play."""


def review_game(
    state: SolverState, game: Position, level: float, language: Language
) -> SearchPlan[Review]:
    if not game.has_move_order:
        raise InvalidArgumentError(
            "A review needs the moves, and a grid does not show their order. Give the columns "
            "played, or ask for an analysis of the grid."
        )
    task = ReviewTask(state, game)
    return (yield from task.judge((yield from result_of(task)), level, language))


@dataclass(frozen=True, slots=True)
class ReviewBounds:
    """A review's result holds the bounds of the position before each move."""

    positions: tuple[ColumnBounds, ...]

    @property
    def size(self) -> int:
        return _FIXED_BYTES + sum(bounds.size for bounds in self.positions)

    def merged(self, other: Self) -> Self:
        return type(self)(tuple(map(ColumnBounds.merged, self.positions, other.positions)))


class ReviewTask:
    """This `SearchTask` scores every legal move in every position of a game."""

    goal = "review"
    is_in_book = False

    def __init__(self, state: SolverState, game: Position) -> None:
        is_prefilled = game.prefill != "none"
        self._key_suffix = f":{game.prefill}:{game.first_player}" if is_prefilled else ""
        self.cache_key: Hashable = game.board, game.moves, self._key_suffix
        self.metric_label = metric_label(game.board)
        self._state, self._game = state, game
        self._positions, self._tasks = list[Position](), list[Connect4Task]()
        for played in range(len(game.moves)):
            checkpoint()
            self._positions.append(position := game._with_moves(game.moves[:played]))
            self._tasks.append(Connect4Task(state, CanonicalPosition.of(position), COLUMNS))

    @property
    def shared_cache_key(self) -> str:
        board = self._game.board
        return f"connect4-review:{board}:{board.connect}:{self._game}{self._key_suffix}"

    def to_data(self, result: ReviewBounds) -> Any:
        return [bounds.as_data() for bounds in result.positions]

    def from_data(self, data: Any) -> ReviewBounds:
        pairs = zip(self._tasks, data, strict=True)
        results = tuple(task.from_data(each) for task, each in pairs)
        for ply, after in enumerate(results[1:]):
            if not results[ply].moves[self._played(ply)].overlaps(after.position.negated()):
                raise ValueError("A move's bounds contradict those of the position after it.")
        return ReviewBounds(results)

    def initial_result(self) -> ReviewBounds:
        return ReviewBounds(tuple(task.initial_result() for task in self._tasks))

    def is_complete(self, result: ReviewBounds) -> bool:
        return not any(bounds.open_moves for bounds in result.positions)

    def search(self, known: ReviewBounds, budget: Budget) -> ReviewBounds:
        """Search from the last move back, so that each search reuses what later ones stored."""
        results, tracker = list(known.positions), BudgetTracker(budget).part(_SCORING_SHARE)
        self._prove(results, tracker.part(_FIRST_PROOF_SHARE))
        searcher = self._state.searcher(self._game.board, BudgetTracker(Budget(seconds=0)))
        for ply in self._open_plies(results, tracker):  # Give every open move its short tactics.
            discs = self._tasks[ply].canonical.discs
            results[ply] = first_estimates(searcher, discs, results[ply])
        while not tracker.spent and any(result.open_moves for result in results):
            pairs = zip(self._tasks, results, strict=True)
            share = max(task.estimating_share(result, tracker) for task, result in pairs)
            self._prove(results, tracker.part(1 - min(share, _MAX_ESTIMATING_SHARE)))
            self._estimate(results, tracker)
        for ply in reversed(range(len(results))):
            self._propagate_back(results, ply)
        return ReviewBounds(tuple(results))

    def judge(self, result: ReviewBounds, level: float, language: Language) -> SearchPlan[Review]:
        """Turn the scores into a verdict on every move, with its reasons."""
        plies = range(len(self._positions))
        judged = [self.judged(ply, result.positions[ply], level, language) for ply in plies]
        summary, moves = summarise(judged, self._game.winner), [each.move for each in judged]
        pairs = {
            ply: self._played_and_best(ply, result.positions[ply])
            for ply in plies
            if moves[ply].verdict in CHANGE_OUTCOME or ply + 1 in summary.key_moves
        }
        wanted = [move for pair in pairs.values() for move in pair]
        lines = yield from best_lines(self._state, self._game.board, wanted)
        for ply, pair in pairs.items():
            line, better = map(lines.get, pair)
            moves[ply] = replace(moves[ply], refutation=line and line[1:], better_line=better)
        return Review(tuple(moves), summary)

    def judged(self, ply: int, known: ColumnBounds, level: float, language: Language) -> Judged:
        checkpoint()
        task, before, column = self._tasks[ply], self._positions[ply], self._game.moves[ply]
        bounds, played = task.canonical.to_public_bounds(known.moves), self._played(ply)
        (verdict, best), value = judge(bounds, column), known.evaluate_move(played, task.scale)
        points, casual = (
            expected_points(known, task.canonical.empty_cells, each)
            for each in (level, CASUAL_LEVEL)
        )
        likely = likely_verdict(known, played, task.scale) if verdict is Verdict.UNKNOWN else None
        coach, is_doubted = Coach.of(before, bounds), likely not in (None, Verdict.BEST)
        findings = coach.findings(column - 1, value.chances, is_doubted=is_doubted)
        assert before.to_move
        move = ReviewedMove(
            ply + 1,
            before.to_move,
            column,
            value,
            tuple(best),
            verdict,
            likely,
            severity_of(points, played),
            is_decision(bounds),
            reasons_of(findings, layout_of(before.board), language),
        )
        is_choice = bool(casual) and is_real_choice(casual, played)
        return Judged(move, is_choice, severity_of(casual, played) or 0)

    def _played_and_best(self, ply: int, known: ColumnBounds) -> list[ScoredMove]:
        canonical, discs = self._tasks[ply].canonical, bitboards_of(self._positions[ply])
        columns = self._played(ply), known.ranked(canonical.board)[0]
        return [
            ScoredMove(discs, canonical.to_public_column(n) - 1, known.moves[n]) for n in columns
        ]

    def _prove(self, results: list[ColumnBounds], tracker: BudgetTracker) -> None:
        while not tracker.spent and any(result.open_moves for result in results):
            for ply in self._open_plies(results, tracker):
                half = tracker.part(0.5)  # One hard position must not use it all.
                results[ply] = self._tasks[ply].prove(COLUMNS, results[ply], half)

    def _estimate(self, results: list[ColumnBounds], tracker: BudgetTracker) -> None:
        """Share what is left of the budget equally among the positions that are still open."""
        for ply in self._open_plies(results, tracker):
            part = tracker.part(1 / (ply + 1))
            results[ply] = self._tasks[ply].estimate(results[ply], part, best_only=True)

    def _open_plies(self, results: list[ColumnBounds], tracker: BudgetTracker) -> Iterator[int]:
        for ply in reversed(range(len(results))):
            self._propagate_back(results, ply)
            if tracker.spent:
                return
            if results[ply].open_moves:
                yield ply

    def _propagate_back(self, results: list[ColumnBounds], ply: int) -> None:
        """Give the move that was played the bounds and the estimate of the position after it."""
        if ply + 1 < len(results):
            played, after = self._played(ply), results[ply + 1]
            results[ply] = results[ply].tightened({played: after.position.negated()})
            if not results[ply].moves[played].exact and after.heuristic_scores:
                score = -without_proof(max(map(after.likely_score, after.moves)))
                results[ply] = results[ply].with_lookahead({played: score})

    def _played(self, ply: int) -> int:
        return self._tasks[ply].canonical.to_internal_column(self._game.moves[ply])
