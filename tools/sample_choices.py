"""Sample the choices that the search faces, with the cost of each move, to fit the move order.

From a position of one of the engine's own games, this walks down a proof, entering large subtrees
more often than small ones. Wherever the mover has a choice, it searches every move on empty tables.
"""

import argparse
import ctypes
import random
import time
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np

from stribe import Board
from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.kernels.alphabeta import apply_policy, search
from stribe.connect4.kernels.board_spec import MAX_LANES, BoardSpec, fastest_variant
from stribe.connect4.kernels.claimeven import follow_up
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import JOB, POSITION, BookFields, ProofFields
from stribe.connect4.kernels.local_table import LOCAL_TABLE_BYTES
from stribe.connect4.kernels.move_list import (
    add_moves,
    cell_at,
    child_at,
    new_move_list,
    next_move,
    size_at,
)
from stribe.connect4.kernels.movegen import (
    GROUP,
    Node,
    Root,
    column_of,
    expand_group,
    has_any,
    move_lanes,
    root_node,
    safe_cells,
)
from stribe.connect4.kernels.nn.policy import size_of_root
from stribe.connect4.kernels.ordering.move_scores import score_moves
from stribe.connect4.kernels.table import MIN_TABLE_MB, TranspositionTable
from stribe.connect4.search.kernel_loading import root_argument, spec_and_root_types, spec_argument
from stribe.connect4.search.rows import Goal, rows_of
from stribe.connect4.search.searcher import Searcher, memory_of
from stribe.runtime.jit import Kernel, subroutine
from stribe.runtime.limits import STOPPED, UNLIMITED, Job, SearchLimits
from stribe.runtime.simd.lanes import Lanes, constant
from stribe.runtime.simd.memory import WORD_BYTES, store_atomic
from stribe.runtime.simd.tracing import traced
from tools.choices import CHOICE, MAX_COST_RATIO
from tools.label_games import play

_OUTCOME_SHARES = {Board(7, 6): 0.1, Board(8, 7): 0.4, Board(9, 7): 0.8, Board(10, 7): 0.8}
"""On each board, this share of the proofs is of an outcome, and the rest are of a score."""
_BOARD_SHARES = 4, 4, 1, 1
_USUAL_NODES, _MOST_NODES = 16_000, 500_000
_FEWEST_NODES = 40
_SHARE_EXPONENT = 0.4
"""A subtree's chance is its share of its parent's nodes, to this power."""
_CHOICES_PER_CALL = 2**17
_LOCAL_TABLE_SHIFTS = 2**18


@traced
def _words(node: Node) -> tuple[Lanes, ...]:
    return node.own.word(0), node.own.word(1), node.mask.word(0), node.mask.word(1)


@traced
def _clear(address: Lanes) -> None:
    store_atomic(address, constant(0))


