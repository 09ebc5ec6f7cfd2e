"""Work that is no search runs on the pool too, where it is preempted, refused and cancelled."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from stribe.budget import checkpoint, now
from stribe_service import params
from stribe_service.errors import OverloadedError
from stribe_service.games.backend import Backend
from stribe_service.games.registry import WITH_ROUTES
from stribe_service.search.scheduler import RequestContext
from stribe_service.settings import Settings
from tests.support.server import running

LIGHT = {"/v1/position", "/v1/solve", "/v1/analysis"}
ENDPOINTS = {
    f"{adapter.prefix}/{name}": (adapter, endpoint)
    for adapter in WITH_ROUTES
    for name, endpoint in {**adapter.endpoints, **adapter.pictures}.items()
}


@pytest.fixture
def backend():
    with closing(Backend(Settings(threads=1, queue_size=2, table_mb=8))) as backend:
        yield backend


def of(client):
    return RequestContext(1000, now(), None, client)


def threads_of_steps(backend, endpoint, question):
    """Return the threads on which the handler starts and the answer is encoded."""
    threads = set()

    def handler(*arguments):
        threads.add(threading.current_thread().name)
        return endpoint.handler(*arguments)

    def encode(_answer):
        threads.add(threading.current_thread().name)

    asyncio.run(backend.ask(replace(endpoint, handler=handler), question, encode))
    return threads


@pytest.mark.parametrize("path", sorted(ENDPOINTS.keys() - LIGHT))
def test_an_endpoint_runs_on_the_pool_without_asking(backend, path):
    adapter, endpoint = ENDPOINTS[path]
    example = {**next(iter((endpoint.questions or adapter.examples).values()))}
    known = {k: v for k, v in example.items() if k in endpoint.question.__struct_fields__}
    backend.prepare(adapter.loaders(), touch_table=False)
    question = params.from_fields(endpoint.question, known)
    assert threads_of_steps(backend, endpoint, question) == {"solver"}


@pytest.mark.parametrize(
    ("position", "thread"),
    [("4453", "MainThread"), ("0" * 38 + "1000", "solver"), ("7/7/7/7/7/3r3 y 1", "solver")],
)
def test_only_plain_moves_are_read_on_the_event_loop(backend, position, thread):
    _, endpoint = ENDPOINTS["/v1/position"]
    question = params.from_fields(endpoint.question, {"position": position})
    assert threads_of_steps(backend, endpoint, question) == {thread}


class Endless:
    """This step runs until it is told to end, or is cancelled."""

    def __init__(self):
        self.began, self.may_end, self.ended = (threading.Event() for _ in range(3))

    def __call__(self):
        self.began.set()
        try:
            while not self.may_end.wait(0.001):
                checkpoint()
            return "finished"
        finally:
            self.ended.set()


async def started(backend, step, client):
    task = asyncio.create_task(backend.call(step, of(client)))
    assert await asyncio.to_thread(step.began.wait, 30)
    return task


def test_a_long_step_makes_way_for_another_client_and_then_goes_on(backend):
    async def main():
        long = await started(backend, step := Endless(), "greedy")
        await asyncio.wait_for(backend.call(step.may_end.set, of("other")), 30)
        return await long

    assert asyncio.run(main()) == "finished"


def test_a_step_stops_when_its_client_leaves(backend):
    async def main():
        (await started(backend, step := Endless(), "leaving")).cancel()
        return await asyncio.to_thread(step.ended.wait, 30)

    assert asyncio.run(main())


def test_a_full_queue_refuses_the_client_with_the_most_steps(backend):
    async def main():
        greedy = [await started(backend, step := Endless(), "greedy")]
        greedy += [asyncio.create_task(backend.call(step, of("greedy"))) for _ in range(3)]
        await asyncio.sleep(0)
        await asyncio.wait_for(backend.call(step.may_end.set, of("other")), 30)
        return await asyncio.gather(*greedy, return_exceptions=True)

    outcomes = asyncio.run(main())
    assert sum(isinstance(outcome, OverloadedError) for outcome in outcomes) == 2
    assert outcomes.count("finished") == 2


def test_long_steps_that_share_a_class_do_not_wait_for_each_other():
    _, endpoint = ENDPOINTS["/v1/partners/position"]
    positions = [f"1.10.20.30-5-h-57.60_r_{hand}-XXXX-XXXX-XXXX_b1" for hand in ("7777", "X")]

    async def main():
        questions = [params.from_fields(endpoint.question, {"position": p}) for p in positions * 5]
        asked = (backend.call(partial(endpoint.handler, each), of("one")) for each in questions)
        return await asyncio.wait_for(asyncio.gather(*asked), 60)

    backend = Backend(Settings(threads=2, table_mb=8))
    assert [facts.to_move for facts in asyncio.run(main())] == ["red"] * 10
    backend.close()


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="Only Linux lists children.")
def test_one_process_renders_every_png():
    def children():
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        return {child for each in lists for child in each.read_text().split()}

    with running("--table-mb=8") as server:
        before, seen = children(), []
        for position in "123":
            assert server.get("/v1/board.png", position=position).content.startswith(b"\x89PNG")
            seen.append(children() - before)
    assert len(seen[0]) == 1
    assert seen == [seen[0]] * 3
