"""Check the coach's judgements against the results of games, and time it over HTTP.

No constant was fitted to these games, since `tools/fit_severity.py` uses other seeds.
"""

import random
import statistics
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from stribe import Player, Position, Review, Solver
from stribe.connect4.board import MAIN_BOARDS
from stribe.connect4.coach.severity import FADING, edge_of
from tests.support.server import Server, running
from tools.fit_severity import near_levels, played_game

_POSITIONS = Path(__file__).with_name("played.txt").read_text().split()[-1000:]
_SEEDS = range(10**6, 10**6 + 400)
_LEVELS = range(1, 11)
_PUZZLES = 90
_SEVERITY_BINS = 0.02, 0.1, 0.2, 0.4


def calibration(solver: Solver, level: int) -> None:
    """Compare the severity of moves with the points that their players really gave away.

    Those are the points expected after the best move, less the result of the game.
    """
    rows = []
    for game in (played_game(solver, (level, level), seed) for seed in _SEEDS):
        for move in solver.review(game, level=level).moves:
            score, plies = move.evaluation.score or 0, move.evaluation.plies_to_end or 0
            expected = (1 + np.sign(score) * edge_of(plies, FADING[level - 1])) / 2
            result = float(game.winner is move.player) if game.winner else 0.5
            rows.append((move.severity or 0, (move.severity or 0) + expected - result))
    table = np.array(rows)
    bins = np.digitize(table[:, 0], _SEVERITY_BINS)
    means = [table[bins == each].mean(0).round(3).tolist() for each in np.unique(bins)]
    print(f"coach, level {level}: stated and true cost {means} of {np.bincount(bins)}", flush=True)


def key_moves(solver: Solver) -> None:
    keys, sudden = list[int](), list[bool]()
    for seed in _SEEDS:
        rng = random.Random(seed)
        game = played_game(solver, (rng.randint(1, 4), rng.randint(1, 4)), seed)
        review = solver.review(game)
        keys += review.summary.key_moves
        sudden += [number in review.summary.key_moves for number in _sudden(solver, game, review)]
    early = statistics.fmean(number <= 6 for number in keys)
    print(f"coach, {len(keys) / len(_SEEDS):.1f} key moves a game, {early:.1%} in the first six")
    print(f"coach, {statistics.fmean(sudden):.1%} of {len(sudden)} sudden losses are key moves")


def _sudden(solver: Solver, game: Position, review: Review) -> Iterable[int]:
    """Yield the moves that lose within four plies, where another lasts for 14 or more."""
    for move in review.moves:
        if move.evaluation.outcome == "loss" and (move.evaluation.plies_to_end or 0) <= 4:
            others = solver.analyse(Position(game.moves[: move.move_number - 1])).moves
            if any((each.plies_to_end or 0) >= 14 for each in others.values()):
                yield move.move_number


def ratings(solver: Solver) -> None:
    rated = []
    for seed in _SEEDS:
        summary = solver.review(played_game(solver, levels := near_levels(seed), seed)).summary
        for player, level in zip(Player, levels, strict=True):
            own = getattr(summary, player)
            rated += [(level, own.suggested_level, own.accuracy)] * bool(own.suggested_level)
    true, suggested, accuracy = np.array(rated).T
    means = [round(float(accuracy[true == level].mean()), 2) for level in _LEVELS]
    print(f"coach, {len(rated) / 2 / len(_SEEDS):.0%} rated; mean accuracy by level: {means}")
    errors = abs(suggested - true)
    print(f"coach, suggested level: {errors.mean():.2f} off, {(errors <= 1).mean():.0%} within one")


def _milliseconds(server: Server, route: str, questions: Iterable[dict[str, Any]]) -> list[float]:
    times = []
    for question in questions:
        began = time.perf_counter()
        server.get(f"/v1/{route}", time_limit_ms=60_000, **question).raise_for_status()
        times.append((time.perf_counter() - began) * 1000)
    return times


def speed() -> None:
    times = {}
    for route in ("analysis", "hint"):
        with running() as server:
            times[route] = _milliseconds(server, route, ({"position": p} for p in _POSITIONS))
    for name, of in (("median", statistics.median), ("mean", statistics.fmean)):
        hint, analysis = of(times["hint"]), of(times["analysis"])
        print(f"coach, {name} hint: {hint:.2f} ms, {hint / analysis:.2f} times an analysis")
    with running() as server:
        for board in map(str, MAIN_BOARDS):
            asked = ({"board": board, "seed": n, "win_in": 2 + n % 9} for n in range(_PUZZLES))
            found = _milliseconds(server, "puzzle", asked)
            print(f"coach, {board} puzzle: median {np.median(found):.0f} ms, most {max(found):.0f}")


def main() -> None:
    solver = Solver()
    for level in (1, 3, 5, 8):
        calibration(solver, level)
    key_moves(solver)
    ratings(solver)
    speed()


if __name__ == "__main__":
    main()
