"""Python calls the compiled searches through a `Searcher`."""

import math
import struct
import sys
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from stribe.budget import BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import MAX_BITS, Board, layout_of
from stribe.connect4.books.files import OpeningBook
from stribe.connect4.kernels.alphabeta import probe_root
from stribe.connect4.kernels.best_line import play_out
from stribe.connect4.kernels.board_spec import (
    MAX_LANES,
    MAX_WORDS,
    BoardSpec,
    KernelVariant,
    fastest_variant,
    general_variant,
    spec_array,
)
from stribe.connect4.kernels.heuristic.scores import INFINITE
from stribe.connect4.kernels.heuristic.search import look_ahead
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import BOOK, JOB, ROW, BookFields, JobMemory, ProofFields
from stribe.connect4.kernels.movegen import Root
from stribe.connect4.kernels.nn.loading import POLICY_FILE, VALUE_FILE, weights_of
from stribe.connect4.kernels.schedule import GRACE_NODES, prove
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.rows import Goal, Rows, rows_of
from stribe.runtime.jit import Kernel, compile_callee, compile_kernel
from stribe.runtime.limits import STOPPED, UNLIMITED, SearchLimits
from stribe.runtime.loading import Loader
from stribe.runtime.simd.lanes import constant
from stribe.runtime.simd.memory import WORD_BYTES
from stribe.runtime.simd.tracing import numba_type

_JOB_BYTES = struct.Struct(f"{JOB.itemsize // WORD_BYTES}q")
_NO_BOOK, _NO_PROOF = BookFields(), ProofFields()
_ANY_BOARD = KernelVariant(MAX_LANES, MAX_WORDS)


def spec_and_root_types(variant: KernelVariant) -> tuple[object, object]:
    """Return the Numba types of a kernel's `BoardSpec` and `Root` arguments."""
    spec = BoardSpec(variant, None if variant.board else constant(0))
    root = Root(*[constant(0, variant.words)] * len(Bitboards._fields))
    return numba_type(spec), numba_type(root)


def spec_argument(board: Board) -> bytes:
    """Return the bytes that a kernel receives as its `BoardSpec`."""
    return spec_array(board).ctypes.data.to_bytes(WORD_BYTES, sys.byteorder)


def root_argument(discs: Bitboards, variant: KernelVariant) -> bytes:
    """Return the bytes that a kernel receives as its `Root`."""
    return b"".join([bits.to_bytes(variant.words * WORD_BYTES, "little") for bits in discs])


def _load_for_any_board(function: Kernel, *more: object) -> Kernel:
    arrays = numba.from_dtype(BOOK)[::1], numba.from_dtype(ROW)[::1]
    spec = spec_and_root_types(_ANY_BOARD)[0]
    return compile_kernel(function, "any_board", (spec, numba.from_dtype(JOB), *arrays, *more))


@cache
def load_schedule() -> Kernel:
    return _load_for_any_board(prove)


@cache
def load_best_line() -> Kernel:
    return _load_for_any_board(play_out, numba.int64, numba.int8[::1])


@cache
def load_exact_search(variant: KernelVariant) -> int:
    spec, root = numba_type(BoardSpec(variant, constant(0))), spec_and_root_types(_ANY_BOARD)[1]
    arguments = (spec, numba.from_dtype(JOB), root, numba.int64, numba.int64)
    return compile_callee(probe_root, str(variant), arguments)


@cache
def load_depth_limited(variant: KernelVariant) -> Kernel:
    spec, root = spec_and_root_types(variant)
    integers = (numba.int64,) * 4
    return compile_kernel(look_ahead, str(variant), (spec, numba.from_dtype(JOB), root, *integers))


class BoardKernels:
    """Each board has an exact and a depth-limited kernel, which are loaded or compiled here."""

    def __init__(self, board: Board) -> None:
        self.prove, self.play_out = load_schedule(), load_best_line()
        self.probe_root = load_exact_search(fastest_variant(board))
        self.variant = general_variant(board)
        self.look_ahead = load_depth_limited(self.variant)
        self.spec = spec_argument(board)
        self.cell_count = layout_of(board).cell_count
        _network_addresses()  # The first search would otherwise load the weights on its budget.


kernels_for = cache(BoardKernels)


def kernel_loaders(boards: Sequence[Board]) -> list[Loader]:
    """Return a loader for each kernel of these boards, and one for the networks."""
    exact = dict.fromkeys(map(fastest_variant, boards))
    general = dict.fromkeys(map(general_variant, boards))
    return [
        *(partial(load_exact_search, variant) for variant in exact),
        *(partial(load_depth_limited, variant) for variant in general),
        load_schedule,
        load_best_line,
        _network_addresses,
    ]


