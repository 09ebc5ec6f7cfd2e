"""A score swings from one depth to the next, so the mean of several predicts the outcome better."""

import math

from stribe.connect4.kernels.heuristic.scores import UNIT, chances_of, is_decided, score_of_logits

_DECAY = 0.7
"""Each depth counts this much as the next one."""
_LEAST_CHANCE = 3e-5
"""A score holds odds of up to e**12. Beyond those, `score_of_logits` would lose the draws."""


class MovingAverage:
    """This is an exponential moving average of the chances that heuristic scores stand for."""

    def __init__(self) -> None:
        self._sums = [0.0, 0.0, 0.0]

    def add(self, score: int) -> None:
        self._sums = self._sums_with(score)

    def including(self, score: int) -> int:
        """Return the average with one more score. A forced win or loss is returned as it is."""
        if is_decided(score):
            return score
        logits = (UNIT * math.log(max(each, _LEAST_CHANCE)) for each in self._sums_with(score))
        return score_of_logits(*map(round, logits))

    def _sums_with(self, score: int) -> list[float]:
        return [_DECAY * old + new for old, new in zip(self._sums, chances_of(score), strict=True)]
