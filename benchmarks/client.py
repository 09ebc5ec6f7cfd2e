"""Requests go over a bare socket, since a client library would add delays of its own."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

_CONNECTIONS = 8


class Reply(NamedTuple):
    status: int
    body: bytes
    milliseconds: float


async def ask(
    url: str, path: str, *, body: bytes | None = None, source: str = "", **parameters: Any
) -> Reply:
    """Send a request on its own connection, from `source`. The clock starts once it is open."""
    address, target = urlsplit(url), f"{path}?{urlencode(parameters)}"
    start = f"{'GET' if body is None else 'POST'} {target} HTTP/1.1\r\nHost: stribe\r\n"
    start += f"Content-Length: {len(body or b'')}\r\nConnection: close\r\n\r\n"
    reader, writer = await asyncio.open_connection(
        address.hostname, address.port, local_addr=(source, 0) if source else None
    )
    try:
        sent = time.perf_counter()
        writer.write(start.encode())
        writer.write(body or b"")
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        return Reply(int(head.split()[1]), answer, (time.perf_counter() - sent) * 1000)
    finally:
        writer.close()


async def ask_all(url: str, path: str, positions: Iterable[str], **options: object) -> list[Reply]:
    """Ask about each position once, over eight connections that stay open."""
    address, remaining, replies = urlsplit(url), iter(positions), []

    async def client() -> None:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        with closing(writer):
            for position in remaining:
                target = f"{path}?{urlencode({'position': position, **options})}"
                sent = time.perf_counter()
                writer.write(f"GET {target} HTTP/1.1\r\nHost: stribe\r\n\r\n".encode())
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                replies.append(Reply(int(head[9:12]), body, (time.perf_counter() - sent) * 1000))

    await asyncio.gather(*[client() for _ in range(_CONNECTIONS)])
    return replies


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]
