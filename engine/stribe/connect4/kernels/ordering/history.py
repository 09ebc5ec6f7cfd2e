"""The history heuristic favours the cells that have lately caused cutoffs for the same player.

Each thread keeps a running average for each player and cell. The same fights come up all over one
proof, and no fitted weight can know how they end.
"""

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.board import MAX_BITS
from stribe.connect4.kernels.movegen import Children
from stribe.runtime.simd.lanes import Lanes, pack, trailing_zeros, unpack, where
from stribe.runtime.simd.memory import WORD_BYTES, load, store_lanes
from stribe.runtime.simd.tracing import traced

_FRACTION_BITS = 4
_TOP = 512 << _FRACTION_BITS
"""A cell that always causes the cutoff gains 512 in move score over one that never does."""
_SURPRISE_SHIFT, _EXPECTED_SHIFT = 5, 6
"""An average moves one part in two to this power of the way to its end."""


def new_history() -> NDArray[np.int64]:
    """Return a neutral history. It has room for the lanes that hold no move, after the last bit."""
    return np.full(2 * (MAX_BITS + 1), _TOP // 2, np.int64)


def _slot(history: Lanes, empty_cells: Lanes, cell: Lanes) -> Lanes:
    return history + (cell * 2 + (empty_cells & 1)) * WORD_BYTES


def history_scores(history: Lanes, children: Children, empty_cells: Lanes) -> Lanes:
    cells = map(trailing_zeros, unpack(children.moves))
    return pack([load(_slot(history, empty_cells, cell)) for cell in cells]) >> _FRACTION_BITS


@traced
def record_cutoff(history: Lanes, empty_cells: Lanes, cell: Lanes, first_cell: Lanes) -> None:
    """Raise the cell that caused a cutoff. If another was tried first, lower that one."""
    missed, slot = cell ^ first_cell, _slot(history, empty_cells, first_cell)
    store_lanes(slot, load(slot) - where(missed, load(slot) >> _SURPRISE_SHIFT, 0))
    slot, shift = _slot(history, empty_cells, cell), where(missed, _SURPRISE_SHIFT, _EXPECTED_SHIFT)
    store_lanes(slot, load(slot) + (_TOP - load(slot) >> shift))
