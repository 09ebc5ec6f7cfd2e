"""Play games between the levels, and prove their outcomes from the end back while that is cheap.

Each line of a file in `benchmarks/played_outcomes/` has a game's moves. Then it has W, D or L for
the player to move in each of its last unfinished positions. A run resumes the file.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from stribe import Budget, Outcome, Position, Solver
from stribe.connect4.prefill import FIVE_IN_A_ROW

FOLDER = Path(__file__).parent.parent / "benchmarks" / "played_outcomes"
_SIZES = "8x7", "9x7", "10x7", "7x7", "8x6", "8x8", "9x6"
STARTS = {size: Position((), size) for size in _SIZES}
STARTS["five"] = Position((), FIVE_IN_A_ROW, prefill="ry")
_LEVELS = 5, 6, 6.5, 7
_RANDOM_PLIES = 3


def _line(solver: Solver, start: Position, seed: int, nodes: int) -> str:
    rng, stages, letters = random.Random(seed), [start], ""
    level = rng.choice(_LEVELS)
    while (game := stages[-1]).to_move:
        own = level if len(game.moves) >= _RANDOM_PLIES else 1
        stages.append(game.play(solver.hint(game, own, seed, evaluate=False).column))
    for position in stages[-2::-1]:
        value = solver.solve(position, Budget(nodes=nodes), precision="outcome").evaluation
        if not value or value.outcome is Outcome.UNKNOWN:
            break
        letters = value.outcome[0].upper() + letters
    return f"{','.join(map(str, game.moves))} {letters}\n"


def proved_positions(name: str) -> Iterator[tuple[Position, int]]:
    """Yield a file's positions, each with 0 for a win, 1 for a draw or 2 for a loss."""
    for line in (FOLDER / f"{name}.txt").read_text().splitlines():
        text, letters = line.split()
        moves = tuple(map(int, text.split(",")))
        for ply, letter in enumerate(letters, len(moves) - len(letters)):
            yield STARTS[name]._with_moves(moves[:ply]), "WDL".index(letter)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=STARTS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=2_000_000)
    options, solver = parser.parse_args(), Solver(1024)
    for name in options.names:
        with (FOLDER / f"{name}.txt").open("a+", buffering=1) as file:
            file.seek(0)
            for seed in range(len(file.readlines()), options.games):
                file.write(_line(solver, STARTS[name], seed, options.nodes))


if __name__ == "__main__":
    main()
