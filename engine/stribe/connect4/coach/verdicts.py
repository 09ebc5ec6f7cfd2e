"""A verdict compares a move with the best one, by proved bounds or else by estimates."""

from collections.abc import Mapping
from enum import StrEnum, auto

from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds
from stribe.connect4.search.column_bounds import ColumnBounds, Connect4Scale
from stribe.connect4.search.heuristic.calibration import chances_within
from stribe.game import Outcome

_LIKELY_CHANGE = 0.35
"""A move that shifts this much chance to a worse outcome has probably changed the outcome."""
_NOTICEABLE_CHANGE = 0.05


class Verdict(StrEnum):
    """An `inaccuracy` keeps the outcome. A `mistake` turns a win into a draw. A `blunder` loses."""

    BEST = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    UNKNOWN = auto()


CHANGE_OUTCOME = Verdict.MISTAKE, Verdict.BLUNDER


def judge(bounds: Mapping[int, Bounds], column: int) -> tuple[Verdict, list[int]]:
    """Return the verdict on a column, and the columns that are proved to be best."""
    best = sorted(n for n in bounds if _is_best(bounds, n))
    return Verdict.BEST if column in best else _verdict_if_not_best(bounds, column), best


def keeps_outcome(bounds: Mapping[int, Bounds], column: int) -> bool | None:
    """Say whether no other column has a better outcome, or return None if that is not proved."""
    if _is_best({n: Bounds(*map(sign, each)) for n, each in bounds.items()}, column):
        return True
    return False if changes_outcome(bounds, column) else None


def changes_outcome(bounds: Mapping[int, Bounds], column: int) -> bool:
    """Say whether another move is proved to have a better outcome."""
    return sign(bounds[column].high) < sign(Bounds.of_best(bounds.values()).low)


def is_decision(bounds: Mapping[int, Bounds]) -> bool | None:
    """Say whether the moves differ in outcome, or return None if that is not proved."""
    if any(changes_outcome(bounds, column) for column in bounds):
        return True
    return False if len(bounds) == 1 or all(keeps_outcome(bounds, n) for n in bounds) else None


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def _is_best(bounds: Mapping[int, Bounds], column: int) -> bool:
    return all(bounds[column].low >= each.high for n, each in bounds.items() if n != column)


def _verdict_if_not_best(bounds: Mapping[int, Bounds], column: int) -> Verdict:
    move, best = bounds[column], Bounds.of_best(bounds.values())
    if move.high < 0 <= best.low:
        return Verdict.BLUNDER
    if move.outcome is Outcome.DRAW and best.low > 0:
        return Verdict.MISTAKE
    is_inaccuracy = keeps_outcome(bounds, column) and move.high < best.low
    return Verdict.INACCURACY if is_inaccuracy else Verdict.UNKNOWN


def likely_verdict(result: ColumnBounds, column: int, scale: Connect4Scale) -> Verdict:
    """Return the verdict that the estimates suggest for an internal column."""

    def chances(column: int) -> Chances:
        return chances_within(result.likely_score(column), result.moves[column], *scale)

    played, best = chances(column), chances(max(result.moves, key=result.likely_score))
    more_losses, fewer_wins = played.loss - best.loss, best.win - played.win
    if max(more_losses, fewer_wins) >= _LIKELY_CHANGE:
        return Verdict.BLUNDER if more_losses > played.draw - best.draw else Verdict.MISTAKE
    is_worse = result.moves[column].high < result.position.low
    is_noticeable = max(more_losses, fewer_wins) >= _NOTICEABLE_CHANGE
    return Verdict.INACCURACY if is_worse or is_noticeable else Verdict.BEST
