"""A puzzle is a position from a game between two middling levels, in which exactly one move wins.

The seed fixes the games, and only exact facts decide which position is taken. So a puzzle depends
neither on the time limit nor on what was searched before.
"""

import random
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Self

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import MAIN_BOARDS, Board, layout_of
from stribe.connect4.coach.levels import LEVELS, noisy_move
from stribe.connect4.coach.puzzles.themes import Theme, themes_of
from stribe.connect4.coach.results import Puzzle
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.fixed_depth import FixedDepthTask
from stribe.connect4.search.rows import Goal, rows_of, set_bounds
from stribe.connect4.search.solver_state import SolverState
from stribe.errors import InvalidArgumentError, OutOfTimeError, UnsupportedBoardError
from stribe.game import seeded_rng
from stribe.search import SearchPlan, result_of

WIN_IN = range(2, 11)
DIFFICULTIES = {1: (2,), 2: (3,), 3: (4, 5), 4: (6, 7), 5: (8, 9, 10)}
"""A puzzle of each difficulty is won in one of these numbers of moves."""

_USUAL_WIN_IN = range(2, 7)
_THEME_WIN_IN: dict[str, range] = {
    Theme.FORCING_SEQUENCE: range(3, 5),
    Theme.DOUBLE_THREAT: range(2, 6),
    Theme.OPEN_THREE: range(2, 3),
    Theme.STACKED_THREATS: range(2, 5),
}
"""With other lengths, these themes are impossible or too rare to find."""
_LEVEL = 5
_THEME_LEVELS: dict[str | None, int] = {Theme.DOUBLE_THREAT: 3, Theme.OPEN_THREE: 3}
"""Weaker players allow these themes more often."""
_MIN_PLIES = 11
"""Earlier positions would come up again under other seeds."""
_MAX_EMPTY_CELLS = 36
"""With more, it could take too long to prove that the other moves do not win."""
_RANDOM_SEEDS = 2**31
_BYTES = 2500


def seed_of(seed: int | None, day: date | str | None) -> int:
    """Return the seed, or the number that a date's digits make, or else a random one."""
    if day is None:
        return random.randrange(_RANDOM_SEEDS) if seed is None else seed
    if seed is not None:
        raise InvalidArgumentError("A date stands for a seed. Give only one of the two.")
    try:
        return int(date.fromisoformat(str(day)[:40].strip()).strftime("%Y%m%d"))
    except ValueError:
        raise InvalidArgumentError(
            f"The date {day!r:.40} is unreadable. Write 2027-01-31."
        ) from None


def make_puzzle(
    state: SolverState,
    board: Board,
    seed: int,
    win_in: int | None,
    difficulty: int | None,
    theme: str | None = None,
) -> SearchPlan[Puzzle]:
    """Find the puzzle that a seed names."""
    if board not in MAIN_BOARDS:
        sizes = ", ".join(map(str, MAIN_BOARDS))
        raise UnsupportedBoardError(f"Puzzles have four to win, on the boards {sizes}.")
    if theme not in (None, *Theme):
        raise InvalidArgumentError(f"theme cannot be {theme!r:.40}. Use {', '.join(Theme)}.")
    possible = _THEME_WIN_IN.get(theme or "", WIN_IN)
    if not (lengths := [each for each in _lengths(win_in, difficulty) if each in possible]):
        raise InvalidArgumentError(
            f"The theme {theme} needs a win_in of {possible[0]} to {possible[-1]}."
        )
    task = PuzzleTask(state, board, seed, seeded_rng(seed).choice(lengths), theme)
    found = yield from result_of(task)
    if not found.puzzle:
        raise OutOfTimeError("No puzzle was found within the time limit. Allow more time.")
    return found.puzzle


def _lengths(win_in: int | None, difficulty: int | None) -> tuple[int, ...] | range:
    if win_in not in (None, *WIN_IN) or difficulty not in (None, *DIFFICULTIES):
        raise InvalidArgumentError("win_in must be 2 to 10, and difficulty 1 to 5.")
    if not win_in:
        return DIFFICULTIES[difficulty] if difficulty else _USUAL_WIN_IN
    if difficulty not in (None, _difficulty(win_in)):
        raise InvalidArgumentError(
            f"A win in {win_in} has difficulty {_difficulty(win_in)}. Give only one of the two."
        )
    return (win_in,)


