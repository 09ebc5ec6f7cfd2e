"""An array of grids becomes rows for the kernel here, without Python code for each grid.

This accepts only what `Position.parse` would read as the same unfinished game. Any other grid is
left to that method, which finds the harder orders of moves and words the errors.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.board import MAX_BITS, Board
from stribe.connect4.search.rows import Rows, empty_boards

_Cells = NDArray[np.bool_]
"""Cells are indexed by grid, by column, and by row from the bottom."""

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def rows_of_grids(grids: NDArray[Any], board: Board) -> tuple[Rows, NDArray[np.bool_]]:
    """Return a row for each grid, and whether that grid is accepted."""
    cells = grids[:, ::-1].transpose(0, 2, 1)
    red, yellow = cells == 1, (cells == 2) | (cells == -1)
    mask, lead = red | yellow, red.sum((1, 2)) - yellow.sum((1, 2))
    own = np.where(lead[:, None, None] > 0, yellow, red)
    faults = (~mask & (cells != 0), mask[..., 1:] & ~mask[..., :-1])  # A stray or floating value.
    accepted = ~mask.all((1, 2)) & _has_move_order(own, mask ^ own)
    for found in (*faults, *_lines(red, board), *_lines(yellow, board)):
        accepted &= ~found.any((1, 2))
    rows = empty_boards(len(grids))
    rows["discs"] = np.hstack([_words(each) for each in (own, mask, own[:, ::-1], mask[:, ::-1])])
    return rows, accepted


def _lines(discs: _Cells, board: Board) -> list[_Cells]:
    """Return the cells at which a line starts, for each direction."""
    reach, found = board.connect - 1, []
    padded = np.pad(discs, ((0, 0), (0, reach), (reach, reach)))
    for across, up in _DIRECTIONS:
        starts = discs.copy()
        for step in range(1, board.connect):
            column, row = step * across, reach + step * up
            starts &= padded[:, column : column + board.columns, row : row + board.rows]
        found.append(starts)
    return found


def _has_move_order(own: _Cells, other: _Cells) -> NDArray[np.bool_]:
    """Take back the last mover's disc in turn, always by the first choice of `reconstruct.py`."""
    mask, grids = own | other, np.arange(len(own))
    repeats = np.pad(own[..., 1:] == own[..., :-1], ((0, 0), (0, 0), (1, 0))).cumsum(2)
    priority = repeats * MAX_BITS + np.arange(1, mask.shape[2] + 1)
    by_height = [np.pad(priority * discs, ((0, 0), (0, 0), (1, 0))) for discs in (other, own)]
    heights, going = mask.sum(2), np.ones(len(own), bool)
    for ply in range(heights.sum(1).max()):
        tops = np.take_along_axis(by_height[ply % 2], heights[..., None], 2)[..., 0]
        columns = tops.argmax(1)
        going &= tops[grids, columns] > 0
        heights[grids, columns] -= going
    emptied: NDArray[np.bool_] = np.asarray(~heights.any(1))
    return emptied


def _words(cells: _Cells) -> NDArray[np.int64]:
    bits = np.pad(cells, ((0, 0), (0, 0), (0, 1))).reshape(len(cells), -1)
    bits = np.ascontiguousarray(np.pad(bits, ((0, 0), (0, MAX_BITS - bits.shape[1]))))
    return np.packbits(bits, 1, bitorder="little").view(np.int64)
