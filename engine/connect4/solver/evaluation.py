"""How good a position looks without a search: a weighted sum of counts for both players.

`tools/fit_estimate.py` fits the weights to proven outcomes, as log-odds of the mover's result.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add

from engine.connect4.lines import line_starts
from engine.connect4.solver.bounds import up_to
from engine.connect4.solver.moves import Children, Node, best_of
from engine.connect4.solver.shape import Shape
from engine.connect4.solver.weights import EVALUATION
from engine.vector.lanes import Lanes, constant, maximum, minimum, popcount, where
from engine.vector.memory import look_up
from engine.vector.tracing import traced

UNIT = 256
"""The value of odds of e to 1."""

LIMIT = 8000


@dataclass(frozen=True)
class _Lines:
    """Counts of one player's lines across the board that are still possible."""

    begun: Lanes
    half_made: Lanes
    on_own_rows: Lanes
    """Those whose empty cells all lie on the rows that parity gives the player."""


def _lines(shape: Shape, discs: Lanes, empty: Lanes, own_rows: Lanes) -> _Lines:
    def count(steps: Sequence[Lanes], connect: int) -> _Lines:
        begun, half_made, on_own_rows = [], [], []
        for step in steps[1:]:
            possible = line_starts(discs | empty, step, connect)
            shifted, one, two = discs, discs, discs & 0
            for _ in range(connect - 1):
                shifted = shifted >> step
                one, two = one | shifted, two | (one & shifted)
            begun.append(possible & one)
            half_made.append(possible & two)
            on_own_rows.append(line_starts(discs | (empty & own_rows), step, connect) & one)
        return _Lines(*[reduce(add, map(popcount, s)) for s in (begun, half_made, on_own_rows)])

    return shape.for_lines(count)


def features(shape: Shape, node: Node, children: Children, left: Lanes) -> dict[str, Lanes]:
    """Of the position after each move. `own` is the player who made it."""
    empty, own_rows = children.empty, where(left & 1, shape.answer_rows, shape.lead_rows)
    own_threats = children.threats & ~children.playable
    other_threats = node.other_threats & empty
    found = {"bias": constant(1), "forcing": where(children.threats & children.playable, 1, 0)}
    for side, discs, rows, threats, rivals in (
        ("own", children.own, own_rows, own_threats, other_threats),
        ("other", children.other, ~own_rows, other_threats, own_threats),
    ):
        lines = _lines(shape, discs, empty, rows)
        reachable = threats & up_to(shape, rivals & ~rows)
        found |= {
            f"{side}_begun_lines": lines.begun,
            f"{side}_half_made_lines": lines.half_made,
            f"{side}_lines_on_own_rows": lines.on_own_rows,
            f"{side}_reachable_threats": popcount(reachable),
            f"{side}_has_threat_on_own_row": where(reachable & rows, 1, 0),
            f"{side}_has_stacked_threats": where(reachable & threats >> 1, 1, 0),
        }
    return found


@traced
def evaluate(shape: Shape, node: Node, children: Children, left: Lanes) -> Lanes:
    """The value of the best move, looking no further."""
    counts = features(shape, node, children, left)
    terms = [count * look_up(EVALUATION[name], left & 1) for name, count in counts.items()]
    return maximum(minimum(best_of(children, reduce(add, terms))[0], LIMIT), -LIMIT)
