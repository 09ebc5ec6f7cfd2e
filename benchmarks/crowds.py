"""Measure how long others wait while one client sends 100 requests at once, for every route.

The routes come from the registry of games. Each load meets a new server with default settings on
the loopback address. A second client, on another loopback address, asks for a small analysis.
"""

import asyncio
import gzip
import random
import signal
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from typing import Any, NamedTuple

from benchmarks.client import Reply, ask
from benchmarks.compare import programs
from stribe import Board
from stribe_service.games.registry import WITH_ROUTES
from tests.support.games import quiet_position
from tests.support.server import running

_REQUESTS = 100
_OTHER_CLIENT = "127.0.0.2"
_HARD_GRID = (
    "xoxxx.xoxox./xxxoo.ooxoo./xooox.oxxxx./xxxxx.ooxxx./oxxxx.xxxox./ooxox.xxxox./xxxxo.xooox./"
    "ooooo.ooooo./ooooo.ooooo."
)
_SEVEN = "2.11.20.31-h-h-h_r_7S13"


class _Load(NamedTuple):
    name: str
    path: str
    questions: list[dict[str, Any]]
    body: bytes | None = None


def _loads() -> Iterator[_Load]:
    for adapter in WITH_ROUTES:
        pictures = {f"board.{suffix}": each for suffix, each in adapter.pictures.items()}
        for name, endpoint in {**adapter.endpoints, **pictures}.items():
            known, path = endpoint.question.__struct_fields__, f"{adapter.prefix}/{name}"
            examples = (endpoint.questions or adapter.examples).values()
            yield _Load(path, path, [{k: v for k, v in e.items() if k in known} for e in examples])
    rng = random.Random(1)
    games = [str(quiet_position(Board(12, 9, 6), 108, rng)) for _ in range(_REQUESTS)]
    large = {"board": "12x9", "connect": 6, "time_limit_ms": 300}
    yield _Load("a grid with no moves", "/v1/position", [{"connect": 6, "position": _HARD_GRID}])
    yield _Load("reviews on 12x9", "/v1/review", [large | {"position": game} for game in games])
    yield _Load("analyses on 12x9", "/v1/analysis", [large | {"position": g[:9]} for g in games])
    yield _Load("a 7 in Partners", "/v1/partners/position", [{"position": _SEVEN}])
    yield _Load("gzip and zeros", "/v1/batch", [{}], gzip.compress(b"4453\n") + bytes(8 * 10**6))


async def _send_all(url: str, load: _Load) -> str:
    questions = (load.questions[n % len(load.questions)] for n in range(_REQUESTS))
    asked = (ask(url, load.path, body=load.body, **each) for each in questions)
    # The server may close the connection of an upload that it refuses.
    outcomes = await asyncio.gather(*asked, return_exceptions=True)
    replies = [each for each in outcomes if isinstance(each, Reply)]
    statuses = dict(sorted(Counter(reply.status for reply in replies).items()))
    return f"all done in {max(reply.milliseconds for reply in replies):.0f} ms {statuses}"


def _crowd(url: str, load: _Load) -> str:
    return asyncio.run(_send_all(url, load))


async def _measure(url: str, load: _Load) -> str:
    rng, numbers = random.Random(2), count()
    easy = [str(quiet_position(Board(), 28, rng)) for _ in range(500)]

    async def small_request() -> Reply:
        position = easy[next(numbers) % len(easy)]
        if load.body:
            return await ask(url, "/v1/batch", body=position.encode(), source=_OTHER_CLIENT)
        return await ask(url, "/v1/hint", position=position, source=_OTHER_CLIENT)

    async def longest_wait(request: Callable[[], Awaitable[Reply]]) -> str:
        replies = [await request()]
        while not crowd.done():
            await asyncio.sleep(0.005)
            replies.append(await request())
        refused = sum(reply.status != 200 for reply in replies)
        longest = max(reply.milliseconds for reply in replies)
        return f"{longest:.0f} ms" + (f" and was refused {refused} times" if refused else "")

    with ProcessPoolExecutor(1) as process:  # The crowd must not delay the clock of the others.
        crowd = asyncio.get_running_loop().run_in_executor(process, _crowd, url, load)
        probe, other = await asyncio.gather(
            longest_wait(lambda: ask(url, "/healthz")), longest_wait(small_request)
        )
    return f"/healthz {probe}, another client {other}, {await crowd}"


def main() -> None:
    for load in _loads():
        for name, program in programs().items():
            with running(command=(program, "serve", "--port", "0"), stop=signal.SIGKILL) as server:
                print(f"{load.name}, {name}: {asyncio.run(_measure(server.url, load))}", flush=True)


if __name__ == "__main__":
    main()
