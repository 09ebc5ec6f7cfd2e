"""Arrays, books and benchmarks have many positions proved at once, on all of a solver's threads."""

import math
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Generic, NamedTuple

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.search.rows import Goal, Rows, rows_of
from stribe.connect4.search.solver_state import SolverState
from stribe.search import T

_AHEAD_PER_THREAD = 16


class Chunk(NamedTuple, Generic[T]):
    """One thread proves a chunk's rows. The label is the caller's own."""

    rows: Rows
    label: T
    helped: bool = False
    """Idle threads may join in on the hard rows."""


def prove_chunks(
    state: SolverState,
    board: Board,
    chunks: Iterable[Chunk[T]],
    goal: Goal,
    row_seconds: float = math.inf,
) -> Generator[Chunk[T], None, None]:
    """Yield the chunks in order, as they are proved. Closing the generator stops the searches.

    The calling thread only waits, so Ctrl-C reaches it at once.
    """
    budget, threads = Budget(), state.helper_pool.threads

    def prove(chunk: Chunk[T]) -> Chunk[T]:
        tracker = BudgetTracker(budget)
        state.prove(board, chunk.rows, goal, tracker, row_seconds, helped=chunk.helped)
        return chunk

    state.table.touch_pages()
    started: deque[Future[Chunk[T]]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for chunk in chunks:
            started.append(pool.submit(prove, chunk))
            if len(started) > threads * _AHEAD_PER_THREAD:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        budget.cancel()
        pool.shutdown(cancel_futures=True)


def scores_of(
    state: SolverState, board: Board, positions: Iterable[Bitboards]
) -> Generator[int, None, None]:
    """Yield the exact scores of positions that may be hard, each as soon as its turn comes."""
    chunks = (Chunk(rows_of([discs]), None) for discs in positions)
    with closing(prove_chunks(state, board, chunks, Goal(every_column=False))) as proved:
        for chunk in proved:
            yield int(chunk.rows["low"][0, POSITION])
