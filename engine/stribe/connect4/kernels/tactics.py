"""A bare loop tests whether the mover wins in three moves. Up to a third of all nodes go to this.

So close to the horizon, keys, bounds and move ordering would cost more than they save.
"""

from functools import reduce
from operator import or_

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.movegen import (
    Children,
    Node,
    child_nodes,
    expand_group,
    has_any,
    lowest_bit,
    make_moves,
    safe_cells,
    unanswerable_lanes,
)
from stribe.runtime.jit import subroutine
from stribe.runtime.limits import Job
from stribe.runtime.simd.lanes import Lanes, unpack, where
from stribe.runtime.simd.tracing import traced

NO_CELL = -1


@traced
def _play_one(spec: BoardSpec, node: Node, cells: Lanes, first: Lanes) -> tuple[Node, Lanes, Lanes]:
    """Play one of the cells, from among `first` if possible. Return the child, it and the rest."""
    choice = where(cells & first, cells & first, cells)
    move = choice & -choice
    return child_nodes(make_moves(spec, node, move)), move, cells ^ move


@traced
def _unanswerable_cells(children: Children) -> Lanes:
    return reduce(or_, unpack(where(children.replies, 0, children.moves)))


@subroutine
def win_in_three(spec: BoardSpec, job: Job, node: Node) -> int:
    """Return a cell that wins with the mover's third move, or `NO_CELL`.

    The position must have at least five empty cells and no quicker win.
    """
    pending = killers = safe_cells(node)
    while has_any(pending):
        after_move, move, pending = _play_one(spec, node, pending, pending)
        untried, nodes, wins = safe_cells(after_move), 1, 1
        # Killer heuristic: try the reply that refuted the last move, then the cell that beat it.
        while wins and has_any(untried):
            after_reply, killers, untried = _play_one(spec, after_move, untried, killers)
            rest, nodes, wins = safe_cells(after_reply), nodes + 1, 0
            while not wins and has_any(rest):
                children, rest = expand_group(spec, after_reply, rest)
                wins = unanswerable_lanes(children)
                if wins:
                    killers = _unanswerable_cells(children)
        job.nodes += nodes
        if wins:
            return lowest_bit(move)
    return NO_CELL
