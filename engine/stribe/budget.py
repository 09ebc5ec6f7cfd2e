"""A budget limits a search by time, by nodes, and by a flag that another thread can set."""

import ctypes
import functools
import math
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


def now() -> float:
    """Return the time in seconds on the clock that deadlines use, which kernels read too."""
    return time.perf_counter()


class _Hooks(threading.local):
    checkpoint: Callable[[], None] | None = None


_hooks = _Hooks()


def checkpoint() -> None:
    """Let whoever runs this thread pause it or cancel it. Long loops outside a search call this.

    The caller must hold no lock, since other threads may need it during the pause.
    """
    if hook := _hooks.checkpoint:
        hook()


def on_checkpoint(hook: Callable[[], None]) -> None:
    """Say what `checkpoint` does on the calling thread. By default it does nothing."""
    _hooks.checkpoint = hook


class cached_property(functools.cached_property[T]):  # noqa: N801, TID251
    """Python 3.11's own has one lock for all instances, which a `checkpoint` must not hold."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.lock = nullcontext()


class Budget:
    """A budget says how much one search may spend.

    With no limit given, the search runs until it is done or cancelled. Time counts from the
    budget's creation. A limit in nodes alone makes a search repeatable.
    """

    __slots__ = ("_deadline", "_node_limit", "_nodes", "_on_progress", "_stop")

    def __init__(self, *, seconds: float | None = None, nodes: int | None = None) -> None:
        self._deadline = math.inf if seconds is None else now() + seconds
        self._node_limit = math.inf if nodes is None else nodes
        self._nodes = 0
        self._stop = ctypes.c_int64(0)
        self._on_progress: Callable[[Any], None] | None = None

    def cancel(self) -> None:
        """Make the search return what it has proved so far. Any thread may call this."""
        self._stop.value = 1

    @property
    def cancelled(self) -> bool:
        return bool(self._stop.value)

    @property
    def seconds_left(self) -> float:
        """Return the time left, which is infinite without a limit and negative past it."""
        return self._deadline - now()

    @property
    def nodes_spent(self) -> int:
        return self._nodes


def watch(budget: Budget, on_progress: Callable[[Any], None]) -> None:
    """Ask the search that gets this budget to pass on its result so far, a few times a second."""
    budget._on_progress = on_progress


class BudgetTracker:
    """A search uses a tracker to read and charge a budget, or a part of one."""

    __slots__ = ("_budget", "_node_limit", "deadline", "stop_address")

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._node_limit = budget._node_limit
        self.deadline = budget._deadline
        self.stop_address = ctypes.addressof(budget._stop)

    def part(self, share: float) -> "BudgetTracker":
        """Return a tracker that ends after this share of what is left. It must be above 0."""
        part, start = BudgetTracker(self._budget), now()
        part._node_limit = self._budget._nodes + self.nodes_left * share
        part.deadline = start + (self.deadline - start) * share
        return part

    def at_most(self, *, seconds: float = math.inf, nodes: float = math.inf) -> "BudgetTracker":
        """Return a tracker that also ends after this time or these nodes."""
        part = BudgetTracker(self._budget)
        part._node_limit = min(self._node_limit, self._budget._nodes + nodes)
        part.deadline = min(self.deadline, now() + seconds)
        return part

    @property
    def on_progress(self) -> Callable[[Any], None] | None:
        return self._budget._on_progress

    @property
    def nodes_left(self) -> float:
        return self._node_limit - self._budget._nodes

    @property
    def counts_nodes(self) -> bool:
        """Say whether the budget has a node limit."""
        return self._node_limit < math.inf

    @property
    def spent(self) -> bool:
        """Say whether the search must stop, because it was cancelled or has reached a limit."""
        return self._budget.cancelled or self.nodes_left < 1 or now() >= self.deadline

    def charge(self, nodes: int) -> None:
        self._budget._nodes += nodes
