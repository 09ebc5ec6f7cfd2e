"""What a running kernel shares with its caller: the table, its limits and its node count."""

from typing import Any, TypeAlias

import numpy as np

from engine.budget import CLOCK
from engine.jit import subroutine
from engine.vector.lanes import Lanes
from engine.vector.memory import load_atomic, nanoseconds
from engine.vector.tracing import traced

Job: TypeAlias = Any
"""A NumPy record of `JOB`, which kernels pass on by address."""

JOB = np.dtype(
    [
        (name, np.int64)
        for name in (
            "table",
            "buckets",
            "claims",  # 0 for a search that has no helpers
            "book_left",  # the empty cells of the book's positions, or -1
            "book_coding",
            "book_records",
            "book_count",
            "book_key_bytes",
            "stop_address",
            "deadline_ns",
            "node_limit",
            "next_poll",
            "restart_at",
            "nodes",
            "column",  # of the last move that reached its target
        )
    ],
    align=True,
)

STOPPED = -(2**30)
"""What a search returns in place of a value once it must stop."""

POLL_NODES = 512


@traced
def _signals(stop_address: Lanes) -> tuple[Lanes, Lanes]:
    return load_atomic(stop_address), nanoseconds(CLOCK)


@subroutine
def must_stop(job: Job) -> bool:
    """Look at the limits, and set when to look again."""
    cancelled, time_ns = _signals(job.stop_address)
    if cancelled or time_ns >= job.deadline_ns or job.nodes >= min(job.node_limit, job.restart_at):
        return True
    job.next_poll = min(job.nodes + POLL_NODES, job.node_limit)
    return False
