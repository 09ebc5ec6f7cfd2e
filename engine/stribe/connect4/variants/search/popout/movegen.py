"""PopOut's kernels generate, order and play their moves with these functions.

A set of moves is a bit mask, with bit n for a drop in column n and bit `POP + n` for a pop.
"""

from dataclasses import dataclass

from stribe.connect4 import lines
from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.keys import Key, long_key
from stribe.connect4.kernels.movegen import Root
from stribe.connect4.variants.grid import after_pop
from stribe.runtime.simd.lanes import (
    Lanes,
    constant,
    indices,
    join,
    largest,
    maximum,
    minimum,
    nonzero,
    popcount,
    total,
    where,
)
from stribe.runtime.simd.tracing import traced

POP = 16

_CONNECT = 4
_SCORE_BIAS = 1 << 12
_MOVE_BITS = 5
_PER_THREAT = 16
_PER_STEP_INWARD = 3
_PER_DISC = 4


class _WinningCells:
    """One player can complete a line in these cells, by a drop or by a disc that falls in a pop."""

    def __init__(self, spec: BoardSpec, discs: Lanes) -> None:
        height = spec.height
        self._spec, self._discs, self._steps = spec, discs, (height + 1, height, height + 2)
        sideways = lines.completing_sideways(discs, self._steps, _CONNECT)
        self.cells = (sideways | discs << 1 & discs << 2 & discs << 3) & spec.all
        # A pop changes one column, so a line that it makes has one disc that fell into place.
        self.falls = sideways & discs >> 1 & spec.all
        bottoms = discs & spec.bottom
        self.pop_wins = self.falls & (bottoms << height) - bottoms

    def wins(self, mask: Lanes) -> Lanes:
        return self.cells & mask + self._spec.bottom | self.pop_wins

    def threat_score(self, mask: Lanes) -> Lanes:
        return popcount(self.cells & ~mask | self.falls) * _PER_THREAT


@dataclass(frozen=True)
class MoveScores:
    """Each column has a heuristic score for its drop and one for its pop."""

    drops: Lanes
    pops: Lanes


def _has_safe_drop(spec: BoardSpec, opponent: _WinningCells, mask: Lanes) -> Lanes:
    playable = (mask + spec.bottom) & spec.all
    forced = playable & opponent.cells
    candidates = where(forced, where(forced & (forced - 1), 0, forced), playable)
    cells = candidates & ~(opponent.cells >> 1)
    return nonzero(where(opponent.pop_wins, 0, cells))


@traced
def wins_at_once(spec: BoardSpec, node: Root) -> Lanes:
    return nonzero(_WinningCells(spec, node.own).wins(node.mask))


@traced
def classify_moves(spec: BoardSpec, node: Root) -> tuple[Lanes, Lanes, Lanes, Lanes, MoveScores]:
    """Return the sound, safe and answerable moves, the count of empty cells, and move scores.

    The mover must have no immediate win. A sound move gives the opponent no line. After a safe one,
    the opponent cannot make a line either. After an answerable one, the opponent has a safe drop.
    """
    own, mask, other, columns = node.own, node.mask, node.own ^ node.mask, spec.columns
    opponent, cells = _WinningCells(spec, other), columns & mask + spec.bottom
    dropped, dropper = mask | cells, _WinningCells(spec, own | cells)
    popped, popper = after_pop(mask, columns), _WinningCells(spec, after_pop(own, columns))
    victim = _WinningCells(spec, after_pop(other, columns))
    pops = nonzero(columns & spec.bottom & own) & ~nonzero(columns & opponent.falls)
    sound = nonzero(cells) | pops << POP
    fatal = nonzero(opponent.wins(dropped)) | nonzero(victim.wins(popped)) << POP
    answerable = (
        _has_safe_drop(spec, dropper, dropped) | _has_safe_drop(spec, popper, popped) << POP
    )
    weights = spec.centrality * _PER_STEP_INWARD + _PER_DISC
    lead = total((popcount(columns & own) - popcount(columns & other)) * weights)
    move_scores = MoveScores(
        lead + weights + dropper.threat_score(dropped) - opponent.threat_score(dropped),
        lead - weights + popper.threat_score(popped) - victim.threat_score(popped),
    )
    return sound, sound & ~fatal, answerable, popcount(spec.all ^ mask), move_scores


@traced
def next_move(move_scores: MoveScores, moves: Lanes) -> tuple[Lanes, Lanes]:
    """Return the move with the highest heuristic score, and that score."""

    def ranks(each: Lanes, first: int) -> Lanes:
        numbers = indices(each) + first
        return where(moves >> numbers & 1, (each + _SCORE_BIAS) << _MOVE_BITS | numbers, 0)

    best = largest(maximum(ranks(move_scores.drops, 0), ranks(move_scores.pops, POP)))
    return best & (1 << _MOVE_BITS) - 1, (best >> _MOVE_BITS) - _SCORE_BIAS


@traced
def after(spec: BoardSpec, node: Root, move: Lanes) -> Root:
    def played(own: Lanes, mask: Lanes, column: Lanes) -> tuple[Lanes, Lanes]:
        other, dropped = own ^ mask, mask | column & mask + spec.bottom
        pops = move & POP
        popped = after_pop(mask, column)
        return where(pops, after_pop(other, column), other), where(pops, popped, dropped)

    index = move & POP - 1
    column, mirrored = spec.column(index), spec.column(spec.width - 1 - index)
    return Root(
        *played(node.own, node.mask, column), *played(node.mirror_own, node.mirror_mask, mirrored)
    )


@traced
def key_of(spec: BoardSpec, node: Root, prefix_low: Lanes, prefix_high: Lanes) -> Key:
    """Return the transposition table's key, which a position shares with its mirror image."""
    plain = node.mask + node.own + spec.bottom
    mirrored = node.mirror_mask + node.mirror_own + spec.bottom
    return long_key(minimum(plain, mirrored), join(prefix_low, prefix_high))


@traced
def plain_key(spec: BoardSpec, node: Root) -> Lanes:
    """Return the key without mirroring or a prefix, which indexes the retrograde analysis."""
    return node.mask + node.own + spec.bottom


@traced
def node_of(spec: BoardSpec, key: Lanes) -> tuple[Root, Lanes]:
    """Decode a plain key on a board of four rows, and say whether it is an ongoing game."""
    filled = key
    for _ in range(_CONNECT):
        filled = filled | filled >> 1 & spec.all
    mask = filled >> 1 & spec.all
    own, height = key & mask, spec.height
    steps = (constant(1), height + 1, height, height + 2)
    ended = lines.any_line(own, steps, _CONNECT) | lines.any_line(own ^ mask, steps, _CONNECT)
    return Root(own, mask, own, mask), where(ended | spec.bottom & ~filled, 0, 1)
