"""Searches of the classic game report bounds for each column. Columns count from 0 here."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import index
from typing import Any, NamedTuple, Self

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.heuristic.scores import DRAWN, WIN, proven_bounds, to_estimate
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.results import Chances, Evaluation
from stribe.connect4.scores import Bounds, plies_to_end
from stribe.connect4.search.heuristic.calibration import CHECKED_BOARDS, chances_within
from stribe.connect4.search.move_bounds import (
    MoveBounds,
    ScoreScale,
    bounds_sort_key,
    evaluate_bounds,
)
from stribe.connect4.search.rows import Goal, Rows, set_bounds

# These are upper limits on what CPython allocates.
_FIXED_BYTES = 450
_BYTES_PER_COLUMN = 170
_BYTES_PER_HEURISTIC = 100
_BYTES_PER_PLY = 8


class Connect4Scale(NamedTuple):
    """The classic game's `ScoreScale` depends on the board, and on how full it is."""

    board: Board
    empty_cells: int

    def plies_to_end(self, score: int) -> int:
        return plies_to_end(score, self.empty_cells)

    def estimate(self, heuristic_score: int) -> float:
        return to_estimate(heuristic_score)

    def chances(self, heuristic_score: int, bounds: Bounds) -> Chances | None:
        if self.board not in CHECKED_BOARDS:
            return None
        return chances_within(heuristic_score, bounds, self.board, self.empty_cells)


@dataclass(frozen=True, slots=True)
class ColumnBounds(MoveBounds[int]):
    """The classic game's `SearchResult` has columns for its moves."""

    line: tuple[int, ...] | None = None
    """The line holds best play to the end of the game, once all of it is known."""
    traps: Mapping[int, int] | None = None
    """Each best column maps to the number of replies that are errors."""
    expected_line: tuple[int, ...] = ()
    """The depth-limited search expects these columns next. They prove nothing."""

    @staticmethod
    def widest(board: Board, discs: Bitboards) -> "ColumnBounds":
        """Return the bounds that hold for any legal move, before any search."""
        tops = discs.mask & layout_of(board).row(board.rows - 1)
        return _widest(board, tops, discs.mask.bit_count())

    @property
    def size(self) -> int:
        return (
            _FIXED_BYTES
            + _BYTES_PER_COLUMN * len(self.moves)
            + _BYTES_PER_HEURISTIC * (len(self.heuristic_scores) + len(self.traps or ()))
            + _BYTES_PER_PLY * (len(self.line or ()) + len(self.expected_line))
        )

    def merged(self, other: Self) -> Self:
        return replace(
            self.tightened(other.moves),
            heuristic_scores={**self.heuristic_scores, **other.heuristic_scores},
            line=self.line or other.line,
            traps=self.traps or other.traps,
            expected_line=other.expected_line or self.expected_line,
        )

    def with_lookahead(self, values: Mapping[int, int]) -> Self:
        """Take in a depth-limited search's values, and the forced wins and losses among them."""
        proved = {column: proven_bounds(value) for column, value in values.items()}
        return replace(self.tightened(proved), heuristic_scores={**self.heuristic_scores, **values})

    def likely_score(self, column: int) -> int:
        """Return a column's heuristic score, moved as far as its bounds demand."""
        (low, high), score = self.moves[column], self.heuristic_scores.get(column, 0)
        if low > 0 or high < 0:
            return WIN + low if low > 0 else high - WIN
        return DRAWN if low == high or score < 0 == low or score > 0 == high else score

    def evaluate_position(self, best_move: int, scale: ScoreScale) -> Evaluation:
        """Evaluate the position by its most promising column, which need not be the safest."""
        bounds = self.position
        score = 0 if bounds.exact else max(map(self.likely_score, self.moves))
        return evaluate_bounds(bounds, scale, score)

    def ranked(self, board: Board) -> list[int]:
        """Return the columns best first, and among equals the more central first."""
        heuristics, middle = self.heuristic_scores, board.columns - 1
        ranks = [
            (bounds_sort_key(bounds, heuristics.get(n, 0)), -abs(2 * n - middle), -n)
            for n, bounds in self.moves.items()
        ]
        return [-rank[2] for rank in sorted(ranks, reverse=True)]

    def meets(self, goal: Goal) -> bool:
        """Say whether all that the goal asks is proved."""
        for low, high in self.moves.values() if goal.every_column else (self.position,):
            if low < high and (low <= 0 <= high or not goal.outcome_only):
                return False
        return True

    @property
    def has_proved_move(self) -> bool:
        """Say whether one move is proved to be the best, and no other to be as good."""
        best, *others = sorted(self.moves.values(), key=lambda bounds: bounds[::-1], reverse=True)
        return not others or (best.low >= others[0].high and best.high > others[0].high)

    def write_to(self, rows: Rows, index: int) -> None:
        """Let the search of a row start from these bounds."""
        set_bounds(rows, index, self.position)
        for column, bounds in self.moves.items():
            set_bounds(rows, index, bounds, column)

    def as_data(self) -> dict[str, Any]:
        """Return what is proved. Heuristic scores are left out, since they vary by release."""
        columns = [[column, *bounds] for column, bounds in self.moves.items()]
        return {"columns": columns, "line": self.line, "traps": [*(self.traps or {}).items()]}

    def with_data(self, data: Any) -> Self:
        """Return a copy that takes in what `as_data` wrote, after checking that it fits."""
        columns = {index(n): Bounds(index(low), index(high)) for n, low, high in data["columns"]}
        traps = {index(column): index(count) for column, count in data["traps"]}
        if (len(columns), len(traps)) != (len(data["columns"]), len(data["traps"])):
            raise ValueError("A column is there twice.")
        line = tuple(map(index, data["line"] or ()))
        return replace(self.narrowed_to(columns), line=line or None, traps=traps or None)


def read_rows(rows: Rows, earlier: Iterable[ColumnBounds], goal: Goal) -> Iterator[ColumnBounds]:
    """Yield each earlier result with what the search of its row has added."""
    fields = (rows[name].tolist() for name in ("low", "high", "column"))
    for low, high, best, known in zip(*fields, earlier, strict=False):
        if goal.every_column:
            moves = {n: _shared_bounds(low[n], high[n]) for n in known.moves}
        else:
            floor, ceiling = low[POSITION], high[POSITION]
            moves = {n: _shared_bounds(a, min(b, ceiling)) for n, (a, b) in known.moves.items()}
            if best >= 0:
                moves[best] = _shared_bounds(floor, moves[best].high)
        yield ColumnBounds(moves, known.heuristic_scores, known.line, known.traps)


_shared_bounds = cache(Bounds)  # Few pairs exist, and looking one up is quicker than making it.


@lru_cache(maxsize=1024)
def _widest(board: Board, full_tops: int, played: int) -> ColumnBounds:
    layout = layout_of(board)
    widest = Bounds.widest(layout.cell_count - played)
    return ColumnBounds(
        {n: widest for n, cells in enumerate(layout.columns) if not cells & full_tops}
    )
