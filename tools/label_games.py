"""Label positions from the engine's games against itself, for `fit_value`.

Each game is scored again from its end, by the exact search, for as long as proofs come quickly.
Before that, a label blends the depth-limited search's chances with the next position's label, as in
TD(lambda), so that results flow back to the opening.

Each seed gives one file. Files that exist are skipped, so a run can be stopped and started again.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rich.progress import track

from stribe import Board
from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import layout_of
from stribe.connect4.kernels.heuristic.scores import MAX_NETWORK_SCORE, UNIT, chances_of
from stribe.connect4.kernels.heuristic.search import PLY
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.lines import completing_cells
from stribe.connect4.search.rows import Goal, rows_of
from stribe.connect4.search.searcher import Searcher

LABEL = np.dtype(
    [
        ("discs", np.uint64, 4),  # the mover's discs and then all discs, in two words each
        ("board", np.int8, 3),  # the columns, the rows and the length of a line
        ("empty_cells", np.int8),
        ("column", np.int8),  # the best move that was found
        ("chances", np.float16, 3),  # of a win, a draw and a loss
    ]
)

_BOARD_SHARES = {
    Board(8, 7): 56,
    Board(9, 7): 18,
    Board(10, 7): 16,
    Board(7, 6): 4,
    Board(6, 5): 1,
    Board(7, 7): 1,
    Board(9, 6): 1,
    Board(8, 8): 1,
    Board(12, 6): 1,
    Board(9, 6, 5): 1,
}
_GAMES_PER_FILE = 1000
_PLAYED_OUT_SHARE = 0.15
"""The other games stop once they look decided or have become easy to prove."""
_DECIDED = 4 * UNIT
_MIN_EMPTY_CELLS, _EASY_EMPTY_CELLS = 10, 24
_OPENING_PLIES = 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 9, 10, 12, 15, 18
_MAX_RANDOM_SHARE = 0.15
_PROOF_NODES_PER_NODE = 100
_LAMBDA = 0.8
"""The next position's label makes up this share of a label."""
_OUTCOME = Goal(every_column=False, need_move=True, outcome_only=True)

Triple = tuple[float, ...]


class _Turn(NamedTuple):
    discs: Bitboards
    chances: Triple
    best: int
    has_choice: bool
    played_best: bool


def _safe_columns(board: Board, discs: Bitboards) -> list[int]:
    """Return the columns that do not lose at once, or none if the mover can win at once."""
    layout = layout_of(board)
    steps, empty = (1, layout.stride, layout.stride - 1, layout.stride + 1), layout.all ^ discs.mask
    playable = discs.mask + layout.bottom & empty
    threats = completing_cells(discs.own ^ discs.mask, steps, board.connect) & empty
    forced = playable & threats
    if completing_cells(discs.own, steps, board.connect) & playable or forced.bit_count() > 1:
        return []
    safe = (forced or playable) & ~(threats >> 1)
    return [column for column, cells in enumerate(layout.columns) if cells & safe]


def _search(searcher: Searcher, discs: Bitboards, nodes: int) -> tuple[int, int]:
    """Deepen the search until it has used about this many nodes, and return a value and a move."""
    enough = searcher.tracker.nodes_left - nodes
    for depth in range(2 * PLY, searcher.empty_cells(discs) * PLY, PLY):
        found = searcher.look_ahead(discs, depth)
        assert found
        if searcher.tracker.nodes_left <= enough or abs(found.value) > MAX_NETWORK_SCORE:
            break
    assert found
    return found


def play(searcher: Searcher, nodes: int, rng: random.Random) -> Iterator[_Turn]:
    """Yield the turns of a game from a random opening, with so many nodes for each move."""
    board, discs = searcher.board, Bitboards()
    opening, random_share = rng.choice(_OPENING_PLIES), rng.uniform(0, _MAX_RANDOM_SHARE)
    plays_on, value = rng.random() < _PLAYED_OUT_SHARE, 0
    last_empty_cells = _MIN_EMPTY_CELLS if plays_on else _EASY_EMPTY_CELLS
    while searcher.empty_cells(discs) > last_empty_cells and (safe := _safe_columns(board, discs)):
        if abs(value) > _DECIDED and not plays_on:
            return
        column = rng.choice(safe)
        if discs.mask.bit_count() >= opening:
            value, best = _search(searcher, discs, nodes) if len(safe) > 1 else (0, column)
            column = column if rng.random() < random_share else best
            yield _Turn(discs, chances_of(value), best, len(safe) > 1, column == best)
        discs = discs.after(layout_of(board), (column,))


def _prove(searcher: Searcher, turn: _Turn, nodes: int) -> _Turn | None:
    """Return the turn with its proved outcome and a move that keeps it, if the nodes suffice."""
    rows = rows_of([turn.discs])
    searcher.prove(rows, _OUTCOME, row_nodes=nodes)
    if not rows["settled"][0]:
        return None
    win, loss = rows["low"][0, POSITION] > 0, rows["high"][0, POSITION] < 0
    best = turn.best if loss else int(rows["column"][0])
    return turn._replace(chances=(win, not (win or loss), loss), best=best)


def _label(searcher: Searcher, turns: list[_Turn], nodes: int) -> Iterator[tuple[Any, ...]]:
    board, is_proving = searcher.board, True
    after: Triple = ()
    for turn in reversed(turns):
        if is_proving and (proved := _prove(searcher, turn, nodes * _PROOF_NODES_PER_NODE)):
            turn = proved
        else:
            is_proving = False
            if after and turn.played_best:
                share = _LAMBDA if turn.has_choice else 1
                pairs = zip(turn.chances, reversed(after), strict=True)
                turn = turn._replace(chances=tuple(a + share * (b - a) for a, b in pairs))
        after = turn.chances
        if turn.has_choice:  # A position without a choice is never evaluated.
            words = [bits >> shift & 2**64 - 1 for bits in turn.discs[:2] for shift in (0, 64)]
            size = board.columns, board.rows, board.connect
            yield words, size, searcher.empty_cells(turn.discs), turn.best, turn.chances


def label_games(seed: int, nodes: int, games: int = _GAMES_PER_FILE) -> np.ndarray[Any, Any]:
    """Play and label some games. The same arguments and weights give the same labels."""
    rng, table = random.Random(seed), TranspositionTable(16)
    labels: list[tuple[Any, ...]] = []
    for board in rng.choices(list(_BOARD_SHARES), list(_BOARD_SHARES.values()), k=games):
        searcher = Searcher(board, table, BudgetTracker(Budget(nodes=2**40)))
        searcher.use_heuristic_table(HeuristicTable(nodes.bit_length() + 6))
        labels += _label(searcher, list(play(searcher, nodes, rng)), nodes)
    return np.array(labels, LABEL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first file")
    parser.add_argument("--files", type=int, default=100, help="each has a thousand games")
    parser.add_argument("--nodes", type=int, default=200, help="search at least so many a move")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for seed in track(range(options.seed, options.seed + options.files), "Labelling"):
        if not (path := options.folder / f"{seed:06}.npy").exists():
            with (unfinished := path.with_suffix(".part")).open("wb") as file:
                np.save(file, label_games(seed, options.nodes))
            unfinished.replace(path)


if __name__ == "__main__":
    main()
