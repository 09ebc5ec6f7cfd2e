"""The fits compute their features with the engine's own code, so that the two always agree."""

from collections.abc import Callable, Mapping
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from stribe import Board
from stribe.connect4.kernels.board_spec import MAX_LANES, MAX_WORDS, BoardSpec, KernelVariant
from stribe.connect4.kernels.claimeven import FollowUp, follow_up
from stribe.connect4.kernels.movegen import Children, Node, Root, expand, root_node
from stribe.connect4.search.kernel_loading import spec_and_root_types, spec_argument
from stribe.runtime.simd.lanes import Lanes, join
from stribe.runtime.simd.memory import WORD_BYTES, store_lanes
from stribe.runtime.simd.tracing import traced

Array = NDArray[Any]
FeatureFunction = Callable[[BoardSpec, Node, Children, FollowUp, Lanes, Lanes], Mapping[str, Lanes]]
"""A feature function takes a node and its moves, and then its empty cells and its target."""

_MAX_FEATURES = 64


class FeatureExtractor:
    """An extractor compiles a feature function, and applies it to arrays of positions."""

    def __init__(self, features: FeatureFunction, dtype: type = np.uint8) -> None:
        self.names: list[str] = []
        self._dtype = dtype

        @traced
        def write(spec: BoardSpec, out: Lanes, empty: Lanes, target: Lanes, *words: Lanes) -> None:
            own, mask = join(*words[:2]), join(*words[2:])
            node = root_node(spec, Root(own, mask, own, mask))[0]
            children = expand(spec, node)
            values = features(spec, node, children, follow_up(spec, children, empty), empty, target)
            self.names[:] = values
            for row, value in enumerate(values.values()):
                store_lanes(out + row * MAX_LANES * WORD_BYTES, value | spec.offsets & 0)

        def fill(spec: BoardSpec, positions: Any, table: Any) -> None:
            out = np.zeros((_MAX_FEATURES, MAX_LANES), np.int64)
            for index, (a, b, c, d, empty_cells, target) in enumerate(positions):
                write(spec, out.ctypes.data, empty_cells, target, a, b, c, d)
                for column in range(table.shape[1]):
                    for row in range(table.shape[2]):
                        table[index, column, row] = out[row, column]

        spec = spec_and_root_types(KernelVariant(MAX_LANES, MAX_WORDS))[0]
        self._dispatcher = numba.njit(fill)
        table = numba.typeof(np.zeros((2, 2, 2), dtype))
        self._fill = self._dispatcher.compile((spec, numba.int64[:, ::1], table))

    def __call__(self, board: Board, samples: Array, targets: Array | int = 0) -> Array:
        """Return the features of one board's samples, by sample, column and feature."""
        targets = np.broadcast_to(targets, len(samples))
        positions = np.column_stack(
            [samples["discs"].view(np.int64), samples["empty_cells"], targets]
        )
        table: Array = np.empty((len(samples), board.columns, len(self.names)), self._dtype)
        self._fill(spec_argument(board), positions, table)
        return table

    def of_all(self, choices: Array) -> Array:
        """Return the features of choices from any boards. Columns past a board's last have 0."""
        table: Array = np.zeros((len(choices), MAX_LANES, len(self.names)), self._dtype)
        for board, places in _places_by_board(choices).items():
            some = choices[places]
            table[places, : board.columns] = self(board, some, some["target"])
        return table


def by_board(samples: Array) -> dict[Board, Array]:
    """Split samples by the board that they come from."""
    return {board: samples[places] for board, places in _places_by_board(samples).items()}


def _places_by_board(samples: Array) -> dict[Board, Array]:
    sizes = samples["board"] @ np.array([10_000, 100, 1])
    groups = (np.flatnonzero(sizes == size) for size in np.unique(sizes))
    return {Board(*samples["board"][places[0]].tolist()): places for places in groups}
