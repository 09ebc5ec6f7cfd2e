"""A pairing proves a result with no search, by the rules claimeven and baseinverse (Allis, 1988).

The player who has just moved answers each move with the other cell of its pair. A column's empty
cells pair up from the top. Any cell left over is playable, and pairs with another such cell.
"""

from collections.abc import Iterator
from typing import NamedTuple

from stribe.connect4.coach.threats import ThreatMap, each_cell
from stribe.connect4.lines import line_starts, spread

_MAX_LEFT_OVER = 6
"""More cells than this can be paired in too many ways to try."""


class Pairing(NamedTuple):
    claimed: int
    """The follower gets these cells, each right above its partner."""
    neighbours: tuple[int, ...]
    """The follower gets one cell of each of these pairs of playable cells."""
    line: int
    """The follower completes this line, which is 0 if the pairing proves only a draw."""

    @property
    def pairs(self) -> tuple[int, ...]:
        return *self.neighbours, *(cell | cell >> 1 for cell in each_cell(self.claimed))


def find_pairing(leader: ThreatMap) -> Pairing | None:
    """Return a pairing that denies the player to move every line, if there is one."""
    layout, board, empty = leader.layout, leader.board, leader.empty
    if empty.bit_count() % 2 or not empty:
        return None
    upper_rows = sum(map(layout.row, range(board.rows - 1, -1, -2)))
    left_over, claimed = leader.playable & upper_rows, empty & upper_rows & ~leader.playable
    if left_over.bit_count() > _MAX_LEFT_OVER:
        return None
    open_lines, reach = [], leader.own | empty ^ claimed
    for step in layout.steps:
        for start in each_cell(line_starts(reach, step, board.connect)):
            open_lines.append(line := spread(start, step, board.connect))
            if (line & left_over).bit_count() < 2:
                return None
    for pairs in _matchings(left_over):
        if all(any(line & pair == pair for pair in pairs) for line in open_lines):
            return Pairing(claimed, pairs, _nearest_line(leader, claimed))
    return None


def _nearest_line(leader: ThreatMap, claimed: int) -> int:
    """Return the follower's line that takes the fewest discs, which no other need forestall."""

    def discs_needed(line: int) -> int:
        up_to = (cells & (1 << (line & cells).bit_length()) - 1 for cells in leader.layout.columns)
        return (sum(up_to) & leader.empty).bit_count()

    discs = leader.other | claimed
    lines = (line for cell in each_cell(claimed) for line in leader.lines_through(discs, cell))
    return min(lines, key=discs_needed, default=0)


def _matchings(cells: int) -> Iterator[tuple[int, ...]]:
    if not cells:
        yield ()
    first = cells & -cells
    for second in each_cell(cells ^ first):
        for rest in _matchings(cells ^ first ^ second):
            yield first | second, *rest
