"""`sample_choices` writes these records, from which the move order is fitted."""

from pathlib import Path

import numpy as np

from stribe.connect4.kernels.board_spec import MAX_LANES
from tools.feature_extraction import Array

CHOICE = np.dtype(
    [
        ("discs", np.int64, 4),  # the mover's discs and then all discs, in two words each
        ("board", np.int8, 3),  # the columns, the rows and the length of a line
        ("empty_cells", np.int8),
        ("target", np.int8),
        ("cutoffs", np.int32),  # the columns that reach the target, as a bit set
        ("nodes", np.int32, MAX_LANES),  # the nodes that each safe move costs
        ("spent", np.float32),  # the nodes that the current move order costs
    ],
    align=True,
)

MAX_COST_RATIO = 3
"""A move counts as failed once it costs this many times as much as the current proof."""


def load_choices(paths: list[Path]) -> Array:
    return np.concatenate([np.fromfile(path, CHOICE) for path in paths])
