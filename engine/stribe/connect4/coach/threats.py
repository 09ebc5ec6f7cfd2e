"""The coach finds threats on the board without a search. Every set of cells is a bitboard."""

from collections.abc import Iterator

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.lines import cells_in_lines, completing_cells, line_starts, spread


def each_cell(cells: int) -> Iterator[int]:
    while cells:
        yield cells & -cells
        cells &= cells - 1


class ThreatMap:
    """A threat map shows a position from the side of the player to move. Columns count from 0."""

    def __init__(
        self, board: Board, own: int, other: int, threats: tuple[int, int], is_first: bool
    ) -> None:
        self.board, self.own, self.other, self._is_first = board, own, other, is_first
        self.layout = layout = layout_of(board)
        self.empty = empty = layout.all ^ own ^ other
        self.playable = (own | other) + layout.bottom & empty
        self.own_threats, self.other_threats = threats[0] & empty, threats[1] & empty
        self.wins = self.own_threats & self.playable
        self.to_block = self.other_threats & self.playable
        self._children: dict[int, ThreatMap] = {}

    @staticmethod
    def of(board: Board, discs: Bitboards) -> "ThreatMap":
        sides, steps = (discs.own, discs.own ^ discs.mask), layout_of(board).steps
        own, other = (completing_cells(side, steps, board.connect) for side in sides)
        return ThreatMap(board, *sides, (own, other), discs.mask.bit_count() % 2 == 0)

    def after(self, column: int) -> "ThreatMap":
        if not (child := self._children.get(column)):
            discs = self.own | self.landing(column)
            threats = completing_cells(discs, self.layout.steps, self.board.connect)
            child = self._children[column] = self._turned(discs, threats)
        return child

    def passed(self) -> "ThreatMap":
        """Return the position as if the opponent were to move."""
        if not (child := self._children.get(-1)):
            child = self._children[-1] = self._turned(self.own, self.own_threats)
        return child

    def _turned(self, discs: int, threats: int) -> "ThreatMap":
        both = self.other_threats, threats
        return ThreatMap(self.board, self.other, discs, both, not self._is_first)

    def landing(self, column: int) -> int:
        """Return the cell where a disc in this column lands, or 0 if the column is full."""
        return self.playable & self.layout.columns[column]

    def column_of(self, cell: int) -> int:
        return (cell.bit_length() - 1) // self.layout.stride

    def open_columns(self) -> list[int]:
        return [n for n, cells in enumerate(self.layout.columns) if cells & self.playable]

    def line_made(self, column: int) -> int:
        """Return the cells of the lines that a move in this column completes."""
        if not (cell := self.landing(column) & self.wins):
            return 0
        return cells_in_lines(self.own | cell, self.layout.steps, self.board.connect)

    def lines_through(self, discs: int, cell: int, steps: tuple[int, ...] = ()) -> Iterator[int]:
        """Yield the lines of these discs through the cell. `steps` limits the directions."""
        connect = self.board.connect
        for step in steps or self.layout.steps:
            near = spread(cell, step, connect) >> step * (connect - 1)
            for start in each_cell(line_starts(discs | cell, step, connect) & near):
                yield spread(start, step, connect)

    def line_through(self, discs: int, cell: int, steps: tuple[int, ...] = ()) -> int:
        return next(self.lines_through(discs, cell, steps), 0)

    def open_lines(self, column: int) -> int:
        """Count the lines through a move's cell that have none of the opponent's discs."""
        return len([*self.lines_through(self.own | self.empty, self.landing(column))])

    def double_threat(self, column: int) -> int:
        """Return the threats after this move that no reply stops, unless it wins at once."""
        after = self.after(column)
        if after.wins or self.landing(column) & self.wins:
            return 0
        now = after.to_block
        threats = now if now & now - 1 else now | (now << 1 & after.other_threats)
        return threats if threats & threats - 1 else 0

    def forcing_columns(self, moves: int) -> Iterator[tuple[int, ...]]:
        """Yield each way to a double threat in so many moves, with a forced block after each."""
        for column in self.open_columns():
            if rest := self.forcing_from(column, moves):
                yield rest

    def forcing_from(self, column: int, moves: int) -> tuple[int, ...]:
        """Return both sides' columns in one such way, which starts with this one."""
        if (is_double := bool(self.double_threat(column))) or moves == 1:
            return (column,) if is_double and moves == 1 else ()
        after = self.after(column)
        if after.wins or not after.to_block or self.wins:
            return ()
        block = self.column_of(after.to_block)
        rest = next(after.after(block).forcing_columns(moves - 1), ())
        return rest and (column, block, *rest)

    def is_open_three(self, column: int) -> bool:
        """Say whether the move makes three discs in a row, with both ends free and playable."""
        after, step = self.after(column), self.layout.stride
        ends, discs = after.to_block, after.other
        three = discs >> step & discs >> 2 * step & discs >> 3 * step
        return self.board.connect == 4 and bool(ends & three & ends >> 4 * step)

    def distant_threats(self) -> int:
        """Return the last mover's threats that are not playable, with no enemy threat below."""
        capped = self.own_threats | self.layout.row(self.board.rows)
        return self.other_threats & (capped - self.layout.bottom) & ~capped & ~self.playable

    def new_threats(self, column: int) -> int:
        return self.after(column).distant_threats() & ~self.own_threats

    def favourable_rows(self) -> int:
        """Return the rows under which the opponent has to play once all other columns are full."""
        rows = self.board.rows
        is_first_players = (self.layout.cell_count - rows) % 2 == 0
        return sum(map(self.layout.row, range(is_first_players != self._is_first, rows, 2)))
