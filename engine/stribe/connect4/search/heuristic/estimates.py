"""Where a proof would take too long, a depth-limited search estimates the open columns."""

from collections.abc import Iterator
from contextlib import suppress

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.heuristic.scores import INFINITE, WIN, is_decided, just_below
from stribe.connect4.kernels.heuristic.search import PLY
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.scores import Bounds
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.connect4.search.heuristic.smoothing import MovingAverage
from stribe.connect4.search.searcher import Searcher
from stribe.connect4.search.solver_state import SolverState
from stribe.runtime.helpers import ParallelSearch

_FIRST_DEPTH = 2 * PLY
_FIRST_SLOT_BITS = 10
_EXPECTED_PLIES = 8
_SCOUT_REDUCTION = PLY
"""A column is first tested against the best one with this much less depth."""
_SIDE_REDUCTION = 5 * PLY
"""The columns other than the best get their own scores with this much less depth."""


class _BudgetSpentError(Exception):
    pass


def first_estimates(searcher: Searcher, discs: Bitboards, known: ColumnBounds) -> ColumnBounds:
    """Give every open column a shallow score unless it has one, even if the budget is spent."""
    result = _with_final_moves(searcher, discs, known)
    missing = [column for column in result.open_moves if column not in result.heuristic_scores]
    if not missing:
        return result
    # Wins that come out of a table prove nothing, so short tactics need an empty one.
    searcher.use_heuristic_table(HeuristicTable(_FIRST_SLOT_BITS))
    children = _children(searcher.board, discs, missing)
    scores = {
        n: _score(searcher, child, _FIRST_DEPTH, finish=True) for n, child in children.items()
    }
    return result.with_lookahead(_with_mirrors(searcher.board, discs, scores, missing))


def deepen_estimates(
    state: SolverState,
    board: Board,
    discs: Bitboards,
    known: ColumnBounds,
    tracker: BudgetTracker,
    *,
    best_only: bool,
) -> ColumnBounds:
    """Improve the estimates until the budget ends, or until they can improve no more.

    With `best_only`, the other columns keep shallow scores. Idle threads search the same columns
    at other depths, and help by filling the shared table, as in Lazy SMP.
    """
    searcher = state.searcher(board, tracker)
    known = first_estimates(searcher, discs, known)
    if tracker.spent or not known.open_moves:
        return known

    def iterations(searcher: Searcher, first_depth: int) -> Iterator[dict[int, int]]:
        searcher.use_heuristic_table(state.heuristic_table)
        with suppress(_BudgetSpentError):
            yield from _iterations(searcher, discs, known, first_depth, best_only=best_only)

    def helper_task(budget: Budget) -> None:
        for _ in iterations(state.searcher(board, BudgetTracker(budget)), _FIRST_DEPTH + PLY // 2):
            pass

    result = known
    with ParallelSearch(state.helper_pool, tracker, None if tracker.counts_nodes else helper_task):
        for scores in iterations(searcher, _FIRST_DEPTH + PLY):
            result = result.with_lookahead(_with_mirrors(board, discs, scores, known.open_moves))
    return result


def expected_line(searcher: Searcher, discs: Bitboards, column: int) -> tuple[int, ...]:
    """Follow a column by the best moves that the searcher's table holds, or else a glance finds."""
    line, layout = [column], layout_of(searcher.board)
    while not (discs := discs.after(layout, line[-1:])).is_over(searcher.board):
        if len(line) == _EXPECTED_PLIES or not (
            found := searcher.look_ahead(discs, PLY, finish=True)
        ):
            break
        line.append(found.column)
    return tuple(line)


def _iterations(
    searcher: Searcher, discs: Bitboards, known: ColumnBounds, first_depth: int, *, best_only: bool
) -> Iterator[dict[int, int]]:
    """Deepen a principal variation search, and yield the scores whenever they change."""
    open_moves = [column for column in known.ranked(searcher.board) if column in known.open_moves]
    children = _children(searcher.board, discs, open_moves)
    scores = {column: known.heuristic_scores[column] for column in children}
    rivals = [n for n in children if known.moves[n].high >= 0] or list(children)
    of_position, of_columns = MovingAverage(), {column: MovingAverage() for column in children}

    def smoothed(best: int) -> dict[int, int]:
        averages = of_columns | {best: of_position}
        return _led_by(best, {n: averages[n].including(score) for n, score in scores.items()})

    for depth in range(first_depth, searcher.empty_cells(discs) * PLY, PLY):
        best, *others = sorted(rivals, key=scores.__getitem__, reverse=True)
        scores[best] = _score(searcher, children[best], depth)
        for column in others:
            child, alpha = children[column], scores[best]
            score = _score(searcher, child, depth - _SCOUT_REDUCTION, alpha, alpha + 1)
            if score > alpha and (score := _score(searcher, child, depth, alpha)) > alpha:
                best, scores[column] = column, score
                yield smoothed(best)
            elif score < 0 and is_decided(score):
                scores[column] = score
        yield smoothed(best)
        if not best_only and depth - _SIDE_REDUCTION > _FIRST_DEPTH:
            for column in children.keys() - {best}:
                scores[column] = _score(searcher, children[column], depth - _SIDE_REDUCTION)
            yield smoothed(best)
        scores = _led_by(best, scores)
        of_position.add(scores[best])
        for column, score in scores.items():
            of_columns[column].add(score)
        if is_decided(scores[best]) and (best_only or all(map(is_decided, scores.values()))):
            return


def _score(
    searcher: Searcher,
    child: Bitboards,
    depth: int,
    alpha: int = -INFINITE,
    beta: int = INFINITE,
    *,
    finish: bool = False,
) -> int:
    found = searcher.look_ahead(child, depth, -beta, -alpha, finish=finish)
    if found is None or (searcher.tracker.spent and not finish):
        raise _BudgetSpentError
    return -found.value


def _led_by(best: int, scores: dict[int, int]) -> dict[int, int]:
    """Lower any shallow score that a deeper search has shown to be no better than the best."""
    ceiling = just_below(scores[best])
    return {n: s if n == best or s >= WIN else min(s, ceiling) for n, s in scores.items()}


def _with_final_moves(searcher: Searcher, discs: Bitboards, known: ColumnBounds) -> ColumnBounds:
    """Score the moves that end the game, which leave nothing to search."""
    board, final = searcher.board, {}
    for column in known.open_moves:
        child = discs.after(layout_of(board), (column,))
        if child.is_over(board):
            score = Bounds.widest(searcher.empty_cells(discs)).high * child.last_mover_won(board)
            final[column] = Bounds(score, score)
    return known.tightened(final)


def _children(board: Board, discs: Bitboards, columns: list[int]) -> dict[int, Bitboards]:
    """Return the position after each column, but only one of two that mirror each other."""
    return {
        column: discs.after(layout_of(board), (column,))
        for column in columns
        if not ((twin := discs.twin(board, column)) < column and twin in columns)
    }


def _with_mirrors(
    board: Board, discs: Bitboards, scores: dict[int, int], columns: list[int]
) -> dict[int, int]:
    return {n: scores[n if n in scores else discs.twin(board, n)] for n in columns}
