"""Every plan is run from here, for HTTP, batches, assistants and the command line alike.

The event loop only decides what work waits for. Its steps and searches are jobs for the pool.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from stribe.budget import checkpoint, now, watch
from stribe.search import Attempt, GroupTask, RepeatableTask, SearchResult, Shareable
from stribe_service.errors import OverloadedError
from stribe_service.metrics import Metrics
from stribe_service.schemas.search import Source
from stribe_service.search.bulk import Bulk, BulkResult
from stribe_service.search.cache import Cache, ProofCache
from stribe_service.search.pool import PoolJob, WorkerPool
from stribe_service.search.private_tables import PrivateTables
from stribe_service.search.quota import TokenBucket
from stribe_service.search.scheduler import RequestContext
from stribe_service.search.shared_cache import SharedCache
from stribe_service.search.work import Work

MAX_WAITING = 128
"""This many requests may wait for searches that others have started."""

_SAME_DEADLINE_SECONDS = 0.02
_GROUP_SECONDS = 0.1
_SECONDS_IN_GROUP = 0.01
"""A task of a group gets at most this long, and at most a quarter of its time limit."""
_BULK_SECONDS, _SECONDS_IN_BULK = 0.5, 0.05

_Unfinished = Cache[SearchResult]
"""A batch keeps the results that ran out of time, so that it searches no position twice."""


@dataclass
class _InFlight:
    """Identical tasks wait for this search, which is queued or running."""

    key: Hashable
    deadline: float
    unfinished: _Unfinished | None
    done: asyncio.Event = field(default_factory=asyncio.Event)
    result: Any = None
    """The result stays None if the search's own client left or was refused."""
    complete: bool = False


