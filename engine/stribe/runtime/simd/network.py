"""The networks are made of one kind of input layer, of square layers, and of heads.

Each input is a byte in each lane, and selects a row of weights. A lane's rows add up to its state.
All lanes share the weights, so a network fits any number of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from stribe.runtime.simd.lanes import Lanes, builder
from stribe.runtime.simd.layers import (
    UNIT_BYTES,
    Units,
    aligned,
    dense,
    dot,
    interleaved,
    load_units,
)
from stribe.runtime.simd.memory import WORD_BYTES, load, to_stack

INPUT_VALUES = 256

Weights = NDArray[np.int16]


def basis() -> NDArray[np.bool_]:
    """Return the matrix that says which parts add up to the row of each input byte.

    A byte takes one part for each of its set bits, from a group that its lowest set bit chooses.
    """
    values = np.arange(INPUT_VALUES)
    pairs = [(lowest, bit) for lowest in range(8) for bit in range(lowest, 8)]
    return np.array([(values & -values == 1 << n) & (values >> bit & 1 > 0) for n, bit in pairs]).T


def pack_weights(layers: Weights, biases: Weights, heads: Weights, rows: Weights) -> Weights:
    """Lay out stored weights as `Architecture` reads them. Rows may be stored as their parts."""
    if rows.shape[-2] != INPUT_VALUES:
        rows = (basis() @ rows.astype(np.float32)).astype(np.int16)
    return aligned(*map(interleaved, layers), biases, heads, rows)


@dataclass(frozen=True)
class Architecture:
    """An architecture names a network's parts, and applies them from the address of its weights."""

    units: int
    layers: tuple[str, ...]
    heads: tuple[str, ...]

    def layer(self, weights: Lanes, name: str, units: Units) -> Units:
        index, first_bias = self.layers.index(name), len(self.layers) * self.units
        bias = load_units(self._row(weights, first_bias + index), self.units)
        return builder().add(dense(units, self._row(weights, index * self.units)), bias)

    def head(self, weights: Lanes, name: str, units: Units) -> Lanes:
        first_head = len(self.layers) * (self.units + 1)
        return dot(units, self._row(weights, first_head + self.heads.index(name)))

    def input_layer(self, weights: Lanes, row_set: Lanes, inputs: Sequence[Lanes]) -> "InputLayer":
        """Return the layer that applies one of the sets of rows to these inputs."""
        first_row = len(self.layers) * (self.units + 1) + len(self.heads)
        rows = self._row(weights, row_set * len(inputs) * INPUT_VALUES + first_row)
        return InputLayer(rows, self.units, inputs)

    def _row(self, weights: Lanes, number: Lanes | int) -> Lanes:
        return weights + number * (self.units * UNIT_BYTES)


class InputLayer:
    def __init__(self, rows: Lanes, units: int, inputs: Sequence[Lanes]) -> None:
        self._rows, self._units = rows, units
        offsets = list(enumerate(value * (units * UNIT_BYTES) for value in inputs))
        self._common = [self._load(n, offset) for n, offset in offsets if offset.sizes == (1,)]
        self._spilled = [(n, to_stack(offset)) for n, offset in offsets if offset.sizes != (1,)]

    def state(self, lane: Lanes) -> Units:
        rows = [self._load(n, load(first + lane * WORD_BYTES)) for n, first in self._spilled]
        return reduce(builder().add, [*self._common, *rows])

    def _load(self, number: int, offset: Lanes) -> Units:
        table = self._rows + number * INPUT_VALUES * self._units * UNIT_BYTES
        return load_units(table + offset, self._units)
