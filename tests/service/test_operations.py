"""These tests cover probes, metrics and CORS, and how a real process handles load and signals."""

import json
import re
import signal
import socket
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.games import DATA, EXAMPLE
from tests.support.server import AMPLE_MS, running, wait_for

ORIGIN = "https://app.example"
TRACE, SPAN = "0123456789abcdef" * 2, "fedcba9876543210"
ENDLESS = {"board": "10x7", "time_limit_ms": 3_600_000}
ONE_THREAD = ("--threads=1", "--queue-size=1", "--table-mb=8", "--max-time-limit-ms=3600000")


@pytest.fixture(scope="module")
def small_server():
    with running(*ONE_THREAD, "--cors-origins", f"{ORIGIN}/, http://localhost:3000") as started:
        yield started


@contextmanager
def endless_search(server, moves, method="GET"):
    """Start a search that never ends, and hang up at the end of the block."""
    host, port = server.url.removeprefix("http://").split(":")
    request = server.client.build_request(
        method,
        "/v1/solve",
        **{"params" if method == "GET" else "json": ENDLESS | {"position": moves}},
    )
    head = f"{method} {request.url.raw_path.decode()} HTTP/1.1\r\nHost: {host}\r\n"
    with socket.create_connection((host, int(port))) as client:
        client.sendall(
            f"{head}Content-Length: {len(request.content)}\r\n\r\n".encode() + request.content
        )
        yield


def wait_until(server, busy, queued):
    names = ("stribe_busy_threads", "stribe_queue_depth")
    wait_for(lambda: tuple(map(server.metric, names)) == (busy, queued))


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_probes(server, path):
    assert server.get(path).json() == {"status": "ok"}


