"""Once the scores are known, a second task finds the lines of best play and explains the moves."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from stribe.budget import Budget, BudgetTracker, checkpoint
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board
from stribe.connect4.coach.best_play import BestPlay
from stribe.connect4.coach.explanation import Coach, LineFinder
from stribe.connect4.coach.reasons import Finding
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.coach.verdicts import changes_outcome
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import metric_label
from stribe.connect4.search.searcher import Searcher
from stribe.connect4.search.solver_state import SolverState
from stribe.search import FollowUpTask, SearchPlan, result_of

_BYTES_PER_MOVE = 5000


class ScoredMove(NamedTuple):
    """A move to explain comes with the bounds of all moves. Columns count from 0."""

    discs: Bitboards
    bounds: tuple[tuple[int, Bounds], ...]
    column: int
    chances: Chances | None
    always_line: bool
    """If this is false, only a mistake or a blunder gets lines of best play."""

    @staticmethod
    def of(
        position: Position,
        bounds: Mapping[int, Bounds],
        column: int,
        chances: Chances | None = None,
        *,
        always_line: bool = False,
    ) -> "ScoredMove":
        """Take columns as callers count them."""
        pairs = tuple((n - 1, each) for n, each in sorted(bounds.items()))
        return ScoredMove(bitboards_of(position), pairs, column - 1, chances, always_line)


class Explanation(NamedTuple):
    """The lines count columns from 1. Each is None unless it was wanted and found."""

    findings: list[Finding]
    line: tuple[int, ...] | None
    better_line: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class Explanations:
    """The task's moves are explained from the last one back, since those are the easiest."""

    done: tuple[Explanation, ...]

    @property
    def size(self) -> int:
        return _BYTES_PER_MOVE * (1 + len(self.done))

    def merged(self, other: Self) -> Self:
        return self if len(self.done) > len(other.done) else other


class _NoLineError(Exception):
    pass


class ExplanationTask(FollowUpTask):
    """This `SearchTask` has a result that depends only on its arguments."""

    goal = "explanation"
    is_in_book = False

    def __init__(self, state: SolverState, board: Board, moves: tuple[ScoredMove, ...]) -> None:
        self._state, self._board, self._moves = state, board, moves
        self.cache_key: Hashable = board, moves
        self.metric_label = metric_label(board)

    def initial_result(self) -> Explanations:
        return Explanations(())

    def is_complete(self, result: Explanations) -> bool:
        return len(result.done) == len(self._moves)

    def search(self, known: Explanations, budget: Budget) -> Explanations:
        done, searcher = list(known.done), self._state.searcher(self._board, BudgetTracker(budget))
        with suppress(_NoLineError):
            for move in self._moves[::-1][len(done) :]:
                done.append(_explain(self._board, move, partial(_line, searcher, move.discs)))
                if searcher.tracker.spent:
                    break
        return Explanations(tuple(done))


def explain(
    state: SolverState, board: Board, moves: Sequence[ScoredMove], *, search: bool = True
) -> SearchPlan[list[Explanation]]:
    """Explain each move. One whose lines are not found in time gets what the board shows."""
    exact = tuple(move for move in moves if search and dict(move.bounds)[move.column].exact)
    found = {}
    if exact:
        result = yield from result_of(ExplanationTask(state, board, exact))
        found = dict(zip(reversed(exact), result.done, strict=False))
    return [found.get(move) or _explain(board, move, None) for move in moves]


def _explain(board: Board, move: ScoredMove, find_line: LineFinder | None) -> Explanation:
    checkpoint()
    before, bounds = ThreatMap.of(board, move.discs), dict(move.bounds)
    is_mistake = changes_outcome(bounds, move.column)
    coach = Coach(before, bounds, find_line if move.always_line or is_mistake else None)
    lines = coach.best_play(move.column), coach.better_play() if is_mistake else None
    return Explanation(coach.findings(move.column, move.chances), *map(_public, lines))


def _line(searcher: Searcher, discs: Bitboards, column: int, score: int) -> tuple[int, ...]:
    if not (line := searcher.best_line(discs, column, score)):
        raise _NoLineError
    return line


def _public(play: BestPlay | None) -> tuple[int, ...] | None:
    return tuple(column + 1 for column in play.columns) if play else None
