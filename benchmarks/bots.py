"""Measure what a game clock gains over equal shares of it, and how soon live answers begin."""

import random
import statistics
import time
from functools import partial

from benchmarks.matches import ServerPlayer, play, result_line
from stribe import Board, Position
from stribe_service.match.players import TimeLeft
from tests.support.server import STRIBE, running
from tools.positions import random_position

_BOARD = Board(9, 7)
_GAMES, _CLOCK_SECONDS = 300, 2
_TRANSIT_MS = 5
"""The player of equal shares allows so much for a request's way, so as not to lose on time."""
_STREAMS = 30


def _by_clock(_position: Position, left: TimeLeft) -> dict[str, int]:
    return {"clock_ms": int(left.overage * 1000)}


def _by_equal_shares(position: Position, left: TimeLeft) -> dict[str, int]:
    """Share what is left among the moves that can still come, so that saved time is used too."""
    moves = (_BOARD.columns * _BOARD.rows - len(position.moves) + 1) // 2
    return {"time_limit_ms": max(int(left.overage * 1000 / (moves + 1)) - _TRANSIT_MS, 1)}


def clock() -> None:
    first, second = (partial(ServerPlayer, STRIBE, each) for each in (_by_clock, _by_equal_shares))
    report = play(first, second, _BOARD, _GAMES, TimeLeft(0, _CLOCK_SECONDS))
    print(f"bots, a clock of {_CLOCK_SECONDS} s against equal shares: {result_line(report)}")


def live_answers() -> None:
    rng, firsts, counts = random.Random(1), [], []
    with running() as server:
        for _ in range(_STREAMS):
            asked = {"board": str(_BOARD), "position": str(random_position(_BOARD, 6, rng))}
            began, accept = time.perf_counter(), {"Accept": "text/event-stream"}
            with server.client.stream("GET", "/v1/analysis", params=asked, headers=accept) as reply:
                times = [time.perf_counter() for line in reply.iter_lines() if line[:5] == "data:"]
            firsts.append((times[0] - began) * 1000)
            counts.append(len(times))
    median, events = statistics.median(firsts), statistics.median(counts)
    print(f"bots, first event: median {median:.0f} ms, most {max(firsts):.0f}; {events} events")


def main() -> None:
    live_answers()
    clock()


if __name__ == "__main__":
    main()
