"""A depth-limited search, for a move to play when the exact one runs out of time.

Its values are guesses, except for a forced win or loss that it sees to the end.
"""

import math

from engine.connect4.scores import Bounds
from engine.connect4.solver.bounds import follow_up
from engine.connect4.solver.evaluation import UNIT, evaluate
from engine.connect4.solver.job import STOPPED, Job, must_stop
from engine.connect4.solver.moves import (
    Node,
    Root,
    child,
    enter,
    expand,
    safe_columns,
    unanswerable_columns,
)
from engine.connect4.solver.ordering import most_promising, rank_moves
from engine.connect4.solver.shape import Shape
from engine.jit import subroutine

WIN = 10_000
"""A win in sight is worth this plus its score, which is more than any evaluation."""

BEYOND = 2 * WIN


def as_fraction(value: int) -> float:
    """A value on a scale from -1 to 1, whose ends mean a loss or a win in sight."""
    if abs(value) >= WIN:
        return math.copysign(1.0, value)
    return round(0.99 * math.tanh(value / (2 * UNIT)), 3) + 0.0


def proved_by(value: int) -> Bounds:
    """A win in sight scores at least what was seen, and a loss at most. A guess proves nothing."""
    return Bounds(value - WIN if value > WIN else -WIN, value + WIN if value < -WIN else WIN)


@subroutine
def _negamax(shape: Shape, job: Job, node: Node, left: int, depth: int, low: int, high: int) -> int:
    if job.nodes >= job.next_poll and must_stop(job):
        return STOPPED
    job.nodes += 1
    if left <= 2:
        return 0
    children = expand(shape, node)
    if unanswerable_columns(children):
        return WIN + ((left - 1) >> 1)
    pending = safe_columns(children)
    if pending & (pending - 1):  # a forced move costs no depth
        depth -= 1
        if depth <= 0:
            return evaluate(shape, node, children, left)

    queue = rank_moves(shape, node, children, follow_up(shape, children, left), left, 0)
    while pending and low < high:
        column = most_promising(queue, pending)
        pending ^= 1 << column
        value = -_negamax(shape, job, child(children, column), left - 1, depth, -high, -low)
        if value == -STOPPED:
            return STOPPED
        low = max(low, value)
    return low


def look_ahead(
    shape: Shape, job: Job, root: Root, left: int, depth: int, enough: int
) -> tuple[int, int]:
    """The value of an unfinished game for its mover, or `STOPPED`; and the nodes searched.

    A value of `enough` or more is only a lower bound.
    """
    node, wins, safe, _ = enter(shape, root)
    if wins:
        return WIN + ((left + 1) >> 1), 0
    if not safe:
        return -WIN - (left >> 1), 0
    value = _negamax(shape, job, node, left, depth, -BEYOND, enough)
    return value, job.nodes
