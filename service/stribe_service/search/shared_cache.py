"""Costly results are stored in Valkey or Redis, where other processes find them.

Requests never talk to the server. One task sends all that is pending in a single pipeline, and a
request waits a few milliseconds for it at most. It does not wait if the server is down or behind.
"""

import asyncio
import hashlib
import logging
import re
from collections import deque
from contextlib import suppress
from typing import Any

import msgspec

from stribe.budget import now
from stribe.search import R, Shareable
from stribe_service.errors import SettingError
from stribe_service.metrics import Metrics

FORMAT_VERSION = 1

_COSTLY_SECONDS = 0.01
_LIFETIME_SECONDS = 30 * 86_400
_LONGEST_ENTRY = 2**16
_CHECKSUM_BYTES = 8
_MOST_PENDING = 4096
_GIVE_UP_SECONDS = 1
_RETRY_SECONDS = 0.25
_BATCH_TIMEOUT_FACTOR = 20
"""A batch's items all wait at once, so a longer wait costs it little."""
_PROBE_KEYS = [f"stribe:{FORMAT_VERSION}:probe:{number}" for number in range(16)]
"""A server must answer for these before it is used. A cluster spreads them over its shards."""
_REDIRECTS = ("MOVED", "ASK")
_ECHOED_ARGUMENTS = ", with args beginning with"

_log = logging.getLogger("stribe")


def key_of(task: Shareable[Any]) -> bytes:
    return f"stribe:{FORMAT_VERSION}:{task.shared_cache_key}".encode()


def encode_entry(key: bytes, payload: bytes) -> bytes:
    """Put a checksum before the payload. It covers the key, to detect a misplaced entry too."""
    checksum = hashlib.blake2b(key + b" " + payload, digest_size=_CHECKSUM_BYTES)
    return checksum.hexdigest().encode() + b" " + payload


