"""A move string lists the columns played, with or without separators."""

import re
from collections.abc import Sequence

from stribe.connect4.board import Board
from stribe.errors import InvalidPositionError
from stribe.language import Message

_PUNCTUATION = ",;\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{EN DASH}-"
_STRAY = re.compile(rf"[^0-9\s{_PUNCTUATION}]")
_SEPARATOR = re.compile(rf"\s*[{_PUNCTUATION}]\s*|\s+")
_TEN_OR_DIGIT = re.compile("10|[0-9]")
_PLAIN_DIGITS = re.compile("[1-9]+")
_FROM_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
_TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
_MAX_DIGITS = 2
_ROUNDED_TO_ZEROS = re.compile(r"[1-9]{15}0+|(?=[0-9]{12})[1-9]{1,15}000+")
"""A spreadsheet keeps 15 digits of a number, or fewer once it has shown it with an exponent."""
_WITH_SCORE = re.compile(r"[0-9\s,;]*[0-9]\s+(?:-[0-9]{1,2}|1-0|0-1)")


def read_moves(text: str, board: Board, *, zero_based: bool = False) -> list[int]:
    """Return the columns of a move string, counted from 1, without checking the rules.

    >>> read_moves("4104", Board(10, 7))
    [4, 10, 4]
    >>> read_moves("3, 0, 3", Board(), zero_based=True)
    [4, 1, 4]
    """
    if board.columns < 10 and not zero_based and _PLAIN_DIGITS.fullmatch(text):  # fast path
        return list(text.encode().translate(_FROM_DIGITS))
    ends_in_ten = board.columns >= 10 and text.endswith("10")
    if not zero_based and _ROUNDED_TO_ZEROS.fullmatch(text) and not ends_in_ten:
        raise InvalidPositionError(
            f"The position ends in zeros after {len(text.rstrip('0'))} moves, like a long number "
            "that a spreadsheet has rounded. Its last moves are lost. Format the column as text "
            "before you enter or open the positions."
        )
    numbers = _split(text)
    if len(numbers) == 1:
        numbers = _split_run(numbers[0], board, zero_based)
    else:
        _reject_long_numbers(numbers, board)
    return columns_of(numbers, board, zero_based)


def columns_of(numbers: list[str], board: Board, zero_based: bool) -> list[int]:
    """Convert the numbers as written to columns counted from 1."""
    columns = list(map(int, numbers))
    if zero_based:
        return [column + 1 for column in columns]
    if 0 in columns:
        fault = InvalidPositionError(
            Message(
                "error.column zero", number=columns.index(0) + 1, board=board, columns=board.columns
            )
        )
        if max(columns) >= board.columns != 10:  # On ten columns, 10 may be a 1 and a 0.
            raise fault
        raise InvalidPositionError(Message("error.count from zero", fault=fault)) from fault
    return columns


def write_moves(moves: Sequence[int], board: Board) -> str:
    """Write moves as plain digits on a board of up to 9 columns, and otherwise comma-separated."""
    if board.columns < 10:
        return bytes(iter(moves)).translate(_TO_DIGITS).decode()
    return ",".join(map(str, moves))


def _split(text: str) -> list[str]:
    if text in ("", "-"):
        return []
    if stray := _STRAY.search(text):
        raise InvalidPositionError(
            Message("error.stray character", text=repr(stray[0]), index=stray.start() + 1)
        )
    if _WITH_SCORE.fullmatch(text):
        raise InvalidPositionError(Message("error.ends in score", text=text.split()[-1]))
    numbers = _SEPARATOR.split(text)
    if not numbers[-1]:
        numbers.pop()
    if "" in numbers:  # Skipping a missing move would swap the colours of all later ones.
        raise InvalidPositionError(Message("error.missing move", number=numbers.index("") + 1))
    return numbers


def _split_run(digits: str, board: Board, zero_based: bool) -> list[str]:
    if board.columns > 10:
        if len(digits) > _MAX_DIGITS or int(digits) > board.columns:
            raise InvalidPositionError(Message("error.ambiguous digits", board=board))
        return [digits]
    if board.columns == 10 and not zero_based:
        return _TEN_OR_DIGIT.findall(digits)
    return list(digits)


def _reject_long_numbers(numbers: list[str], board: Board) -> None:
    for move, number in enumerate(numbers, 1):
        if len(number) > _MAX_DIGITS:
            raise InvalidPositionError(
                Message("error.long number", number=move, text=number[:20], board=board)
            )
