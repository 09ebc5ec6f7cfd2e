"""Prints random positions with their proven outcome, a line of JSON each. For `fit_estimate`."""

import argparse
import json
import random

from engine import Board
from engine.connect4.solver.table import Table
from tools.positions import outcome_of, random_position, safe_moves

_BOARDS = (Board(7, 6), Board(8, 7), Board(8, 7), Board(9, 7), Board(10, 7))
_NODES = 100_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tries", type=int, default=30_000)
    options = parser.parse_args()
    rng, table = random.Random(options.seed), Table(64)
    for _ in range(options.tries):
        board = rng.choice(_BOARDS)
        position = random_position(board, board.columns * board.rows - rng.randint(18, 36), rng)
        if safe_moves(position):
            outcome = outcome_of(position, table, _NODES)
            if outcome is not None:
                print(json.dumps([str(board), position.moves, outcome]), flush=True)


if __name__ == "__main__":
    main()
