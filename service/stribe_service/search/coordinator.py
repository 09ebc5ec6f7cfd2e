"""Every game's searches pass through here, from HTTP, batches and the command line alike."""

import asyncio
import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from stribe.budget import Budget, now
from stribe.search import Attempt, R, SearchPlan, SearchTask, Shareable, T
from stribe_service.errors import OverloadedError
from stribe_service.metrics import Metrics
from stribe_service.search.cache import Cache
from stribe_service.search.context import RequestContext
from stribe_service.search.outcome import SearchOutcome
from stribe_service.search.pool import PoolJob, TimeSlice, WorkerPool
from stribe_service.search.quota import TokenBucket
from stribe_service.search.shared_cache import SharedCache

MAX_WAITING = 128
"""This many requests may wait for searches that others have started."""

_SAME_DEADLINE_SECONDS = 0.02
_GROUP_SECONDS = 0.1
_SECONDS_IN_GROUP = 0.01
"""A task of a group gets at most this long, and at most a quarter of its time limit."""


@dataclass
class _InFlight:
    """Identical tasks wait for this search, which is queued or running."""

    deadline: float
    done: asyncio.Event = field(default_factory=asyncio.Event)
    result: Any = None
    """The result stays None if the search's own client left or was refused."""


class SearchCoordinator:
    """A task is answered by the cache, an identical search, the shared cache or the pool."""

    def __init__(
        self,
        cache: Cache,
        pool: WorkerPool,
        metrics: Metrics,
        shared_cache: SharedCache | None = None,
    ) -> None:
        self.cache, self.pool, self.shared_cache = cache, pool, shared_cache
        self.draining = False
        """The process is shutting down. It still answers, but it reports that it is not ready."""
        self._metrics = metrics
        self._in_flight: dict[Hashable, _InFlight] = {}
        self._waiting = 0
        metrics.cache_entries.set_function(lambda: len(cache))
        metrics.cache_bytes.set_function(lambda: cache.bytes)

    async def run(
        self, task: SearchTask[R], context: RequestContext, earlier: SearchOutcome[R] | None = None
    ) -> SearchOutcome[R]:
        """Prove all that the task asks, or as much as time allows. Cancelling stops the search.

        `earlier` is the task's unfinished outcome from `run_group`, whose time counts as spent.
        """
        cached = self.cache.get(task.cache_key)
        known = cached or task.initial_result()
        if earlier:
            known = known.merged(earlier.result)
        if task.is_complete(known):
            return self._hit(known) if cached else SearchOutcome(known, "search", complete=True)

        # Within a batch, a repeated item takes the first one's result even if that is unfinished.
        key = task.cache_key, task.goal, context.batch and context
        if context.batch and (unfinished := self.cache.get(key)):
            return SearchOutcome(unfinished, "cache", complete=False)
        while (other := self._in_flight.get(key)) and other.deadline <= context.deadline:
            await self._wait_for(other, context)
            if other.result is None:
                continue
            known = known.merged(other.result)
            if (complete := task.is_complete(known)) or context.batch:
                return self._hit(known, complete=complete)
            # A shorter search does not stand in for this one, which goes on from its bounds.
            if context.deadline - now() < _SAME_DEADLINE_SECONDS:
                return SearchOutcome(known, "search", complete=False)

        own = self._in_flight[key] = _InFlight(context.deadline)
        try:
            outcome = await self._fetch_or_search(task, known, context, earlier)
            own.result = outcome.result
        finally:
            if self._in_flight.get(key) is own:
                del self._in_flight[key]
            own.done.set()
        if context.batch and not outcome.complete:
            self.cache.put(key, outcome.result, owner=context.batch)
        return outcome

    async def run_group(
        self, tasks: Sequence[SearchTask[R]], context: RequestContext
    ) -> list[SearchOutcome[R]]:
        """Give a batch's tasks with one `group_key` a short search each, all in one job.

        That settles most positions of real games. Pass each unfinished outcome on to `run`.
        """
        outcomes: list[SearchOutcome[R]] = []
        group: dict[
            tuple[Hashable, Hashable, RequestContext],
            tuple[SearchTask[R], SearchOutcome[R], _InFlight],
        ] = {}
        done = asyncio.Event()
        for task in tasks:
            cached, key = self.cache.get(task.cache_key), (task.cache_key, task.goal, context)
            known = cached or task.initial_result()
            outcome = SearchOutcome(known, "search", task.is_complete(known))
            if cached and outcome.complete:
                outcome = self._hit(known)
            elif not (
                outcome.complete or key in self._in_flight or (cached and self.cache.get(key))
            ):
                own = self._in_flight[key] = _InFlight(math.inf, done)
                group[key] = task, outcome, own
            outcomes.append(outcome)
        try:
            if group:
                await self._search_group(
                    [(task, outcome) for task, outcome, _ in group.values()], context
                )
        finally:
            for key, (_, outcome, own) in group.items():
                own.result = outcome.result if outcome.complete else None
                del self._in_flight[key]
            done.set()
        return outcomes

    async def run_plan(self, plan: SearchPlan[T], context: RequestContext) -> SearchOutcome[T]:
        """Run each task of a plan, and return its answer with the figures of them all."""
        last: SearchOutcome[Any] = SearchOutcome(None, "search", complete=True)
        while True:
            try:
                task = plan.send(last.result)
            except StopIteration as end:
                answer: T = end.value
                return last.with_result(answer)
            last = (await self.run(task, context)).after(last, task)

    async def _wait_for(self, other: _InFlight, context: RequestContext) -> None:
        is_request = not context.batch  # A batch limits its own items.
        if is_request and self._waiting >= MAX_WAITING:
            raise OverloadedError("Too many requests wait for identical searches. Retry soon.")
        self._waiting += is_request
        try:
            await other.done.wait()
        finally:
            self._waiting -= is_request

    def _hit(self, result: R, *, complete: bool = True) -> SearchOutcome[R]:
        self._metrics.cache_hits.inc()
        return SearchOutcome(result, "cache", complete)

    async def _fetch_or_search(
        self,
        task: SearchTask[R],
        known: R,
        context: RequestContext,
        earlier: SearchOutcome[R] | None,
    ) -> SearchOutcome[R]:
        if self.shared_cache and isinstance(task, Shareable):
            shared: R | None = await self.shared_cache.get(task, in_batch=bool(context.batch))
            if shared is not None:
                self._store(task, shared)
                known = known.merged(shared)
            if task.is_complete(known):
                return self._hit(known)
        return await self._search(task, known, context, earlier)

    async def _search(
        self,
        task: SearchTask[R],
        known: R,
        context: RequestContext,
        earlier: SearchOutcome[R] | None,
    ) -> SearchOutcome[R]:
        outcome = SearchOutcome(known, "search", complete=task.is_complete(known))
        outcome.nodes, spent = (earlier.nodes, earlier.seconds) if earlier else (0, 0.0)

        def run_slice(budget: Budget) -> bool:
            outcome.result = task.search(outcome.result, budget)
            outcome.nodes += budget.nodes_spent
            outcome.complete = task.is_complete(outcome.result)
            return outcome.complete

        await self._run_job(run_slice, context, partial(self._record, task, known, outcome), spent)
        if outcome.complete and task.is_in_book:
            outcome.source = "book"
        return outcome

    async def _search_group(
        self, members: list[tuple[SearchTask[R], SearchOutcome[R]]], context: RequestContext
    ) -> None:
        tasks, known = [task for task, _ in members], [outcome.result for _, outcome in members]
        kind: Any = type(tasks[0])
        seconds_each = min(_SECONDS_IN_GROUP, context.seconds / 4)
        context = context._replace(seconds=min(_GROUP_SECONDS, len(tasks) * seconds_each))
        attempts: list[Attempt[R]] = []

        def run_slice(budget: Budget) -> bool:
            first = len(attempts)
            attempts.extend(kind.search_group(tasks[first:], known[first:], budget, seconds_each))
            return len(attempts) == len(tasks)

        await self._run_job(run_slice, context, lambda _job: None)
        nodes = finished = 0
        for (task, outcome), attempt in zip(members, attempts, strict=False):
            outcome.result, outcome.nodes, outcome.seconds = attempt
            outcome.complete = task.is_complete(attempt.result)
            if outcome.complete:
                outcome.source = "book" if task.is_in_book else "search"
                nodes, finished = nodes + attempt.nodes, finished + 1
                self._store(task, attempt.result)
        self._metrics.cache_misses.inc(finished)
        self._metrics.count_search(tasks[0].metric_label, exact=True, nodes=nodes, count=finished)

    async def _run_job(
        self,
        run_slice: TimeSlice,
        context: RequestContext,
        on_end: Callable[[PoolJob], None],
        spent: float = 0.0,
    ) -> None:
        """Run a job within its client's quota. `on_end` is called even if the client has left."""
        bucket = context.client if isinstance(context.client, TokenBucket) else None
        if bucket:
            await bucket.admit(context)

        def ended(_future: object) -> None:
            if bucket:
                bucket.charge(context, job.searched - spent)
            on_end(job)

        job = self.pool.submit(run_slice, context, spent)
        job.ended.add_done_callback(ended)
        try:
            await asyncio.shield(job.ended)
        except asyncio.CancelledError:
            self.pool.abandon(job)
            raise

    def _record(
        self, task: SearchTask[R], known: R, outcome: SearchOutcome[R], job: PoolJob
    ) -> None:
        """Count an ended search, and cache what it proved."""
        self._metrics.cache_misses.inc()
        outcome.seconds = job.searched
        if outcome.result is known and not outcome.nodes:  # It never ran.
            return
        self._metrics.count_search(task.metric_label, exact=outcome.complete, nodes=outcome.nodes)
        result = self._store(task, outcome.result)
        if self.shared_cache and isinstance(task, Shareable):
            self.shared_cache.put(task, result, outcome.seconds)

    def _store(self, task: SearchTask[R], result: R) -> R:
        """Merge a result into the cache, and return all that is now known."""
        earlier: R | None = self.cache.get(task.cache_key)
        result = earlier.merged(result) if earlier else result
        self.cache.put(task.cache_key, result)
        return result
