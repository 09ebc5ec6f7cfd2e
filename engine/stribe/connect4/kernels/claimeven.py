"""Claimeven proves a lower bound on the score without a search.

The mover commits to following up: answering on top of each of the opponent's discs, and pairing off
the columns that have an odd number of cells left. That gives the mover every second cell. A column
is never filled past the mover's lowest threat on such a cell, because the mover wins there.

Following up needs an even number of empty cells. If the number is odd, a threat on one of the other
rows, called the pivot, makes the number of reachable cells even.
"""

from dataclasses import dataclass

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.movegen import Children, best_child
from stribe.runtime.simd.lanes import Lanes, nonzero, popcount, where
from stribe.runtime.simd.tracing import traced

_NOTHING_PROVED = -100


@dataclass(frozen=True)
class FollowUp:
    """A plan says how the board fills up if the mover plays a column and then only follows up."""

    own_cells: Lanes
    """The mover gets these cells."""
    reachable: Lanes
    """Play can reach these cells: each column up to the threat that ends it, or to its top."""
    paired: Lanes
    """A lane is nonzero if the mover always has an answer."""
    obstacles: Lanes
    """The lines that the opponent could still make start at these cells."""


@traced
def follow_up(spec: BoardSpec, children: Children, empty_cells: Lanes) -> FollowUp:
    """Return the plan after each move. `empty_cells` is counted before the move."""
    odd = (empty_cells - 1) & 1
    unplayable_threats = children.threats & ~children.playable
    reachable = _up_to(spec, unplayable_threats & spec.follower_rows)
    pivots = unplayable_threats & where(odd, spec.leader_rows, 0) & reachable
    pivot = pivots & -pivots
    reachable = reachable & _up_to(spec, pivot)
    above_pivot = (pivot + spec.all) & (spec.top << 1)
    pivot_column = above_pivot - (above_pivot >> spec.height)
    own_cells = (
        (spec.follower_rows ^ pivot_column) & reachable & (children.empty ^ children.playable)
    )
    paired = pivot | (odd ^ 1)
    conceded = where(paired, (reachable & children.empty) ^ own_cells, children.empty)
    return FollowUp(own_cells, reachable, paired, spec.any_line(children.other | conceded))


@traced
def follow_up_lanes(children: Children, plan: FollowUp) -> Lanes:
    """Return the lanes in which following up leaves the opponent no line."""
    return nonzero(children.moves) & ~nonzero(plan.obstacles)


@traced
def follow_up_score(spec: BoardSpec, children: Children, plan: FollowUp) -> tuple[Lanes, Lanes]:
    """Return the best lower bound that following up proves, and its lane."""
    own_threats = children.threats & plan.own_cells
    early_win = (popcount(plan.reachable ^ spec.all) >> 1) + popcount(own_threats)
    score = where(own_threats, early_win, where(spec.any_line(children.own | plan.own_cells), 1, 0))
    return best_child(
        children, where(plan.obstacles, _NOTHING_PROVED, where(plan.paired, score, 0))
    )


def _up_to(spec: BoardSpec, cells: Lanes) -> Lanes:
    """Return each column's cells up to the lowest of `cells` in it, or all if it has none."""
    capped = cells | spec.top
    return capped ^ (capped - spec.bottom)
