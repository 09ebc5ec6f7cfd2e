"""Scores that a fixed strategy proves without any search."""

from engine.connect4.solver.moves import Children, best_of
from engine.connect4.solver.shape import Shape
from engine.vector.lanes import Lanes, popcount, where
from engine.vector.tracing import traced

_NOTHING_PROVED = -100


@traced
def follow_up(shape: Shape, children: Children, left: Lanes) -> tuple[Lanes, Lanes]:
    """A lower bound if the mover only answers after this move, and the column that gets it.

    The mover answers on top of the opponent's disc, and pairs off the columns that have an odd
    number of cells left. That yields every second cell, and a column ends at a trap: a threat on
    such a cell. The number of cells must be even. Where it is odd, a threat on the other rows,
    the pivot, makes it so. `left` counts the empty cells before the move.
    """
    odd = (left - 1) & 1
    buried = children.threats & ~children.playable
    reach = _up_to(shape, buried & shape.answer_rows)
    pivots = where(odd, buried & shape.lead_rows & reach, 0)
    pivot = pivots & -pivots
    reach = reach & _up_to(shape, pivot)
    above_pivot = (pivot + shape.all) & (shape.top << 1)
    pivot_column = above_pivot - (above_pivot >> shape.height)
    gets = (shape.answer_rows ^ pivot_column) & reach & (children.empty ^ children.playable)
    paired = pivot | (odd ^ 1)
    concedes = where(paired, (reach & children.empty) ^ gets, children.empty)

    traps = buried & gets
    early_win = (popcount(reach ^ shape.all) >> 1) + popcount(traps)
    score = where(traps, early_win, where(shape.any_line(children.own | gets), 1, 0))
    refuted = shape.any_line(children.other | concedes)
    return best_of(children, where(refuted, _NOTHING_PROVED, where(paired, score, 0)))


def _up_to(shape: Shape, cells: Lanes) -> Lanes:
    """Each column from its bottom to the lowest of `cells` in it; all of it where there is none."""
    capped = cells | shape.top
    return capped ^ (capped - shape.bottom)
