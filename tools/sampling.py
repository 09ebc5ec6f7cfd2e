"""`sample_choices` gets its record format, its random moves and its main loop here."""

import argparse
import ctypes
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numba
import numpy as np

from stribe import Board
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import layout_of
from stribe.connect4.kernels.board_spec import MAX_LANES, fastest_variant
from stribe.connect4.kernels.job import JOB, BookFields, ProofFields
from stribe.connect4.kernels.local_table import LOCAL_TABLE_BYTES
from stribe.connect4.kernels.movegen import Node
from stribe.connect4.kernels.table import MIN_TABLE_MB, TranspositionTable
from stribe.connect4.search.kernel_loading import root_argument, spec_and_root_types, spec_argument
from stribe.connect4.search.searcher import memory_of
from stribe.runtime.jit import Kernel, subroutine
from stribe.runtime.limits import UNLIMITED, Job, SearchLimits
from stribe.runtime.simd.lanes import Lanes, constant
from stribe.runtime.simd.memory import WORD_BYTES, store_atomic
from stribe.runtime.simd.tracing import traced

SAMPLE = np.dtype(
    [
        ("discs", np.int64, 4),  # the mover's discs and then all discs, in two words each
        ("board", np.int8, 3),  # the columns, the rows and the length of a line
        ("empty_cells", np.int8),
        ("target", np.int8),
        ("cutoffs", np.int32),  # the columns that reach the target, as a bit set
        ("nodes", np.int32, MAX_LANES),  # the nodes that each safe move costs
        ("spent", np.float32),  # the nodes that the current move order costs
    ],
    align=True,
)

_SAMPLES_PER_CALL = 2**16
_LOCAL_TABLE_SHIFTS = 2**18


@traced
def _words(node: Node) -> tuple[Lanes, ...]:
    return node.own.word(0), node.own.word(1), node.mask.word(0), node.mask.word(1)


@traced
def _clear(address: Lanes) -> None:
    store_atomic(address, constant(0))


@subroutine
def write_position(sample: Any, node: Node, empty_cells: int) -> None:
    for index, word in enumerate(_words(node)):
        sample.discs[index] = word
    sample.empty_cells = empty_cells


@subroutine
def random_column(columns: int) -> int:
    """Pick a random column from a bit set."""
    while True:
        column = np.random.randint(MAX_LANES)
        if columns >> column & 1:
            return column


@subroutine
def reset_job(job: Job, nodes: int) -> None:
    """Give the job a node limit and empty tables.

    The shared table is cut so small that its keys are inexact, which does no harm to samples.
    """
    job.nodes, job.node_limit, job.next_poll = 0, nodes, nodes
    job.buckets = min(nodes // 64 + 2, 2**17)
    for word in range(job.buckets * 8):
        _clear(job.table + word * WORD_BYTES)
    # Shifting the local table is quicker than emptying it: each entry lands in another key's slot.
    job.local_table = (
        job.local_table & -_LOCAL_TABLE_SHIFTS
        | (job.local_table + 2 * WORD_BYTES) % _LOCAL_TABLE_SHIFTS
    )


def run_sampler(sampler: Kernel, description: str | None, boards: Sequence[Board]) -> None:
    """Call `sampler(spec, job, root, empty_cells, samples, seed)` on each empty board in turn."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("output", type=Path, help="the file to append samples to")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()

    table, stop_flag = TranspositionTable(MIN_TABLE_MB), ctypes.c_int64(0)
    local_table = np.zeros(LOCAL_TABLE_BYTES + 2 * _LOCAL_TABLE_SHIFTS, np.uint8)
    memory = memory_of(table)._replace(
        local_table=local_table.ctypes.data + _LOCAL_TABLE_SHIFTS & -_LOCAL_TABLE_SHIFTS,
    )
    limits = SearchLimits(ctypes.addressof(stop_flag), UNLIMITED, UNLIMITED, UNLIMITED)
    job = np.array([(*memory, *ProofFields(), *limits, *BookFields())], JOB)[0]
    samples, dispatcher, calls = np.zeros(_SAMPLES_PER_CALL, SAMPLE), numba.njit(sampler), []
    for board in boards:
        variant = fastest_variant(board)
        spec, root = spec_and_root_types(variant)
        types = spec, numba.typeof(job), root, numba.int64, numba.typeof(samples), numba.int64
        empty_board = root_argument(Bitboards(), variant)
        start = spec_argument(board), job, empty_board, layout_of(board).cell_count
        calls.append((board, dispatcher.compile(types), start))

    rng, end = np.random.default_rng(options.seed), time.monotonic() + 60 * options.minutes
    with options.output.open("ab") as file:
        while time.monotonic() < end:
            for board, kernel, start in calls:
                found = samples[: kernel(*start, samples, rng.integers(2**32))]
                found["board"] = board.columns, board.rows, board.connect
                file.write(found.tobytes())
