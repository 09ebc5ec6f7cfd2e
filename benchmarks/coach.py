"""Measure what the coach explains, how it rates players, and how long it takes over HTTP."""

import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from stribe import Player, Position, Reason, Solver
from stribe.connect4.board import MAIN_BOARDS
from tests.support.server import Server, running

_POSITIONS = Path(__file__).with_name("played.txt").read_text().split()[-1000:]
_GAMES = 400
_LEVELS = range(1, 11)
_PUZZLES = 90
_SQUARE = re.compile(r"\b[a-g][1-6]\b")


def _count_leads(name: str, leads: list[Reason]) -> None:
    named = Counter(str(reason.code) for reason in leads if _SQUARE.search(reason.text))
    print(f"coach, {len(leads)} {name}: {named.total() / len(leads):.1%} name squares")
    print(f"coach, their first reasons: {dict(named.most_common())}", flush=True)


def _game(solver: Solver, seed: int) -> tuple[Position, dict[Player, int]]:
    """Play a game between two levels that are at most three apart."""
    rng, game = random.Random(seed), Position()
    first = rng.choice(_LEVELS)
    pair = first, rng.choice([level for level in _LEVELS if abs(level - first) <= 3])
    levels = dict(zip(Player, rng.sample(pair, 2), strict=True))
    while game.to_move:
        game = game.play(solver.hint(game, levels[game.to_move], seed, evaluate=False).column)
    return game, levels


def reasons_and_ratings() -> None:
    solver, mistakes, rated = Solver(), [], []
    leads = [solver.hint(Position.parse(moves), seed=1).reasons[0] for moves in _POSITIONS]
    _count_leads("hints", [each for each in leads if each.code not in ("wins_now", "blocks_win")])
    for game, levels in (_game(solver, seed) for seed in range(_GAMES)):
        review = solver.review(game)
        mistakes += [m.reasons[0] for m in review.moves if m.verdict in ("mistake", "blunder")]
        for player, level in levels.items():
            summary = getattr(review.summary, player)
            rated.append((level, summary.suggested_level, summary.accuracy))
    _count_leads("mistakes and blunders", mistakes)
    true, suggested, accuracy = np.array(rated).T
    means = [float(accuracy[true == level].mean()) for level in _LEVELS]
    print(f"coach, mean accuracy by level: {np.round(means, 2).tolist()}")
    print(f"coach, halfway between: {[round((a + b) / 2, 2) for a, b in pairwise(means)]}")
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
    reasons_and_ratings()
    speed()


if __name__ == "__main__":
    main()
