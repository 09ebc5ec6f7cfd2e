"""A bounded pool of solver threads, and who gets them.

A search works in turns. It keeps its thread until it is done or out of time, unless another has a
better claim; then it is interrupted, and later goes on from what it has proved.

- A request goes before any batch item, and interrupts one at once.
- Among requests, the one that has searched least goes first, so long ones hold up no others.
- Batches take turns with each other, and each keeps its own order.
"""

import asyncio
import math
import threading
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from engine import Budget
from engine.budget import now
from service.metrics import Metrics
from service.problems import OverloadedError

Turn = Callable[[Budget], bool]
"""Searches on, and says whether all that is asked is now proved."""

_HASTY_ANSWER_SECONDS = 0.002
_SHORTEST_TURN_SECONDS = 0.04
_REVIEW_SECONDS = 0.005


@dataclass(frozen=True, slots=True)
class Allowance:
    """How long a search may take."""

    seconds: float
    since: float | None = None
    """A request's arrival on the engine's clock. A batch item's time runs only in its turns."""
    batch: Hashable = None

    @property
    def deadline(self) -> float:
        return math.inf if self.since is None else self.since + self.seconds


@dataclass(eq=False, slots=True)
class Search:
    turn: Turn
    allowance: Allowance
    ended: asyncio.Future[None] = field(
        default_factory=lambda: asyncio.get_running_loop().create_future()
    )
    searched: float = 0.0
    """Seconds, in finished turns."""
    since: float = field(default_factory=now)
    """When its turn or its wait began."""
    budget: Budget = field(default_factory=Budget)
    interrupted: bool = False
    abandoned: bool = False

    @property
    def seconds_left(self) -> float:
        return min(self.allowance.seconds - self.searched, self.allowance.deadline - now())


class Workers:
    """Its methods belong to the event loop. The threads take their next search by themselves."""

    def __init__(self, threads: int, queue_size: int, metrics: Metrics) -> None:
        self.stopping = False
        self._size, self._queue_size, self._metrics = threads, queue_size, metrics
        self._changed = threading.Condition()
        self._threads: list[threading.Thread] = []
        self._running: list[Search] = []
        self._requests: list[Search] = []
        self._batches: dict[Hashable, deque[Search]] = {}
        """The batch whose turn is next comes first."""
        self._closed = False
        self._review: asyncio.TimerHandle | None = None
        metrics.threads.set(threads)
        metrics.busy_threads.set_function(lambda: len(self._running))
        metrics.queue_depth.set_function(lambda: len(self._requests))

    def start(self, turn: Turn, allowance: Allowance) -> Search:
        """The search ends within its allowance.

        If no thread comes free in time, a request's turn runs on the event loop with its budget
        cancelled, which yields a hasty answer.
        """
        search = Search(turn, allowance)
        with self._changed:
            requests = len(self._requests) + sum(not s.allowance.batch for s in self._running)
            if not allowance.batch and requests >= self._size + self._queue_size:
                raise OverloadedError(
                    "Every solver thread is busy and the queue is full. Retry soon."
                )
            self._enqueue(search)
            if len(self._threads) < self._size:
                self._threads.append(
                    threading.Thread(target=self._work, name="solver", daemon=True)
                )
                self._threads[-1].start()
        if not allowance.batch or self._review is None:
            self._look_around()
        return search

    def abandon(self, search: Search) -> None:
        """Nobody waits for it any more."""
        with self._changed:
            search.abandoned = True
            search.budget.cancel()
            if search in self._requests:
                self._requests.remove(search)
                search.ended.set_result(None)

    def stop(self) -> None:
        """Make every search, running or still to come, answer at once with what it has."""
        self.stopping = True
        for search in tuple(self._running):
            search.budget.cancel()

    def close(self) -> None:
        self.stop()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _look_around(self) -> None:
        """For as long as searches wait: interrupt for them, and answer those whose time is up."""
        with self._changed:
            self._interrupt()
            # They may all need a hasty answer at the same moment, so leave time for that.
            margin = _REVIEW_SECONDS + len(self._requests) * _HASTY_ANSWER_SECONDS
            busy = len(self._running) + len(self._requests) > self._size
            late = [s for s in self._requests if busy and s.seconds_left < margin][:1]
            self._requests = [search for search in self._requests if search not in late]
            waiting = self._requests or self._batches
        for search in late:
            search.budget.cancel()
            _end(search, _try_turn(search))
        if self._review:
            self._review.cancel()
        pause = 0 if late else _REVIEW_SECONDS if self._requests else _SHORTEST_TURN_SECONDS
        loop = asyncio.get_running_loop()
        self._review = loop.call_later(pause, self._look_around) if waiting else None

    def _interrupt(self) -> None:
        moment = now()
        working = [search for search in self._running if not search.interrupted]
        working.sort(key=lambda s: (bool(s.allowance.batch), s.searched + moment - s.since))
        waiting = sorted(self._requests, key=lambda search: search.searched)
        waiting += [queue[0] for queue in self._batches.values()]
        for rival in waiting[self._size - len(working) :]:
            if holder := next((s for s in reversed(working) if _must_yield(s, rival)), None):
                working.remove(holder)
                holder.interrupted = True
                holder.budget.cancel()

    def _enqueue(self, search: Search) -> None:
        batch, search.since = search.allowance.batch, now()
        if not batch:
            self._requests.append(search)
        elif search.interrupted:
            self._batches[batch] = self._batches.pop(batch, deque())
            self._batches[batch].appendleft(search)
        else:
            self._batches.setdefault(batch, deque()).append(search)
        self._changed.notify()

    def _take(self) -> Search:
        if self._requests:
            search = min(self._requests, key=lambda search: search.searched)
            self._requests.remove(search)
            self._metrics.queue_wait.observe(now() - search.since)
        else:
            queue = self._batches.pop(batch := next(iter(self._batches)))
            search = queue.popleft()
            if queue:
                self._batches[batch] = queue
        search.since, search.interrupted = now(), False
        search.budget = Budget(seconds=search.seconds_left)
        self._running.append(search)
        if self.stopping:
            search.budget.cancel()
        return search

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._requests or self._batches or self._closed)
                if self._closed:
                    return
                search = self._take()
            result = search.abandoned or _try_turn(search)
            with self._changed:
                self._running.remove(search)
                search.searched += now() - search.since
                goes_on = search.interrupted and not (result or search.abandoned or self.stopping)
                if goes_on and search.seconds_left > 0:
                    self._enqueue(search)
                    continue
            if not (loop := search.ended.get_loop()).is_closed():
                loop.call_soon_threadsafe(_end, search, result)


def _must_yield(holder: Search, rival: Search) -> bool:
    own, other, turn = holder.allowance.batch, rival.allowance.batch, now() - holder.since
    if bool(own) != bool(other):
        return bool(own)
    if turn < _SHORTEST_TURN_SECONDS or holder.seconds_left < _SHORTEST_TURN_SECONDS:
        return False
    return own != other if own else holder.searched + turn > 2 * rival.searched


def _try_turn(search: Search) -> bool | Exception:
    try:
        return search.turn(search.budget)
    except Exception as error:
        return error


def _end(search: Search, result: bool | Exception) -> None:
    if isinstance(result, Exception):
        search.ended.set_exception(result)
    else:
        search.ended.set_result(None)
