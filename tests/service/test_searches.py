"""The cache, and identical tasks in flight, on a game whose searches the test controls."""

import asyncio
import gc
import io
import json
import threading
import tracemalloc
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from stribe import Board, Budget, Position
from stribe.budget import now
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe.connect4.search.rows import COLUMNS
from stribe.connect4.search.task import Connect4Task
from stribe.search import result_of
from stribe_service.batch.input.detect import open_input
from stribe_service.batch.job import BatchJob
from stribe_service.batch.runner import results
from stribe_service.batch.spec import BatchSpec
from stribe_service.games.backend import Backend
from stribe_service.metrics import Metrics
from stribe_service.search.cache import Cache, ProofCache
from stribe_service.search.coordinator import SearchCoordinator
from stribe_service.search.pool import WorkerPool
from stribe_service.search.scheduler import RequestContext
from stribe_service.search.work import Work
from stribe_service.settings import Settings

FAR = 1000


@dataclass(frozen=True)
class Steps:
    count: int
    size: int = 750

    def merged(self, other):
        return Steps(max(self.count, other.count))


@dataclass
class Climb:
    """Each search gains one step, once the gate is open."""

    needed: int = 1
    cache_key: str = "key"
    goal: str = "goal"
    metric_label: str = "label"
    is_in_book: bool = False
    gate: threading.Event = field(default_factory=threading.Event)
    started_from: list = field(default_factory=list)

    def initial_result(self):
        return Steps(0)

    def is_complete(self, result):
        return result.count >= self.needed

    def search(self, known, budget):
        self.started_from.append(known.count)
        while not self.gate.wait(0.001):
            if budget.cancelled:
                return known
        return Steps(known.count + 1)


def until(deadline):
    return RequestContext(FAR * 2, deadline - FAR * 2)


def ask_together(climb, deadlines, *, searches_expected=1, leaving=(), cache_bytes=10_000):
    async def scenario():
        metrics = Metrics()
        pool = WorkerPool(4, 0, metrics)
        coordinator = SearchCoordinator(ProofCache(cache_bytes), pool, metrics)
        tasks = [asyncio.create_task(ask(coordinator, deadline)) for deadline in deadlines]
        try:
            async with asyncio.timeout(30):
                await started(searches_expected)
                for index in leaving:
                    tasks.pop(index).cancel()
                    await started(searches_expected + 1)
                climb.gate.set()
                return await asyncio.gather(*tasks)
        finally:
            pool.close()

    async def ask(coordinator, deadline):
        work = Work(result_of(climb), until(deadline), lambda result: result, is_light=True)
        await coordinator.run(work)
        return work

    async def started(count):
        while len(climb.started_from) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    return asyncio.run(scenario())


def test_a_batch_reuses_an_unfinished_search_whose_answer_is_still_being_written():
    climb, is_writing, may_end = Climb(needed=5), threading.Event(), threading.Event()
    climb.gate.set()

    def write_slowly(_result):
        is_writing.set()
        may_end.wait(30)

    async def scenario(pool):
        coordinator = SearchCoordinator(ProofCache(0), pool, Metrics())
        unfinished, context = Cache(10_000), until(now() + FAR)
        first, second = (Work(result_of(climb), context, write) for write in (write_slowly, repr))
        running = asyncio.create_task(coordinator.run(first, unfinished))
        await asyncio.to_thread(is_writing.wait, 30)
        await coordinator.run(second, unfinished)
        may_end.set()
        await running

    with closing(WorkerPool(4, 0, Metrics())) as pool:
        asyncio.run(scenario(pool))
    assert climb.started_from == [0]


@pytest.mark.parametrize("cache_bytes", [0, 10_000])
def test_identical_tasks_share_one_search(cache_bytes):
    climb = Climb()
    found = ask_together(climb, [now() + FAR] * 20, cache_bytes=cache_bytes)
    assert climb.started_from == [0]
    assert [each.source for each in found] == ["search"] + ["cache"] * 19


def test_tasks_that_end_together_share_an_unfinished_search():
    climb = Climb(needed=2)
    found = ask_together(climb, [now()] * 20)
    assert climb.started_from == [0]
    assert {(each.result().count, each.source) for each in found} == {(1, "search")}


def test_a_shorter_search_never_stands_in_for_a_longer_one():
    climb = Climb(needed=2)
    found = ask_together(climb, [now() + 1, now() + FAR])
    assert climb.started_from == [0, 1]
    assert [each.result().count for each in found] == [1, 2]


def test_a_hurried_task_does_not_wait_for_a_longer_search():
    climb = Climb()
    ask_together(climb, [now() + FAR, now() + 1], searches_expected=2)
    assert climb.started_from == [0, 0]


def test_the_others_go_on_when_the_first_client_leaves():
    climb = Climb()
    found = ask_together(climb, [now() + FAR] * 3, leaving=[0])
    assert len(climb.started_from) == 2
    assert [each.result().count for each in found] == [1, 1]


def test_the_cache_drops_what_was_used_longest_ago():
    cache = Cache(max_bytes=3000)
    for cache_key in "abca":
        cache.put(cache_key, Steps(1))
    cache.get("b")
    cache.put("d", Steps(1))
    assert [cache_key for cache_key in "abcd" if cache.get(cache_key)] == ["a", "b", "d"]
    assert cache.bytes == 3000


@pytest.mark.parametrize("board", [Board(7, 6), Board(12, 9)], ids=str)
def test_the_cache_does_not_understate_its_memory(solver, board):
    solver.prepare(board)
    cache, columns = Cache(max_bytes=2**30), range(1, board.columns + 1)
    positions = [Position((a, b, c), board) for a in columns for b in columns for c in columns]
    tracemalloc.start()
    for position in positions[:400]:
        task = Connect4Task(solver._state, CanonicalPosition.of(position), COLUMNS)
        cache.put(task.cache_key, task.search(task.initial_result(), Budget(nodes=0)))
    gc.collect()
    counted, (before, _) = cache.bytes, tracemalloc.get_traced_memory()
    del cache
    gc.collect()
    held = before - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert counted / 3 < held < counted


def test_a_finished_batch_leaves_only_entries_that_others_can_use():
    backend = Backend(Settings(threads=1, table_mb=8))
    backend.prepare(kernel_loaders([Board(10, 7)]))
    spec = BatchSpec.of([("board", "10x7"), ("what", "solve"), ("time_limit_ms", "1")])
    job = BatchJob(open_input(io.BytesIO(b"1\n2\n3\n1\n2"), spec), 5, range(5), "")

    async def output():
        return b"".join([chunk.text async for chunk in results(backend, job)])

    with closing(backend):
        searches = [json.loads(line)["search"] for line in asyncio.run(output()).splitlines()]
    assert not any(search["complete"] for search in searches)
    assert [search["source"] for search in searches] == ["search"] * 3 + ["cache"] * 2
    assert len(backend.coordinator.cache) == 3
