"""A real process must cope with greedy, slow and oversized requests, and with restarts."""

import csv
import os
import signal
import socket
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import httpx
import pytest

from stribe_service.cgroups import compiler_processes, fitting_table_mb, usable_cpus
from tests.support.games import DATA, EXAMPLE
from tests.support.programs import free_port, started
from tests.support.server import STRIBE, running, wait_for

HOUR = "time_limit_ms=3600000"
HARD = f"position={(DATA / '8x7/hard.txt').read_text().split()[0]}&board=8x7"
GREEDY = {"x-forwarded-for": "192.0.2.1"}
SIX_PLACES = ("--threads=1", "--queue-size=5", "--table-mb=64", "--max-time-limit-ms=3600000")
LONG_DRAIN = ("--table-mb=8", "--drain-seconds=3600", "--max-time-limit-ms=3600000")


@pytest.fixture(scope="module")
def strict():
    with running(*SIX_PLACES, "--cache-mb", "0", "--trusted-proxies", "127.0.0.0/8") as server:
        yield server


@pytest.fixture(scope="module")
def impatient():
    with running("--table-mb", "8", "--request-timeout-seconds", "0.2") as server:
        yield server


@contextmanager
def sending(server, text):
    """Open a connection whose first bytes are there by the time that the server accepts it."""
    with socket.socket() as client:
        client.settimeout(30)
        with server.paused():
            client.connect(("127.0.0.1", httpx.URL(server.url).port))
            client.sendall(text.encode())
        yield client


def status_of_only_reply(server, text):
    """Return the status that came before the server hung up, or None if it said nothing."""
    with sending(server, text) as client:
        reply = client.makefile("rb").read()
    assert reply.count(b"HTTP/1.1") == bool(reply)
    return int(reply[9:12]) if reply else None


@contextmanager
def greed(server, *targets):
    """Keep one client's endless requests open for the length of the block."""
    head = "HTTP/1.1\r\nHost: s\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: 6\r\n\r\n1\n2\n3\n"
    with ExitStack() as stack:
        yield [stack.enter_context(sending(server, f"{target} {head}")) for target in targets]
    wait_for(lambda: server.metric("stribe_busy_threads") == 0)


def test_a_client_that_fills_the_queue_starves_no_other(strict):
    with greed(strict, *[f"GET /v1/solve?board=12x9&position={n}&{HOUR}" for n in range(1, 7)]):
        wait_for(lambda: strict.metric("stribe_queue_depth") == 5)
        refused = strict.client.get("/v1/solve?position=4", headers=GREEDY)
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert strict.client.get(f"/v1/solve?{HARD}&{HOUR}").json()["evaluation"]["exact"]
        assert '"exact":true' in strict.client.post(f"/v1/batch?{HOUR}", content=EXAMPLE).text


def test_a_clients_batches_starve_no_other(strict):
    with greed(strict, *[f"POST /v1/batch?board=10x7&{HOUR}"] * 8) as batches:
        assert all(batch.recv(12) == b"HTTP/1.1 200" for batch in batches)
        assert strict.client.post("/v1/batch", content="4", headers=GREEDY).status_code == 503
        assert strict.client.get(f"/v1/solve?{HARD}&{HOUR}").json()["evaluation"]["exact"]
        assert '"exact":true' in strict.client.post(f"/v1/batch?{HOUR}", content=EXAMPLE).text


