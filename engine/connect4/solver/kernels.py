"""The way from Python into the compiled searches."""

import struct
import sys
from functools import cache

import numba
import numpy as np

from engine.budget import Meter
from engine.connect4.geometry import Board
from engine.connect4.position import Discs
from engine.connect4.scores import Bounds
from engine.connect4.solver.estimate import look_ahead
from engine.connect4.solver.job import JOB, STOPPED
from engine.connect4.solver.moves import Root
from engine.connect4.solver.search import Aim, narrow
from engine.connect4.solver.shape import Form, Shape, facts, fastest_form, general_form
from engine.connect4.solver.table import Table
from engine.jit import Kernel, compile_kernel
from engine.vector.lanes import constant
from engine.vector.memory import WORD_BYTES
from engine.vector.tracing import numba_type

_UNLIMITED = 2**62
_JOB_BYTES = struct.Struct(f"{JOB.itemsize // WORD_BYTES}q")

GRACE_NODES = 64
"""A kernel searches this far even if time is up, so that no one-move tactic goes unseen."""


@cache
def _compiled(function: Kernel, form: Form) -> Kernel:
    shape = Shape(form, None if form.board else constant(0))
    root = Root(*[constant(0, form.words)] * len(Discs._fields))
    leading = (numba_type(shape), numba.from_dtype(JOB), numba_type(root))
    integers = (numba.int64,) * (function.__code__.co_argcount - len(leading))
    return compile_kernel(function, str(form), leading + integers)


class BoardKernels:
    """The compiled searches for one board."""

    def __init__(self, board: Board) -> None:
        self.narrow = _compiled(narrow, fastest_form(board))
        self.look_ahead = _compiled(look_ahead, general_form(board))
        self.shape = facts(board).ctypes.data.to_bytes(WORD_BYTES, sys.byteorder)
        self.cell_count = board._bits.cell_count
        self.bitboard_bytes = general_form(board).words * WORD_BYTES


kernels_for = cache(BoardKernels)


class Searcher:
    """Runs one thread's kernels on one board, and charges their nodes to a meter."""

    def __init__(self, board: Board, table: Table, meter: Meter) -> None:
        self.board = board
        self.meter = meter
        self._kernels = kernels_for(board)
        self._table = table
        self._job_bytes = bytearray(JOB.itemsize)
        self._job = np.frombuffer(self._job_bytes, JOB)[0]

    def empty_cells(self, discs: Discs) -> int:
        return self._kernels.cell_count - discs.mask.bit_count()

    def narrow(
        self, discs: Discs, known: Bounds, aim: Aim, nodes: float = _UNLIMITED
    ) -> tuple[Bounds, int]:
        """Tighter bounds and, if the lower one rose, a column that reaches it."""
        low, high, column, spent = self._run(self._kernels.narrow, discs, nodes, *known, aim)
        self.meter.charge(spent)
        return Bounds(low, high), column

    def look_ahead(self, discs: Discs, depth: int, *, finish: bool) -> int | None:
        """A depth-limited value, or None if the budget ran out and `finish` is not set."""
        kernel = self._kernels.look_ahead
        value, spent = self._run(kernel, discs, _UNLIMITED, depth, unlimited=finish)
        self.meter.charge(spent)
        return None if value == STOPPED else value

    def _run(
        self, kernel: Kernel, discs: Discs, nodes: float, *arguments: int, unlimited: bool = False
    ) -> tuple[int, ...]:
        meter, table, kernels = self.meter, self._table, self._kernels
        deadline_ns = int(min(meter.deadline * 1e9, _UNLIMITED))
        node_limit = int(min(nodes, meter.nodes_left, _UNLIMITED))
        first_poll = _UNLIMITED if unlimited else GRACE_NODES
        fields = (table.address, table.buckets, meter.stop_address, deadline_ns, node_limit)
        _JOB_BYTES.pack_into(self._job_bytes, 0, *fields, first_poll, 0, 0)
        size = kernels.bitboard_bytes
        root = b"".join([bits.to_bytes(size, "little") for bits in discs])
        left = self.empty_cells(discs)
        result: tuple[int, ...] = kernel(kernels.shape, self._job, root, left, *arguments)
        return result