class SharedCache:
    def __init__(self, url: str, password: str | None, timeout_ms: int, metrics: Metrics) -> None:
        from redis.asyncio import Redis  # A process without this cache starts sooner without it.
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff

        try:
            plain = re.sub("^valkey", "redis", url)
            self._redis = Redis.from_url(plain, retry=Retry(NoBackoff(), 0), protocol=2)
        except (ValueError, TypeError):
            raise SettingError(
                "--cache-url or STRIBE_CACHE_URL is wrong. Write it as redis://host:6379/0."
            ) from None
        login = self._redis.connection_pool.connection_kwargs
        if password and login.get("password"):
            raise SettingError(
                "The shared cache has a password both in --cache-url or STRIBE_CACHE_URL and in "
                "--cache-password or STRIBE_CACHE_PASSWORD. Give only one."
            )
        self._password = login["password"] = password or login.get("password")
        self._timeout, self._count = timeout_ms / 1000, metrics.count_shared
        self._reads: list[tuple[bytes, asyncio.Future[object]]] = []
        self._writes: deque[tuple[bytes, bytes]] = deque(maxlen=_MOST_PENDING)
        self._pending = asyncio.Event()
        self._is_up = False
        self._logged_fault: object = None
        self._busy_since: float | None = None
        metrics.watch_shared(lambda: self._is_up)

    async def fetch(self, task: Shareable[R], *, in_batch: bool) -> object:
        """Return the server's entry for a task, or None. `decode` checks it off the loop."""
        timeout = self._timeout * (_BATCH_TIMEOUT_FACTOR if in_batch else 1)
        is_behind = self._busy_since and now() - self._busy_since > timeout
        if not self._is_up or is_behind or len(self._reads) >= _MOST_PENDING:
            self._count("slow" if self._is_up else "down")
            return None
        key, reply = key_of(task), asyncio.get_running_loop().create_future()
        self._reads.append((key, reply))
        self._pending.set()
        await asyncio.wait([reply], timeout=timeout)
        if not reply.done() or not reply.result():
            self._count("miss" if reply.done() else "slow")
            return None
        return reply.result()

    def decode(self, task: Shareable[R], entry: object) -> R | None:
        result = _decode_entry(task, key_of(task), entry)
        self._count("garbage" if result is None else "hit")
        return result

    def put(
        self, task: Shareable[R], result: R, seconds_spent: float, loop: asyncio.AbstractEventLoop
    ) -> None:
        """Encode a costly result on the calling thread, and have the loop send it."""
        if seconds_spent >= _COSTLY_SECONDS:
            key = key_of(task)
            self._writes.append((key, encode_entry(key, msgspec.json.encode(task.to_data(result)))))
            loop.call_soon_threadsafe(self._pending.set)

    async def run(self) -> None:
        """Exchange reads and writes with the server, and reconnect, until this is cancelled."""
        try:
            while True:
                await self._serve_while_up()
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            await self._redis.aclose()

    async def _serve_while_up(self) -> None:
        try:
            while True:
                self._pending.clear()
                self._busy_since = now()
                async with asyncio.timeout(_GIVE_UP_SECONDS):
                    await self._exchange()
                if not self._is_up:
                    _log.info("The shared cache is in use.")
                self._is_up, self._busy_since, self._logged_fault = True, None, None
                # An idle process asks too, so that its metric stays true.
                timer = asyncio.get_running_loop().call_later(_GIVE_UP_SECONDS, self._pending.set)
                await self._pending.wait()
                timer.cancel()
        except Exception as error:  # Whatever answers at that URL can make the client raise.
            fault = type(error), getattr(error, "status_code", None)
            if fault != self._logged_fault:
                cause = self._cause(error)
                _log.warning("Continuing without the shared cache until it is back: %s", cause)
            self._is_up, self._logged_fault = False, fault
        # After a failover, the same address leads a new connection to the new primary.
        with suppress(Exception):
            await self._redis.connection_pool.disconnect()

    def _cause(self, error: Exception) -> str:
        """Word an error for the log. A server may quote the command that had the password."""
        text = str(error).partition(_ECHOED_ARGUMENTS)[0]
        text = text.replace(self._password, "[secret]") if self._password else text
        return f"{type(error).__name__}: {text}".removesuffix(": ")

    async def _exchange(self) -> None:
        reads, self._reads = self._reads, []
        writes = [self._writes.popleft() for _ in range(len(self._writes))]
        pipeline = self._redis.pipeline(transaction=False)
        # This stores nothing, but a server that refuses writes refuses it too.
        pipeline.set(_PROBE_KEYS[0], b"", xx=True)
        probes = [] if self._is_up else _PROBE_KEYS
        for probe in probes:
            pipeline.getrange(probe, 0, 0)
        for key, _ in reads:
            pipeline.getrange(key, 0, _LONGEST_ENTRY)
        for key, entry in writes:
            pipeline.set(key, entry, ex=_LIFETIME_SECONDS)
        replies = await pipeline.execute(raise_on_error=False)
        for reply in replies[len(replies) - len(writes) :]:
            self._count("refused" if isinstance(reply, Exception) else "stored")
        for reply in replies:
            _check(reply)
        for (_, waiting), reply in zip(reads, replies[1 + len(probes) :], strict=False):
            waiting.set_result(reply)


def _check(reply: object) -> None:
    """Raise a reply that is the server's refusal. Only a key of another type is garbage."""
    code = getattr(reply, "status_code", None)
    if code in _REDIRECTS:
        raise SettingError(
            "The server is in cluster mode with several nodes, which is not supported. "
            "Point --cache-url or STRIBE_CACHE_URL at one server that holds every key."
        )
    if isinstance(reply, Exception) and code != "WRONGTYPE":
        raise reply


def _decode_entry(task: Shareable[R], key: bytes, entry: object) -> R | None:
    if not isinstance(entry, bytes) or entry != encode_entry(
        key, payload := entry.partition(b" ")[2]
    ):
        return None
    try:
        return task.from_data(msgspec.json.decode(payload))
    except (ValueError, TypeError, LookupError, RecursionError):
        return None
