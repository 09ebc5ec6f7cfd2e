"""A move may be a word: its square (`1. d1, e1`), or its player and column (`x3`, `D_Red`)."""

import re

from stribe.connect4.board import Board, Cell, square_name
from stribe.connect4.notation.parsed import ParsedMoves
from stribe.errors import IllegalMoveError, InvalidArgumentError, InvalidPositionError
from stribe.game import Player
from stribe.language import Message

ACTIONS = re.compile(r"(?:[xo][0-9]{1,2}[\s,;]*)+")
COLOURED = re.compile(r"(?:[a-l]_(?:red|yellow)[\s,;]*+)++")

_MOVE_NUMBER = re.compile(r"(?<![a-z0-9])[0-9]{1,3} ?[.)]+")
_SQUARE = re.compile(r"([a-l]) ?([0-9]{1,2})(?![0-9])")
_SEPARATORS = re.compile(r"[\s,;.!?+#-]")


def looks_like(text: str) -> bool:
    return bool(_SQUARE.match(_MOVE_NUMBER.sub("", text).lstrip()))


def read(text: str) -> ParsedMoves:
    text = _MOVE_NUMBER.sub(" ", text)
    if stray := _SEPARATORS.sub("", _SQUARE.sub("", text)):
        raise InvalidPositionError(Message("error.stray among squares", text=repr(stray[:20])))
    columns: list[int] = []
    for letter, row in _SQUARE.findall(text):
        columns.append(ord(letter) - ord("a") + 1)
        if int(row) != (lands := columns.count(columns[-1])):
            raise IllegalMoveError(
                Message(
                    "error.wrong row", number=len(columns), letter=letter, row=row, landing=lands
                ),
                len(columns),
            )
    return ParsedMoves(columns)


def read_actions(text: str) -> ParsedMoves:
    """Read OpenSpiel's actions, whose columns count from 0."""
    players, columns = zip(*re.findall("([xo])([0-9]+)", text), strict=True)
    _check_turns(players, ("x", "o"))
    return ParsedMoves([int(column) + 1 for column in columns])


def read_coloured(text: str) -> ParsedMoves:
    letters, players = zip(*re.findall("([a-l])_(red|yellow)", text), strict=True)
    _check_turns(players, (first := Player(players[0]), first.opponent))
    return ParsedMoves([ord(letter) - ord("a") + 1 for letter in letters], first)


def _check_turns(players: tuple[str, ...], turns: tuple[str, str]) -> None:
    for number, player in enumerate(players):
        if player != turns[number % 2]:
            raise InvalidPositionError(
                f"Move {number + 1} is {player}'s, but {turns[0]} starts and the players alternate."
            )


def read_cells(text: str, board: Board) -> list[Cell]:
    """Return the cells that a list of squares such as `d1,e2` names."""
    text = text.lower()
    if stray := _SEPARATORS.sub("", _SQUARE.sub("", text)):
        raise InvalidArgumentError(f"{stray[:20]!r} is not a square. Write squares as in d1,e2.")
    cells = [Cell(ord(letter) - ord("a") + 1, int(row)) for letter, row in _SQUARE.findall(text)]
    for cell in cells:
        if cell.column > board.columns or not 1 <= cell.row <= board.rows:
            raise InvalidArgumentError(f"The board {board} has no square {square_name(cell)}.")
    return list(dict.fromkeys(cells))
