"""Fit what a proved win is worth at each level, from games between two players of that level.

Copy the output to `coach/severity.py`. `python -m benchmarks.coach` checks it on other games.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from stribe import Position, Solver
from stribe.connect4.coach.severity import Conversion
from stribe.game import TOP_LEVEL

_LASTING, _DECAY = np.arange(0, 1, 0.01), np.arange(0.2, 1, 0.01)


def play_on(solver: Solver, game: Position, level: int, seed: int) -> Position:
    while game.to_move:
        game = game.play(solver.hint(game, level, seed, evaluate=False).column)
    return game


def _wins(solver: Solver, level: int, seed: int) -> Iterator[tuple[int, int]]:
    """Yield the plies to each proved win in a game, and how the game ended for that player."""
    opening = Position([random.Random(seed).randint(1, 7)])
    game = play_on(solver, opening, level, seed)
    for move in solver.review(game).moves:
        if score := move.evaluation.score:
            holder = move.player if score > 0 else move.player.opponent
            result = 0 if not game.winner else 1 if game.winner is holder else -1
            yield move.evaluation.plies_to_end or 0, result


def fit(solver: Solver, level: int, seeds: range) -> Conversion:
    plies, results = np.array([pair for seed in seeds for pair in _wins(solver, level, seed)]).T
    counts = np.bincount(plies)
    means = np.bincount(plies, results) / np.maximum(counts, 1)

    def error(conversion: Conversion) -> float:
        return sum(n * (conversion.edge(p) - means[p]) ** 2 for p, n in enumerate(counts.tolist()))

    return min((Conversion(a, b) for a in _LASTING.tolist() for b in _DECAY.tolist()), key=error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(1, TOP_LEVEL))
    parser.add_argument("--games", type=int, default=1000)
    options, solver = parser.parse_args(), Solver()
    for level in options.levels:
        lasting, decay = fit(solver, level, range(options.games))
        print(f"    Conversion({lasting:.2f}, {decay:.2f}),  # level {level}", flush=True)


if __name__ == "__main__":
    main()
