"""Which move to try first. The order changes the work, never the result."""

from engine.connect4.solver.moves import COLUMN_BITS, COLUMN_MASK, Children, Node
from engine.connect4.solver.shape import Shape
from engine.vector.lanes import Lanes, indices, largest, popcount, where
from engine.vector.tracing import traced

_KEEP_POSITIVE = 1000


@traced
def rank_moves(shape: Shape, node: Node, children: Children, left: Lanes) -> Lanes:
    """A queue of the safe moves. The weights came from a coordinate search on node counts."""
    moves, threats = children.moves, children.threats
    useful = threats & ~(node.other_threats << 1)
    own_rows = where(left & 1, shape.answer_rows, shape.lead_rows)
    spoils_own_threat = (moves << 1) & shape.completing_cells(node.own) & shape.all
    promise = (
        popcount(useful) * 50
        + popcount(useful & own_rows) * 10
        + where(useful & (useful >> 1), 40, 0)
        + where(children.playable & threats, 30, 0)
        + where((moves << 2) & threats, 35, 0)
        + where(spoils_own_threat, -130, 0)
        + where((moves << 2) & node.other_threats, -10, 0)
        + where(moves & shape.third_and_fourth_rows, 15, 0)
        + where(moves & shape.top, 20, 0)
        + shape.centrality * 11
    )
    return where(moves, (promise + _KEEP_POSITIVE) << COLUMN_BITS | indices(moves), 0)


@traced
def most_promising(queue: Lanes) -> Lanes:
    """The first column of a queue that is not empty."""
    return largest(queue) & COLUMN_MASK


@traced
def without(queue: Lanes, column: Lanes) -> Lanes:
    return where(indices(queue) ^ column, queue, 0)
