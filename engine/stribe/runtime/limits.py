"""A running kernel polls its limits to keep within its budget."""

from typing import Any, NamedTuple, TypeAlias

from stribe.budget import BudgetTracker
from stribe.runtime.jit import subroutine
from stribe.runtime.simd.lanes import Lanes
from stribe.runtime.simd.memory import load_atomic, nanoseconds
from stribe.runtime.simd.tracing import traced

UNLIMITED = 2**62

STOPPED = -(2**30)
"""A search returns this in place of a value once it must stop."""

POLL_NODES = 512

Job: TypeAlias = Any
"""A job is a NumPy record that kernels pass by address. It has the fields of `SearchLimits`."""


class SearchLimits(NamedTuple):
    """These fields of a job say when a kernel must stop, and how far it has got."""

    stop_address: int
    deadline_ns: int
    node_limit: int
    next_poll: int
    """The kernel next checks its limits at this node count."""
    restart_at: int = UNLIMITED
    """At this node count the kernel stops, so that it can start again from the root."""
    nodes: int = 0
    column: int = 0
    """A search leaves the column of its best move here for its caller."""
    cell: int = 0
    """Within a search, the move may be known by its cell."""

    @staticmethod
    def of(tracker: BudgetTracker, nodes: float, first_poll: int) -> "SearchLimits":
        """Return limits that keep within the tracker's budget and within `nodes`."""
        deadline_ns = int(min(tracker.deadline * 1e9, UNLIMITED))
        node_limit = int(max(min(nodes, tracker.nodes_left, UNLIMITED), 0))
        return SearchLimits(tracker.stop_address, deadline_ns, node_limit, first_poll)


@traced
def signals(stop_address: Lanes) -> tuple[Lanes, Lanes]:
    """Return the stop flag and the time in nanoseconds."""
    return load_atomic(stop_address), nanoseconds()


@subroutine
def must_stop(job: Job) -> bool:
    """Say whether a limit has been reached. If none has, schedule the next poll."""
    cancelled, time_ns = signals(job.stop_address)
    if cancelled or time_ns >= job.deadline_ns or job.nodes >= min(job.node_limit, job.restart_at):
        return True
    job.next_poll = min(job.nodes + POLL_NODES, job.node_limit)
    return False
