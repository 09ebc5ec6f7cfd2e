"""The server works with real clients' habits, and bounds what connections can make it hold."""

import asyncio
import json
import resource
import shutil
import socket
import subprocess
from contextlib import ExitStack, suppress
from unittest.mock import Mock

import httpx
import pytest

from stribe_service.api.connections import MAX_BUFFERED_BYTES, MAX_CONNECTIONS
from stribe_service.api.framing import _OneWrite
from stribe_service.search.coordinator import MAX_WAITING
from tests.support.server import running, wait_for

ENDLESS = b"GET /v1/solve?board=12x9&time_limit_ms=3600000 HTTP/1.1\r\nHost: s\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: s\r\n\r\n"
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"


@pytest.fixture(scope="module")
def patient():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2 * MAX_CONNECTIONS), limits[1]))
    flags = ("--table-mb=8", "--max-time-limit-ms=3600000", "--request-timeout-seconds=600")
    with running(*flags) as server:
        yield server


@pytest.fixture
def connect(patient):
    def new(data=b""):
        address = ("127.0.0.1", httpx.URL(patient.url).port)
        client = stack.enter_context(socket.create_connection(address, timeout=60))
        client.sendall(data)
        return client

    with ExitStack() as stack:
        yield new
    wait_for(lambda: patient.metric("stribe_busy_threads") == 0)


def read_reply(stream):
    """Return the status, the headers and the body of a reply that has a length."""
    status, headers = int(stream.readline().split()[1]), {}
    while line := stream.readline().strip():
        headers.update([line.decode().split(": ", 1)])
    return status, headers, stream.read(int(headers["content-length"]))


def post(position, *, chunked=False, extra=b""):
    body = json.dumps({"position": position}).encode()
    head = b"POST /v1/position HTTP/1.1\r\nHost: s\r\n" + extra
    if chunked:
        return head + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)
    return head + b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("lines", [2, 30_000])
def test_curl_offers_http2_and_is_served(patient, lines):
    command = ["curl", "-sf", "--noproxy", "*", "--http2", "--data-binary", "@-"]
    url = f"{patient.url}/v1/batch?what=position"
    answer = subprocess.check_output([*command, url], input=b"4453\n" * lines)
    assert answer.count(b'"position":"4453"') == lines


@pytest.mark.parametrize("size", [1, 7, 10**6])
def test_requests_sent_ahead_are_answered_in_order_however_they_are_split(connect, size):
    kinds = [{}, {"chunked": True}, {"extra": H2C}, {"chunked": True, "extra": H2C}]
    positions = [str(n % 7 + 1) for n in range(2000 if size > 7 else 8)]
    data = b"".join(post(each, **kinds[n % 4]) for n, each in enumerate(positions))
    client = connect()
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send():
        for start in range(0, len(data), size):
            client.sendall(data[start : start + size])

    def receive():
        with client.makefile("rb") as stream:
            return [json.loads(read_reply(stream)[2])["position"] for _ in positions]

    async def both():
        return await asyncio.gather(asyncio.to_thread(send), asyncio.to_thread(receive))

    assert asyncio.run(both())[1] == positions


def test_requests_behind_a_slow_one_are_left_unread(patient, connect):
    client, sent = connect(ENDLESS), 0
    wait_for(lambda: patient.metric("stribe_busy_threads"))
    before = patient.memory_mib("VmRSS")
    client.settimeout(0.5)
    with suppress(TimeoutError):
        while sent < 2**26:
            sent += client.send(HEALTH * 1000)
    assert sent < 2**25
    assert patient.memory_mib("VmRSS") - before < 16
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, bytes([1, 0, 0, 0, 0, 0, 0, 0]))


def test_a_search_stops_when_its_client_leaves_after_sending_ahead(patient, connect):
    client = connect(ENDLESS + HEALTH)
    wait_for(lambda: patient.metric("stribe_busy_threads"))
    client.close()
    wait_for(lambda: patient.metric("stribe_busy_threads") == 0)


def test_endless_trailers_are_refused(connect):
    head = post("4", chunked=True).removesuffix(b"\r\n")
    with connect(head + b"X: ".ljust(2**16 + 2**11, b"x")).makefile("rb") as stream:
        assert read_reply(stream)[0] == 431


def first_refusal(clients):
    def find():
        for client in clients:
            client.setblocking(False)
            with suppress(BlockingIOError):
                return client.recv(4096)
        return None

    return wait_for(find)


def test_large_requests_share_one_limit_on_memory(patient, connect):
    unfinished = b"GET /healthz HTTP/1.1\r\n" + b"a:%s\r\n" % (b"b" * 300) * 200
    clients = [connect(unfinished) for _ in range(MAX_BUFFERED_BYTES // 100_000 + 10)]
    reply = first_refusal(clients)
    assert reply.startswith(b"HTTP/1.1 503")
    assert b"retry-after: 1" in reply
    assert patient.get("/v1/position").is_success
    for client in clients:
        client.close()
    wait_for(lambda: connect(unfinished + b"\r\n").recv(12) == b"HTTP/1.1 200")


def test_only_so_many_requests_wait_for_one_search(connect):
    reply = first_refusal([connect(ENDLESS) for _ in range(MAX_WAITING + 2)])
    assert reply.startswith(b"HTTP/1.1 503")


def test_an_idle_connection_makes_room_for_a_new_one(connect):
    oldest = connect(HEALTH)
    with oldest.makefile("rb") as stream:
        read_reply(stream)
        for _ in range(MAX_CONNECTIONS):
            assert connect(HEALTH).recv(12) == b"HTTP/1.1 200"
        assert stream.read() == b""


def test_when_every_connection_is_busy_only_probes_are_answered(connect):
    for _ in range(MAX_CONNECTIONS):
        busy = connect(post("4", extra=b"Expect: 100-continue\r\n")[:-1])
        assert busy.recv(12) == b"HTTP/1.1 100"
    with connect(post("4")).makefile("rb") as stream:
        status, headers, _ = read_reply(stream)
    assert (status, headers["retry-after"]) == (503, "1")
    assert (headers["cache-control"], headers["access-control-allow-origin"]) == ("no-store", "*")
    assert connect(HEALTH).recv(12) == b"HTTP/1.1 200"


def test_a_body_goes_out_with_its_head_and_is_not_copied():
    cycle, body = Mock(expected_content_length=3), b"abc"
    transport, writer = cycle.transport, _OneWrite(cycle)
    writer.write(b"head")
    assert not transport.mock_calls
    writer.write(body)
    ((head, sent),) = transport.writelines.call_args.args
    assert (head, sent is body) == (b"head", True)
