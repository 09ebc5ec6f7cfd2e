"""FEN gives the rows from the top and then who moves, as in `7/7/7/7/7/3ry2 r 1`.

A number in a row stands for that many empty cells.
"""

import re

from stribe.connect4.notation.grids.symbols import USUAL
from stribe.connect4.notation.parsed import Disc, ParsedGrid
from stribe.errors import InvalidPositionError
from stribe.language import Message

_FEN = re.compile(r"(?P<rows>[0-9rxyo]+(/[0-9rxyo]+)+)(\s+(?P<mover>[rxyo]))?(\s+[0-9]+){0,2}")
_PART = re.compile(r"[0-9]{1,2}|.")
_ROW_OF_DIGITS = re.compile(r"(^|/)[012]{3}")


def looks_like(text: str) -> bool:
    text = _without_spaces_at_slashes(text)
    return bool(_FEN.match(text)) and not _ROW_OF_DIGITS.search(text)


def read(text: str) -> ParsedGrid:
    match = _FEN.fullmatch(_without_spaces_at_slashes(text))
    if not match:
        raise InvalidPositionError(Message("error.unreadable fen"))
    return ParsedGrid([_row(row) for row in match["rows"].split("/")], USUAL[match["mover"] or ""])


def _without_spaces_at_slashes(text: str) -> str:
    return "/".join(part.strip() for part in text.split("/"))


def _row(text: str) -> list[Disc]:
    cells: list[Disc] = []
    for part in _PART.findall(text):
        cells += [None] * int(part) if part.isdigit() else [USUAL[part]]
    return cells