class SearchCoordinator:
    """A task is answered by the cache, an identical search, the shared cache or a search."""

    def __init__(
        self,
        cache: ProofCache,
        pool: WorkerPool,
        metrics: Metrics,
        shared_cache: SharedCache | None = None,
    ) -> None:
        self.cache, self.pool, self.shared_cache, self._metrics = cache, pool, shared_cache, metrics
        self._in_flight: dict[Hashable, _InFlight] = {}
        self._waiting, self._private_tables = 0, PrivateTables(pool.threads)

    def advance(self, work: Work[Any], source: Source = "search") -> None:
        """Step the plan until it has its answer, or a task that the cache does not settle."""
        work.step(source)
        while (task := work.task) and not isinstance(task, RepeatableTask):
            cached = self.cache.known(task)
            work.known = cached or task.initial_result()
            if not task.is_complete(work.known):
                return
            if cached:
                self._metrics.cache_hits.inc()
            work.step("cache" if cached else "search")

    async def run(self, work: Work[Any], unfinished: _Unfinished | None = None) -> None:
        """Take the work to its end, within its time limit. Cancelling stops it."""
        if not (work.task or work.is_done):
            await self._step(work, "search", is_first=True)
        while work.task:
            key = _key(work)
            if isinstance(work.task, RepeatableTask):
                await self._run_repeatably(work)
            elif unfinished and (earlier := unfinished.get(key)):
                work.known = earlier
                await self._step(work, "cache")
            elif source := await self._join_identical(work, key):
                await self._step(work, source)
            else:
                own = self._in_flight[key] = _InFlight(key, work.context.deadline, unfinished)
                try:
                    await self._search(work, own)
                finally:
                    self._announce_end(own)

    async def run_many(
        self, works: Sequence[Work[Any]], unfinished: _Unfinished, on_progress: Callable[[], None]
    ) -> None:
        """Run a batch's items, which each wait for a task. Many are first tried together."""

        async def finish(members: list[Work[Any]]) -> None:
            with suppress(Exception):  # Each member's own search then meets the error.
                await self._search_group(members)
            on_progress()
            for work in (each for each in members if each.task):
                running.create_task(finish_one(work))

        async def finish_one(work: Work[Any]) -> None:
            try:
                await self.run(work, unfinished)
            except Exception as error:
                work.fail(error)
            on_progress()

        groups: defaultdict[Hashable, list[Work[Any]]] = defaultdict(list)
        async with asyncio.TaskGroup() as running:
            for work in works:
                key = _key(work)
                is_known_hard = work.seconds or key in self._in_flight or unfinished.get(key)
                if isinstance(work.task, GroupTask) and not is_known_hard:
                    groups[work.task.group_key, work.context].append(work)
                else:
                    running.create_task(finish_one(work))
            for members in groups.values():
                running.create_task(finish(members))

    async def run_bulk(
        self,
        bulk: Bulk,
        texts: Sequence[str],
        context: RequestContext,
        then: Callable[[BulkResult], None],
    ) -> None:
        """Give each of a batch's positions a short search. The same job then calls `then`."""
        seconds_each, search = min(_SECONDS_IN_BULK, context.seconds / 4), None

        def run_slice(job: PoolJob) -> bool:
            nonlocal search
            search = search or bulk.start(texts)
            if not search.search(job.budget, seconds_each) and job.will_resume:
                return False
            result = search.result()
            settled = [*map(bool, result.answers)]
            nodes = int(result.nodes[settled].sum())
            self._metrics.count_search(bulk.metric_label, nodes, exact=True, count=sum(settled))
            job.end_search()
            then(result)
            return True

        context = context._replace(seconds=min(_BULK_SECONDS, len(texts) * seconds_each))
        job = PoolJob(context, run_slice=run_slice, is_searching=True)
        await self._run_within_quota(job, lambda: job.searched)

    async def _run_repeatably(self, work: Work[Any]) -> None:
        def run_slice(job: PoolJob) -> bool:
            if isinstance(bucket := work.context.client, TokenBucket):
                bucket.check(work.context)
            checkpoint()
            work.known = run = work.task.run()
            work.count(run.nodes, job.searched + now() - job.since)
            self._metrics.count_search(work.task.metric_label, run.nodes, exact=run.complete)
            job.end_search()
            self.advance(work)
            return True

        job = PoolJob(work.context, run_slice=run_slice, is_searching=True, can_pause=True)
        job.may_refuse = True
        async with self._private_tables.taken(work.context):
            await self._run_within_quota(job, lambda: job.searched)

    def _announce_end(self, search: _InFlight) -> None:
        if search.unfinished is not None and search.result and not search.complete:
            search.unfinished.put(search.key, search.result)
        if self._in_flight.get(search.key) is search:
            del self._in_flight[search.key]
        search.done.set()

    async def _step(self, work: Work[Any], source: Source, *, is_first: bool = False) -> None:
        def run_slice(_job: PoolJob) -> bool:
            self.advance(work, source)
            return True

        if work.is_light:
            self.advance(work, source)
        else:
            await self.pool.run(PoolJob(work.context, run_slice=run_slice, may_refuse=is_first))

    async def _join_identical(self, work: Work[Any], key: Hashable) -> Source | None:
        """Wait for identical searches that end in time. Return a source if that was enough."""
        context, is_request = work.context, not work.context.batch  # A batch limits its own items.
        while (other := self._in_flight.get(key)) and other.deadline <= context.deadline:
            if work.on_progress:  # It would have no news while it waits.
                break
            if is_request and self._waiting >= MAX_WAITING:
                raise OverloadedError("Too many requests wait for identical searches. Retry soon.")
            self._waiting += is_request
            try:
                await other.done.wait()
            finally:
                self._waiting -= is_request
            if other.result is not None:
                work.known = other.result
                if other.complete or context.batch:
                    self._metrics.cache_hits.inc()
                    return "cache"
                # A shorter search does not stand in for this one, which goes on from its bounds.
                if context.deadline - now() < _SAME_DEADLINE_SECONDS:
                    return "search"
        return None

    async def _search(self, work: Work[Any], own: _InFlight) -> None:
        """Search for the work's task in one job, which then goes on with the plan."""
        task, nodes_before = work.task, work.nodes
        shared = self.shared_cache and (self.shared_cache if isinstance(task, Shareable) else None)
        entry = shared and await shared.fetch(task, in_batch=bool(work.context.batch))
        loop = asyncio.get_running_loop()

        def search(job: PoolJob) -> Source | None:
            """Return the result's source, or None if the search is to resume later."""
            nonlocal entry
            if shared and entry and (stored := shared.decode(task, entry)):
                work.known = work.known.merged(self.cache.add(task, stored))
                if task.is_complete(work.known):
                    self._metrics.cache_hits.inc()
                    return "cache"
            if isinstance(bucket := work.context.client, TokenBucket) and not work.seconds:
                bucket.check(work.context)
            began, entry = now(), None
            if report := work.on_progress:
                watch(job.budget, lambda known: report(known, job.budget.nodes_spent))
            work.known = task.search(work.known, job.budget)
            work.count(job.budget.nodes_spent, now() - began)
            everything, complete = self.cache.add(task, work.known), task.is_complete(work.known)
            if job.will_resume and not complete:
                return None
            self._metrics.count_search(task.metric_label, work.nodes - nodes_before, exact=complete)
            if shared:
                shared.put(task, everything, work.task_seconds, loop)
            return "book" if complete and task.is_in_book else "search"

        def run_slice(job: PoolJob) -> bool:
            if source := search(job):
                own.result, own.complete = work.known, task.is_complete(work.known)
                job.end_search()
                if not work.is_light:  # Others need not wait for the next step.
                    loop.call_soon_threadsafe(self._announce_end, own)
                self.advance(work, source)
            return bool(source)

        job = PoolJob(work.context, work.task_seconds, run_slice=run_slice, is_searching=True)
        job.may_refuse = not work.seconds
        await self._run_within_quota(job, lambda: work.seconds)

    async def _search_group(self, members: list[Work[Any]]) -> None:
        """Give each task a short search, all in one kernel call. That settles most real games."""
        context, firsts = members[0].context, dict[Hashable, Work[Any]]()
        for work in members:
            firsts.setdefault(_key(work), work)
        seconds_each = min(_SECONDS_IN_GROUP, context.seconds / 4)
        works, attempts = [*firsts.values()], list[Attempt[Any]]()
        kind, label = type(members[0].task), members[0].task.metric_label

        def run_slice(job: PoolJob) -> bool:
            rest = works[len(attempts) :]
            tasks, known = [work.task for work in rest], [work.known for work in rest]
            attempts.extend(kind.search_group(tasks, known, job.budget, seconds_each))
            if job.will_resume and len(attempts) < len(works):
                return False
            job.end_search()
            proved, nodes = {}, 0
            for work, attempt in zip(works, attempts, strict=False):
                work.known = attempt.result
                work.count(attempt.nodes, attempt.seconds)
                if work.task.is_complete(work.known):
                    proved[_key(work)] = self.cache.add(work.task, work.known)
                    nodes += attempt.nodes
            self._metrics.count_search(label, nodes, exact=True, count=len(proved))
            for work in members:
                checkpoint()
                if (key := _key(work)) in proved and firsts[key] is work:
                    self.advance(work, "book" if work.task.is_in_book else "search")
                elif key in proved:
                    work.known = proved[key]
                    self._metrics.cache_hits.inc()
                    self.advance(work, "cache")
            return True

        context = context._replace(seconds=min(_GROUP_SECONDS, len(works) * seconds_each))
        job = PoolJob(context, run_slice=run_slice, is_searching=True)
        await self._run_within_quota(job, lambda: sum(work.seconds for work in works))

    async def _run_within_quota(self, job: PoolJob, seconds: Callable[[], float]) -> None:
        """Charge a job's searches to its client's API key, even if the client leaves."""
        if isinstance(bucket := job.context.client, TokenBucket):
            before = seconds()
            await bucket.reserve(job.context)
            job.on_end = lambda: bucket.charge(job.context, seconds() - before)
        await self.pool.run(job)


def _key(work: Work[Any]) -> Hashable:
    """Tasks with equal keys are identical. A batch shares only with itself, at one time limit."""
    if isinstance(work.task, RepeatableTask):
        return work.task
    return work.task.cache_key, work.task.goal, work.context.batch and work.context