def _difficulty(win_in: int) -> int:
    return next(number for number, lengths in DIFFICULTIES.items() if win_in in lengths)


@dataclass(frozen=True, slots=True)
class PuzzleProgress:
    games_tried: int = 0
    puzzle: Puzzle | None = None

    @property
    def size(self) -> int:
        return _BYTES

    def merged(self, other: Self) -> Self:
        return self if self.puzzle or self.games_tried > other.games_tried else other


class PuzzleTask:
    """This `SearchTask` tries one game after another."""

    goal = "puzzle"
    is_in_book = False

    def __init__(
        self, state: SolverState, board: Board, seed: int, win_in: int, theme: str | None
    ) -> None:
        self._state, self._board, self._seed, self._win_in = state, board, seed, win_in
        self.cache_key: Hashable = self.goal, board, seed, win_in, theme
        self.metric_label, self._theme = str(board), theme

    def initial_result(self) -> PuzzleProgress:
        return PuzzleProgress()

    def is_complete(self, result: PuzzleProgress) -> bool:
        return result.puzzle is not None

    def search(self, known: PuzzleProgress, budget: Budget) -> PuzzleProgress:
        tracker = BudgetTracker(budget)
        with suppress(OutOfTimeError):
            while not known.puzzle:
                rng = seeded_rng(self._seed, self._board, self._win_in, known.games_tried)
                tried = (self._puzzle_at(each, tracker) for each in self._play(rng, tracker))
                known = PuzzleProgress(known.games_tried + 1, next(filter(None, tried), None))
        return known

    def _play(self, rng: random.Random, tracker: BudgetTracker) -> Iterator[Position]:
        """Yield the stages of one game that are late enough for a puzzle."""
        board, discs, moves = self._board, Bitboards(), list[int]()
        player = LEVELS[_THEME_LEVELS.get(self._theme, _LEVEL)]
        while not discs.is_over(board):
            if tracker.spent:
                raise OutOfTimeError
            canonical = CanonicalPosition(board, discs)
            if canonical.empty_cells < 2 * self._win_in - 1:
                return
            if len(moves) >= _MIN_PLIES and canonical.empty_cells <= _MAX_EMPTY_CELLS:
                yield Position(moves, board)
            task = FixedDepthTask(self._state, canonical, player.depth)
            scores = task.search(task.initial_result(), Budget())
            moves.append(canonical.to_public_column(noisy_move(canonical, scores, player, rng)))
            discs = discs.after(layout_of(board), (moves[-1] - 1,))

    def _puzzle_at(self, position: Position, tracker: BudgetTracker) -> Puzzle | None:
        board, discs = self._board, bitboards_of(position)
        before, searcher = ThreatMap.of(board, discs), self._state.searcher(board, tracker)
        has_no_choice = before.playable.bit_count() == 1
        if has_no_choice or before.wins or before.to_block:
            return None
        score = Bounds.widest(searcher.empty_cells(discs)).high + 1 - self._win_in

        def proved(goal: Goal, window: Bounds | None = None) -> list[int]:
            rows = rows_of([discs])
            if window:
                set_bounds(rows, 0, window)
            searcher.prove(rows, goal)
            if not rows["settled"][0]:
                raise OutOfTimeError
            return list(rows["low"][0].tolist())

        if proved(Goal(every_column=False), Bounds(score - 1, score + 1))[POSITION] != score:
            return None
        lows = proved(Goal(every_column=True, outcome_only=True))
        column, *others = [each for each in before.open_columns() if lows[each] > 0]
        if others:
            return None
        if not (line := searcher.best_line(discs, column, score)):
            raise OutOfTimeError
        themes, solution = tuple(themes_of(before, line)), tuple(n + 1 for n in line)
        if self._theme and self._theme not in themes:
            return None
        return Puzzle(
            position, solution, self._win_in, _difficulty(self._win_in), themes, self._seed
        )
