"""With a game clock, a search chooses its time: more for close choices, and none once proved."""

from numbers import Real
from typing import NamedTuple

from stribe.budget import BudgetTracker, now
from stribe.connect4.kernels.heuristic.scores import UNIT
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.connect4.search.rows import Goal
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import InvalidArgumentError

_RESERVE_SECONDS = 0.25
"""So much of the clock is never planned for, since every later move takes some time in transit."""
_MOST_SHARE = 0.3
_INCREMENT_SHARE = 0.8
_PROVABLE_EMPTY_CELLS = 38
"""From here on, most outcomes are proved in little time."""
_FEWEST_MOVES_TO_GO = 1 / _MOST_SHARE
_GROWTH = 1.2
"""Each move's share is this multiple of the last, since time helps most near a proof."""

_TURNS = 0.02, 0.1, 0.4, 1, 1.6, 2.5
"""The search stops to think again after each of these multiples of the usual time."""
_CLEAR, _USUAL, _CLOSE = 0.4, 1, 2.5
_CLEAR_LEAD, _CLOSE_LEAD, _ONE_SIDED = 2 * UNIT, UNIT // 4, 3 * UNIT
_SECONDS_ONCE_PROVED = 0.02
"""This is for finding the quickest win or the longest defence."""


class GameClock(NamedTuple):
    spare: float
    """The rest of the game may take these seconds."""
    increment: float = 0
    free: float = 0
    """Each move also has these seconds, which are lost if it does not use them."""

    @staticmethod
    def of(clock_ms: float | None, increment_ms: float) -> "GameClock | None":
        if clock_ms is None:
            if increment_ms:
                raise InvalidArgumentError("increment_ms needs clock_ms.")
            return None
        if not all(isinstance(each, Real) and each >= 0 for each in (clock_ms, increment_ms)):
            raise InvalidArgumentError(
                "clock_ms and increment_ms must be numbers, and not negative."
            )
        seconds = clock_ms / 1000
        return GameClock(seconds - min(_RESERVE_SECONDS, seconds * 0.75), increment_ms / 1000)

    @property
    def most_seconds(self) -> float:
        return self._within_clock(self.spare * _MOST_SHARE)

    def usual_seconds(self, empty_cells: int) -> float:
        later = range(max(empty_cells - _PROVABLE_EMPTY_CELLS, 0) // 2)
        moves_to_go = max(sum(_GROWTH**move for move in later), _FEWEST_MOVES_TO_GO)
        return self._within_clock(self.spare / moves_to_go)

    def _within_clock(self, seconds: float) -> float:
        return self.free + min(seconds + self.increment * _INCREMENT_SHARE, self.spare)


def task_for(
    state: SolverState, canonical: CanonicalPosition, goal: Goal, clock: GameClock | None
) -> Connect4Task:
    if clock is None:
        return Connect4Task(state, canonical, goal)
    return _ClockedTask(state, canonical, goal, clock)


class _ClockedTask(Connect4Task):
    def __init__(
        self, state: SolverState, canonical: CanonicalPosition, goal: Goal, clock: GameClock
    ) -> None:
        super().__init__(state, canonical, goal)
        self._clock, self._usual = clock, clock.usual_seconds(canonical.empty_cells)
        self._spent = 0.0
        """A search that is preempted goes on from this time."""

    def _search(self, known: ColumnBounds, tracker: BudgetTracker) -> ColumnBounds:
        began, board = now() - self._spent, self.canonical.board
        tracker = tracker.at_most(seconds=self._clock.most_seconds - self._spent)
        goal = Goal(self.goal.every_column, self.goal.need_move, outcome_only=True)
        deciding = Connect4Task(self._state, self.canonical, goal._replace(move_only=True))
        favourite = None
        for turn in (each for each in _TURNS if each * self._usual >= self._spent):
            seconds = turn * self._usual - self._spent
            known = deciding._search(known, tracker.at_most(seconds=seconds))
            self._spent, earlier, favourite = now() - began, favourite, known.ranked(board)[0]
            if deciding.is_complete(known) or known.position.high < 0 or known.position.low > 0:
                return super()._search(known, tracker.at_most(seconds=_SECONDS_ONCE_PROVED))
            enough = self._worth(known, has_changed=earlier != favourite)
            if tracker.spent or (turn >= enough and self._spent >= self._clock.free):
                break
        return known

    def _worth(self, known: ColumnBounds, *, has_changed: bool) -> float:
        """Return the multiple of the usual time that this choice deserves."""
        best, second = sorted(map(known.likely_score, known.moves), reverse=True)[:2]
        if abs(best) > _ONE_SIDED:
            return _USUAL if best - second < _CLEAR_LEAD else _CLEAR
        if has_changed or best - second < _CLOSE_LEAD:
            return _CLOSE
        return _CLEAR if best - second > _CLEAR_LEAD else _USUAL
