"""Measure play and estimates where no proof fits, against exact scores and another stribe.

Every server has one thread, and as many run at once as there are processors.
"""

import random
import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from benchmarks.compare import OTHER, OURS, programs
from benchmarks.matches import ServerPlayer, one_thread_server, play, result_line
from stribe import Board, Position
from stribe_service.cgroups import usable_cpus
from stribe_service.cli.scored_positions import Case, read_cases
from stribe_service.match.players import TimeLeft
from tests.support.games import PUBLIC_SETS
from tests.support.server import Server
from tools.positions import safe_moves

T = TypeVar("T")
U = TypeVar("U")
Decision = tuple[Position, list[int]]
"""A decision is a position, and the columns that keep its outcome."""

_SOLVED_BOARD = Board(8, 7)
_BOARDS = (_SOLVED_BOARD, Board(9, 7), Board(10, 7))
_DECISIONS = Path(__file__).with_name("decisions.txt")
_OPENINGS = PUBLIC_SETS / "8x7" / "openings.txt"
_LONG_DECISIONS = 300
_MATCH_GAMES, _MATCH_MS = 100, 100
_PLAYED_POSITIONS = 60
_BINS = 5


def _ask(server: Server, route: str, position: Position, **options: str | int) -> Any:
    naming = {"position": str(position), "board": str(position.board)}
    return server.get(f"/v1/{route}", **naming, **options).json()


def _in_parallel(work: Callable[[Sequence[T]], list[U]], items: Sequence[T]) -> list[U]:
    """Split the items among the processors, and return the results in the items' order."""
    parts = np.array_split(range(len(items)), usable_cpus())
    with ThreadPoolExecutor(len(parts)) as pool:
        results = pool.map(work, [[items[index] for index in part] for part in parts])
    return [each for part in results for each in part]


def _answers(program: str, route: str, positions: Sequence[Position], ms: int) -> list[Any]:
    def ask_all(part: Sequence[Position]) -> list[Any]:
        with one_thread_server(program) as server:
            return [_ask(server, route, position, time_limit_ms=ms) for position in part]

    return _in_parallel(ask_all, positions)


def _decision(case: Case) -> Decision | None:
    """Return a position as a decision if its safe moves differ in outcome."""
    outcomes = {
        column: np.sign((case.columns or {})[column]) for column in safe_moves(case.position)
    }
    keeping = [column for column in outcomes if outcomes[column] == np.sign(case.score)]
    return (case.position, keeping) if len(set(outcomes.values())) > 1 else None


def outcomes_kept(name: str, decisions: Sequence[Decision], ms: int) -> None:
    for who, program in programs().items():
        answers = _answers(program, "solve", [position for position, _ in decisions], ms)
        kept = sum(a["best_move"] in best for a, (_, best) in zip(answers, decisions, strict=True))
        share = f"{kept} of {len(decisions)} ({kept / len(decisions):.1%})"
        print(f"strength, {name} at {ms} ms, {who}: kept {share}", flush=True)


def calibration(cases: Sequence[Case], ms: int) -> None:
    """Compare the stated chance of a win with the true share, for positions and for their moves."""
    answers = _answers(programs()[OURS], "analysis", [case.position for case in cases], ms)
    pairs = list(zip(answers, cases, strict=True))
    kinds = {
        "positions": [(answer["evaluation"], case.score) for answer, case in pairs],
        "moves": [(m, (case.columns or {})[m["column"]]) for a, case in pairs for m in a["moves"]],
    }
    for name, values in kinds.items():
        stated = np.array(
            [(v["chances"]["win"], score > 0) for v, score in values if "chances" in v]
        )
        bins = np.minimum(stated[:, 0] * _BINS, _BINS - 1).astype(int)
        means = [stated[bins == each].mean(0).round(3).tolist() for each in np.unique(bins)]
        gap = statistics.fmean(abs(said - true) for said, true in means)
        print(f"strength, chances of {len(stated)} {name} at {ms} ms: gap {gap:.3f} in {means}")


def match(board: Board) -> None:
    limits = {"time_limit_ms": _MATCH_MS}
    ours, other = (partial(ServerPlayer, each, lambda *_: limits) for each in programs().values())
    report = play(ours, other, board, _MATCH_GAMES, TimeLeft(seconds=1))
    print(f"strength, {board}: {result_line(report)}", flush=True)


def _played_position(server: Server, board: Board, seed: int) -> Position:
    """Return a random stage of a game between two of the levels 4 to 8."""
    rng, stages = random.Random(seed), [Position((), board)]
    levels = rng.choices(range(4, 9), k=2)
    while (game := stages[-1]).to_move:
        level = levels[len(game.moves) % 2]
        hint = _ask(server, "hint", game, level=level, seed=seed, evaluate="false")
        stages.append(game.play(hint["column"]))
    return rng.choice(stages[:-1])


def outcomes_proved(board: Board) -> None:
    with one_thread_server(programs()[OURS]) as server:
        positions = list(map(partial(_played_position, server, board), range(_PLAYED_POSITIONS)))
    proved = {}
    for who, program in programs().items():
        values = [answer["evaluation"] for answer in _answers(program, "analysis", positions, 1000)]
        proved[who] = {n for n, value in enumerate(values) if value["outcome"] != "unknown"}
        print(f"strength, {board}, {who}: {len(proved[who])} of {len(values)} proved", flush=True)
    if OTHER in proved:
        print(f"strength, {board}: {len(proved[OTHER] - proved[OURS])} proved by the other alone")


def main() -> None:
    lines = map(str.split, _DECISIONS.read_text().splitlines())
    hard = [(Position.parse(moves, _SOLVED_BOARD), list(map(int, best))) for moves, best in lines]
    outcomes_kept("middle games", hard, 50)
    if _OPENINGS.exists():
        cases = read_cases(_OPENINGS, _SOLVED_BOARD)[1::2]
        openings = list(filter(None, map(_decision, cases)))
        outcomes_kept("openings", openings, 50)
        outcomes_kept("openings", random.Random(1).sample(openings, _LONG_DECISIONS), 1000)
        calibration(cases, 50)
    for board in _BOARDS[1:] if OTHER in programs() else ():
        match(board)
    for board in _BOARDS:
        outcomes_proved(board)


if __name__ == "__main__":
    main()
