"""A question's parameters become the engine's board and position here."""

import re

from msgspec import UNSET

from stribe import Board, Position
from stribe.connect4.notation.moves import read_moves
from stribe.connect4.notation.spec import COUNT_FROM_ZERO, PositionSpec
from stribe.connect4.position import read_position
from stribe_service.games.connect4.questions import PositionQuestion, PuzzleCheckQuestion
from stribe_service.params import or_none, refuse_too_long

_PLAIN_MOVES = re.compile(r"[0-9,]{0,15}|(?=.{0,330}$)[012,]*[3-9][0-9,]*")
"""This is too short for a grid, or has a digit that no cell is."""


def has_plain_moves(question: PositionQuestion) -> bool:
    """Say whether the position is surely a list of columns, which is quick to read."""
    is_usual = question.notation in ("auto", "moves", "zero-based") and not question.symbols
    text = question.position
    return is_usual and isinstance(text, str) and bool(_PLAIN_MOVES.fullmatch(text))


def position_of(question: PositionQuestion) -> Position:
    return read_position(spec_of(question))


def spec_of(question: PositionQuestion) -> PositionSpec:
    refuse_too_long(question.position)
    return PositionSpec(
        question.position,
        None if question.board is UNSET else Board.parse(question.board, question.connect),
        question.connect,
        question.notation,
        or_none(question.to_move),
        or_none(question.first_player),
        question.prefill,
        or_none(question.symbols),
        or_none(question.cell_order),
    )


def attempt_of(question: PuzzleCheckQuestion, board: Board) -> list[int]:
    """Return the moves since a puzzle, counted from 1. They count as `notation` counts."""
    moves, zero_based = question.moves, question.notation in COUNT_FROM_ZERO
    refuse_too_long(moves)
    if isinstance(moves, str):
        return read_moves(moves.strip(), board, zero_based=zero_based)
    return [column + zero_based for column in moves]
