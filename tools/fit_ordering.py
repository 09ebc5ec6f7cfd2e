"""Fits the weights of `engine/connect4/solver/ordering.py` to the output of `sample_choices`.

The search tries moves in order until one reaches the target. If that order is drawn by a softmax
of the moves' promise, the expected number of nodes has a closed form. The fit minimises its
ratio to what today's weights cost, so the choices must have been sampled with today's weights.

Its logarithm will not do. The sample leans to nodes where today's order does badly, and only the
plain ratio cancels that: a fit to the logarithm made the search larger.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np

from engine import Board, Position
from engine.connect4.solver.bounds import follow_up
from engine.connect4.solver.moves import Children, Node
from engine.connect4.solver.ordering import features
from engine.connect4.solver.shape import MAX_LANES, Shape
from engine.connect4.solver.weights import ORDERING
from engine.vector.lanes import Lanes, where
from tools.measuring import Array, Gauge, write_weights

_SCALE = 16
_STEPS = 600
_SHRINK = 4.0


def _as_numbers(shape: Shape, node: Node, children: Children, left: Lanes) -> dict[str, Lanes]:
    counts, flags = features(shape, node, children, follow_up(shape, children, left))
    return counts | {name: where(flag, 1, 0) for name, flag in flags.items()}


def read_choices(paths: list[Path], gauge: Gauge) -> list[tuple[Array, ...]]:
    """By situation: each move's features, its cost, and whether it reaches the target."""
    found = defaultdict(list)
    for line in (line for path in paths for line in path.read_text().splitlines()):
        choice = json.loads(line)
        board = Board.parse(choice["board"])
        values = gauge.measure(Position(choice["moves"], board))
        cost, reaches = np.zeros(MAX_LANES), np.zeros(MAX_LANES, bool)
        for column, reaches_target, nodes in choice["trials"]:
            cost[column - 1], reaches[column - 1] = nodes, reaches_target
        left = board.columns * board.rows - len(choice["moves"])
        found[left % 2, choice["target"] > 0].append((values * (cost > 0)[:, None], cost, reaches))
    return [tuple(map(np.array, zip(*found[kind], strict=True))) for kind in sorted(found)]


def cost_in_order(promise: Array, cost: Array, reaches: Array) -> Array:
    """Nodes up to and including the first move that reaches the target."""
    promise = promise + np.arange(MAX_LANES) / MAX_LANES
    first_good = np.where(reaches, promise, -np.inf).max(1, keepdims=True)
    nodes: Array = (cost * (promise >= first_good)).sum(1, keepdims=True)
    return nodes


def gradient(promise: Array, cost: Array, reaches: Array) -> Array:
    """Of the expected nodes, by each move's promise."""
    promise = np.where(cost > 0, promise, -np.inf)
    odds = np.exp(np.maximum(promise - promise.max(1, keepdims=True), -30))
    good_odds = (odds * reaches).sum(1, keepdims=True)
    chosen = odds * reaches / good_odds
    tried_in_vain = odds / (odds + good_odds) * ~reaches
    success = (chosen * cost).sum(1, keepdims=True)
    waste = cost * tried_in_vain * (1 - tried_in_vain)
    slope: Array = chosen * (cost - success - waste.sum(1, keepdims=True)) + waste
    return slope


def fit(today: Array, values: Array, cost: Array, reaches: Array) -> list[int]:
    """Adam, on all choices at once."""
    cost = cost / cost_in_order(values @ today, cost, reaches)
    table = values.reshape(-1, len(today)).astype(np.float32)
    fitted = (today / _SCALE).astype(np.float32)
    mean, square = np.zeros((2, len(today)))
    for step in range(_STEPS):
        slope = gradient((table @ fitted).reshape(cost.shape), cost, reaches)
        change = slope.ravel().astype(np.float32) @ table + _SHRINK * fitted
        mean, square = 0.9 * mean + 0.1 * change, 0.99 * square + 0.01 * change**2
        fitted -= 0.05 * (1 - step / _STEPS) * mean / (np.sqrt(square) + 1e-9)
    return [round(weight * _SCALE) for weight in fitted.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("choices", type=Path, nargs="+")
    gauge = Gauge(_as_numbers)
    choices = read_choices(parser.parse_args().choices, gauge)
    today = np.array([ORDERING[name] for name in gauge.names]).T
    fitted = [fit(old, *arrays) for old, arrays in zip(today, choices, strict=True)]
    write_weights("ORDERING", gauge.names, fitted)


if __name__ == "__main__":
    main()
