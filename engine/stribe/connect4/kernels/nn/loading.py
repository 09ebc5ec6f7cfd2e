"""The networks' weights are loaded from files, which the programs in `tools/` rewrite."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stribe.runtime.jit import pinned_cache
from stribe.runtime.simd.network import pack_weights

POLICY_FILE = Path(__file__).with_name("policy.npz")
VALUE_FILE = Path(__file__).with_name("value.npz")


@pinned_cache
def weights_of(path: Path) -> NDArray[np.int16]:
    with np.load(path) as stored:
        return pack_weights(**stored)
