"""Benchmarks play their games as `stribe match` does, with levels or with servers as players."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from stribe import Board, Position
from stribe_service.cgroups import usable_cpus
from stribe_service.match.games import Match
from stribe_service.match.players import Contestant, Reply, TimeLeft
from stribe_service.match.report import report_of
from tests.support.server import Server, running

Maker = Callable[[], Contestant]


def one_thread_server(program: str) -> AbstractContextManager[Server]:
    return running(command=(program, "serve", "--port", "0", "--threads", "1"))


class ServerPlayer(Contestant):
    """A server of its own solves each position, with the parameters that `limits` gives."""

    def __init__(
        self, program: str, limits: Callable[[Position, TimeLeft], dict[str, int]]
    ) -> None:
        self._stack, self._limits = ExitStack(), limits
        self._server = self._stack.enter_context(one_thread_server(program))

    def move(self, position: Position, left: TimeLeft) -> Reply:
        naming = {"position": str(position), "board": str(position.board)}
        began = time.perf_counter()
        answer = self._server.get("/v1/solve", **naming, **self._limits(position, left)).json()
        return Reply(answer["best_move"] - 1, time.perf_counter() - began)

    def close(self) -> None:
        self._stack.close()


def play(
    first: Maker, second: Maker, board: Board, games: int, left: TimeLeft, seed: int = 1
) -> dict[str, Any]:
    """Return the report of a match on all processors, with the first player's share of points."""
    match = Match((first, second), board, left, seed, is_graded=False)
    report = report_of(list(match.play(games, usable_cpus())), ("first", "second"))
    return report | {"share": (report["wins"] + report["draws"] / 2) / games}


def result_line(report: dict[str, Any]) -> str:
    text = "{share:.1%}: {wins} won, {draws} drawn, {losses} lost; Elo {elo_low} to {elo_high}"
    forfeits = [sum(player["forfeits"].values()) for player in report["players"]]
    return f"{text.format_map(report)}; forfeits {forfeits}"
