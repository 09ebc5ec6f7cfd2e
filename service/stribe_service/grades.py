"""Batches and matches total a player's moves in the same way."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple


class GradedMove(NamedTuple):
    keeps_outcome: bool | None
    is_decision: bool | None
    """The legal moves differ in outcome. Like `keeps_outcome`, this is None unless it is proved."""
    has_failed: bool = False
    """The player gave no legal move."""


FAILED_MOVE = GradedMove(keeps_outcome=False, is_decision=True, has_failed=True)


def totals(moves: Counter[GradedMove]) -> dict[str, Any]:
    """Only decisions count toward the share, since any move keeps an outcome that none changes."""

    def count(chosen: Iterable[GradedMove]) -> int:
        return sum(map(moves.__getitem__, chosen))

    decisions = [move for move in moves if move.is_decision and move.keeps_outcome is not None]
    return {
        "moves": moves.total(),
        "decisions": count(decisions),
        "keeps_outcome": share(count(m for m in decisions if m.keeps_outcome), count(decisions)),
        "failed_moves": moves[FAILED_MOVE],
        "unknown_outcomes": count(move for move in moves if move.keeps_outcome is None),
    }


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
