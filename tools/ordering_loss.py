"""The ordering loss measures what a move order costs on the output of `sample_choices`.

The search tries moves in order until one reaches the target. If that order is drawn from a softmax
of the move scores, the expected number of nodes has a closed form. The fits minimise its ratio to
what the choice cost when it was sampled.

The logarithm of the ratio will not do. The sample is biased towards nodes where the current order
does badly, and only the plain ratio cancels that: a fit to the logarithm made the search larger.
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from tools.choices import MAX_COST_RATIO, load_choices
from tools.feature_extraction import Array

_SIZE_EXPONENT, _LARGEST_SIZE = 0.3, 30_000
"""Costly choices are rare in a sample, so each is drawn by its nodes to this power."""
_NO_CUTOFF_SHARE = 0.25
"""Where no move reaches the target the order does not matter, so such choices are drawn less."""
_UNFINISHED_FACTOR = 8
"""A move whose search was cut short counts this many times, since a few such cost very much."""
_BATCH, _HELD_OUT = 2048, 30_000
_RUN, _HELD_OUT_ONE_IN = 4000, 25
"""Whole runs of choices are held out, since neighbours come from one proof."""


class Choices:
    """This draws the indexes of choices to learn from, and keeps others apart."""

    def __init__(self, paths: list[Path]) -> None:
        self.all = found = load_choices(paths)
        weights = np.minimum(found["spent"], _LARGEST_SIZE).astype(float) ** _SIZE_EXPONENT
        weights *= np.where(found["cutoffs"], 1, _NO_CUTOFF_SHARE)
        is_held_out = np.arange(len(found)) // _RUN % _HELD_OUT_ONE_IN == 0
        self._sums = (weights * ~is_held_out).cumsum()
        self.held_out = _draw((weights * is_held_out).cumsum(), _HELD_OUT, np.random.default_rng(0))

    def batch(self, rng: np.random.Generator) -> Array:
        return _draw(self._sums, _BATCH, rng)


def _draw(sums: Array, count: int, rng: np.random.Generator) -> Array:
    drawn: Array = sums.searchsorted(rng.random(count) * sums[-1], "right")
    return drawn


def weight_sets(choices: Array) -> Array:
    sets: Array = (choices["empty_cells"] & 1) * 2 + (choices["target"] > 0)
    return sets.astype(np.int64)


def reaches(choices: Array) -> Tensor:
    """Say for each choice and column whether that move reaches the target."""
    return torch.from_numpy(
        choices["cutoffs"][:, None] >> np.arange(choices["nodes"].shape[1]) & 1 > 0
    )


def expected_cost(choices: Array, scores: Tensor) -> Tensor:
    """Return the mean loss of these move scores, over the choices in which the order matters."""
    matters = choices["cutoffs"] > 0
    choices, scores = choices[matters], scores[torch.from_numpy(matters)]
    ratios = choices["nodes"] / choices["spent"][:, None]
    ratios[ratios >= MAX_COST_RATIO] *= _UNFINISHED_FACTOR
    costs, is_good = torch.from_numpy(ratios), reaches(choices)
    all_good = scores.masked_fill(~is_good, -torch.inf).logsumexp(1, keepdim=True)
    # One good move is tried, after each bad one that is drawn before all the good ones.
    tried = torch.where(
        is_good, (scores - all_good).clamp(max=0).exp(), (scores - all_good).sigmoid()
    )
    return (tried * costs).sum(1).mean()
