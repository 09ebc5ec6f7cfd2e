"""Collects the choices that the search faces, with what each move would cost. For `fit_ordering`.

From a random position it walks down the proof of the score, into each subtree in proportion to
its size. Wherever the mover has a move that reaches the target, it searches every move on an
empty table. It prints a line of JSON for each such node.
"""

import argparse
import json
import random
from collections.abc import Iterator
from typing import NamedTuple

from engine import Board, Budget, Position
from engine.budget import Meter
from engine.connect4.scores import Bounds
from engine.connect4.solver.kernels import Searcher
from engine.connect4.solver.search import Aim
from engine.connect4.solver.table import MIN_TABLE_MB, Table
from tools.positions import random_position, safe_moves

_SMALLEST_PROOF = 8
_PATIENCE = 10
"""A move may cost this many times the proof that the search finds today."""


class Trial(NamedTuple):
    column: int
    reaches_target: bool
    nodes: int


class Lab:
    def __init__(self, board: Board) -> None:
        self._table, self._budget = Table(MIN_TABLE_MB), Budget()
        self._searcher = Searcher(board, self._table, Meter(self._budget))

    def narrow(self, position: Position, bounds: Bounds, nodes: int) -> tuple[Bounds, int, int]:
        # A table this small is quick to empty. Its keys are not exact, which does no harm here.
        self._table.buckets = min(max(nodes // 8, 64), 2**16)
        self._table._bytes[: self._table.buckets * 64] = 0
        before = self._budget.nodes_spent
        found, column = self._searcher.narrow(position._discs, bounds, Aim.SCORE, nodes)
        return found, column + 1, self._budget.nodes_spent - before

    def trials(self, position: Position, target: int, nodes: int) -> list[Trial]:
        """A move that runs out of nodes counts as failing."""
        trials = []
        for column in safe_moves(position):
            found, _, spent = self.narrow(position.play(column), Bounds(-target, 1 - target), nodes)
            trials.append(Trial(column, found.high <= -target, spent + 1))
        return trials


def walk(lab: Lab, root: Position, most: int, rng: random.Random) -> Iterator[dict[str, object]]:
    score, _, size = lab.narrow(root, Bounds(-100, 100), most)
    if not score.exact:
        return
    position, target = root, score.low + rng.randint(0, 1)
    while size >= _SMALLEST_PROOF:
        found, chosen, size = lab.narrow(position, Bounds(target - 1, target), most)
        trials = lab.trials(position, target, size * _PATIENCE)
        if not (found.exact and trials):
            return
        weights = [trial.nodes for trial in trials]
        if found.low >= target:
            if len(trials) > 1 and any(trial.reaches_target for trial in trials):
                yield {
                    "board": str(root.board),
                    "moves": position.moves,
                    "target": target,
                    "trials": trials,
                }
            # Nodes that the chosen move does not account for went to moves that failed before it.
            wasted = max(size - sum(t.nodes for t in trials if t.column == chosen), 0)
            failed = sum(trial.nodes for trial in trials if not trial.reaches_target) or 1
            weights = [
                t.nodes
                if t.column == chosen
                else t.nodes * wasted // failed * (not t.reaches_target)
                for t in trials
            ]
        if not any(weights):
            return
        step = rng.choices(trials, weights)[0]
        position, target, size = position.play(step.column), 1 - target, step.nodes
        most = size * 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", type=Board.parse)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--walks", type=int, default=5000)
    options = parser.parse_args()
    board, rng = options.board, random.Random(options.seed)
    lab, cells = Lab(board), board.columns * board.rows
    for _ in range(options.walks):
        root = random_position(board, max(cells - rng.randint(20, 36), 2), rng)
        for choice in walk(lab, root, int(10 ** rng.uniform(4.5, 5.7)), rng):
            print(json.dumps(choice), flush=True)


if __name__ == "__main__":
    main()
