"""Latency of `/v1/analysis` on random early positions, with default settings and a cold cache."""

import random
import statistics
import time

from engine import Board, Position
from tests.support.games import random_game
from tests.support.server import running

_POSITIONS = 1700
_MOST_MOVES = 16


def openings(board: Board) -> list[Position]:
    """As many of each length, from games of random legal moves."""
    rng, found = random.Random(1), list[Position]()
    while len(found) < _POSITIONS:
        length, moves = len(found) % (_MOST_MOVES + 1), random_game(board, rng).moves
        if len(moves) > length:
            found.append(Position(moves[:length], board))
    return found


def summary(seconds: list[float]) -> str:
    median, p99 = (statistics.quantiles(seconds, n=100)[n] * 1000 for n in (49, 98))
    return (
        f"median {median:.1f} ms, 99th percentile {p99:.0f} ms, most {max(seconds) * 1000:.0f} ms"
    )


def _bitbully(positions: list[Position]) -> str:
    try:
        import bitbully
    except ImportError:
        return "skipped, since the package bitbully is not installed"
    solver, seconds = bitbully.BitBully(opening_book="12-ply-dist"), []
    for position in positions:
        board = bitbully.Board([column - 1 for column in position.moves])
        began = time.perf_counter()
        solver.score_all_moves(board)
        seconds.append(time.perf_counter() - began)
    return summary(seconds)


def main() -> None:
    for board in (Board(7, 6), Board(6, 5)):
        seconds, unfinished = [], 0
        with running() as server:
            for position in openings(board):
                response = server.get("/v1/analysis", position=str(position), board=str(board))
                seconds.append(response.elapsed.total_seconds())
                unfinished += not response.json()["search"]["complete"]
        print(f"openings, {board} over HTTP: {summary(seconds)}, {unfinished} unfinished")
    print(f"openings, 7x6 by BitBully in process: {_bitbully(openings(Board()))}", flush=True)


if __name__ == "__main__":
    main()
