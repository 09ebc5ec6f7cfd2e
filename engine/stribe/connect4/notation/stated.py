"""A record may state its board's size or the player to move, under the names that are usual."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from stribe.connect4.board import Board
from stribe.connect4.notation.arrays import symbol
from stribe.connect4.notation.grids.symbols import USUAL, named_legend, normalised
from stribe.errors import InvalidPositionError
from stribe.game import Player

_SETTINGS = (
    "(?:game)?(?:config|configuration|settings|params|options|meta|metadata|rules|board|grid)"
)
_NAMES = re.compile(
    rf"(?P<settings>{_SETTINGS}|game)|(?:{_SETTINGS})?(?:n|nb|num|numberof)?(?:"
    r"(?P<columns>cols|columns|width|(?<=[nm])col|col(?:umn)?count)"
    r"|(?P<rows>rows|height|(?<=[nm])row|rowcount)|(?P<board>size|dimensions|(?<=d)shape)"
    r"|(?P<connect>x?ina?row|win(?:ning)?length|connectn?)"
    r"|(?P<first_player>(?:first|start|starting)(?:player|colou?r|side)|starts|starter)"
    r"|(?P<to_move>(?:cur|curr|current|next|active|whose)(?:player(?:id|index)?|side|turn|colou?r)"
    r"|(?:player|side|colou?r|next|red)?(?:tomove|toplay|turn)|player|side|colou?r|mover|mark|stm))"
)
_PLAYERS = ("to_move", "first_player")
_SIDE = re.compile(r"-1|[012]|\D|red|yellow|blue|black|white|true|false|first|second|one|two")
_NUMBER = re.compile("[12]?[0-9]")
_SIZE = re.compile(r"[0-9]+ ?[x\N{MULTIPLICATION SIGN}] ?[0-9]+")
_ANY_SIZE = re.compile(r"[4-9]|1[012]|.*[0-9]\D+[0-9].*")


@lru_cache(4096)
def meaning_of(name: str) -> str | None:
    match = _NAMES.fullmatch(re.sub("[ _.-]", "", name[:40].lower()))
    return match and match.lastgroup


def is_statement(name: str, value: object) -> bool:
    """Tell a size or a side from other data under such a name, such as a player's own name."""
    patterns = {**dict.fromkeys(_PLAYERS, _SIDE), "board": _ANY_SIZE}
    found = ((patterns.get(meaning, _NUMBER), word) for _, meaning, word in _words({name: value}))
    return any(pattern.fullmatch(word) for pattern, word in found)


def stated_options(record: Mapping[str, Any], board: Board, symbols: str | None) -> dict[str, Any]:
    """Return the options that these statements give. One side alone must be that of `board`."""
    named, found = named_legend(symbols), dict[str, Any]()
    sides = USUAL if named.items() <= USUAL.items() else {p.value: p for p in Player} | named
    for name, meaning, word in _words(record):
        pattern = _SIZE if meaning == "board" else _NUMBER
        read = sides.get(word) or sides.get(f"p{word}") if meaning in _PLAYERS else word
        is_readable = read and (meaning in _PLAYERS or pattern.fullmatch(word))
        if not is_readable or found.setdefault(meaning, read) != read:
            raise InvalidPositionError(
                f"{name[:40]!r} is {word[:20]!r}, which is no size or player of this position. "
                "A size is columns x rows, and a player is red, yellow or the symbol of a disc."
            )
    size = {side: found.pop(side) for side in ("columns", "rows") if side in found}
    whole = Board.parse(found["board"]) if "board" in found else board
    if len(size) == 2 and "board" not in found:
        found["board"] = "x".join(size.values())
    elif any(int(value) != getattr(whole, side) for side, value in size.items()):
        sides_text = " and ".join(f"{value} {side}" for side, value in size.items())
        raise InvalidPositionError(f"The record states {sides_text}, and the board is {whole}.")
    return found


def _words(record: Mapping[str, object]) -> Iterator[tuple[str, str, str]]:
    """Yield each name that has a meaning, with that and its value. Settings are looked into."""
    for name, value in record.items():
        if (meaning := meaning_of(name)) in ("settings", "board") and isinstance(value, str):
            with suppress(ValueError, RecursionError):
                value = json.loads(value) if value.startswith("{") else value
        if meaning in ("settings", "board") and isinstance(value, dict):
            flat = {key: each for key, each in value.items() if not isinstance(each, dict)}
            yield from _words({key: each for key, each in flat.items() if is_statement(key, each)})
        elif meaning and meaning != "settings":
            text = str(value)[:40] if isinstance(value, list | dict) else symbol(value)
            text = re.sub(
                r"^(?:player|colou?r|p(?=[0-9]))[ _.]?(?=\w)|(?<=^[0-9])[.,]0+$", "", text
            )
            yield name, meaning, normalised(text)
