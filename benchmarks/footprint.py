"""Measure peak memory with default settings. This runs only on Linux."""

import random

from stribe import Position
from stribe.connect4.board import ALL_BOARDS, Board
from stribe_service.games.backend import SHARE_FOR_RESPONSES
from stribe_service.settings import Settings
from tests.support.server import Server, running


def _fill(server: Server) -> None:
    """Ask about every board, then about new positions until the cache of proofs is full."""
    for board in ALL_BOARDS:
        asked = server.get(
            "/v1/analysis", board=str(board), connect=board.connect, time_limit_ms=20
        )
        asked.raise_for_status()
    board, rng = Board(12, 9, 6), random.Random(1)
    full = 0.99 * (1 - SHARE_FOR_RESPONSES) * Settings().cache_mb * 2**20
    for count in range(100_000):
        position = str(Position(rng.choices(range(1, 13), k=9), board))
        naming = {"position": position, "board": str(board), "connect": "6"}
        server.get("/v1/analysis", **naming, time_limit_ms=1).raise_for_status()
        if count % 1000 == 0 and server.metric("stribe_cache_size_bytes") > full:
            return
    raise AssertionError("The cache never filled.")


def main() -> None:
    with running() as server:
        _fill(server)
        print(f"peak memory: {server.memory_mib('VmHWM')} MiB")


if __name__ == "__main__":
    main()
