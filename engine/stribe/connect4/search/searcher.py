"""Python calls the compiled searches through a `Searcher`."""

import math
import struct
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from stribe.budget import BudgetTracker, checkpoint
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.heuristic.scores import INFINITE
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import JOB, BookFields, JobMemory, ProofFields
from stribe.connect4.kernels.schedule import GRACE_NODES
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.book_index import NO_BOOKS, BookIndex
from stribe.connect4.search.kernel_loading import kernels_for, network_addresses, root_argument
from stribe.connect4.search.rows import Goal, Rows, rows_of
from stribe.runtime.limits import STOPPED, UNLIMITED, SearchLimits
from stribe.runtime.simd.memory import WORD_BYTES

_JOB_BYTES = struct.Struct(f"{JOB.itemsize // WORD_BYTES}q")
_NO_BOOK, _NO_PROOF = BookFields(), ProofFields()
_PROOF_NODES, _ESTIMATE_NODES = 2**17, 2**15
"""A search that pauses does so after this many nodes, which take a few hundredths of a second."""


def memory_of(table: TranspositionTable) -> JobMemory:
    """Return the addresses for a job that runs on the calling thread."""
    own = table.local_table
    return JobMemory(table.address, table.buckets, own.address, own.history, *network_addresses())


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
        books: BookIndex = NO_BOOKS,
        *,
        pauses: bool = False,
    ) -> None:
        self.board = board
        self.tracker = tracker
        self._kernels = kernels_for(board)
        self._table = table
        self._memory = memory_of(table)
        self._books, self._pauses = books, pauses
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
        """Tighten the rows' bounds, and return how many rows were started."""
        kernels, row_ns = self._kernels, int(min(row_seconds * 1e9, UNLIMITED))
        for limits in self._calls(_PROOF_NODES):
            limit, board = limits.node_limit, (kernels.probe_root, kernels.cell_count)
            self._set_job((*board, *goal[:3], limit, row_nodes, row_ns), limits)
            started, nodes = kernels.prove(kernels.spec, self._job, self._books.entries, rows)
            self.tracker.charge(nodes)
            if self._pauses and rows["settled"].all():
                break
        return int(started)

    def best_line(self, discs: Bitboards, column: int, score: int) -> tuple[int, ...] | None:
        """Return best play from a column with this exact score, or None if the budget ends."""
        kernels, line = (
            self._kernels,
            np.empty(plies_to_end(score, self.empty_cells(discs)) - 1, np.int8),
        )
        for limits in self._calls(_PROOF_NODES):
            self._set_job(ProofFields(kernels.probe_root, kernels.cell_count), limits)
            rows = rows_of([discs.after(layout_of(self.board), (column,))])
            is_whole, nodes = kernels.play_out(
                kernels.spec, self._job, self._books.entries, rows, -score, line
            )
            self.tracker.charge(nodes)
            if is_whole:
                return column, *line.tolist()
        return None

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
        kernels = self._kernels
        root, empty_cells = root_argument(discs, kernels.variant), self.empty_cells(discs)
        for limits in self._calls(_ESTIMATE_NODES, UNLIMITED if finish else GRACE_NODES):
            self._set_job(_NO_PROOF, limits)
            value, column, spent = kernels.look_ahead(
                kernels.spec, self._job, root, empty_cells, depth, alpha, beta
            )
            self.tracker.charge(spent)
            if value != STOPPED:
                return Lookahead(value, column)
        return None

    def _calls(self, nodes: int, first_poll: int = 0) -> Iterator[SearchLimits]:
        """Yield the limits of each kernel call. After a pause, the tables let the next go on."""
        while self._pauses:
            checkpoint()
            yield SearchLimits.of(self.tracker, nodes, first_poll)
            if self.tracker.spent:
                return
        yield SearchLimits.of(self.tracker, UNLIMITED, first_poll)

    def _set_job(self, proof: tuple[int, ...], limits: SearchLimits) -> None:
        _JOB_BYTES.pack_into(self._job_bytes, 0, *self._memory, *proof, *limits, *_NO_BOOK)