@subroutine
def _reset(job: Job, nodes: int) -> None:
    """Give the job a node limit and empty tables.

    The shared table is cut so small that its keys are inexact, which does no harm to samples.
    """
    job.nodes, job.node_limit, job.next_poll = 0, nodes, nodes
    job.buckets = min(nodes // 64 + 2, 2**17)
    for word in range(job.buckets * 8):
        _clear(job.table + word * WORD_BYTES)
    # Shifting the local table is quicker than emptying it: each entry lands in another key's slot.
    job.local_table = (
        job.local_table & -_LOCAL_TABLE_SHIFTS
        | (job.local_table + 2 * WORD_BYTES) % _LOCAL_TABLE_SHIFTS
    )


@subroutine
def _walk(
    spec: BoardSpec, job: Job, node: Node, empty_cells: int, target: int, nodes: int, out: Any
) -> int:
    """Sample a node that takes so many nodes, and some of its subtrees. Return their number."""
    moves, count, pending, rest = new_move_list(spec), 0, 0, safe_cells(node)
    while has_any(rest):
        children, rest = expand_group(spec, node, rest)
        plan, weights = follow_up(spec, children, empty_cells), job.ordering_weights
        scores = score_moves(spec, weights, job.history, node, children, plan, empty_cells, target)
        add_moves(moves, count, children, scores)
        pending, count = pending | move_lanes(children) << count, count + GROUP
    apply_policy(spec, job, node, moves, pending, empty_cells, target)
    if not len(out):
        return 0
    choice, in_proof, has_choice = out[0], np.zeros(MAX_LANES, np.int64), pending & (pending - 1)
    choice.nodes[:], choice.cutoffs, choice.empty_cells, choice.target = 0, 0, empty_cells, target
    for place, word in enumerate(_words(node)):
        choice.discs[place] = word
    while pending:
        index = next_move(moves, pending)
        pending, column = pending ^ 1 << index, column_of(spec, cell_at(spec, moves, index))
        choice.nodes[column], value = nodes, STOPPED
        if has_choice:
            _reset(job, MAX_COST_RATIO * (in_proof.sum() + 16 if choice.cutoffs else nodes))
            child, size = child_at(moves, index, node), size_at(moves, index)
            value = search(spec, job, child, empty_cells - 1, 1 - target, size)
            choice.nodes[column] = job.nodes + 1
        in_proof[index] = 0 if choice.cutoffs else choice.nodes[column]
        choice.cutoffs |= (value != STOPPED and -value >= target) << column
    choice.spent, count = in_proof.sum(), int(has_choice != 0)
    for index, part in enumerate(in_proof):
        chance = (part / in_proof.sum()) ** _SHARE_EXPONENT
        if _FEWEST_NODES <= part <= 2 * nodes and np.random.random() < chance:
            child = child_at(moves, index, node)
            count += _walk(spec, job, child, empty_cells - 1, 1 - target, part - 1, out[count:])
    return count


def _sample(spec: BoardSpec, job: Job, root: Root, empty_cells: int, target: int, out: Any) -> int:
    node = root_node(spec, root)[0]
    _reset(job, MAX_COST_RATIO * _MOST_NODES)
    value = search(spec, job, node, empty_cells, target, size_of_root(spec))
    if value == STOPPED or job.nodes < _FEWEST_NODES:
        return 0
    return _walk(spec, job, node, empty_cells, target, job.nodes, out)


_dispatcher = numba.njit(_sample)


@cache
def _sampler(board: Board) -> Kernel:
    spec, root = spec_and_root_types(fastest_variant(board))
    job, choices = numba.from_dtype(JOB), numba.from_dtype(CHOICE)[::1]
    kernel: Kernel = _dispatcher.compile((spec, job, root, numba.int64, numba.int64, choices))
    return kernel


def _question(searcher: Searcher, rng: random.Random) -> tuple[Bitboards, int] | None:
    """Play a game. Return its first position that is not too hard, and a target at its score."""
    limit, found = int(min(_USUAL_NODES / (1 - rng.random()) ** 1.2, _MOST_NODES)), None
    goal = Goal(every_column=False, outcome_only=rng.random() < _OUTCOME_SHARES[searcher.board])
    for turn in [*play(searcher, rng.choice((1, 8, 30)), rng)][:: -rng.choice((1, 3))]:
        searcher.prove(rows := rows_of([turn.discs]), goal, row_nodes=limit)
        if not rows["settled"][0]:
            break
        low, high = int(rows["low"][0, POSITION]), int(rows["high"][0, POSITION])
        is_decided = goal.outcome_only and (low > 0 or high < 0)
        found = turn.discs, int(low > 0) if is_decided else low + rng.randrange(2)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the file to append samples to")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()

    table, for_games, stop_flag = (
        TranspositionTable(MIN_TABLE_MB),
        TranspositionTable(32),
        ctypes.c_int64(0),
    )
    local_table = np.zeros(LOCAL_TABLE_BYTES + 2 * _LOCAL_TABLE_SHIFTS, np.uint8)
    memory = memory_of(table)._replace(
        local_table=local_table.ctypes.data + _LOCAL_TABLE_SHIFTS & -_LOCAL_TABLE_SHIFTS,
    )
    limits = SearchLimits(ctypes.addressof(stop_flag), UNLIMITED, UNLIMITED, UNLIMITED)
    job = np.array([(*memory, *ProofFields(), *limits, *BookFields())], JOB)[0]
    choices, estimates = np.zeros(_CHOICES_PER_CALL, CHOICE), HeuristicTable(14)
    rng, end = random.Random(options.seed), time.monotonic() + 60 * options.minutes
    with options.output.open("ab") as file:
        while time.monotonic() < end:
            (board,) = rng.choices([*_OUTCOME_SHARES], _BOARD_SHARES)
            searcher = Searcher(board, for_games, BudgetTracker(Budget(nodes=2**40)))
            searcher.use_heuristic_table(estimates)
            if question := _question(searcher, rng):
                discs, target = question
                root, empty_cells = (
                    root_argument(discs, fastest_variant(board)),
                    searcher.empty_cells(discs),
                )
                count = _sampler(board)(
                    spec_argument(board), job, root, empty_cells, target, choices
                )
                choices["board"][:count] = board.columns, board.rows, board.connect
                file.write(choices[:count].tobytes())


if __name__ == "__main__":
    main()
