"""`Solver.analyse_many` and `solve_many` read their positions in chunks, and fill arrays."""

import math
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice
from numbers import Real
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, as_board, layout_of
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.results import NO_SCORE, ScoreTable
from stribe.connect4.search.bulk import Chunk, prove_chunks
from stribe.connect4.search.grid_rows import rows_of_grids
from stribe.connect4.search.rows import Goal, Rows, rows_of
from stribe.connect4.search.solver_state import SolverState
from stribe.errors import InvalidArgumentError, InvalidPositionError, StribeError

_Indexes = NDArray[np.intp]

_MAX_CHUNK = 512
_CHUNKS_PER_THREAD = 4
"""A chunk is at most this share of each thread's remaining work, so that all end together."""
_WORD_BITS = 64


def score_table(
    state: SolverState,
    positions: object,
    board: Board | str | None,
    goal: Goal,
    seconds: float | None,
) -> ScoreTable:
    if not (seconds is None or (isinstance(seconds, Real) and seconds >= 0)):
        raise InvalidArgumentError("seconds must be a number that is not negative, or None.")
    reader = _PositionReader(positions, None if board is None else as_board(board))
    width = (reader.board.columns,) if goal.every_column else ()
    shape = (len(reader.items), *width)
    low, high = np.full(shape, NO_SCORE, np.int8), np.full(shape, NO_SCORE, np.int8)
    legal, nodes = np.zeros(shape, bool), np.zeros(len(reader.items), np.int64)
    chunks = reader.chunks(state.helper_pool.threads)
    limit = math.inf if seconds is None else seconds
    with closing(prove_chunks(state, reader.board, chunks, goal, limit)) as proved:
        for rows, indexes, _ in proved:
            fields = slice(*width) if width else POSITION
            legal[indexes] = has_room = _open_columns(rows, reader.board) if width else True
            low[indexes] = np.where(has_room, rows["low"][:, fields], NO_SCORE)
            high[indexes] = np.where(has_room, rows["high"][:, fields], NO_SCORE)
            nodes[indexes] = rows["nodes"]
    return ScoreTable(low, high, legal, reader.errors, nodes)


def _open_columns(rows: Rows, board: Board) -> NDArray[np.bool_]:
    word, bit = np.divmod(
        [cells.bit_length() - 1 for cells in layout_of(board).columns], _WORD_BITS
    )
    masks = rows["discs"][:, 2:4]
    has_room: NDArray[np.bool_] = masks[:, word] >> bit & 1 == 0
    return has_room


class _PositionReader:
    """The reader turns positions into rows, and keeps the error of each that it cannot read."""

    def __init__(self, positions: object, board: Board | None) -> None:
        self.items, self._given = _collection(positions), board
        self.errors: dict[int, StribeError] = {}
        self._grids = self.items if _is_numeric(self.items) else None
        if self._grids is None:
            self.board = board or self._first_board()
            return
        if self._grids.ndim != 3:
            raise InvalidArgumentError(
                f"The array has the shape {self._grids.shape}, but boards need [N, rows, columns]. "
                "Reshape it, or pass lists of moves as array.tolist()."
            )
        _, rows, columns = self._grids.shape
        self.board = board or Board(columns, rows)
        if (columns, rows) != (self.board.columns, self.board.rows):
            raise InvalidArgumentError(
                f"The array's boards are {columns}x{rows}, and board says {board}. "
                "The shape must be [N, rows, columns]."
            )

    def chunks(self, threads: int) -> Iterator[Chunk[_Indexes]]:
        """Yield the unfinished games' rows with their indexes. The last ones may have helpers."""
        first, total, items = 0, len(self.items), iter(self.items)
        while first < total:
            size = min((total - first) // (threads * _CHUNKS_PER_THREAD) + 1, _MAX_CHUNK)
            if self._grids is None:
                found = [self._read(n, item) for n, item in enumerate(islice(items, size), first)]
                rows = rows_of(discs or Bitboards() for discs in found)
                wanted = np.array([discs is not None for discs in found])
            else:
                rows, wanted = self._read_grids(self._grids[first : first + size], first)
            yield Chunk(rows[wanted], first + np.flatnonzero(wanted), helped=size == 1)
            first += size

    def _read_grids(self, grids: NDArray[Any], first: int) -> tuple[Rows, NDArray[np.bool_]]:
        rows, accepted = rows_of_grids(grids, self.board)
        for offset in np.flatnonzero(~accepted).tolist():
            if discs := self._read(first + offset, grids[offset]):
                rows[offset], accepted[offset] = rows_of([discs])[0], True
        return rows, accepted

    def _read(self, index: int, item: Any) -> Bitboards | None:
        """Return a position's discs, or None if it is wrong or its game is over."""
        try:
            position = self._position(item)
            if position.board != self.board:
                raise InvalidPositionError(
                    f"The position is on {position.board!r}, and the table is for {self.board!r}. "
                    "Ask about one board at a time, and name it with board."
                )
        except StribeError as error:
            error.__context__ = None  # A traceback would keep the parser's memory alive.
            self.errors[index] = error.with_traceback(None)
            return None
        return bitboards_of(position) if position.to_move else None

    def _position(self, item: Any) -> Position:
        if self._grids is not None:  # Every grid of an array is read in the same way.
            symbols = "0,1,-1" if (item < 0).any() else "0,1,2"
            return Position.parse(item, self._given, symbols=symbols, cell_order="rows-down")
        return item if isinstance(item, Position) else Position.parse(item, self._given)

    def _first_board(self) -> Board:
        for item in self.items:
            with suppress(StribeError):
                return self._position(item).board
        return Board()


def _collection(positions: Any) -> Collection[Any]:
    if isinstance(positions, str | bytes | dict) or not isinstance(positions, Iterable):
        raise InvalidArgumentError("Pass a list of positions, such as ['454'], or an array.")
    if hasattr(positions, "__array__"):
        return np.atleast_1d(np.asarray(positions))
    return positions if isinstance(positions, Collection) else list(positions)


def _is_numeric(items: Collection[Any]) -> TypeGuard[NDArray[Any]]:
    return isinstance(items, np.ndarray) and np.issubdtype(items.dtype, np.number)
