"""Send a long mix of every kind of request, check the scores and watch the memory, on Linux."""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from typing import Any

import httpx

from benchmarks.client import ask
from stribe import Board
from stribe.connect4.board import ALL_BOARDS, MAIN_BOARDS
from tests.support.games import known_cases, quiet_position, random_game
from tests.support.server import Server, running

_CLIENTS = 8
_READINGS = 10
_FLAGS = ("--cache-mb", "1", "--table-mb", "64", "--queue-size", "4")
"""These are small, so that the cache turns over, the table fills and some requests are refused."""


class _Traffic:
    def __init__(self, url: str) -> None:
        self.counts = Counter[str]()
        self._url, self._rng = url, random.Random(1)
        self._cases = {board: known_cases(board) for board in MAIN_BOARDS}

    async def run_until(self, end: float) -> None:
        kinds = {
            self._known: 30,
            self._any: 30,
            self._faulty: 10,
            self._hard: 3,
            self._left: 3,
            self._batch: 1,
        }
        while time.monotonic() < end:
            await self._rng.choices(list(kinds), list(kinds.values()))[0]()

    async def _get(self, route: str, **parameters: Any) -> bytes | None:
        reply = await ask(self._url, f"/v1/{route}", **parameters)
        self.counts[f"status {reply.status}"] += 1
        return reply.body if reply.status == 200 else None

    def _check(self, value: dict[str, Any], truth: int) -> None:
        fits = value["min_score"] <= truth <= value["max_score"] and value["score"] in (None, truth)
        self.counts["right scores" if fits else "wrong scores"] += 1

    async def _known(self) -> None:
        board = self._rng.choice(MAIN_BOARDS)
        case, limit = self._rng.choice(self._cases[board]), self._rng.choice([1, 20, 200])
        body = await self._get("analysis", position=case.position, board=board, time_limit_ms=limit)
        for move in json.loads(body)["moves"] if body else ():
            self._check(move, (case.columns or {})[move["column"]])

    async def _any(self) -> None:
        board = self._rng.choice([Board(), self._rng.choice(ALL_BOARDS)])
        route = self._rng.choice(["position", "board.svg", "solve", "analysis", "hint", "review"])
        limit = {} if route in ("position", "board.svg") else {"time_limit_ms": 20}
        position = quiet_position(board, self._rng.randrange(20), self._rng)
        await self._get(route, position=position, board=board, connect=board.connect, **limit)

    async def _faulty(self) -> None:
        text = "".join(self._rng.choices("0123456789ry./[{ \n\N{LARGE RED CIRCLE}", k=20))
        await self._get(
            "solve", position=self._rng.choice([text, random_game(Board(9, 7), self._rng)])
        )

    async def _hard(self) -> None:
        position = quiet_position(Board(10, 7), 6, self._rng)
        await self._get("analysis", position=position, board="10x7", time_limit_ms=300)

    async def _left(self) -> None:
        """Act as a client that leaves before its answer comes."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hard(), 0.03)

    async def _batch(self) -> None:
        board = self._rng.choice(MAIN_BOARDS)
        cases = self._rng.choices(self._cases[board], k=30)
        async with httpx.AsyncClient(trust_env=False, timeout=120) as client:
            response = await client.post(
                f"{self._url}/v1/batch?what=solve&board={board}&time_limit_ms=20",
                content="\n".join(json.dumps({"position": str(case.position)}) for case in cases),
            )
        self.counts[f"status {response.status_code}"] += 1
        if response.is_success:
            for case, line in zip(cases, response.text.splitlines(), strict=True):
                self._check(json.loads(line)["evaluation"], case.score)


async def _soak(server: Server, minutes: float) -> None:
    traffic, memory = _Traffic(server.url), []
    for _ in range(_READINGS):
        end = time.monotonic() + minutes * 60 / _READINGS
        await asyncio.gather(*[traffic.run_until(end) for _ in range(_CLIENTS)])
        memory.append(server.memory_mib("VmRSS"))
    print(f"soak of {minutes:g} minutes: {dict(sorted(traffic.counts.items()))}; MiB: {memory}")
    assert not traffic.counts["status 500"], server.log.read_text()
    assert not traffic.counts["wrong scores"]


def main(minutes: float = 20) -> None:
    with running(*_FLAGS, "--access-log", "false") as server:
        asyncio.run(_soak(server, minutes))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
