"""A bounded pool of solver threads, with a bounded queue in front of it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine import Budget
from service.metrics import Metrics
from service.problems import OverloadedError

T = TypeVar("T")

_HASTY_ANSWER_SECONDS = 0.002


class Workers:
    def __init__(self, threads: int, queue_size: int, metrics: Metrics) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="solver")
        self._free = asyncio.Semaphore(threads)
        self._running: set[Budget] = set()
        self._waiting = 0
        self._queue_size = queue_size
        self.stopping = False
        self._metrics = metrics
        metrics.threads.set(threads)
        metrics.busy_threads.set_function(lambda: len(self._running))
        metrics.queue_depth.set_function(lambda: self._waiting)

    async def start(self, search: Callable[[], T], budget: Budget) -> asyncio.Future[T]:
        """Wait for a thread and start the search on it. The future resolves within the budget.

        If no thread comes free in time, the search runs here instead with its budget cancelled,
        which yields a hasty answer.
        """
        loop = asyncio.get_running_loop()
        if not await self._wait_for_thread(budget):
            budget.cancel()
            hasty = loop.create_future()
            hasty.set_result(search())
            return hasty
        if self.stopping:
            budget.cancel()
        self._running.add(budget)
        future = loop.run_in_executor(self._pool, search)
        future.add_done_callback(lambda _: self._release(budget))
        return future

    def stop(self) -> None:
        """Make every search, running or still to come, answer at once with what it has."""
        self.stopping = True
        for budget in tuple(self._running):
            budget.cancel()

    def close(self) -> None:
        self.stop()
        self._pool.shutdown()

    async def _wait_for_thread(self, budget: Budget) -> bool:
        if self._free.locked() and self._waiting >= self._queue_size:
            raise OverloadedError("Every solver thread is busy and the queue is full. Retry soon.")
        # Those ahead may all need a hasty answer at the same moment, so leave time for theirs.
        patience = budget.seconds_left - self._waiting * _HASTY_ANSWER_SECONDS
        self._waiting += 1
        try:
            with self._metrics.queue_wait.time():
                async with asyncio.timeout(patience):
                    return await self._free.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1

    def _release(self, budget: Budget) -> None:
        self._running.remove(budget)
        self._free.release()
