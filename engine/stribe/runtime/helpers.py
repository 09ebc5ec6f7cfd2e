"""Helper threads join running searches while there are fewer searches than threads."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from types import TracebackType
from typing import Self
from weakref import WeakSet

from stribe.budget import Budget, BudgetTracker

HelperTask = Callable[[Budget], object]
"""A helper task works on a search's position, and leaves what it proves in the shared table."""

_POOLS: "WeakSet[HelperPool]" = WeakSet()


def _reset_pools() -> None:
    for pool in _POOLS:
        pool.reset()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_reset_pools)


class HelperPool:
    """The pool keeps searches and their helpers within `threads`. Searches always come first."""

    def __init__(self, threads: int) -> None:
        if threads < 1:
            raise ValueError(f"threads is {threads}, but a search needs at least 1.")
        self.threads = threads
        self.reset()
        _POOLS.add(self)

    def reset(self) -> None:
        """Start with no searches and no threads, as a forked process must."""
        self.changed = threading.Condition()
        self.searches: list[ParallelSearch] = []
        self._executor = ThreadPoolExecutor(self.threads, "helper")

    def balance(self) -> None:
        """Cancel or start helpers to match the idle threads. The caller holds `changed`."""
        idle = self.threads - sum(1 + _helper_count(search) for search in self.searches)
        while idle < 0 and any(map(_helper_count, self.searches)):
            max(self.searches, key=_helper_count).helper_budgets.pop().cancel()
            idle += 1
        requesting = [search for search in self.searches if search.helper_task]
        for _ in range(idle if requesting else 0):
            search, budget = min(requesting, key=_helper_count), Budget()
            search.helper_budgets.append(budget)
            search.running_helpers += 1
            self._executor.submit(self._help, search, search.helper_task, budget)

    def _help(
        self, search: "ParallelSearch", helper_task: HelperTask | None, budget: Budget
    ) -> None:
        try:
            if helper_task and not budget.cancelled:
                helper_task(budget)
        finally:
            with self.changed:
                search.running_helpers -= 1
                search.helper_nodes += budget.nodes_spent
                self.changed.notify_all()


class ParallelSearch:
    """This context registers one search with the pool, and on exit stops its helpers."""

    def __init__(
        self, helper_pool: HelperPool, tracker: BudgetTracker, helper_task: HelperTask | None = None
    ) -> None:
        """Take up one of the pool's threads. Idle ones run `helper_task`, if there is one."""
        self.helper_task = helper_task
        self.helper_budgets: list[Budget] = []
        self.running_helpers = 0
        self.helper_nodes = 0
        self._pool, self._tracker = helper_pool, tracker

    @property
    def can_have_helpers(self) -> bool:
        """Say whether helpers may come. A search with a node limit must be repeatable."""
        return self._pool.threads > 1 and not self._tracker.counts_nodes

    def __enter__(self) -> Self:
        if self._pool.threads > 1:
            with self._pool.changed:
                self._pool.searches.append(self)
                self._pool.balance()
        return self

    def __exit__(self, _kind: object, _error: object, _trace: TracebackType | None) -> None:
        if self._pool.threads == 1:
            return
        with self._pool.changed:
            for budget in self.helper_budgets:
                budget.cancel()
            self._pool.searches.remove(self)
            self._pool.balance()
            self._pool.changed.wait_for(lambda: not self.running_helpers)
        self._tracker.charge(self.helper_nodes)


def _helper_count(search: ParallelSearch) -> int:
    return len(search.helper_budgets)
