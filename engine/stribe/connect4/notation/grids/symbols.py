"""A legend says which of a grid's symbols is the empty cell, and whose the others are."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from stribe.connect4.notation.parsed import Disc
from stribe.errors import InvalidPositionError
from stribe.game import Player
from stribe.language import Message

BLANK = ""
WHITE = frozenset((*"⚪⬜◻", ":white_circle:", ":white_large_square:"))
BLACK = frozenset((*"⚫⬛◼", ":black_circle:", ":black_large_square:"))
EMPTY = WHITE | BLACK | {*".0_-*+~#eb\N{MIDDLE DOT}\N{HEAVY PLUS SIGN}", BLANK}
EMPTY |= {"empty", "none", "null", "nan"}
_RED = (*"1xr🔴🟥🟠♦", "red", ":red_circle:", ":red_square:", ":orange_circle:")
_YELLOW = (*"2oyg🟡🟨🔵🔷🟢", "-1", "yellow", ":yellow_circle:", ":yellow_square:")
_YELLOW_ALIASES = (":blue_circle:", ":large_blue_circle:", ":green_circle:")

USUAL: Mapping[str, Disc] = {
    **dict.fromkeys(EMPTY, None),
    **dict.fromkeys(_RED, Player.RED),
    **dict.fromkeys((*_YELLOW, *_YELLOW_ALIASES), Player.YELLOW),
}
"""Each usual symbol, in lower case, maps to the player whose disc it is, or to None."""

INVISIBLE = re.compile("[\ufeff\ufe0f\u200b\u20e3]")
_NUMBER = re.compile(r"([-+]?[0-9])(?:\.0*(?:e[-+]?0+)?|e[-+]0+)?")
_ROLES = (None, Player.RED, Player.YELLOW)


def normalised(word: str) -> str:
    """Return the one spelling of a symbol that is in lower case. `1.`, `1.0` and `+1` are `1`."""
    if number := _NUMBER.fullmatch(word):
        return str(int(number[1]))
    return BLANK if word == "blank" else word


def named_legend(symbols: str | None) -> dict[str, Disc]:
    if symbols is None:
        return {}
    parts = INVISIBLE.sub("", symbols).lower().split(",")
    names = [normalised(part.strip()) for part in parts]
    if not (len(names) == len(set(names)) == len(_ROLES) and "".join(names).isprintable()):
        raise InvalidPositionError(
            f"symbols cannot be {symbols[:40]!r}. Give those of an empty cell, red and yellow, as "
            "in .,x,o or blank,1,2. They must differ in more than letter case."
        )
    return dict(zip(names, _ROLES, strict=True))


def legend_of(counts: Counter[str], symbols: str | None) -> Mapping[str, Disc]:
    """Return the named legend or else the usual one, if it fits symbols that occur this often."""
    legend = named_legend(symbols) or USUAL
    if strays := sorted(counts.keys() - legend.keys()):
        stray = repr(min(strays, key=counts.__getitem__)[:20])
        if symbols:
            raise InvalidPositionError(
                Message("error.not a named symbol", text=stray, symbols=symbols)
            )
        raise InvalidPositionError(Message("error.unknown symbol", text=stray))
    if len(empty := sorted(each or "blank" for each in counts if not legend[each])) > 1:
        raise InvalidPositionError(
            f"The grid has {empty[0]!r} and {empty[1]!r}, which cannot both be the empty cell."
        )
    return legend


def other_symbols(counts: Counter[str]) -> Iterator[str]:
    """Yield each unusual value of `symbols` that may fit. First, red is the more frequent disc."""
    found = [symbol for symbol, _ in counts.most_common()]
    if len(found) > len(_ROLES) or not "".join(found).isprintable():
        return
    spare = [symbol for symbol in ".xo?" if symbol not in found]
    is_usual = counts.keys() <= USUAL.keys() and len(counts.keys() & EMPTY) <= 1
    # Programs that number the players from 0 make that a disc.
    for empty in [s for s in found if s in EMPTY and s != "0"] or [*found, spare[0]]:
        discs = [symbol for symbol in (*found, *spare[1:]) if symbol != empty][:2]
        if {empty, *discs} >= {*found} and not (is_usual and empty in EMPTY):
            yield from (",".join(s or "blank" for s in (empty, *d)) for d in (discs, discs[::-1]))
