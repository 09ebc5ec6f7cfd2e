"""This kernel plays lists of moves from their text, so that a batch needs no Python for each.

It accepts only unfinished games, spelt as `str(Position)` spells them. All other text is left to
`Position.parse`.
"""

from typing import Any

import numpy as np

from stribe.connect4.kernels.board_spec import MAX_LANES, BoardSpec
from stribe.connect4.kernels.movegen import Root
from stribe.connect4.kernels.roots import board_size, load_root, play
from stribe.runtime.jit import subroutine
from stribe.runtime.simd.lanes import Lanes, popcount, where
from stribe.runtime.simd.memory import WORD_BYTES, store_lanes
from stribe.runtime.simd.tracing import traced

GAME = np.dtype(
    [
        ("index", np.int64),  # The game has this place among the texts.
        ("start", np.int64),
        ("end", np.int64),
        ("plies", np.int64),
        ("mirrored", np.bool_),  # The game's row holds its mirror image.
        ("is_open", np.int8, MAX_LANES),
        ("red_threats", np.int16, MAX_LANES),  # Each column has its rows as a bit set.
        ("yellow_threats", np.int16, MAX_LANES),
    ],
    align=True,
)

_ZERO, _COMMA = b"0,"
_MOST_COLUMNS_WITHOUT_COMMAS = 9


@traced
def _store_canonical(address: Lanes, root: Root) -> Lanes:
    """Store the image that `CanonicalPosition` chooses, and say whether it is mirrored."""
    mirrored = ((root.mirror_own + root.mirror_mask >> 1) - (root.own + root.mask >> 1)).word(1)
    mirrored >>= 63
    boards = [root.own, root.mask, root.mirror_own, root.mirror_mask]
    for index, bits in enumerate(boards):
        chosen = where(mirrored, boards[index ^ 2], bits)
        for word in range(2):
            store_lanes(address + (2 * index + word) * WORD_BYTES, chosen.word(word))
    return mirrored


@traced
def _threats(spec: BoardSpec, root: Root) -> Root:
    """Return the threats of the mover in `own`, and those of the opponent in `mirror_own`."""
    empty = spec.all ^ root.mask
    own, other = (spec.completing_cells(root.own ^ discs) & empty for discs in (0, root.mask))
    return Root(own, root.mask, other, root.mask)


@traced
def _column_facts(spec: BoardSpec, threats: Root, column: Lanes) -> tuple[Lanes, ...]:
    cells = spec.column(column)
    offset = column * (spec.height + 1)
    rows = [
        where(offset & 64, bits.word(1) >> (offset & 63), (bits >> (offset & 63)).word(0))
        for bits in (threats.own & cells, threats.mirror_own & cells)
    ]
    return popcount(cells & ~threats.mask), *rows


@subroutine
def _read_game(spec: BoardSpec, text: Any, row: Any, game: Any) -> bool:
    root, at = load_root(row.discs.ctypes.data), 0
    width = board_size(spec, root)[0]
    while at < len(text):
        number, at = text[at] - _ZERO, at + 1
        if width > _MOST_COLUMNS_WITHOUT_COMMAS:
            if number == 1 and at < len(text) and _ZERO <= text[at] <= _ZERO + 2:
                number, at = 10 + text[at] - _ZERO, at + 1
            elif number > _MOST_COLUMNS_WITHOUT_COMMAS:
                return False
            if at < len(text) and (text[at] != _COMMA or at == len(text) - 1):
                return False
            at += 1
        if not 1 <= number <= width:
            return False
        root, legal, wins = play(spec, root, number - 1)
        if wins or not legal:
            return False
    game.plies, threats, room = board_size(spec, root)[1], _threats(spec, root), 0
    for column in range(width):
        empty_cells, own, other = _column_facts(spec, threats, column)
        game.is_open[column], room = empty_cells > 0, room + empty_cells
        red, yellow = (other, own) if game.plies & 1 else (own, other)
        game.red_threats[column], game.yellow_threats[column] = red, yellow
    if room:
        game.mirrored = _store_canonical(row.discs.ctypes.data, root)
    return room > 0


def replay(spec: BoardSpec, text: Any, ends: Any, rows: Any, games: Any) -> int:
    """Fill an empty row and a `GAME` for each text that is accepted, and return their number."""
    count = start = 0
    for index, end in enumerate(ends):
        game = games[count]
        game.index, game.start, game.end = index, start, end
        count += _read_game(spec, text[start:end], rows[count], game)
        start = end
    return count