def test_sixty_searches_at_once_are_each_answered_or_refused():
    """No search ends before the signal, so exactly six of them find a place."""
    positions = [f"{n % 6 + 1},{n // 6 + 1}" for n in range(60)]
    with ThreadPoolExecutor(60) as pool, running(*SIX_PLACES) as server:
        urls = [f"/v1/solve?board=12x9&position={position}&{HOUR}" for position in positions]
        asked = [pool.submit(server.client.get, url) for url in urls]
        wait_for(lambda: sum(each.done() for each in asked) >= 54)
        server.process.terminate()
        answers = [each.result() for each in asked]
    assert Counter(answer.status_code for answer in answers) == {200: 6, 503: 54}
    assert all(answer.json()["best_move"] for answer in answers if answer.is_success)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", None),
        ("\r\n", None),
        ("GET /v1/posi", 408),
        ("GET /healthz HTTP/1.1\r\nHost: s\r\n", 408),
        ("POST /v1/solve HTTP/1.1\r\nHost: s\r\nContent-Length: 9\r\n\r\n{", 408),
        ("POST /v1/batch HTTP/1.1\r\nHost: s\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n4\r\n", 408),
    ],
)
def test_a_slow_request_is_cut_off(impatient, text, status):
    assert status_of_only_reply(impatient, text) == status


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("POST /v1/solve HTTP/1.1\r\nHost: s\r\nContent-Length: 999999999\r\n\r\n", 413),
        pytest.param("GET / HTTP/1.1\r\nX: ".ljust(2**16, "x"), 431, id="a long header"),
        pytest.param("GET /".ljust(2**16, "x"), 431, id="a long URL"),
        pytest.param("GET / HTTP/1.1\r\n" + "a:b\r\n" * 300, 431, id="many headers"),
        pytest.param(
            "GET /healthz HTTP/1.1\r\n" + "a:b\r\n" * 300 + "\r\n", 431, id="a whole head"
        ),
    ],
)
def test_an_oversized_request_is_cut_off(impatient, text, status):
    assert status_of_only_reply(impatient, text) == status


def test_a_trickle_does_not_keep_a_connection(impatient):
    head = "POST /v1/batch HTTP/1.1\r\nHost: s\r\nContent-Length: 99999\r\n\r\n"
    with sending(impatient, head) as client:
        client.settimeout(0.02)
        for _ in range(1500):
            with suppress(TimeoutError):
                client.sendall(b"4")
                assert client.recv(12) == b"HTTP/1.1 408"
                return
    pytest.fail("it was never cut off")


def test_a_long_search_is_not_taken_for_a_slow_request(impatient):
    body = '{"board": "10x7", "time_limit_ms": 1000}'
    head = f"POST /v1/solve HTTP/1.1\r\nHost: s\r\nContent-Length: {len(body)}\r\n\r\n"
    with sending(impatient, head + body) as client:
        assert client.recv(12) == b"HTTP/1.1 200"


def test_sigterm_turns_unready_and_serves_on_until_ctrl_c():
    """The drain outlasts the test. test_operations.py has one that comes to its end."""
    with running(*LONG_DRAIN, stop=signal.SIGINT) as server:
        with sending(server, f"GET /v1/solve?board=10x7&{HOUR} HTTP/1.1\r\nHost: s\r\n\r\n"):
            wait_for(lambda: server.metric("stribe_busy_threads"))
            server.process.send_signal(signal.SIGTERM)
            wait_for(lambda: "Shutting down in" in server.log.read_text())
            assert server.get("/readyz").status_code == 503
            answer = server.client.get(f"/v1/solve?position={EXAMPLE}&{HOUR}").json()
            assert answer["evaluation"]["exact"]
            assert server.get("/healthz").is_success
            wait_for(lambda: server.metric("stribe_busy_threads") == 1)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def test_an_upload_that_outlasts_the_shutdown_gets_a_503():
    head = "POST /v1/batch HTTP/1.1\r\nHost: s\r\nContent-Length: 99\r\n\r\n4"
    flags = "--table-mb=8", "--request-timeout-seconds=600"
    with running(*flags) as server, sending(server, head) as client:
        assert server.get("/healthz").is_success
        server.process.terminate()
        assert client.recv(12) == b"HTTP/1.1 503"
        assert server.process.wait(30) == 0


