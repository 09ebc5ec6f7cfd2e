"""`Solver` is the library's entry point to the search."""

import datetime
from collections.abc import Iterable
from numbers import Integral, Real
from os import PathLike
from pathlib import Path

from numpy.typing import ArrayLike

from stribe.budget import Budget
from stribe.connect4.board import Board, as_board
from stribe.connect4.coach.hints import choose_hint
from stribe.connect4.coach.puzzles.finding import make_puzzle, seed_of
from stribe.connect4.coach.results import Hint, Puzzle, Review
from stribe.connect4.coach.review import review_game
from stribe.connect4.coach.severity import CASUAL_LEVEL
from stribe.connect4.position import Position
from stribe.connect4.results import Analysis, ScoreTable, Solution
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.clock import GameClock, task_for
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe.connect4.search.rows import Goal, Precision
from stribe.connect4.search.score_table import score_table
from stribe.connect4.search.solver_state import MAX_NODE_LIMIT, SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import InvalidArgumentError
from stribe.game import TOP_LEVEL
from stribe.language import CATALOGUES, Language
from stribe.runtime.interrupts import interruptibly
from stribe.runtime.loading import load_kernels
from stribe.search import SearchPlan, T, result_of, run_plan


class Solver:
    """A solver searches positions of any board, with one transposition table for all of them.

    Any number of threads may share a solver.

    >>> Solver().solve(Position.parse("121212")).evaluation.score
    18
    """

    def __init__(self, table_mb: int = 256, *, threads: int = 1, books: bool = True) -> None:
        """Create a solver with a transposition table of `table_mb` megabytes.

        While fewer than `threads` searches are running, helper threads join the hard ones. `books`
        loads the opening books that come with the package.
        """
        self._state = SolverState(table_mb, threads)
        self._state.table.touch_pages()
        if books:
            self._state.use_bundled_books()

    def add_book(self, path: str | PathLike[str]) -> None:
        """Load an opening book, or raise `DamagedBookError` if the file is not a valid book."""
        self._state.add_book(Path(path))

    def prepare(self, *boards: Board | str) -> None:
        """Load or compile these boards' kernels now, so that no budget is spent on it later."""
        load_kernels(kernel_loaders(list(map(as_board, boards))))

    def solve(
        self,
        position: Position,
        budget: Budget | None = None,
        *,
        precision: Precision = "score",
        node_limit: int | None = None,
        clock_ms: int | None = None,
        increment_ms: int = 0,
    ) -> Solution:
        """Find the position's score and one best move.

        If the budget runs out first, the solution holds what was proved and is not `complete`.
        With `precision="outcome"`, the search stops once win, draw or loss is proved.
        """
        _check(position, budget)
        goal, clock = Goal.of(precision, every_column=False), GameClock.of(clock_ms, increment_ms)
        state, budget = self._means(budget, node_limit, clock)
        task = task_for(state, CanonicalPosition.of(position), goal, clock)
        return task.solution(_run(result_of(task), budget))

    def analyse(
        self,
        position: Position,
        budget: Budget | None = None,
        *,
        line: bool = False,
        precision: Precision = "score",
        node_limit: int | None = None,
    ) -> Analysis:
        """Find the score of every legal move and, with `line`, best play to the end.

        If the budget runs out first, the analysis holds what was proved and is not `complete`.
        With `precision="outcome"`, the search stops once win, draw or loss is proved.
        """
        goal = Goal.of(precision, every_column=True, line=line)
        _check(position, budget)
        state, budget = self._means(budget, node_limit)
        task = Connect4Task(state, CanonicalPosition.of(position), goal)
        return task.analysis(_run(result_of(task), budget), precision)

    def hint(
        self,
        position: Position,
        level: float = TOP_LEVEL,
        seed: int | None = None,
        budget: Budget | None = None,
        lang: Language = "en",
        *,
        evaluate: bool = True,
        node_limit: int | None = None,
        clock_ms: int | None = None,
        increment_ms: int = 0,
    ) -> Hint:
        """Choose a move at a level from 1 to 10, and give the reasons for it.

        The same seed gives the same move. Without `evaluate`, nothing is searched beyond what the
        level needs, which is much quicker on a large board.

        >>> Solver().hint(Position.parse("44443")).reasons[0].text
        'This stops an open three on the bottom row, which the opponent could make at b1 or e1.'
        """
        _check(position, budget, lang, level)
        clock = GameClock.of(clock_ms, increment_ms)
        state, budget = self._means(budget, node_limit, clock)
        plan = choose_hint(state, position, level, seed, lang, evaluate=evaluate, clock=clock)
        return _run(plan, budget)

    def review(
        self,
        position: Position,
        budget: Budget | None = None,
        lang: Language = "en",
        *,
        level: float = CASUAL_LEVEL,
        node_limit: int | None = None,
    ) -> Review:
        """Judge every move of the game that led to a position. The budget covers all of them.

        Each move's `severity` is reckoned for two players of this `level`.
        """
        _check(position, budget, lang, level)
        state, budget = self._means(budget, node_limit)
        return _run(review_game(state, position, level, lang), budget)

    def puzzle(
        self,
        seed: int | None = None,
        board: Board | str = "7x6",
        win_in: int | None = None,
        difficulty: int | None = None,
        budget: Budget | None = None,
        *,
        date: datetime.date | str | None = None,
        theme: str | None = None,
    ) -> Puzzle:
        """Find a position in which exactly one move wins. A seed or a date always gives the same.

        If the budget runs out first, this raises a `StribeError` with the code `out_of_time`.
        """
        _check(Position(), budget)
        seed = seed_of(seed, date)
        plan = make_puzzle(self._state, as_board(board), seed, win_in, difficulty, theme)
        return _run(plan, budget or Budget())

    def solve_many(
        self,
        positions: Iterable[Position | str] | ArrayLike,
        board: Board | str | None = None,
        precision: Precision = "score",
        seconds: float | None = None,
    ) -> ScoreTable:
        """Find each position's score, as `analyse_many` finds each move's."""
        goal = Goal.of(precision, every_column=False)._replace(need_move=False)
        return score_table(self._state, positions, board, goal, seconds)

    def analyse_many(
        self,
        positions: Iterable[Position | str] | ArrayLike,
        board: Board | str | None = None,
        precision: Precision = "score",
        seconds: float | None = None,
    ) -> ScoreTable:
        """Find the score of every move of many positions, on all of the solver's threads.

        The positions are strings, `Position`s, or an array [N, rows, columns] of grids like those
        of `Position.to_array`. Each may take `seconds`, and then keeps the bounds that are proved.

        >>> Solver().analyse_many(["4453", "44"]).min_score.tolist()
        [[-5, -5, -2, -3, -4, -2, -2], [-3, -3, -2, 1, -2, -3, -3]]
        """
        goal = Goal.of(precision, every_column=True)
        return score_table(self._state, positions, board, goal, seconds)

    def _means(
        self, budget: Budget | None, node_limit: int | None, clock: GameClock | None = None
    ) -> tuple[SolverState, Budget]:
        """Return the tables and the budget of a search."""
        if node_limit is None:
            return self._state, budget or Budget()
        if budget or clock:
            raise InvalidArgumentError("With node_limit, give neither a budget nor clock_ms.")
        if not (isinstance(node_limit, Integral) and 1 <= node_limit <= MAX_NODE_LIMIT):
            raise InvalidArgumentError(f"node_limit must be an integer from 1 to {MAX_NODE_LIMIT}.")
        return SolverState.repeatable(), Budget(nodes=node_limit)


def _run(plan: SearchPlan[T], budget: Budget) -> T:
    return interruptibly(lambda: run_plan(plan, budget), budget)


def _check(position: object, budget: object, lang: str = "en", level: object = 1) -> None:
    if not isinstance(position, Position):
        raise InvalidArgumentError("Pass a Position, such as Position.parse('454').")
    if not isinstance(budget, Budget | None):
        raise InvalidArgumentError("Pass a Budget, such as Budget(seconds=0.5).")
    if not (isinstance(level, Real) and 1 <= float(level) <= TOP_LEVEL):
        raise InvalidArgumentError(f"level cannot be {level!r}. Use 1 to {TOP_LEVEL}.")
    if lang not in tuple(CATALOGUES):
        raise InvalidArgumentError(f"lang cannot be {lang!r}. Use {', '.join(CATALOGUES)}.")
