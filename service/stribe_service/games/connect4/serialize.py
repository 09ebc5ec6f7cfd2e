"""The engine's results for Connect Four become wire types here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypedDict

from msgspec import UNSET, UnsetType

import stribe
from stribe import Player, Position, Status
from stribe.connect4.coach import results
from stribe.connect4.prefill import Prefill
from stribe_service.games.connect4.answers import Habit, Move, PlayerSummary, ReviewedMove, Summary
from stribe_service.games.serialize import cells, evaluation_fields
from stribe_service.schemas.answers import Cell, Evaluation, Reason, Threats

_CACHED_VALUES = 4096
"""The same few values come up in most answers, which therefore share their structs."""


class PositionFields(TypedDict):
    """Every answer starts with these fields, which are those of `Facts`."""

    position: str
    board: str
    connect: int
    prefill: Prefill | UnsetType
    first_player: Player
    status: Status
    to_move: Player | None
    winner: Player | None
    winning_cells: list[Cell]
    legal_moves: list[int]
    threats: Threats


def position_fields(position: Position) -> PositionFields:
    return {
        "position": str(position),
        "board": str(position.board),
        "connect": position.board.connect,
        "prefill": UNSET if position.prefill == "none" else position.prefill,
        "first_player": position.first_player,
        "status": position.status,
        "to_move": position.to_move,
        "winner": position.winner,
        "winning_cells": cells(position.winning_cells),
        "legal_moves": list(position.legal_moves),
        "threats": Threats(
            cells(position.threats(Player.RED)), cells(position.threats(Player.YELLOW))
        ),
    }


@lru_cache(maxsize=_CACHED_VALUES)
def evaluation(value: stribe.Evaluation) -> Evaluation:
    return Evaluation(**evaluation_fields(value))


@lru_cache(maxsize=_CACHED_VALUES)
def move(column: int, value: stribe.Evaluation) -> Move:
    return Move(column=column, **evaluation_fields(value))


def reasons(found: Iterable[stribe.Reason]) -> list[Reason]:
    return list(map(_reason, found))


def _reason(found: stribe.Reason) -> Reason:
    pairs = list(map(cells, found.pairs))
    return Reason(
        found.code, found.text, cells(found.cells), [*found.line] or UNSET, pairs or UNSET
    )


def columns(line: Sequence[int] | None) -> list[int] | UnsetType:
    return UNSET if line is None else list(line)


def reviewed_move(move: results.ReviewedMove) -> ReviewedMove:
    return ReviewedMove(
        move_number=move.move_number,
        player=move.player,
        column=move.column,
        **evaluation_fields(move.evaluation),
        best_moves=list(move.best_moves),
        verdict=move.verdict,
        likely_verdict=move.likely_verdict or UNSET,
        severity=move.severity,
        is_decision=move.is_decision,
        reasons=reasons(move.reasons),
        refutation=columns(move.refutation),
        better_line=columns(move.better_line),
    )


def summary(review: stribe.Review) -> Summary:
    found, is_open = review.summary, any(move.likely_verdict for move in review.moves)
    return Summary(
        key_moves=list(found.key_moves),
        turning_point=found.turning_point,
        likely_turning_point=found.likely_turning_point if is_open else UNSET,
        red=_player_summary(found.red),
        yellow=_player_summary(found.yellow),
    )


def _player_summary(found: results.PlayerSummary) -> PlayerSummary:
    return PlayerSummary(
        accuracy=found.accuracy,
        suggested_level=found.suggested_level,
        verdicts={verdict.value: count for verdict, count in found.verdicts.items()},
        recurring_mistakes=[Habit(code, [*n]) for code, n in found.recurring_mistakes.items()],
    )
