"""Each thread keeps its results near the horizon in a local table, which fits its CPU's cache.

Such positions come up again soon or never, and are too cheap to be worth a trip to memory. A slot
is chosen by the top bits of a key's code and holds the rest, so a hit is exact:

    word 0   above:7   below:7   code:50
    word 1   the key's high word, if it has one

The score is at least `above - 64` and at most `64 - below`. An entry keeps one bound, which also
answers the easier targets of later searches.
"""

import threading

import numpy as np

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.keys import Key, hashed, plain_key
from stribe.connect4.kernels.movegen import Children, Node
from stribe.connect4.kernels.ordering.history import new_history
from stribe.runtime.simd.lanes import Lanes, nonzero, pack, unpack, where
from stribe.runtime.simd.memory import WORD_BYTES, load, store_atomic
from stribe.runtime.simd.tracing import traced

_BOUND_BITS, _BIAS = 7, 64
_SLOT_BITS = 15
_SHORT_BYTES = WORD_BYTES << _SLOT_BITS
LOCAL_TABLE_BYTES = 3 * _SHORT_BYTES
"""The table holds the one-word slots, and after them the two-word slots."""


class LocalTable(threading.local):
    """Each thread that reads `address` gets a table of its own, and a history."""

    def __init__(self) -> None:
        self._bytes = np.zeros(LOCAL_TABLE_BYTES, np.uint8)
        self._history = new_history()
        self.address: int = self._bytes.ctypes.data
        self.history: int = self._history.ctypes.data


def _slots(local_table: Lanes, keys: Key) -> Lanes:
    offset = (keys.code >> 64 - _SLOT_BITS) * WORD_BYTES
    return local_table + offset if keys.high is None else local_table + _SHORT_BYTES + offset * 2


@traced
def probe_children(
    spec: BoardSpec, local_table: Lanes, node: Node, children: Children, target: Lanes
) -> tuple[Lanes, Lanes]:
    """Return the lanes whose position is known to reach the target, and those known not to.

    This is scalar code, since the loads can then start before the children's vectors are ready.
    """
    passed = plain_key(spec, children.other, node.mask)
    # A lane with no move always looks in the same slot, which is surely in the processor's cache.
    keys = [hashed(spec, where(move, passed + move, 0)) for move in unpack(children.moves)]
    found = pack([stored_bounds(local_table, key) for key in keys])
    return lanes_that_settle(found, target)


def stored_bounds(local_table: Lanes, key: Key) -> Lanes:
    """Return the bits of the position's bounds. If the slot has another, higher bits are set."""
    slot = _slots(local_table, key)
    found = load(slot) ^ key.code << 2 * _BOUND_BITS
    return found if key.high is None else where(load(slot + WORD_BYTES) ^ key.high, -1, found)


def lanes_that_settle(found: Lanes, target: Lanes) -> tuple[Lanes, Lanes]:
    is_other = found >> 2 * _BOUND_BITS
    above, below = found & (1 << _BOUND_BITS) - 1, found >> _BOUND_BITS
    may_fail, may_reach = above - (target + _BIAS) >> 63, below - (_BIAS + 1 - target) >> 63
    return ~nonzero(is_other | may_fail), ~nonzero(is_other | may_reach)


@traced
def store_local(local_table: Lanes, key: Key, target: Lanes, value: Lanes) -> None:
    """Record what a null-window search returned, replacing whatever the slot held."""
    slot = _slots(local_table, key)
    bound = where(value - target >> 63, _BIAS - value << _BOUND_BITS, value + _BIAS)
    store_atomic(slot, key.code << 2 * _BOUND_BITS | bound)
    if key.high is not None:
        store_atomic(slot + WORD_BYTES, key.high)