def memory_of(table: TranspositionTable) -> JobMemory:
    """Return the addresses for a job that runs on the calling thread."""
    return JobMemory(table.address, table.buckets, table.local_table.address, *_network_addresses())


@cache
def _network_addresses() -> list[int]:
    return [weights_of(path).ctypes.data for path in (POLICY_FILE, VALUE_FILE)]


def book_index(books: Sequence[OpeningBook]) -> NDArray[np.void]:
    """Return an array in which each number of discs has the first book with at least so many."""
    index = np.array([_NO_BOOK] * MAX_BITS, BOOK)
    for book in sorted(books, key=lambda book: -book.plies):
        count, record_bytes = book.records.shape
        index[: book.plies + 1] = BookFields(
            book_empty_cells=layout_of(book.board).cell_count - book.plies,
            book_encoding=book.encoding,
            book_records=book.records.ctypes.data,
            book_count=count,
            book_key_bytes=record_bytes - 1,
        )
    return index


NO_BOOKS = book_index(())


class Lookahead(NamedTuple):
    value: int
    column: int


class Searcher:
    """A searcher runs one board's kernels on the thread that made it, and charges a budget."""

    def __init__(
        self,
        board: Board,
        table: TranspositionTable,
        tracker: BudgetTracker,
        books: NDArray[np.void] = NO_BOOKS,
    ) -> None:
        self.board = board
        self.tracker = tracker
        self._kernels = kernels_for(board)
        self._table = table
        self._memory = memory_of(table)
        self._books = books
        self._job_bytes = bytearray(JOB.itemsize)
        self._job = np.frombuffer(self._job_bytes, JOB)[0]

    def enable_abdada(self) -> None:
        """Turn on ABDADA, so that threads on the same position take different subtrees."""
        self._memory = self._memory._replace(abdada=self._table.abdada)

    def empty_cells(self, discs: Bitboards) -> int:
        return self._kernels.cell_count - discs.mask.bit_count()

    def prove(
        self,
        rows: Rows,
        goal: Goal,
        row_seconds: float = math.inf,
        row_nodes: int = UNLIMITED,
    ) -> int:
        """Tighten the rows' bounds in one kernel call, and return how many rows were started."""
        kernels, limits = self._kernels, SearchLimits.of(self.tracker, UNLIMITED, 0)
        row_ns = int(min(row_seconds * 1e9, UNLIMITED))
        proof = (
            kernels.probe_root,
            kernels.cell_count,
            *goal[:3],
            limits.node_limit,
            row_nodes,
            row_ns,
        )
        _JOB_BYTES.pack_into(self._job_bytes, 0, *self._memory, *proof, *limits, *_NO_BOOK)
        started, nodes = kernels.prove(kernels.spec, self._job, self._books, rows)
        self.tracker.charge(nodes)
        return int(started)

    def best_line(self, discs: Bitboards, column: int, score: int) -> tuple[int, ...] | None:
        """Return best play from a column with this exact score, or None if the budget ends."""
        line = np.empty(plies_to_end(score, self.empty_cells(discs)) - 1, np.int8)
        kernels, limits = self._kernels, SearchLimits.of(self.tracker, UNLIMITED, 0)
        proof = ProofFields(kernels.probe_root, kernels.cell_count)
        _JOB_BYTES.pack_into(self._job_bytes, 0, *self._memory, *proof, *limits, *_NO_BOOK)
        rows = rows_of([discs.after(layout_of(self.board), (column,))])
        is_whole, nodes = kernels.play_out(kernels.spec, self._job, self._books, rows, -score, line)
        self.tracker.charge(nodes)
        return (column, *line.tolist()) if is_whole else None

    def use_heuristic_table(self, table: HeuristicTable) -> None:
        self._heuristic_table = table
        self._memory = self._memory._replace(
            heuristic_table=table.address, heuristic_slot_bits=table.slot_bits
        )

    def look_ahead(
        self,
        discs: Bitboards,
        depth: int,
        alpha: int = -INFINITE,
        beta: int = INFINITE,
        *,
        finish: bool = False,
    ) -> Lookahead | None:
        """Return a depth-limited value and a column, or None if the budget ends without `finish`.

        A value that is not strictly between `alpha` and `beta` is only a bound.
        """
        limits = SearchLimits.of(self.tracker, UNLIMITED, UNLIMITED if finish else GRACE_NODES)
        _JOB_BYTES.pack_into(self._job_bytes, 0, *self._memory, *_NO_PROOF, *limits, *_NO_BOOK)
        kernels = self._kernels
        root, empty_cells = root_argument(discs, kernels.variant), self.empty_cells(discs)
        value, column, spent = kernels.look_ahead(
            kernels.spec, self._job, root, empty_cells, depth, alpha, beta
        )
        self.tracker.charge(spent)
        return None if value == STOPPED else Lookahead(value, column)
