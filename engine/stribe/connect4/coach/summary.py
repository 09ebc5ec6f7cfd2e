"""A review ends with a summary of the moves that mattered, and of how well each player did."""

import statistics
from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from stribe.connect4.coach.reasons import MISTAKES
from stribe.connect4.coach.results import PlayerSummary, ReviewedMove, Summary
from stribe.connect4.coach.severity import KEY_SEVERITY
from stribe.connect4.coach.verdicts import CHANGE_OUTCOME, Verdict
from stribe.game import Player

_FEWEST_CHOICES = 3
_HALVING_SEVERITY = 0.1
"""Accuracy halves with each step of this size in the mean severity."""
_USUAL_SEVERITY, _USUAL_MOVES = 0.04, 2
"""A level is suggested as if the player had also made so many ordinary moves."""
_LEVEL_CEILINGS = 0.0057, 0.0095, 0.014, 0.0213, 0.0301, 0.0378, 0.052, 0.0675, 0.0954
"""The levels from 10 down to 2 are suggested up to these mean severities, as fitted."""


class Judged(NamedTuple):
    move: ReviewedMove
    is_choice: bool
    casual_severity: float
    """A suggested level rests on this, so that it does not depend on the review's level."""


def summarise(judged: Sequence[Judged], winner: Player | None) -> Summary:
    moves = [each.move for each in judged]
    turns = [move.move_number for move in moves if move.verdict in CHANGE_OUTCOME]
    likely_turns = [move.move_number for move in moves if move.likely_verdict in CHANGE_OUTCOME]
    red, yellow = (_player_summary([j for j in judged if j.move.player is p]) for p in Player)
    last_turns = max(turns, default=None), max(turns + likely_turns, default=None)
    return Summary(_key_moves(moves, winner), *last_turns, red, yellow)


def _key_moves(moves: Sequence[ReviewedMove], winner: Player | None) -> tuple[int, ...]:
    """Return the severe moves. A game that was lost slowly still has the loser's worst one."""
    ranked = sorted(moves, key=lambda move: (move.severity or 0, move.move_number), reverse=True)
    worst = next((m for m in ranked if winner and m.player is not winner and m.severity), None)
    return tuple(m.move_number for m in ranked if (m.severity or 0) >= KEY_SEVERITY or m is worst)


def _player_summary(judged: Sequence[Judged]) -> PlayerSummary:
    moves, choices = [each.move for each in judged], [each for each in judged if each.is_choice]
    numbers = {
        code: tuple(m.move_number for m in moves if any(r.code is code for r in m.reasons))
        for code in MISTAKES
    }
    habits = sorted(numbers.items(), key=lambda habit: -len(habit[1]))
    accuracy = level = None
    if len(choices) >= _FEWEST_CHOICES and all(move.severity is not None for move in moves):
        mean = statistics.fmean(each.move.severity or 0 for each in choices)
        accuracy = round(0.5 ** (mean / _HALVING_SEVERITY), 3)
        level = len(_LEVEL_CEILINGS) + 1 - bisect(_LEVEL_CEILINGS, steady_severity(choices))
    return PlayerSummary(
        accuracy=accuracy,
        suggested_level=level,
        verdicts={each: sum(move.verdict is each for move in moves) for each in Verdict},
        recurring_mistakes={code: found for code, found in habits if len(found) > 1},
    )


def steady_severity(choices: Sequence[Judged]) -> float:
    usual = [_USUAL_SEVERITY] * _USUAL_MOVES
    return statistics.fmean([*usual, *(each.casual_severity for each in choices)])
