"""A hint suggests a column and gives the reasons for it."""

from stribe.connect4.board import layout_of
from stribe.connect4.coach.best_play import ScoredMove, best_lines
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.levels import LEVELS, best_move, noisy_move
from stribe.connect4.coach.results import Hint
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.clock import GameClock, task_for
from stribe.connect4.search.heuristic.fixed_depth import FixedDepthTask
from stribe.connect4.search.rows import BEST_MOVE, COLUMNS
from stribe.connect4.search.solver_state import SolverState
from stribe.errors import GameOverError
from stribe.game import seeded_rng, whole_level
from stribe.language import Language
from stribe.search import SearchPlan, result_of


def choose_hint(
    state: SolverState,
    position: Position,
    level: float,
    seed: int | None,
    language: Language,
    *,
    evaluate: bool = True,
    clock: GameClock | None = None,
) -> SearchPlan[Hint]:
    """Choose the move that a player of this level makes.

    Without `evaluate`, nothing is searched beyond what the level needs to choose.
    """
    if not position.to_move:
        raise GameOverError.for_hint()
    canonical, board = CanonicalPosition.of(position), position.board
    rng = seeded_rng(seed or 0 if state.is_repeatable else seed, *canonical.discs[:2])
    if player := LEVELS.get(whole_level(level, rng)):
        scores = yield from result_of(FixedDepthTask(state, canonical, player.depth))
        task = task_for(state, canonical, COLUMNS, clock)
        if evaluate:
            result = yield from result_of(task)
        else:
            result = task.initial_result().with_lookahead(scores.values)
        has_last = position.moves and position.has_move_order
        last = canonical.to_internal_column(position.moves[-1]) if has_last else None
        chosen = noisy_move(canonical, scores, player, rng, last)
    else:
        goal = BEST_MOVE._replace(traps=True, move_only=not evaluate)
        task = task_for(state, canonical, goal, clock)
        result = yield from result_of(task)
        chosen = best_move(canonical, result, rng)

    column = canonical.to_public_column(chosen)
    move = ScoredMove(bitboards_of(position), column - 1, result.moves[chosen])
    lines = yield from best_lines(state, board, [move] if evaluate else [])
    coach, layout = Coach.of(position, canonical.to_public_bounds(result.moves)), layout_of(board)
    avoid = {
        other + 1: reasons_of(findings, layout, language)
        for other, findings in coach.to_avoid()
        if other != move.column
    }
    evaluation, value = task.solution(result).evaluation, result.evaluate_move(chosen, task.scale)
    assert evaluation
    reasons = reasons_of(coach.findings(move.column, value.chances), layout, language)
    return Hint(column, level, reasons, avoid, evaluation, value, lines.get(move))
