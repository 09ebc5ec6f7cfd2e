"""Batches are sent to `/v1/batch` on a real server."""

import asyncio
import http.client
import io
import json
import random
import signal
from contextlib import closing

import httpx
import pytest

from stribe import Board, Budget
from stribe.connect4.search.plain_games import PlainGames
from stribe.connect4.search.task import Connect4Task
from stribe.search import Attempt
from stribe_service.batch import runner
from stribe_service.batch.input.detect import open_input
from stribe_service.batch.job import BatchJob
from stribe_service.batch.spec import BatchSpec
from stribe_service.games.backend import Backend
from stribe_service.schemas.questions import MAX_BATCH_BYTES
from stribe_service.settings import Settings
from tests.support.games import EXAMPLE, known_cases
from tests.support.server import AMPLE_MS, running, wait_for

ENDLESS = {"what": "solve", "board": "10x7", "time_limit_ms": 60_000}
OPENINGS = "\n".join(f"{a},{b}" for a in range(1, 6) for b in range(1, 11))


def batch(server, body, **parameters):
    response = server.client.post("/v1/batch", params=parameters, content=body)
    lines = [json.loads(line) for line in response.text.splitlines()]
    assert [line["index"] for line in lines] == list(range(int(response.headers["stribe-items"])))
    assert [line for line in lines if "last" in line] == lines[-1:]
    return lines


@pytest.mark.parametrize("what", ["position", "solve", "analysis"])
def test_a_line_is_the_routes_own_answer(server, what):
    """The position has one best move, since a solve may give any of several."""
    alone = server.get(f"/v1/{what}", position="44").json()
    (line,) = batch(server, "44", what=what)
    added = {"index": 0, "format_version": 2, "asked": line["asked"], "last": True, "search": None}
    assert line | {"search": None} == alone | added


def test_known_scores_come_in_order_and_bad_items_stop_nothing(server):
    cases = [case for board in (Board(8, 7), Board(10, 7)) for case in known_cases(board)[::2]]
    items = [
        {"id": n, "position": str(c.position), "board": str(c.position.board)}
        for n, c in enumerate(cases)
    ]
    items.insert(3, {"id": "bad", "position": "4444444"})
    lines = batch(server, json.dumps(items), what="solve", time_limit_ms=60_000)
    bad = lines.pop(3)
    assert (bad["id"], bad["error"]["code"], bad["error"]["move_number"]) == (
        "bad",
        "illegal_move",
        7,
    )
    assert [(n["id"], n["evaluation"]["score"]) for n in lines] == [
        (n, c.score) for n, c in enumerate(cases)
    ]


def test_duplicates_are_searched_once_even_when_unfinished(server):
    before = server.metric("stribe_searches_total")
    lines = batch(server, "1,2,3\n10,9,8\n" * 1500, what="solve", board="10x7", time_limit_ms=30)
    assert server.metric("stribe_searches_total") == before + 1
    assert lines[0]["best_move"] + lines[-1]["best_move"] == 11


def test_each_item_has_its_own_time(stribe, monkeypatch, tmp_path):
    """The items queue for one thread. Their budgets lose the time in a group, but not the wait.

    The command shares its runner with the route, and runs where the budgets can be seen.
    """
    granted, create, search = {}, Budget.__init__, Connect4Task.search

    def record(budget, *, seconds=None):
        granted[budget] = seconds
        create(budget, seconds=seconds)

    def spend_five_ms(_tasks, known, _budget, _seconds_each):
        return [Attempt(result, 0, 0.005) for result in known]

    def search_alone(task, known, budget):
        alone.append(granted[budget])
        return search(task, known, budget)

    alone = []
    monkeypatch.setattr(Budget, "__init__", record)
    monkeypatch.setattr(Connect4Task, "search_group", spend_five_ms)
    monkeypatch.setattr(Connect4Task, "search", search_alone)
    (tmp_path / "in").write_text("1\n2\n3\n4\n5\n")
    options = ("--what", "solve", "--board", "10x7", "--time-limit-ms", 20, "--threads", 1)
    assert stribe("batch", tmp_path / "in", *options, "--notation", "auto")[0] == 0
    assert alone == pytest.approx([0.015] * 5)

    def spend_four_ms_in_bulk(games, _budget, _seconds_each):
        games.rows["nanoseconds"] = 4_000_000
        return True

    monkeypatch.setattr(PlainGames, "search", spend_four_ms_in_bulk)
    assert stribe("batch", tmp_path / "in", *options)[0] == 0
    assert alone[5:] == pytest.approx([0.016] * 5)


