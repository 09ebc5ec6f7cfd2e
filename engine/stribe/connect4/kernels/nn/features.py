"""The networks see a position as one byte for each column and each kind of empty cell.

Rows are counted from the top, since who gets a cell depends on how many lie above it. That lets one
network serve every board. A byte's lowest set bit marks the column's height, and the bits above it
stand for the empty cells. Further bytes describe the move in each column, and the discs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.claimeven import FollowUp
from stribe.connect4.kernels.movegen import Children, Node
from stribe.connect4.kernels.ordering.move_scores import both_players, features
from stribe.connect4.lines import line_starts, spread
from stribe.runtime.simd.lanes import Lanes, bytes_of, indices, minimum, popcount, where
from stribe.runtime.simd.memory import through_memory

_VISIBLE_ROWS = 7
_NEIGHBOURS = 3


@dataclass(frozen=True)
class _OpenLines:
    """These bitboards mark the cells of the lines that a player can still complete."""

    begun: Lanes
    half_made: Lanes
    """These lines have two discs or more."""
    begun_on_one_parity: Lanes
    """These lines have all their empty cells on odd rows, or all on even rows."""
    half_made_on_one_parity: Lanes
    half_made_and_playable: Lanes


def thermometer(count: Lanes) -> Lanes:
    """Encode a count of up to 7 as a byte in which similar counts share most bits."""
    return (2 << minimum(count, 7)) - 1


def _open_lines(spec: BoardSpec, node: Node) -> list[_OpenLines]:
    """Return the mover's lines in each of the four directions, and then the opponent's."""
    empty, playable = spec.all ^ node.mask, node.mask + spec.bottom & spec.all

    def open_lines(steps: Sequence[Lanes], connect: int) -> _OpenLines:
        discs, step = both_players(node, steps)
        possible = line_starts(discs | empty, step, connect)
        one_parity = line_starts(discs | (empty & spec.follower_rows), step, connect)
        one_parity |= line_starts(discs | (empty & spec.leader_rows), step, connect)
        shifted, one, two, within_reach = discs, discs, discs & 0, playable
        for _ in range(connect - 1):
            shifted, within_reach = shifted >> step, playable | within_reach >> step
            one, two = one | shifted, two | (one & shifted)
        starts = (possible & one, possible & two, one_parity & one, one_parity & two)
        return _OpenLines(*[spread(s, step, connect) for s in (*starts, starts[1] & within_reach)])

    return list(map(_OpenLines, *map(through_memory, vars(spec.for_lines(open_lines)).values())))


def _cell_features(lines: Sequence[_OpenLines], playable: Lanes) -> dict[str, Lanes]:
    upward, a, b, c = lines
    once = _OpenLines(*map(_in_any, vars(a).values(), vars(b).values(), vars(c).values()))
    return {
        "upward": (upward.half_made & ~playable) | (upward.begun & playable),
        "half_made_across": a.half_made,
        "half_made_slanted": b.half_made | c.half_made,
        "half_made_twice": _in_at_least_two(a.half_made, b.half_made, c.half_made),
        "begun": once.begun,
        "begun_twice": _in_at_least_two(a.begun, b.begun, c.begun),
        "begun_across": a.begun,
        "begun_on_one_parity": once.begun_on_one_parity,
        "half_made_on_one_parity": once.half_made_on_one_parity,
        "half_made_and_playable": once.half_made_and_playable,
    }


def _in_any(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return a | b | c


def _in_at_least_two(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return (a & b) | (c & (a | b))


def _column_bytes(spec: BoardSpec, node: Node, marked: Lanes) -> Lanes:
    """Return the visible rows of each column of a bitboard, and the row above the board."""
    if spec.has_byte_columns:
        return bytes_of(marked, spec.variant.lanes)
    hidden, offsets = spec.height - _VISIBLE_ROWS, spec.offsets
    if not spec.variant.board:  # in a tall column, keep the playable cell among the visible rows
        filled = popcount(spec.columns & node.mask)
        hidden = minimum(hidden, filled - ((hidden - filled) & 1))
    bits = (marked >> (offsets & 63)).word(0)
    if marked.words > 1:
        bits = where(offsets & 64, marked.word(1) >> (offsets & 63), bits)
    return (bits & (2 << spec.height) - 1) << 8 >> hidden + 8 & 255


def encode_cells(spec: BoardSpec, node: Node) -> dict[str, Lanes]:
    """Return the inputs that both networks have. The stored weights depend on their order."""
    empty, heights, lines = spec.all ^ node.mask, node.mask + spec.bottom, _open_lines(spec, node)
    planes = {"centrality": thermometer(spec.centrality)}
    for side, threats, own_lines in (
        ("own", node.own_threats, lines[:4]),
        ("other", node.other_threats, lines[4:]),
    ):
        cells = {"threats": threats} | _cell_features(own_lines, heights & spec.all)
        for name, bits in cells.items():
            planes[f"{side}_{name}"] = _column_bytes(spec, node, (bits & empty) << 1 | heights)
    return planes


def encode_moves(
    spec: BoardSpec, node: Node, children: Children, plan: FollowUp
) -> dict[str, Lanes]:
    counts, flags = features(spec, node, children, plan)
    bits = (
        children.moves,
        flags["stacked_threats"],
        flags["forces_reply"],
        flags["threat_two_above"],
        flags["spoils_own_threat"],
        plan.paired,
        children.threats & ~node.own_threats,
    )
    return {
        "flags": reduce(or_, [where(flag, 2 << bit, 1) for bit, flag in enumerate(bits)]) | 1,
        "replies": thermometer(counts["replies"]),
        "useful_threats": thermometer(counts["useful_threats"]),
        "obstacles": thermometer(counts["obstacles"]),
        "cells_cut_off": thermometer(counts["cells_cut_off"] >> 1),
    }


def encode_discs(spec: BoardSpec, node: Node) -> dict[str, Lanes]:
    """Return the discs of each column and of its neighbours, towards the centre and away from it.

    Such a byte has the mover's discs under a 1 that marks the height. It is 0 off the board.
    """
    discs, stride = node.own + node.mask + spec.bottom, spec.height + 1
    in_left_half = (indices(spec.offsets) * 2 - spec.width) >> 63
    planes = {"discs": _column_bytes(spec, node, discs)}
    for distance in range(1, _NEIGHBOURS + 1):
        left = _column_bytes(spec, node, discs << stride * distance)
        right = _column_bytes(spec, node, discs >> stride * distance)
        planes[f"discs_inward_{distance}"] = where(in_left_half, right, left)
        planes[f"discs_outward_{distance}"] = where(in_left_half, left, right)
    return planes
