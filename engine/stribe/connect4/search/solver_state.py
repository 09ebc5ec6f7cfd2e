"""All searches of one solver share a transposition table, helper threads and opening books."""

import math
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board
from stribe.connect4.books.files import OpeningBook, bundled_books, open_book
from stribe.connect4.books.proofs import proofs_in, records_of
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.table import MIN_TABLE_MB, TranspositionTable
from stribe.connect4.scores import Bounds
from stribe.connect4.search.book_index import NO_BOOKS, BookIndex, book_index
from stribe.connect4.search.rows import Goal, Rows, rows_of, set_bounds
from stribe.connect4.search.searcher import Searcher
from stribe.runtime.helpers import HelperPool, ParallelSearch

MAX_NODE_LIMIT = 20_000_000
"""A repeatable search has a small table, in which more nodes would gain little."""

_NODES_BEFORE_HELP = 131_072
_MAX_SLOT_BITS = 21
"""The depth-limited search's table takes up to an eighth as much as the exact one, or 32 MiB."""


class SolverState:
    def __init__(self, table_mb: int, threads: int) -> None:
        self.table = TranspositionTable(table_mb)
        self.heuristic_table = HeuristicTable(min(table_mb.bit_length() + 12, _MAX_SLOT_BITS))
        self.helper_pool = HelperPool(threads)
        self.books: dict[Board, list[OpeningBook]] = {}
        """Each board's books are sorted with the fewest discs first."""
        self._book_indexes: dict[Board, BookIndex] = {}
        self.is_repeatable = False

    @staticmethod
    def repeatable() -> "SolverState":
        """Return a new state that is the same in every process. Its searches call `checkpoint`."""
        state = SolverState(MIN_TABLE_MB, 1)
        state.use_bundled_books()
        state.is_repeatable = True
        return state

    def use_bundled_books(self) -> None:
        """Start with the package's books, which all states that start so have in common."""
        bundled = _with_bundled_books()
        self.books, self._book_indexes = {**bundled.books}, {**bundled._book_indexes}

    def add_book(self, path: Path) -> None:
        book = open_book(path)
        books = [*self.books.get(book.board, ()), book]
        self.books[book.board] = sorted(books, key=lambda book: book.plies)
        proved = [each for each in books if each.has_proofs]
        is_lone = len(proved) == 1
        records = proved[0].records if is_lone else records_of(book.board, proofs_in(proved))
        self.use_proofs(book.board, records)

    def use_proofs(self, board: Board, records: NDArray[np.uint8]) -> None:
        """Let later searches use these records of a book of proofs, in place of any others."""
        self._book_indexes[board] = book_index(self.opening_books(board), records)

    def opening_books(self, board: Board) -> list[OpeningBook]:
        """Return the books that have every position of one depth."""
        return [book for book in self.books.get(board, ()) if not book.has_proofs]

    def book_plies(self, board: Board) -> int:
        """Return the discs of the deepest book. Every search of fewer ends in a book."""
        return max((book.plies for book in self.books.get(board, ())), default=0)

    def searcher(
        self, board: Board, tracker: BudgetTracker, table: TranspositionTable | None = None
    ) -> Searcher:
        books = self._book_indexes.get(board, NO_BOOKS)
        return Searcher(board, table or self.table, tracker, books, pauses=self.is_repeatable)

    def prove(
        self,
        board: Board,
        rows: Rows,
        goal: Goal,
        tracker: BudgetTracker,
        row_seconds: float = math.inf,
        *,
        helped: bool = True,
    ) -> int:
        """Tighten the rows' bounds, and return how many were started before the budget ended.

        Every exact search goes through here. If it is `helped`, the easy rows are proved first,
        and idle threads may then join in on the hard ones.
        """
        searcher = self.searcher(board, tracker)
        with ParallelSearch(self.helper_pool, tracker) as search:
            if not (helped and search.can_have_helpers):
                return searcher.prove(rows, goal, row_seconds)
            started = searcher.prove(rows, goal, row_seconds, _NODES_BEFORE_HELP)
            if all(settled := rows["settled"][:started].tolist()):
                return started
        searcher.enable_abdada()
        for index in range(started):
            if not settled[index] and not tracker.spent:
                self._prove_with_helpers(searcher, rows[index : index + 1], goal, row_seconds)
        return started

    def reaches(
        self, board: Board, discs: Bitboards, score: int, tracker: BudgetTracker
    ) -> bool | None:
        """Say whether an unfinished game scores at least so much. None means that time ran out."""
        rows = rows_of([discs])
        set_bounds(rows, 0, Bounds(score - 1, score))
        self.prove(board, rows, Goal(every_column=False), tracker)
        return bool(rows["low"][0, POSITION] >= score) if rows["settled"][0] else None

    def _prove_with_helpers(
        self, searcher: Searcher, row: Rows, goal: Goal, seconds: float
    ) -> None:
        start = row.copy()

        def helper_task(budget: Budget) -> None:
            helper = self.searcher(searcher.board, BudgetTracker(budget))
            helper.enable_abdada()
            helper.prove(start.copy(), goal)

        with ParallelSearch(self.helper_pool, searcher.tracker, helper_task) as search:
            searcher.prove(row, goal, seconds)
        row["nodes"] += search.helper_nodes


@cache
def _with_bundled_books() -> SolverState:
    state = SolverState(MIN_TABLE_MB, 1)
    for path in bundled_books():
        state.add_book(path)
    return state
