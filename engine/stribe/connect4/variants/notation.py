"""The variants take a grid in any way that Connect Four does, and not only in their own."""

import re
from itertools import chain

from stribe.connect4.notation import detect, fen
from stribe.connect4.notation.grids import text
from stribe.connect4.notation.grids.readings import read_cells
from stribe.connect4.notation.parsed import ParsedCells, ParsedGrid
from stribe.connect4.notation.reconstruct import board_of, stacks_of
from stribe.connect4.notation.spec import PositionSpec
from stribe.connect4.variants.grid import MOST_COLUMNS
from stribe.errors import InvalidPositionError

_STACKS = re.compile(rf"[ry]*(?:-[ry]*){{2,{MOST_COLUMNS - 1}}}")
_COLUMN_AND_LETTER = re.compile(r"[3-9]|[12][\s.,;-]*[a-z]|[a-z][\s.,;-]*[12]")


def is_common_grid(spec: PositionSpec) -> bool:
    """Say whether a position is written as Connect Four's grids are, and not as a variant's own."""
    if not isinstance(spec.raw, str):
        return True
    written = spec.raw.lower().lstrip("\ufeff").strip()
    if _STACKS.fullmatch("".join(written.split())):
        return False
    if written.startswith(("[", "{")) or fen.looks_like(written):
        return True
    cells = text.find_cells(written, spec)
    # A long game in a few columns has few symbols too, but mixes their numbers with letters.
    may_be_moves = len(cells.lines) == 1 and _COLUMN_AND_LETTER.search("".join(chain(*cells.lines)))
    return text.looks_like_grid(cells, spec) and (bool(spec.symbols) or not may_be_moves)


def in_own_notation(spec: PositionSpec) -> PositionSpec:
    """Rewrite a grid as columns joined by hyphens, with the board and the mover that it states."""
    if not is_common_grid(spec):
        return spec
    parsed = detect.read(spec)[1]
    if isinstance(parsed, ParsedCells):
        return read_cells(parsed, spec, _rewritten, lambda own: (str(own.raw), own.board))
    if isinstance(parsed, ParsedGrid) and not parsed.observed:
        return _rewritten(parsed, spec)
    raise InvalidPositionError("Give a variant's moves as text, or a grid in fixed colours.")


def _rewritten(grid: ParsedGrid, spec: PositionSpec) -> PositionSpec:
    if spec.connect != PositionSpec("").connect:
        raise InvalidPositionError(f"The grid is for lines of {spec.connect}, and the game has 4.")
    board, columns = board_of(grid, spec), ("".join(d[0] for d in s) for s in stacks_of(grid))
    return PositionSpec("-".join(columns), board, to_move=grid.to_move or spec.to_move)
