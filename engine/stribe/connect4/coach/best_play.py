"""The coach reads from a line of best play who gets which cell, and how the game is won."""

from stribe.budget import cached_property
from stribe.connect4.coach.threats import ThreatMap


class BestPlay:
    """The player to move in `start` plays the first of the columns, and gets the `own` cells."""

    def __init__(self, start: ThreatMap, columns: tuple[int, ...], score: int) -> None:
        self.columns, self.score, self._start = columns, score, start
        self.cells: list[int] = []
        mask, layout = start.own | start.other, start.layout
        for column in columns:
            self.cells.append(cell := mask + layout.bottoms[column] & layout.columns[column])
            mask |= cell
        self.own, self.other = sum(self.cells[::2]), sum(self.cells[1::2])

    @cached_property
    def winning_line(self) -> int:
        """Return the line that ends the game, or 0 in a draw."""
        start = self._start
        discs = start.own | self.own if self.score > 0 else start.other | self.other
        return start.line_through(discs, self.cells[-1]) if self.score else 0

    def before(self, ply: int) -> ThreatMap:
        """Return the position after so many plies."""
        position = self._start
        for column in self.columns[:ply]:
            position = position.after(column)
        return position

    def forcing_moves(self) -> int:
        """Count the winner's first moves that each threaten to win at once."""
        replies = range(1 if self.score > 0 else 2, len(self.columns), 2)
        free = (n for n, ply in enumerate(replies) if not self.before(ply).must_block)
        return next(free, len(replies))

    @property
    def is_all_forced(self) -> bool:
        return self.forcing_moves() == (len(self.columns) - 1) // 2

    @cached_property
    def ends_in_zugzwang(self) -> bool:
        """Say whether the loser, under no threat, has to play right under the winning cell."""
        if not self.score or len(self.cells) < 3 or self.cells[-1] != self.cells[-2] << 1:
            return False
        return not self.before(len(self.cells) - 2).must_block
