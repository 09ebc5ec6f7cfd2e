"""A move score is a weighted sum of the move's features. `tools/tune_ordering.py` tunes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import NamedTuple

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.claimeven import FollowUp
from stribe.connect4.kernels.movegen import Children, Node
from stribe.connect4.kernels.ordering.history import history_scores
from stribe.connect4.kernels.ordering.weights import ORDERING
from stribe.connect4.lines import cells_in_started_lines
from stribe.runtime.simd.lanes import (
    Lanes,
    indices,
    pack,
    popcount,
    signed_half,
    where,
)
from stribe.runtime.simd.memory import WORD_BYTES, load, through_memory
from stribe.runtime.simd.tracing import traced


class Features(NamedTuple):
    """Each feature has one lane for each move, and weights of the same name in `ORDERING`."""

    counts: dict[str, Lanes]
    flags: dict[str, Lanes]
    """A flag counts as 1 in the lanes where it is not zero."""


@dataclass(frozen=True)
class _StartedLines:
    """These bitboards mark the cells of lines that a player has begun and can still finish.

    `ones` and `twos` count, in binary, the non-vertical directions in which a cell has such a line.
    """

    upward: Lanes
    own_ones: Lanes
    own_twos: Lanes
    other_ones: Lanes
    other_twos: Lanes


def weight_set(empty_cells: Lanes, target: Lanes) -> Lanes:
    """Choose one of four sets of weights, by whose turn it is and whether a win is needed."""
    return (empty_cells & 1) << 1 | -target >> 63


def both_players(node: Node, steps: Sequence[Lanes]) -> tuple[Lanes, Lanes]:
    """Return discs and steps for eight lanes: the mover's four directions, then the opponent's."""
    return pack([node.own] * 4 + [node.own ^ node.mask] * 4), pack([*steps, *steps])


def features(spec: BoardSpec, node: Node, children: Children, plan: FollowUp) -> Features:
    moves, empty = children.moves, spec.all ^ node.mask

    def started_lines(steps: Sequence[Lanes], connect: int) -> _StartedLines:
        discs, step = both_players(node, steps)
        found = through_memory(cells_in_started_lines(discs, empty, step, connect))
        upward, sideways = found[0], [*found[1:4], *found[5:]]
        return _StartedLines(upward, *_full_adder(*sideways[:3]), *_full_adder(*sideways[3:]))

    lines = spec.for_lines(started_lines)
    threats = children.threats
    useful = threats & ~(node.other_threats << 1)
    return Features(
        counts={
            "useful_threats": popcount(useful),
            "replies": popcount(children.replies),
            "obstacles": popcount(plan.obstacles),
            "cells_cut_off": popcount(plan.reachable ^ spec.all),
        },
        flags={
            "inner_column": moves & spec.inner_columns,
            "central_column": moves & spec.central_columns,
            "most_central_column": moves & spec.most_central_columns,
            "stacked_threats": useful & useful >> 1,
            "forces_reply": children.playable & threats,
            "threat_two_above": moves << 2 & threats,
            "spoils_own_threat": moves & node.own_threats >> 1,
            "builds_upward": moves & lines.upward,
            "builds_one_line": moves & lines.own_ones,
            "builds_two_lines": moves & lines.own_twos,
            "blocks_one_line": moves & lines.other_ones,
            "blocks_two_lines": moves & lines.other_twos,
            "opens_two_lines": moves & lines.other_twos >> 1,
        },
    )


def _full_adder(a: Lanes, b: Lanes, c: Lanes) -> tuple[Lanes, Lanes]:
    """Count how many of three bitboards hold each cell, as two binary digits."""
    return a ^ b ^ c, (a & b) | (c & (a ^ b))


def move_score(
    spec: BoardSpec,
    all_weights: Lanes,
    node: Node,
    children: Children,
    plan: FollowUp,
    empty_cells: Lanes,
    target: Lanes,
) -> Lanes:
    counts, flags = features(spec, node, children, plan)
    first = all_weights + weight_set(empty_cells, target) * (len(ORDERING) * WORD_BYTES)
    weights = {name: load(first + place * WORD_BYTES) for place, name in enumerate(ORDERING)}
    terms = [count * signed_half(weights[name]) for name, count in counts.items()]
    terms += [where(flag, weights[name], 0) for name, flag in flags.items()]
    return reduce(add, terms)


@traced
def score_moves(
    spec: BoardSpec,
    weights: Lanes,
    history: Lanes,
    node: Node,
    children: Children,
    plan: FollowUp,
    empty_cells: Lanes,
    target: Lanes,
) -> Lanes:
    fitted = move_score(spec, weights, node, children, plan, empty_cells, target)
    return fitted + history_scores(history, children, empty_cells)


@traced
def unscored(children: Children) -> Lanes:
    """Return equal scores, for when there is no choice."""
    return indices(children.moves) & 0
