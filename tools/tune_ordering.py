"""Tune the move ordering weights on real searches of the choices from `sample_choices`.

Each step searches the same choices with the weights moved at random one way and the other, and
steps towards the better (SPSA). A fit to the cost of each move alone gives larger searches, since
it cannot see that a consistent order leads to more transpositions.
"""

import argparse
import re
from pathlib import Path

import numpy as np
from rich.progress import track

from stribe import Board
from stribe.budget import Budget, BudgetTracker
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.ordering import weights
from stribe.connect4.kernels.table import MIN_TABLE_MB, TranspositionTable
from stribe.connect4.search.kernel_loading import ordering_weights
from stribe.connect4.search.rows import Goal, empty_boards
from stribe.connect4.search.searcher import Searcher
from tools.choices import load_choices
from tools.feature_extraction import Array, by_board

_FEWEST_NODES, _MOST_NODES = 500, 20_000
_CHOICES_PER_STEP = 200
_MOST_COST_RATIO = 10
_CHANGE = 0.25
"""A weight is moved by this share of the typical size of its feature's weights."""


def _cost(board: Board, choices: Array) -> float:
    """Return the mean ratio of the nodes that the choices take now to those that they took."""
    rows, table = empty_boards(len(choices)), TranspositionTable(MIN_TABLE_MB)
    table.touch_pages()
    rows["discs"][:, :4] = choices["discs"]
    rows["low"][:, POSITION], rows["high"][:, POSITION] = choices["target"] - 1, choices["target"]
    searcher = Searcher(board, table, BudgetTracker(Budget()))
    searcher.prove(rows, Goal(every_column=False), row_nodes=_MOST_COST_RATIO * _MOST_NODES)
    return float(np.minimum(rows["nodes"] / choices["spent"], _MOST_COST_RATIO).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+", help="the files to learn from")
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--rate", type=float, default=1, help="the first step's learning rate")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    found = load_choices(options.samples)
    boards = [
        *by_board(found[(found["spent"] > _FEWEST_NODES) & (found["spent"] < _MOST_NODES)]).items()
    ]

    rng, in_use = np.random.default_rng(options.seed), ordering_weights()
    tuned, change = in_use.astype(float), np.abs(in_use).mean(0) * _CHANGE + 3
    for step in track(range(options.steps), "Tuning"):
        board, choices = boards[step % len(boards)]
        some, move = (
            rng.choice(choices, _CHOICES_PER_STEP),
            rng.choice((-1, 1), tuned.shape) * change,
        )
        costs = []
        for sign in (1, -1):
            in_use[:] = np.rint(tuned + sign * move)
            costs.append(_cost(board, some))
        tuned -= options.rate * (1 - step / options.steps) * (costs[0] - costs[1]) / 2 * move

    by_name = zip(weights.ORDERING, np.rint(tuned).astype(int).T.tolist(), strict=True)
    lines = "".join(f'    "{name}": {tuple(by_set)},\n' for name, by_set in by_name)
    path = Path(weights.__file__)
    path.write_text(re.sub(r"(?<=ORDERING = {\n)[^}]*", lines, path.read_text()))


if __name__ == "__main__":
    main()
