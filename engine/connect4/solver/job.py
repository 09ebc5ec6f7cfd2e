"""What a running kernel shares with its caller: the table, its limits and its node count."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from engine.budget import CLOCK
from engine.jit import subroutine
from engine.vector.lanes import Lanes
from engine.vector.memory import load_atomic, nanoseconds
from engine.vector.tracing import traced

UNLIMITED = 2**62

Job: TypeAlias = Any
"""A NumPy record of `JOB`, which kernels pass on by address."""


class Memory(NamedTuple):
    """Addresses, and the table's size."""

    table: int
    buckets: int
    memo: int
    advice: int
    evaluation: int
    guesses: int = 0
    claims: int = 0
    """0 for a search that has no helpers."""


class BookFields(NamedTuple):
    book_left: int = -1
    """The empty cells of the book's positions."""
    book_coding: int = 0
    book_records: int = 0
    book_count: int = 0
    book_key_bytes: int = 0


class Progress(NamedTuple):
    stop_address: int
    deadline_ns: int
    node_limit: int
    next_poll: int
    restart_at: int = UNLIMITED
    nodes: int = 0
    column: int = 0
    """Of the last move that reached its target."""


JOB = np.dtype(
    [(name, np.int64) for part in (Memory, BookFields, Progress) for name in part._fields],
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
