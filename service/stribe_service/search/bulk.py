"""An endpoint may answer many positions at once, from their text and with no plan for each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from stribe.budget import Budget
from stribe.runtime.loading import Loader


class BulkResult(NamedTuple):
    """Each field has one entry for each position."""

    answers: list[bytes]
    """An answer is JSON. It is empty if the position was not read or not settled."""
    nodes: NDArray[np.int64]
    seconds: NDArray[np.float64]


class BulkSearch(Protocol):
    def search(self, budget: Budget, seconds_each: float) -> bool:
        """Try the positions that no earlier call reached, and say whether all have been tried."""

    def result(self) -> BulkResult:
        """Return what the searches so far have settled."""


class Bulk(NamedTuple):
    """This answers one question about any positions."""

    start: Callable[[Sequence[str]], BulkSearch]
    metric_label: str
    loaders: list[Loader]
