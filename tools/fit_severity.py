"""Fit the coach's severity and suggested levels to games between the levels.

Whenever the levels change, copy `fading` to `coach/severity.py`, smoothed so that it falls, and
then `ceilings` to `coach/summary.py`. `python -m benchmarks.coach` checks both on other games.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from stribe import Budget, Position, Solver
from stribe.connect4.coach.review import ReviewTask
from stribe.connect4.coach.severity import CASUAL_LEVEL, edge_of
from stribe.connect4.coach.summary import steady_severity
from stribe.game import TOP_LEVEL

_LEVELS = range(1, TOP_LEVEL + 1)
_CANDIDATES = np.arange(0, 1, 0.001).tolist()


def played_game(solver: Solver, levels: tuple[int, int], seed: int) -> Position:
    """Return a 7x6 game between red's level and yellow's."""
    game = Position()
    while game.to_move:
        level = levels[len(game.moves) % 2]
        game = game.play(solver.hint(game, level, seed, evaluate=False).column)
    return game


def near_levels(seed: int) -> tuple[int, int]:
    first = (rng := random.Random(seed)).choice(_LEVELS)
    return first, rng.choice([level for level in _LEVELS if abs(level - first) <= 3])


def _wins(solver: Solver, level: int, seed: int) -> Iterator[tuple[int, int]]:
    """Yield the plies to each proved win in a game, and how the game ended for that player."""
    game = played_game(solver, (level, level), seed)
    for move in solver.review(game).moves:
        if score := move.evaluation.score:
            holder = move.player if score > 0 else move.player.opponent
            result = 0 if not game.winner else 1 if game.winner is holder else -1
            yield move.evaluation.plies_to_end or 0, result


def fading(solver: Solver, level: int, seeds: range) -> float:
    plies, results = np.array([pair for seed in seeds for pair in _wins(solver, level, seed)]).T
    counts = np.bincount(plies)
    means = np.bincount(plies, results) / np.maximum(counts, 1)

    def error(each: float) -> float:
        errors = (edge_of(p, each) - means[p] for p in range(len(counts)))
        return float(counts @ np.square([*errors]))

    return round(float(min(_CANDIDATES, key=error)), 3)


def ceilings(solver: Solver, seeds: range) -> list[float]:
    """Return the mean severities that part the players into groups as large as the levels'."""
    levels, means = list[int](), list[float]()
    for seed in seeds:
        task = ReviewTask(solver._state, played_game(solver, pair := near_levels(seed), seed))
        known = task.search(task.initial_result(), Budget()).positions
        judged = [task.judged(ply, each, CASUAL_LEVEL, "en") for ply, each in enumerate(known)]
        levels += pair
        means += (steady_severity([j for j in judged[n::2] if j.is_choice]) for n in (0, 1))
    shares = [np.mean(np.array(levels) >= level) for level in _LEVELS[:0:-1]]
    return list(np.quantile(means, shares).round(4).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("fading", "ceilings"))
    parser.add_argument("--games", type=int, default=400)
    options, solver = parser.parse_args(), Solver()
    seeds = range(options.games)
    if options.part == "fading":
        print([fading(solver, level, seeds) for level in _LEVELS[:-1]])
    else:
        print(ceilings(solver, seeds))


if __name__ == "__main__":
    main()
