"""Bots limit a search by a game clock or by nodes, or follow it live."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stribe import InvalidArgumentError, Position, Solver
from stribe.connect4.search.heuristic.clock import GameClock
from stribe_service.api.compat import kaggle
from tests.support.games import EXAMPLE
from tests.support.server import AMPLE_MS, STRIBE, clean_environment, running, wait_for

OPEN = {"board": "9x7", "position": "4534"}
EVENTS = {"accept": "text/event-stream"}
HOUR_MS = 3_600_000


def without_time(answer):
    return answer | {"search": answer["search"] | {"elapsed_ms": None}}


def test_a_forced_move_needs_next_to_no_search(server):
    question = {"board": "9x7", "position": "12121", "time_limit_ms": AMPLE_MS}
    hint = server.get("/v1/hint", **question, evaluate="false").json()
    assert (hint["column"], hint["search"]["complete"]) == (1, True)
    assert (hint["search"]["nodes"] < 1000, hint["evaluation"]["outcome"]) == (True, "unknown")


@given(st.integers(0, 10**7), st.integers(0, 10**5), st.integers(1, 120))
def test_a_move_never_plans_for_the_whole_clock(clock_ms, increment_ms, empty_cells):
    clock = GameClock.of(clock_ms, increment_ms)
    assert 0 <= clock.usual_seconds(empty_cells) <= clock.most_seconds <= clock_ms / 1000
    assert clock_ms / 1000 - clock.most_seconds >= min(0.2, clock_ms / 2000)


@pytest.mark.parametrize("route", ["hint", "solve"])
def test_a_proved_outcome_ends_a_search_with_hours_on_the_clock(server, route):
    """The bundled book proves the win, and its exact score would take the longest limit."""
    answer = server.get(f"/v1/{route}", board="8x7", clock_ms=HOUR_MS).json()
    assert (answer["evaluation"]["outcome"], answer["evaluation"]["exact"]) == ("win", False)
    assert answer["search"]["nodes"] < 20_000_000


@pytest.mark.parametrize("clock_ms", [0, 1, 400])
def test_any_clock_gets_a_move(server, clock_ms):
    hint = server.get("/v1/hint", **OPEN, clock_ms=clock_ms, increment_ms=50).json()
    assert hint["column"] in hint["legal_moves"]
    assert server.get("/v1/solve", position=EXAMPLE, clock_ms=HOUR_MS).json()["evaluation"]["exact"]


def test_kaggle_spends_overage_time_only_if_there_is_some(server):
    def nodes(overage):
        seen = {"board": [0] * 70, "mark": 1, "remainingOverageTime": overage}
        rules = {"columns": 10, "rows": 7, "actTimeout": 0}
        before = server.metric("stribe_search_nodes_total")
        server.client.post("/kaggle", json={"state": {"observation": seen}, "configuration": rules})
        return server.metric("stribe_search_nodes_total") - before

    assert nodes(0) < 5000 < nodes(60)


@pytest.mark.parametrize("overage", [0.01, 0.2, 2, 60])
def test_kaggle_plans_to_use_a_part_of_any_overage_time(overage):
    seen = {"board": [0] * 42, "mark": 1, "remainingOverageTime": overage}
    asked = {"state": {"observation": seen}, "configuration": {"actTimeout": 0}}
    _, clock = kaggle._read(json.dumps(asked).encode())
    assert 0 < clock.usual_seconds(42) <= clock.most_seconds < overage / 2


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"increment_ms": 5}, "needs clock_ms"),
        ({"clock_ms": 5, "node_limit": 5}, "only one"),
        ({"node_limit": 10**9}, "20000000"),
        ({"node_limit": 10**7, "time_limit_ms": 20}, "Time ran out before node_limit"),
    ],
)
def test_limits_that_cannot_be_kept_are_refused(server, question, words):
    assert words in server.get("/v1/solve", **OPEN, **question).json()["detail"]


@pytest.mark.parametrize("route", ["solve", "analysis", "hint", "review"])
def test_a_node_limit_gives_one_answer_whatever_else_happens(server, stribe, tmp_path, route):
    def ask(limit):
        return server.get(f"/v1/{route}", **OPEN, **limit).json()

    limited = {"node_limit": 150_000}
    first = without_time(ask(limited))
    assert 150_000 * 0.8 < first["search"]["nodes"] < 152_000
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(ask, [limited, {"time_limit_ms": 150}] * 4))[::2]
    (tmp_path / "in").write_text(OPEN["position"])
    flags = ("--what", route, "--board=9x7", "--node-limit=150000", "--threads=1")
    line = json.loads(stribe("batch", tmp_path / "in", *flags)[1])
    answers.append({name: line[name] for name in first})
    assert [without_time(answer) for answer in answers] == [first] * 5


def test_the_library_has_the_same_node_limit(server):
    solver, position = Solver(8, threads=2, books=False), Position.parse("4534", "9x7")
    served = server.get("/v1/solve", **OPEN, node_limit=50_000).json()
    for _ in range(2):
        found = solver.solve(position, node_limit=50_000)
        assert list(found.expected_line) == served["expected_line"]
        assert found.evaluation.estimate == served["evaluation"]["estimate"]
    with pytest.raises(InvalidArgumentError, match="node_limit"):
        solver.solve(position, node_limit=0)


def test_a_node_limit_counts_against_the_quota():
    with running(
        "--table-mb=8", "--key-seconds-per-minute=0.001", "--api-keys=a-long-key"
    ) as keyed:
        asked = {"params": OPEN | {"node_limit": 100_000}, "headers": {"x-api-key": "a-long-key"}}
        assert [keyed.client.get("/v1/solve", **asked).status_code for _ in range(2)] == [200, 429]


def events_of(client, url, question):
    with client.stream("GET", url, params=question, headers=EVENTS) as response:
        assert response.headers["content-type"] == EVENTS["accept"]
        yield from (json.loads(line[5:]) for line in response.iter_lines() if line[:5] == "data:")


@pytest.mark.parametrize("route", ["solve", "analysis"])
def test_events_are_whole_answers_whose_bounds_only_tighten(server, route):
    question = {"board": "10x7", "position": "5,6,5", "time_limit_ms": 1000}
    answers = list(events_of(server.client, f"/v1/{route}", question))
    assert 2 <= len(answers) <= 6
    lows, highs = ([a["evaluation"][name] for a in answers] for name in ("min_score", "max_score"))
    assert (lows, highs) == (sorted(lows), sorted(highs, reverse=True))
    for answer in answers:
        assert answer["expected_line"][0] == answer["best_move"]
        assert len(Position([5, 6, 5, *answer["expected_line"]], "10x7").moves) > 4


@pytest.mark.parametrize("route", ["analysis", "popout/solve"])
def test_the_last_event_is_the_plain_answer_even_if_that_is_cached(server, route):
    question = {"position": "121212", "time_limit_ms": AMPLE_MS}
    plain = [server.get(f"/v1/{route}", **question).json() for _ in range(3)][-1]
    *_, last = events_of(server.client, f"/v1/{route}", question)
    assert last | {"search": None} == plain | {"search": None}
    assert "expected_line" not in last


def test_an_error_before_the_first_event_has_its_status(server):
    for position in ("9", "r......"):
        response = server.client.get("/v1/solve", params={"position": position}, headers=EVENTS)
        assert (response.status_code, response.json()["status"]) == (422, 422)


def test_events_come_while_the_search_runs_and_leaving_stops_it():
    with running("--table-mb=8", "--max-time-limit-ms", str(HOUR_MS)) as server:
        events = events_of(server.client, "/v1/analysis", OPEN | {"time_limit_ms": HOUR_MS})
        assert not next(events)["search"]["complete"]
        assert server.metric("stribe_busy_threads") == 1
        events.close()
        wait_for(lambda: server.metric("stribe_busy_threads") == 0)


def interrupted(*command):
    """Press Ctrl-C half a second after the first line of a command."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=clean_environment())
    try:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        process.send_signal(signal.SIGINT)
        return process.communicate(timeout=60)[0], process.returncode
    finally:
        process.kill()


@pytest.mark.parametrize("method", ["solve", "analyse"])
@pytest.mark.unix
def test_ctrl_c_stops_the_library(method):
    script = f"""
from stribe import *
(solver := Solver(8, threads=2)).prepare("10x7")
try:
    print(flush=True)
    solver.{method}(Position([], "10x7"))
except KeyboardInterrupt:
    print(solver.solve(Position.parse("121212")).best_move)
"""
    assert interrupted(sys.executable, "-c", script) == ("1\n", 0)


def test_a_terminal_shows_progress_and_ctrl_c_prints_what_is_proved():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = STRIBE, "analyse", "--board=10x7", f"--time-limit-ms={HOUR_MS}", "--table-mb=8"
    environment, shown = clean_environment(TERM="xterm"), b""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment)
    os.close(theirs)
    try:
        while b"Expected play" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        assert b"proven bounds" in process.communicate(timeout=60)[0]
        assert process.returncode == 130
    finally:
        process.kill()
        os.close(ours)