def test_the_release_shows_wherever_an_operator_looks(server):
    version = tomllib.loads((DATA.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    assert server.get("/v1/games").json()["version"] == version
    assert json.loads(server.log.read_text().splitlines()[0])["version"] == version
    assert server.metric("stribe_build_info", version=version) == 1


@pytest.mark.parametrize(
    ("headers", "logged"),
    [
        ([f"00-{TRACE}-{SPAN}-01"], TRACE),
        ([f"01-{TRACE}-{SPAN}-00-more"], TRACE),
        ([], None),
        ([f"00-{TRACE}-{SPAN}-01-"], None),
        ([f"01-{TRACE}-{SPAN}-01more"], None),
        ([f"ff-{TRACE}-{SPAN}-01"], None),
        ([f"00-{'0' * 32}-{SPAN}-01"], None),
        ([f"00-{TRACE}-{'0' * 16}-01"], None),
        ([f"00-{TRACE.upper()}-{SPAN}-01"], None),
        ([f'00-{TRACE[1:]}"-{SPAN}-01'], None),
        ([f"00-{TRACE}-{SPAN}-01"] * 2, None),
    ],
)
def test_a_valid_traceparent_gives_the_log_line_its_trace_id(server, headers, logged):
    answer = server.client.get("/v1/position", headers=[("traceparent", each) for each in headers])
    request_id = answer.raise_for_status().headers["x-request-id"]
    line = wait_for(lambda: re.search(f".*{request_id}.*\n", server.log.read_text()))[0]
    assert json.loads(line).get("trace_id") == logged


def test_metrics_count_what_happened(server):
    series = [
        ("stribe_http_requests_total", {"route": "/v1/solve", "status": "200"}),
        ("stribe_http_request_duration_seconds_count", {"route": "/v1/solve", "status": "422"}),
        ("stribe_searches_total", {"board": "6x5", "result": "exact"}),
        ("stribe_searches_total", {"board": "other", "result": "unfinished"}),
        ("stribe_queue_wait_seconds_count", {}),
        ("stribe_cache_misses_total", {}),
        ("stribe_cache_entries", {}),
        ("stribe_search_nodes_total", {}),
    ]
    before = [server.metric(name, **labels) for name, labels in series]
    answers = [
        server.get("/v1/solve", board="6x5", position="11223", time_limit_ms=60_000),
        server.get("/v1/solve", board="11x9", time_limit_ms=5),
    ]
    server.get("/v1/solve", position="0")
    nodes = sum(answer.json()["search"]["nodes"] for answer in answers)
    after = [server.metric(name, **labels) for name, labels in series]
    assert [b - a for a, b in zip(before, after, strict=True)] == [2, 1, 1, 1, 2, 2, 2, nodes]
    assert server.metric("stribe_cache_size_bytes") > 0


def test_clients_cannot_add_metric_labels(server):
    server.get("/unheard-of")
    server.get("/docs/assets/unheard-of")
    server.client.request("PROPFIND", "/v1/solve")
    text = server.get("/metrics").text
    assert "unheard-of" not in text
    assert "PROPFIND" not in text


@pytest.mark.parametrize("path", ["/v1/position", "/v1/position?position=0", "/nothing"])
def test_cors_is_open_even_on_answers_that_a_proxy_may_pass_on(server, path):
    assert server.client.get(path).headers["access-control-allow-origin"] == "*"


def test_a_preflight_allows_a_json_post(server):
    asked = {
        "access-control-request-method": "POST",
        "access-control-request-headers": "content-type",
    }
    response = server.client.options("/v1/solve", headers={"origin": ORIGIN, **asked})
    assert response.is_success
    assert "POST" in response.headers["access-control-allow-methods"]
    assert response.headers["access-control-allow-headers"] == "content-type"


@pytest.mark.parametrize(("origin", "allowed"), [(ORIGIN, ORIGIN), ("https://other.example", None)])
def test_cors_can_be_limited(small_server, origin, allowed):
    headers = small_server.client.get("/v1/position", headers={"origin": origin}).headers
    assert headers.get("access-control-allow-origin") == allowed
    assert headers["vary"] == "Accept, Origin"


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_client_that_leaves_stops_its_search_or_leaves_the_queue(small_server, method):
    with endless_search(small_server, "1", method):
        with endless_search(small_server, "2", method):
            wait_until(small_server, busy=1, queued=1)
        wait_until(small_server, busy=1, queued=0)
    wait_until(small_server, busy=0, queued=0)


def test_with_every_thread_busy(small_server):
    small_server.get("/v1/analysis", position=EXAMPLE, time_limit_ms=AMPLE_MS)
    with endless_search(small_server, "1"):
        wait_until(small_server, busy=1, queued=0)
        patient = small_server.get("/v1/solve", position="4453", time_limit_ms=AMPLE_MS).json()
        assert patient["evaluation"]["exact"]
        hasty = small_server.get("/v1/solve", position="12121", board="9x7", time_limit_ms=1).json()
        assert (hasty["best_move"], hasty["search"]["complete"]) == (1, False)

        with endless_search(small_server, "2"):
            wait_until(small_server, busy=1, queued=1)
            refused = small_server.get("/v1/solve", position="3")
            assert (refused.status_code, refused.json()["code"]) == (503, "overloaded")
            assert refused.headers["retry-after"] == "1"
            assert small_server.get("/v1/position", position="3").is_success
            assert small_server.get("/v1/solve", position="1212121").is_success
            assert small_server.get("/v1/solve", position=EXAMPLE).json()["evaluation"]["exact"]
    wait_until(small_server, busy=0, queued=0)


@pytest.mark.parametrize(
    ("stop", "drain", "least_wait"), [(signal.SIGTERM, 1, 0.99), (signal.SIGINT, 3600, 0)]
)
@pytest.mark.unix
def test_a_signal_ends_searches_with_their_bounds(stop, drain, least_wait):
    """SIGTERM lets them run until the drain is over, and Ctrl-C skips the drain."""
    flags = (*ONE_THREAD, f"--drain-seconds={drain}")
    with ThreadPoolExecutor() as pool, running(*flags, stop=stop) as server:
        asked = [pool.submit(server.get, "/v1/solve", position=moves, **ENDLESS) for moves in "12"]
        wait_until(server, busy=1, queued=1)
        signalled = time.monotonic()
        server.process.send_signal(stop)
        assert [each.result().json()["evaluation"]["exact"] for each in asked] == [False, False]
        assert time.monotonic() - signalled >= least_wait
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log.read_text()