def test_a_rolling_restart_behind_a_proxy_fails_no_request(tmp_path):
    """A pod drains for as long as the proxy takes to let go of it, and is then told to leave."""
    front, ports, done = free_port(), (free_port(), free_port()), threading.Event()
    (tmp_path / "proxy.cfg").write_text(
        f"listen stribe\n bind 127.0.0.1:{front}\n mode http\n retries 0\n timeout connect 20s\n"
        " timeout client 60s\n timeout server 60s\n timeout check 20s\n"
        " option httpchk GET /readyz\n http-response set-header x-pod %s\n stats uri /stats\n"
        + "".join(f" server {p} 127.0.0.1:{p} check inter 100ms fall 1 rise 1\n" for p in ports)
    )
    proxy, served = f"http://127.0.0.1:{front}", []

    def load(question):
        with httpx.Client(base_url=proxy, trust_env=False, timeout=60) as client:
            while not done.wait(0.005):
                response = client.post("/v1/solve", json=question).raise_for_status()
                served.append(int(response.headers["x-pod"]))

    def pod(port):
        return running(*LONG_DRAIN, "--port", str(port), stop=signal.SIGINT)

    def is_let_go(port):
        rows = csv.DictReader(httpx.get(f"{proxy}/stats;csv", trust_env=False).text.splitlines())
        row = next(row for row in rows if row["svname"] == str(port))
        return (row["status"], row["scur"]) == ("DOWN", "0")

    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        pods = [stack.enter_context(pod(port)) for port in ports]
        stack.enter_context(
            started("haproxy", "-db", "-f", "proxy.cfg", port=front, folder=tmp_path)
        )
        questions = [{"position": EXAMPLE}, {"board": "10x7", "time_limit_ms": 100}] * 2
        clients = [pool.submit(load, question) for question in questions]
        try:
            for old, port in zip(pods, ports, strict=True):
                old.process.terminate()
                wait_for(partial(is_let_go, port))
                old.process.send_signal(signal.SIGINT)
                assert old.process.wait(30) == 0
                served.clear()
                stack.enter_context(pod(port))
                wait_for(lambda: served.count(port) > 20 or any(c.done() for c in clients))  # noqa: B023
        finally:
            done.set()
        assert [client.result() for client in clients] == [None] * 4


@pytest.mark.parametrize(
    ("groups", "files", "cpus", "table_mb"),
    [
        ("0::/", {"cpu.max": "50000 100000", "memory.max": 640 * 2**20}, 1, 64),
        ("0::/a/b", {"a/cpu.max": "250000 100000", "a/b/cpu.max": "max 100000"}, 3, 256),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 64, 256),
        ("0::/", {"memory.max": 2**28}, 64, 16),
        (
            "3:cpu,cpuacct:/gone",
            {"cpu/cpu.cfs_quota_us": 400000, "cpu/cpu.cfs_period_us": 100000},
            4,
            256,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, 64, 256),
        ("4:memory:/gone", {"memory/memory.limit_in_bytes": 768 * 2**20}, 64, 128),
    ],
)
def test_limits_are_read_from_control_groups(tmp_path, monkeypatch, groups, files, cpus, table_mb):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    in_groups = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **in_groups}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert (usable_cpus(tmp_path), fitting_table_mb(tmp_path)) == (cpus, table_mb)


@pytest.mark.parametrize(("memory_mb", "processes"), [(512, 1), (768, 1), (1024, 2), (8192, 4)])
def test_compilers_fit_the_memory_limit(tmp_path, monkeypatch, memory_mb, processes):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    files = {"proc/self/cgroup": "0::/", "sys/fs/cgroup/memory.max": str(memory_mb * 2**20)}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert compiler_processes(tmp_path) == processes


def test_a_process_follows_its_containers_limits(tmp_path):
    """In its own mount namespace, the process sees a test folder in place of the control groups."""
    files = {"cpu.max": "100000 100000", "cpu.cfs_quota_us": 1000, "cpu.cfs_period_us": 1000}
    (tmp_path / "cpu").mkdir()
    (tmp_path / "memory").mkdir()
    for name, text in files.items():
        (tmp_path / ("cpu" if "cfs" in name else "") / name).write_text(str(text))
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        (tmp_path / name).write_text(str(600 * 2**20))
    script = f'mount --bind {tmp_path} /sys/fs/cgroup && exec "$@"'
    inside = ["unshare", "--mount", "sh", "-c", script, "-"]
    if subprocess.run(["env", *inside, "true"], check=False).returncode:
        pytest.skip("this user cannot make a mount namespace")
    with running(command=[*inside, STRIBE, "serve", "--port", "0"]) as server:
        assert "1 threads and a table of 44 MiB" in server.log.read_text()
