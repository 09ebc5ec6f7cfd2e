"""The depth-limited search has its own transposition table, whose inexact keys prove nothing.

An entry has two words, which threads read and write at once. From the low bit up, they hold:

    what the network says:   evaluation:16   policy gap of each column:4
    what a search found:     value:16   column:4   bound:2   depth:10   tag:32
"""

import numpy as np

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.keys import long_key
from stribe.connect4.kernels.movegen import LANE_BITS, LANE_MASK, Children, Node, best_child
from stribe.runtime.simd.lanes import Lanes, indices, join, largest, maximum, minimum, total, where
from stribe.runtime.simd.memory import WORD_BYTES, load_atomic, prefetch, store_atomic
from stribe.runtime.simd.tracing import traced

LOWER_BOUND, UPPER_BOUND = 1, 2
"""These flags say which kind of bound a stored value is. An exact value has both."""

_ENTRY_BYTES = 2 * WORD_BYTES
_VALUE_BIAS = 1 << 15
_MAX_GAP = 15
_GAP_SHIFT = 7
"""A policy gap counts in halves of a logit how far a move lies behind the network's favourite."""


class HeuristicTable:
    def __init__(self, slot_bits: int) -> None:
        self.slot_bits = slot_bits
        self._words = np.zeros((2 << slot_bits) + 1, np.int64)
        self.address = self._words.ctypes.data + WORD_BYTES & -_ENTRY_BYTES


@traced
def locate(spec: BoardSpec, table: Lanes, slot_bits: Lanes, node: Node) -> tuple[Lanes, Lanes]:
    """Return a position's slot and tag. Mirror images are kept apart, since entries name moves."""
    code = long_key(node.own + node.mask + spec.bottom, spec.key_prefix).code
    slot = table + (code >> 64 - slot_bits) * _ENTRY_BYTES
    prefetch(slot)
    return slot, code << slot_bits >> 32


@traced
def probe_heuristic(slot: Lanes, tag: Lanes) -> tuple[Lanes, ...]:
    """Return the prediction, the best column as a bit set, the depth, the bound and the value.

    The first four are 0 if the position is not in the table.
    """
    entry = load_atomic(slot, 2)
    entry = where(entry.word(1) >> 32 ^ tag, 0, entry)
    found = entry.word(1)
    depth = found >> 22 & 1023
    column = where(depth, 1 << (found >> 16 & 15), 0)
    return entry.word(0), column, depth, found >> 20 & 3, evaluation_of(found)


@traced
def store_heuristic(
    slot: Lanes,
    tag: Lanes,
    prediction: Lanes,
    column: Lanes,
    depth: Lanes,
    bound: Lanes,
    value: Lanes,
) -> None:
    found = tag << 32 | depth << 22 | bound << 20 | column << 16 | value + _VALUE_BIAS
    store_atomic(slot, join(prediction, found))


@traced
def pack_prediction(children: Children, policy: Lanes, evaluation: Lanes) -> Lanes:
    """Return what the network says as one word, which is never 0."""
    behind = best_child(children, policy)[0] - policy
    gaps = minimum(maximum(behind + (1 << _GAP_SHIFT) - 1, 0) >> _GAP_SHIFT, _MAX_GAP)
    return total(gaps << indices(gaps) * 4) << 16 | evaluation + _VALUE_BIAS


@traced
def evaluation_of(prediction: Lanes) -> Lanes:
    return (prediction & 0xFFFF) - _VALUE_BIAS


@traced
def policy_gap(prediction: Lanes, column: Lanes) -> Lanes:
    return prediction >> column * 4 + 16 & _MAX_GAP


@traced
def most_likely(children: Children, prediction: Lanes, columns: Lanes) -> Lanes:
    """Return whichever of these columns the network likes best."""
    each = indices(children.moves)
    ranks: Lanes = (_MAX_GAP - policy_gap(prediction, each)) << LANE_BITS | each
    return largest(where(columns & 1 << each, ranks, 0)) & LANE_MASK
