"""The cells of a grid are found in a text here, whether it is drawn in rows or flat."""

import html
import re
from collections import Counter
from itertools import chain

from stribe.connect4.board import SIDES, Board
from stribe.connect4.notation.grids import stacks
from stribe.connect4.notation.grids.decoration import rows_among, without_margins
from stribe.connect4.notation.grids.frames import with_boxed_cells
from stribe.connect4.notation.grids.symbols import BLANK, EMPTY, INVISIBLE, USUAL, named_legend
from stribe.connect4.notation.grids.words import BARS, split_line
from stribe.connect4.notation.parsed import ParsedCells
from stribe.connect4.notation.spec import PositionSpec

UCI_RESULTS = ("win", "loss", "draw")

_LINE_END = re.compile(r"[\r\n]|\\[rn]|<br ?/?>")
_ROW_ENDS = (re.compile("/"), re.compile(r"[\])}][\s,]{0,9}[\[({]"), re.compile(";"))
_ENTITY = re.compile(r"&#?\w{1,8};")
_SEPARATOR = re.compile(r"[,;'\"]")
_DASH = re.compile("-(?!1)")
_UCI_RESULT = re.compile(r"(?:win|loss|draw)\W{0,9}$")
_WHO = r"(?:player )?(red|yellow|[^\s\w]|(?<!\w)[^\W\d]|(?<=player )[12])"
_TURN = re.compile(
    rf"(?:(?:to[ _]move|to[ _]play|turn|next|(?:next|current)[ _]player) ?[:=] *{_WHO}"
    rf"|{_WHO}(?:['\u2019]s)? (?:turn|to move|to play|moves(?: next)?))\W{{0,3}}$"
)
_MIN_ROWS = 3
_MAX_LINE = SIDES[-1] + 4
"""A longer line is part of a flat grid, since even a row with labels has fewer cells."""
_MAX_LINES = 256


def find_cells(text: str, spec: PositionSpec) -> ParsedCells:
    """Return whatever the text has for cells. `looks_like_grid` says whether they are any."""
    text = INVISIBLE.sub("", text).lower().replace("\N{MINUS SIGN}", "-")
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if found := stacks.of_text(text.strip(), spec):
        return found
    names, signed = named_legend(spec.symbols), "0" in text and not _DASH.search(text)
    if BLANK in names and not BARS.search(text) and not _SEPARATOR.search(text):
        text = "\n".join(f"|{line}|" for line in _LINE_END.split(text) if line)
    boxed = with_boxed_cells(_lines(text), spec.board)
    kept = rows_among([split_line(line, names, signed=signed) for line in boxed], names)
    rows = [line.cells for line in kept]
    if len(rows) < _MIN_ROWS or not SIDES[0] <= max(map(len, rows)) <= _MAX_LINE:
        cells = flat_cells([*chain(*rows)], has_result=bool(_UCI_RESULT.search(text)))
    else:
        cells = ParsedCells(without_margins(rows, spec.board))
    captions = [] if spec.to_move else [*{*boxed} - {line.text for line in kept}]
    return cells._replace(record=_turn_in(sorted(captions), {*chain(*cells.lines)}))


def flat_cells(cells: list[str], *, has_result: bool) -> ParsedCells:
    """The symbols of the UCI data set come in its order, and any others by row from the top."""
    is_uci = {*cells} <= {*"bxo"} and (has_result or "b" in cells)
    return ParsedCells([cells], "columns-up" if is_uci else "rows-down")


def looks_like_grid(cells: ParsedCells, spec: PositionSpec) -> bool:
    """Say whether there are few symbols, and too many cells to be moves in three columns."""
    counts, named = Counter(chain(*cells.lines)), named_legend(spec.symbols)
    if len(cells.lines) == 1:
        is_large = counts.total() >= 4 * (spec.board or Board()).rows
    else:
        is_large = sum(len(line) >= SIDES[0] for line in cells.lines) >= _MIN_ROWS
    main, unknown = dict(counts.most_common(3)), counts.keys() - USUAL.keys() - named.keys()
    has_columns = any(symbol.isdigit() and main.get(symbol, 0) > 1 for symbol in unknown)
    strays = sum(counts[symbol] for symbol in unknown - main.keys())
    return is_large and not has_columns and 10 * strays <= counts.total()


def _turn_in(captions: list[str], symbols: set[str]) -> dict[str, str]:
    """Return whose turn a caption says it is. A number does not count if 0 may be a disc."""
    for match in filter(None, (_TURN.search(caption.rstrip()) for caption in captions)):
        who = match[1] or match[2]
        is_unclear = who.isdigit() and "0" in symbols and not symbols <= {*"012", "-1"}
        if (USUAL.get(who) or who in symbols - EMPTY) and not is_unclear:
            return {"to move": who}
    return {}


def _lines(text: str) -> list[str]:
    lines = [line for line in _LINE_END.split(text) if line.strip()]
    if len(lines) > _MAX_LINES:
        return [" ".join(lines)]
    for row_end in _ROW_ENDS if len(lines) < SIDES[0] else ():
        rows = [row for line in lines for row in row_end.split(line) if row.strip()]
        if SIDES[0] <= len(rows) <= _MAX_LINE:
            return rows
    return lines
