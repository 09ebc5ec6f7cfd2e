"""A search sums the results of its playouts, and each move's estimate follows from the sums."""

import math
from dataclasses import dataclass
from typing import Self

from stribe.partners.kernels.network import CERTAIN

_FIXED_BYTES = 250
_BYTES_PER_MOVE = 100
_DIGITS = 4
_MIN_CHANCE = 10**-_DIGITS


@dataclass(frozen=True, slots=True)
class MoveEstimate:
    move: str
    win_chance: float
    """The team has this estimated chance of winning. It is 1 only if proven, and never 0."""
    uncertainty: float
    """The sampling error's 95% interval extends this far each way. It omits the model's bias."""
    samples: int
    proven: bool = False
    """A move is proven only if it wins at once."""


@dataclass(frozen=True, slots=True)
class PlayoutStats:
    """This `SearchResult` holds each move's sums over the first `samples` deals."""

    samples: int
    totals: tuple[int, ...]
    squares: tuple[int, ...]

    @property
    def size(self) -> int:
        return _FIXED_BYTES + _BYTES_PER_MOVE * len(self.totals)

    def merged(self, other: Self) -> Self:
        """Return the result with more samples, which includes all the deals of the other."""
        return self if self.samples >= other.samples else other

    def estimate(self, move: str, index: int) -> MoveEstimate:
        count, total = self.samples, self.totals[index]
        mean = total / (count * CERTAIN) if count else 0.5
        uncertainty = 1.0
        if count > 1:
            variance = (count * self.squares[index] - total**2) / (count * (count - 1))
            uncertainty = min(t_percentile(count - 1) * math.sqrt(variance / count) / CERTAIN, 1.0)
        win_chance = min(max(mean, _MIN_CHANCE), 1 - _MIN_CHANCE)
        return MoveEstimate(move, round(win_chance, _DIGITS), round(uncertainty, _DIGITS), count)


def t_percentile(degrees: int) -> float:
    """Return the 97.5th percentile of Student's t distribution.

    Above one degree of freedom, a series approximates it to within 1%.
    """
    if degrees == 1:
        return 12.706
    return 1.96 + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3 + 1.6 / degrees**4
