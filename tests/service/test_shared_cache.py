"""Service processes around a real Valkey."""

import json
import signal
from contextlib import ExitStack

import pytest
from redis import Redis

from stribe_service.search.shared_cache import encode_entry
from tests.support.games import DATA, EXAMPLE, EXAMPLE_SCORES
from tests.support.programs import free_port, valkey
from tests.support.server import running, wait_for

PORT = free_port()
FLAGS = ("--table-mb", "8", "--cache-mb", "0", "--cache-url", f"valkey://127.0.0.1:{PORT}")
RELEASED = json.loads((DATA / "formats/shared-cache-v1.json").read_text())
HARD = {"position": (DATA / "8x7/hard.txt").read_text().split()[0], "board": "8x7"}


@pytest.fixture(scope="module")
def pods():
    with ExitStack() as stack:
        yield [stack.enter_context(running(*FLAGS, "--cache-timeout-ms", "500")) for _ in range(2)]


def await_state(pods, up):
    wait_for(lambda: all(pod.metric("stribe_shared_cache_up") == up for pod in pods))


@pytest.fixture
def cache(pods, tmp_path):
    with valkey(PORT, tmp_path) as process, Redis("127.0.0.1", PORT) as client:
        await_state(pods, up=1)
        client.process = process
        yield client
    await_state(pods, up=0)


def counted(pod, result):
    return pod.metric("stribe_shared_cache_operations_total", result=result)


def scores(pod):
    return {
        m["column"]: m["score"] for m in pod.get("/v1/analysis", position=EXAMPLE).json()["moves"]
    }


def test_the_second_process_answers_from_the_first_ones_work(pods, cache):
    first = pods[0].get("/v1/solve", **HARD, time_limit_ms=60_000).json()
    wait_for(cache.keys)
    mirrored = HARD["position"].translate(str.maketrans("12345678", "87654321"))
    second = pods[1].get("/v1/solve", position=mirrored, board="8x7").json()
    assert (second["search"]["source"], second["search"]["nodes"]) == ("cache", 0)
    assert (second["evaluation"], second["best_move"]) == (
        first["evaluation"],
        9 - first["best_move"],
    )
    assert cache.ttl(cache.keys("stribe:1:*")[0]) > 0


def test_shared_bounds_are_a_start_and_never_an_answer(pods, cache):
    first = pods[0].get("/v1/solve", board="10x7", time_limit_ms=300).json()["evaluation"]
    wait_for(cache.keys)
    second = pods[1].get("/v1/solve", board="10x7", time_limit_ms=1).json()
    assert (second["search"]["source"], second["evaluation"]["exact"]) == ("search", False)
    assert second["evaluation"]["max_score"] <= first["max_score"]


@pytest.mark.parametrize("entry", RELEASED, ids=lambda entry: entry["key"])
def test_released_entries_are_still_read(pods, cache, server, entry):
    cache.set(entry["key"], entry["value"])
    found, fresh = (each.client.get(entry["url"]).json() for each in (pods[0], server))
    assert found.pop("search")["source"] == "cache"
    assert found | {"search": None} == fresh | {"search": None}


def test_garbage_is_counted_and_never_used(pods, cache):
    key, sound = RELEASED[0]["key"].encode(), RELEASED[0]["value"].encode()
    payloads = [b"[", b"7", b"{}", b'{"columns":[[0,99,99]],"line":null,"traps":[]}']
    values = [
        b"\xff",
        b"x" * 2**22,
        sound.replace(b"-4", b"-3"),
        encode_entry(b"other", sound[17:]),
    ]
    values += [encode_entry(key, payload) for payload in payloads]
    before = counted(pods[0], "garbage")
    for value in values:
        cache.set(key, value)
        assert scores(pods[0]) == EXAMPLE_SCORES
    cache.pipeline().delete(key).lpush(key, "of another type").execute()
    assert scores(pods[0]) == EXAMPLE_SCORES
    assert counted(pods[0], "garbage") - before == len(values) + 1


@pytest.mark.parametrize(
    ("refuse", "allow", "cause"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "maxmemory"),
        ("ACL SETUSER default -set", "ACL SETUSER default +set", "'set' command"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0", "replicas"),
        (f"REPLICAOF 127.0.0.1 {free_port()}", "REPLICAOF NO ONE", "read only replica"),
    ],
    ids=["full", "forbidden", "alone", "replica"],
)
def test_a_server_that_refuses_writes_is_down_and_gets_new_connections(
    pods, cache, refuse, allow, cause
):
    cache.execute_command(*refuse.split())
    await_state(pods, up=0)
    before = cache.info()["total_connections_received"]
    wait_for(lambda: cache.info()["total_connections_received"] > before + 2 * len(pods))
    assert scores(pods[0]) == EXAMPLE_SCORES
    assert pods[0].log.read_text().count(cause) == 1
    cache.execute_command(*allow.split())
    await_state(pods, up=1)
    assert not cache.keys("*probe*")


def test_a_cache_that_hangs_is_left_and_then_used_again(pods, cache):
    cache.set(RELEASED[0]["key"], RELEASED[0]["value"])
    cache.process.send_signal(signal.SIGSTOP)
    before = counted(pods[0], "slow") + counted(pods[0], "down")
    assert scores(pods[0]) == EXAMPLE_SCORES
    await_state(pods, up=0)
    assert scores(pods[0]) == EXAMPLE_SCORES
    assert counted(pods[0], "slow") + counted(pods[0], "down") == before + 2
    cache.process.send_signal(signal.SIGCONT)
    await_state(pods, up=1)
    assert pods[0].get("/v1/analysis", position=EXAMPLE).json()["search"]["source"] == "cache"


def test_a_process_starts_and_serves_with_no_cache_there():
    url = f"redis://:hush-hush-hush@127.0.0.1:{free_port()}"
    with running("--table-mb", "8", "--cache-url", url) as server:
        assert scores(server) == EXAMPLE_SCORES
        assert (counted(server, "down"), server.get("/readyz").status_code) == (1, 200)
        wait_for(lambda: "without the shared cache" in server.log.read_text())
        assert "hush" not in server.log.read_text()


def test_a_wrong_url_is_refused_without_its_password(stribe):
    status, _, error = stribe("serve", "--port", "0", "--cache-url", "http://:hush@127.0.0.1")
    assert (status, "STRIBE_CACHE_URL" in error, "hush" in error) == (2, True, False)


def test_two_passwords_are_refused_without_either(stribe):
    flags = ("--cache-url", "redis://:hush@127.0.0.1", "--cache-password", "hush-too")
    status, _, error = stribe("serve", "--port", "0", *flags)
    assert (status, "STRIBE_CACHE_PASSWORD" in error, "hush" in error) == (2, True, False)
