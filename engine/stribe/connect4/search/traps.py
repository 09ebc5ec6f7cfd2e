"""Traps break ties between equally good moves, by counting the opponent's ways to go wrong."""

from dataclasses import replace

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import layout_of
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.scores import Bounds, plies_to_end
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.connect4.search.rows import Goal, rows_of, set_bounds
from stribe.connect4.search.searcher import Searcher


def count_traps(searcher: Searcher, discs: Bitboards, known: ColumnBounds) -> ColumnBounds:
    """Add the trap counts, or nothing if the budget runs out. Every score must be exact."""
    score, children = known.position.low, discs.children(layout_of(searcher.board))
    traps = {column: 0 for column, bounds in known.moves.items() if bounds.low == score}
    is_choice = len(traps) > 1 and plies_to_end(score, searcher.empty_cells(discs)) > 2
    for column in traps if is_choice else ():
        # A lost opponent errs by losing sooner, and any other by giving up a win or a draw.
        errors = _replies_below(searcher, children[column], min(-score, 1))
        if errors is None:
            return known
        traps[column] = errors
    return replace(known, traps=traps)


def _replies_below(searcher: Searcher, discs: Bitboards, score: int) -> int | None:
    """Count the moves that score less than `score`, or return None if the budget runs out.

    The next move must neither win nor fill the board.
    """
    rows = rows_of(discs.children(layout_of(searcher.board)).values())
    for index in range(len(rows)):
        set_bounds(rows, index, Bounds(-score, 1 - score))
    searcher.prove(rows, Goal(every_column=False))
    return int((rows["low"][:, POSITION] > -score).sum()) if rows["settled"].all() else None
