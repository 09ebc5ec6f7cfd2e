"""Searches know a position by its discs alone, and always use the same one of two mirror images."""

from collections.abc import Hashable, Mapping

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import MAIN_BOARDS, Board, layout_of
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.scores import Bounds

_METRIC_LABELS = {board: str(board) for board in MAIN_BOARDS}


def metric_label(board: Board) -> str:
    return _METRIC_LABELS.get(board, "other")


class CanonicalPosition:
    """A canonical position counts columns from 0, and from the right if it was mirrored."""

    __slots__ = ("_mirrored", "board", "board_id", "cache_key", "discs", "empty_cells", "over")

    def __init__(self, board: Board, discs: Bitboards, *, over: bool = False) -> None:
        """Take discs of which none floats and, unless the game is `over`, none forms a line."""
        self.board, self.over = board, over
        self.empty_cells = board.columns * board.rows - discs.mask.bit_count()
        self._mirrored = discs.mirror_own + discs.mirror_mask < discs.own + discs.mask
        self.discs = discs.mirrored() if self._mirrored else discs
        # Integers are quicker to hash than boards and tuples.
        self.board_id = board.columns << 8 | board.rows << 4 | board.connect
        self.cache_key: Hashable = (self.discs.own + self.discs.mask) << 12 | self.board_id

    @staticmethod
    def of(position: Position) -> "CanonicalPosition":
        over = position.to_move is None
        return CanonicalPosition(position.board, bitboards_of(position), over=over)

    def children(self) -> dict[int, Bitboards]:
        """Return the position after each legal move, by internal column."""
        return self.discs.children(layout_of(self.board))

    def to_public_column(self, column: int) -> int:
        """Return the column number that callers see."""
        return self.board.columns - column if self._mirrored else column + 1

    def to_internal_column(self, column: int) -> int:
        """Return the column number that searches use."""
        return self.board.columns - column if self._mirrored else column - 1

    def to_public_bounds(self, columns: Mapping[int, Bounds]) -> dict[int, Bounds]:
        return {self.to_public_column(column): bounds for column, bounds in columns.items()}
