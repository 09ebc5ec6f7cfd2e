"""How long after `time_limit_ms` an answer reaches its client, at worst."""

import asyncio
import json
import random
import time
from urllib.parse import urlencode, urlsplit

from engine import Board
from engine.connect4.geometry import ALL_BOARDS, MAIN_BOARDS
from tests.support.games import quiet_position
from tests.support.server import running

_rng = random.Random(1)


def _question(board: Board, limit_ms: int) -> tuple[str, int]:
    position = quiet_position(board, _rng.randint(0, 6), _rng)
    query = {"position": position, "board": board, "connect": board.connect}
    route = _rng.choice(["solve", "analysis"])
    return f"/v1/{route}?{urlencode(query)}&time_limit_ms={limit_ms}", limit_ms


async def _lateness_ms(url: str, target: str, limit_ms: int) -> float:
    """A bare socket, since a client library would add delays of its own."""
    address = urlsplit(url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    sent = time.perf_counter()
    writer.write(f"GET {target} HTTP/1.1\r\nHost: stribe\r\nConnection: close\r\n\r\n".encode())
    reply = await reader.read()
    late = (time.perf_counter() - sent) * 1000 - limit_ms
    writer.close()
    assert "best_move" in json.loads(reply.partition(b"\r\n\r\n")[2]), reply
    return late


async def _report(name: str, url: str, questions: list[tuple[str, int]], together: int) -> None:
    late: list[float] = []
    for first in range(0, len(questions), together):
        burst = questions[first : first + together]
        late += await asyncio.gather(*[_lateness_ms(url, *question) for question in burst])
    print(f"deadlines, {name}: {len(late)} requests, the latest by {max(late):.1f} ms", flush=True)


def main() -> None:
    every_board = [_question(board, limit) for board in ALL_BOARDS for limit in (1, 50)]
    large = [_question(board, 1000) for board in (*MAIN_BOARDS, Board(12, 9)) for _ in range(3)]
    crowd = [_question(_rng.choice([*MAIN_BOARDS[2:], Board(12, 9)]), 200) for _ in range(300)]
    with running() as server:
        asyncio.run(_report("every board at 1 and 50 ms", server.url, every_board, 1))
        asyncio.run(_report("main boards and 12x9 at 1000 ms", server.url, large, 1))
        asyncio.run(_report("60 at once at 200 ms", server.url, crowd, 60))


if __name__ == "__main__":
    main()
