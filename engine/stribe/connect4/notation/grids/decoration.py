"""Captions, rulers, borders and row labels are told apart from a drawn grid's cells here.

A ruler is a line of column numbers or letters. A rule is a line of marks such as `+---+`. A line
that may be a mistyped row is kept, since dropping it would give a smaller board and no error.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import mode

from stribe.connect4.board import SIDES, Board
from stribe.connect4.notation.grids.symbols import BLACK, EMPTY, USUAL, WHITE
from stribe.connect4.notation.grids.words import BARS, Line
from stribe.connect4.notation.parsed import is_expected_size

_RULE_MARKS = frozenset("-+_*#~^\\")
_RULERS = ("123456789101112", "01234567891011", "abcdefghijkl")
_SYMBOLS_OF_A_GRID = 3


def rows_among(lines: Sequence[Line], named: Iterable[str]) -> list[Line]:
    """Return the lines that are rows of the grid. `named` are the symbols that the caller gave."""
    lines = _before_lower_ruler([line for line in _only_emoji(lines) if line.cells])
    lines = [line for line in lines if not _are_labels(line.cells)]
    # If the rows have bars between their cells, a line of marks without bars is a border.
    if sum(bool(BARS.search(line.text)) for line in lines) >= SIDES[0]:
        lines = [x for x in lines if BARS.search(x.text) or not _RULE_MARKS.issuperset(x.cells)]
    long = [line for line in lines if len(line.cells) >= SIDES[0]]
    bare = [line.cells for line in long if not line.has_prose] or [line.cells for line in long]
    if not bare:
        return [line for line in lines if not line.has_prose]
    used = _symbols_in_use(bare).union(named)
    width = mode([len(cells) for cells in bare if used.issuperset(cells)] or [len(bare[0])])
    return [line for line in lines if _is_row(line, used, width)]


def without_margins(rows: list[list[str]], board: Board | None) -> list[list[str]]:
    """Remove row labels, comment signs and frames from both sides of rows of one length."""
    while len(rows[0]) > SIDES[0] and len(set(map(len, rows))) == 1:
        if _are_labels([row[0] for row in rows]):
            rows = [row[1:] for row in rows]
        elif _are_labels([row[-1] for row in rows]):
            rows = [row[:-1] for row in rows]
        elif inside := _inside_frame(rows, board):
            rows = inside
        else:
            break
    return rows


def _only_emoji(lines: Sequence[Line]) -> Sequence[Line]:
    """If white or black emoji are the empty cells, keep only emoji. The rest is a caption."""
    symbols = {cell for line in lines for cell in line.cells}
    if bool(symbols & WHITE) == bool(symbols & BLACK):
        return lines
    emoji = {symbol for symbol in symbols if not symbol.isascii() or symbol.startswith(":")}
    return [line._replace(cells=[c for c in line.cells if c in emoji]) for line in lines]


def _before_lower_ruler(lines: list[Line]) -> list[Line]:
    """Column numbers under a grid mark its end, whatever follows."""
    rows = 0
    for number, line in enumerate(lines):
        if rows >= SIDES[0] and _is_ruler(line.cells):
            return lines[:number]
        rows += len(line.cells) >= SIDES[0] and not line.has_prose
    return lines


def _is_ruler(cells: Sequence[str]) -> bool:
    text = "".join(cell for cell in cells if cell not in _RULE_MARKS)
    return len(text) >= SIDES[0] and any(ruler.startswith(text) for ruler in _RULERS)


def _are_labels(cells: Sequence[str]) -> bool:
    all_differ = len(set(cells)) == len(cells) >= SIDES[0] and not USUAL.keys() >= set(cells)
    return all_differ or _is_ruler(cells)


def _symbols_in_use(lines: list[list[str]]) -> set[str]:
    """Return the symbols of the lines that cannot be borders, and that of the empty cell."""
    used = {c for cells in lines if len({*cells}) > 1 and {*cells} - _RULE_MARKS for c in cells}
    # If no row mixes discs and empty cells, the empty cell shows only in rows of one symbol.
    if len(used) < _SYMBOLS_OF_A_GRID and not used & EMPTY:
        uniform = Counter((cells[0], len(cells)) for cells in lines if len({*cells}) == 1)
        ranked = [(s in EMPTY - _RULE_MARKS, n in SIDES, k, s) for (s, n), k in uniform.items()]
        used.update(max(ranked)[-1:] if ranked else ())
    return used


def _is_row(line: Line, used: set[str], width: int) -> bool:
    symbols = set(line.cells)
    if line.has_prose:
        strays = sum(cell not in used and not USUAL.get(cell) for cell in line.cells)
        return len(line.cells) >= max(SIDES[0], width - 2) and strays <= 1
    if symbols <= _RULE_MARKS:
        return bool(symbols & used) and (len(line.cells) == width or width > SIDES[-1])
    if len(symbols) == 1 and symbols <= (WHITE | BLACK) - used and used & (WHITE | BLACK):
        return False  # A black line around white empty cells, or the reverse, is a border.
    if len(line.cells) == 1 and not line.cells[0].isalnum() and line.cells[0] not in EMPTY:
        return False  # A lone emoji says whose turn it is.
    return any(symbol in used or symbol in USUAL for symbol in symbols)


def _inside_frame(rows: list[list[str]], board: Board | None) -> list[list[str]]:
    """Return the cells inside a frame, which is a symbol that stands only at the edges."""
    for mark in (rows[0][0], rows[0][-1]):
        left, right = (all(row[side] == mark for row in rows) for side in (0, -1))
        inside = [row[left : len(row) - right] for row in rows if {*row} != {mark}]
        symbols = {cell for row in inside for cell in row}
        if not symbols or mark in symbols or USUAL.get(mark) or not (left or right):
            continue
        # If only discs are inside, the symbol around them is more likely the empty cell.
        if symbols & EMPTY or len(symbols) >= _SYMBOLS_OF_A_GRID:
            return inside
        if mark == "#" and is_expected_size(len(inside[0]), len(inside), board):
            return inside
    return []
