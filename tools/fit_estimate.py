"""Fits the weights of `engine/connect4/solver/evaluation.py` to the output of `sample_outcomes`.

It is a logistic regression in which a draw counts as half a win.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from engine import Board, Position
from engine.connect4.solver.evaluation import UNIT, features
from tools.measuring import Array, Gauge, write_weights

_SHRINK = 1.0
_STEPS = 20


def fit(values: Array, results: Array) -> list[int]:
    """Newton's method."""
    fitted, shrink = np.zeros(values.shape[1]), _SHRINK * np.eye(values.shape[1])
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(-values @ fitted))
        curvature = values.T * (chance * (1 - chance)) @ values + shrink
        fitted -= np.linalg.solve(curvature, values.T @ (chance - results) + shrink @ fitted)
    return [round(weight * UNIT) for weight in fitted.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outcomes", type=Path)
    gauge, rows = Gauge(features), []
    for line in parser.parse_args().outcomes.read_text().splitlines():
        size, (*earlier, last), outcome = json.loads(line)
        board = Board.parse(size)
        parity = (board.columns * board.rows - len(earlier)) % 2
        rows.append((parity, gauge.measure(Position(earlier, board))[last - 1], (1 - outcome) / 2))
    parities, values, results = map(np.array, zip(*rows, strict=True))
    fitted = [fit(values[parities == n], results[parities == n]) for n in (0, 1)]
    write_weights("EVALUATION", gauge.names, fitted)


if __name__ == "__main__":
    main()
