"""The schedule's kernel reads positions from an array of rows, and writes their bounds there."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.kernels.job import POSITION, ROW
from stribe.connect4.scores import Bounds
from stribe.errors import InvalidArgumentError

Rows: TypeAlias = NDArray[np.void]

_DISCS_BYTES = ROW["discs"].itemsize
_NOTHING_KNOWN = np.array((0, -127, 127, -1, False, 0, 0), ROW).tobytes()[_DISCS_BYTES:]


Precision: TypeAlias = Literal["score", "outcome"]


class Goal(NamedTuple):
    """A goal says what to prove about a position. The kernel reads its first three fields."""

    every_column: bool
    need_move: bool = False
    outcome_only: bool = False
    line: bool = False
    """Best play to the end is then found."""
    traps: bool = False
    """Every column's score is then proved, and how many of the replies to each are errors."""
    move_only: bool = False
    """Nothing more is then needed once a move is proved to be the best."""

    @staticmethod
    def of(precision: Precision, *, every_column: bool, line: bool = False) -> "Goal":
        """Return the goal of a question. A line of best play needs exact scores in any case."""
        if precision not in ("score", "outcome"):
            raise InvalidArgumentError(
                f"precision cannot be {precision!r}. Use 'score' or 'outcome'."
            )
        return Goal(every_column, not every_column, precision == "outcome" and not line, line)


COLUMNS = Goal(every_column=True)
BEST_MOVE = Goal(every_column=False, need_move=True)


def empty_boards(count: int) -> Rows:
    return np.frombuffer(bytearray(bytes(_DISCS_BYTES) + _NOTHING_KNOWN) * count, ROW)


def rows_of(positions: Iterable[Bitboards]) -> Rows:
    """Return a row for each unfinished game, in which nothing is known yet."""
    parts = [
        (own | mask << 128 | mirror_own << 256 | mirror_mask << 384).to_bytes(
            _DISCS_BYTES, "little"
        )
        for own, mask, mirror_own, mirror_mask in positions
    ]
    return np.frombuffer(bytearray(_NOTHING_KNOWN.join([*parts, b""])), ROW)


def set_bounds(rows: Rows, index: int, bounds: Bounds, column: int = POSITION) -> None:
    """Give a row what is known about one column, or about the position."""
    rows["low"][index, column], rows["high"][index, column] = bounds