def test_easy_items_share_kernel_calls_and_keep_their_own_scores(stribe, monkeypatch, tmp_path):
    sizes, search_group = [], Connect4Task.search_group

    def record(tasks, *arguments):
        sizes.append(len(tasks))
        return search_group(tasks, *arguments)

    monkeypatch.setattr(Connect4Task, "search_group", record)
    monkeypatch.setattr(runner, "_READING_SECONDS", 60)
    cases = [case for board in (Board(), Board(6, 5)) for case in known_cases(board)[:100]]
    random.Random(1).shuffle(cases)
    items = [{"position": str(c.position), "board": str(c.position.board)} for c in cases]
    (tmp_path / "in").write_text(json.dumps(items))
    options = ("--time-limit-ms", AMPLE_MS, "--output", tmp_path / "out")
    assert stribe("batch", tmp_path / "in", *options)[0] == 0
    answers = map(json.loads, (tmp_path / "out").read_text().splitlines())
    scores = [{move["column"]: move["score"] for move in each["moves"]} for each in answers]
    assert scores == [case.columns for case in cases]
    assert max(sizes) > 16


def test_a_client_may_send_100_000_items_before_it_reads(server):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=90)
    connection.request("POST", "/v1/batch?what=position", f"{EXAMPLE}\n" * 100_000)
    assert sum(1 for _ in connection.getresponse()) == 100_000


def test_it_takes_every_thread_yields_them_and_stops_with_its_client(server):
    with server.client.stream("POST", "/v1/batch", params=ENDLESS, content=OPENINGS):
        wait_for(lambda: server.metric("stribe_busy_threads") == 2)
        asked = server.get("/v1/solve", position="44352", time_limit_ms=30_000)
        assert asked.json()["search"]["complete"]
        assert batch(server, "443521", what="solve", time_limit_ms=30_000)[0]["search"]["complete"]
    wait_for(lambda: server.metric("stribe_busy_threads") == 0)


@pytest.mark.unix
def test_a_stream_that_a_shutdown_cuts_does_not_look_whole():
    with running("--table-mb", "8") as server:
        with server.client.stream("POST", "/v1/batch", params=ENDLESS, content=OPENINGS) as stream:
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(httpx.RemoteProtocolError):
                stream.read()
        assert server.process.wait(30) == 0


@pytest.mark.parametrize(
    ("query", "body", "status"),
    [
        ("what=all", "4", 400),
        ("board=99x9", "4", 422),
        ("time_limit_ms=60001", "4", 400),
        ("", '["4"', 400),
    ],
)
def test_a_fault_of_the_whole_batch_comes_before_any_line(server, query, body, status):
    assert server.client.post(f"/v1/batch?{query}", content=body).status_code == status


def test_too_large_a_body_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=30)
    connection.request("POST", "/v1/batch", headers={"Content-Length": str(MAX_BATCH_BYTES + 1)})
    assert connection.getresponse().status == 413


def steps_of(text, *pairs):
    """Run a batch, and return how far it has read and written at each turn of the event loop."""
    backend, file, written = Backend(Settings(threads=1, table_mb=8)), io.BytesIO(text), []

    async def run():
        count = text.count(b"\n")
        job = BatchJob(open_input(file, BatchSpec.of(pairs)), count, range(count), "")
        async for chunk in runner.results(backend, job):
            written.extend(chunk.text.splitlines())

    async def watch():
        batch, steps = asyncio.create_task(run()), [(0, 0)]
        while not batch.done():
            await asyncio.sleep(0)
            if (step := (file.tell(), len(written))) != steps[-1]:
                steps.append(step)
        await batch
        return steps

    with closing(backend):
        return asyncio.run(watch())


def test_a_batch_does_not_read_far_ahead_of_a_slow_item():
    slow = b'{"board": "10x7", "time_limit_ms": 1000}\n'
    large = json.dumps({"id": "x" * 60_000, "position": "121212"}).encode() + b"\n"
    steps = steps_of(slow + large * 200, ("what", "solve"))
    assert steps[-1][1] == 201
    assert max(read - written * len(large) for read, written in steps) < 3 * 2**20


def test_a_body_that_the_disk_cannot_take_gets_a_503():
    resource = pytest.importorskip("resource")
    with running("--table-mb=8") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2**20, 2**20))
        for _ in range(10):  # This is more than one client may have open.
            refused = server.client.post("/v1/batch", content=b"#" * 2**21)
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
            assert "no room on its disk" in refused.json()["detail"]
        assert server.client.post("/v1/batch?what=position", content=b"4").json()["last"]


@pytest.mark.parametrize("what", ["position", "solve"])
def test_an_item_that_cannot_be_written_fails_alone(server, what):
    body, options = b"id,position\n+2AA-,4453321\nb,4\n", {"what": what, "encoding": "utf-7"}
    reply = server.client.post("/v1/batch", params=options, content=body)
    first, second = map(json.loads, reply.text.splitlines())
    assert (first["error"]["code"], second["position"]) == ("invalid_request", "4")


def test_a_search_that_breaks_fails_only_its_own_item(stribe, monkeypatch, tmp_path):
    def broken(*_arguments):
        raise RuntimeError

    monkeypatch.setattr(Connect4Task, "search_group", broken)
    monkeypatch.setattr(Connect4Task, "search", broken)
    (tmp_path / "in").write_text("4453\n1212121\n")
    output = stribe("batch", tmp_path / "in", "--notation", "auto")[1]
    first, second = map(json.loads, output.splitlines())
    assert (first["error"]["code"], second["winner"]) == ("internal_error", "red")
