"""A record may state its board's size or the player to move, under the names that are usual."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from stribe.connect4.board import Board
from stribe.connect4.notation.arrays import symbol
from stribe.connect4.notation.grids.symbols import USUAL, named_legend, normalised
from stribe.errors import InvalidPositionError
from stribe.game import Player

_NAMES = re.compile(
    r"(?P<columns>(?:n|num|numberof|board|grid)?(?:cols|columns|width)|n(?:um)?col|col(?:umn)?count)"
    r"|(?P<rows>(?:n|num|numberof|board|grid)?(?:rows|height)|n(?:um)?row|rowcount)"
    r"|(?P<board>(?:board|grid)?(?:size|dimensions)|(?:board|grid)shape)"
    r"|(?P<connect>[nx]?ina?row|win(?:ning)?length|connectn?)"
    r"|(?P<first_player>(?:first|start|starting)(?:player|colou?r|side)|starts|starter)"
    r"|(?P<to_move>(?:cur|curr|current|next|active|whose)?(?:player|side|turn|colou?r)"
    r"(?:tomove|toplay|turn)?|tomove|toplay|mover|mark)"
)
_SIDE = re.compile(r"-1|[012]|\D|red|yellow|blue|black|white|true|false|first|second")
_PLAYERS = ("to_move", "first_player")
_NUMBER = re.compile("[0-9]{1,3}")
_SIZE = re.compile(r"[0-9]+ ?[x\N{MULTIPLICATION SIGN}] ?[0-9]+")


@lru_cache(4096)
def meaning_of(name: str) -> str | None:
    match = _NAMES.fullmatch(re.sub("[ _.-]", "", name[:40].lower()))
    return match and match.lastgroup


def is_statement(name: str, value: Any) -> bool:
    """Tell a size or a side from other data under such a name, such as a player's own name."""
    meaning, word = meaning_of(name), _word(value)
    if meaning == "board":  # A plain `size` may be that of anything.
        return bool(_SIZE.fullmatch(word) or (word and name.lower() != "size"))
    return bool(meaning and (_SIDE if meaning in _PLAYERS else _NUMBER).fullmatch(word))


def stated_options(record: Mapping[str, Any], board: Board, symbols: str | None) -> dict[str, Any]:
    """Return the options that these statements give. One side alone must be that of `board`."""
    named = named_legend(symbols)
    sides = USUAL if named.items() <= USUAL.items() else {p.value: p for p in Player} | named
    found: dict[str, Any] = {}
    for name, value in record.items():
        meaning, word = str(meaning_of(name)), _word(value)
        read = sides.get(word) or sides.get(f"p{word}") if meaning in _PLAYERS else word
        is_readable = meaning in _PLAYERS or (_SIZE if meaning == "board" else _NUMBER).fullmatch(
            word
        )
        if not (read and is_readable) or found.setdefault(meaning, read) != read:
            raise InvalidPositionError(
                f"{name[:40]!r} is {word[:20]!r}, which is no size or player of this position. "
                "A size is columns x rows, and a player is red, yellow or the symbol of a disc."
            )
    usual = {"columns": str(board.columns), "rows": str(board.rows)}
    size = {side: found.pop(side) for side in usual if side in found}
    if len(size) == len(usual):
        found["board"] = "x".join(size.values())
    elif not size.items() <= usual.items():
        raise InvalidPositionError("Only one side of the board is stated. Give its size as board.")
    return found


def _word(value: Any) -> str:
    word = str(value)[:40] if isinstance(value, list | dict) else normalised(symbol(value))
    return re.sub("^(?:p|player[ _]?)(?=[0-9]$)", "", word)
