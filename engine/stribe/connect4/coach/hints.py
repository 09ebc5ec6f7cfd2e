"""A hint suggests a column and gives the reasons for it."""

from stribe.connect4.board import layout_of
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.levels import LEVELS, best_move, noisy_move
from stribe.connect4.coach.results import Hint
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.coach.task import ScoredMove, explain
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.position import Position
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.fixed_depth import FixedDepthTask
from stribe.connect4.search.rows import BEST_MOVE, COLUMNS
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import GameOverError
from stribe.game import seeded_rng
from stribe.language import Language
from stribe.search import SearchPlan, result_of


def choose_hint(
    state: SolverState,
    position: Position,
    level: int,
    seed: int | None,
    language: Language,
    *,
    evaluate: bool = True,
) -> SearchPlan[Hint]:
    """Choose the move that a player of this level makes.

    Without `evaluate`, nothing is searched beyond what the level needs to choose.
    """
    if not position.to_move:
        raise GameOverError.for_hint()
    canonical, board = CanonicalPosition.of(position), position.board
    rng = seeded_rng(seed, *canonical.discs[:2])
    if player := LEVELS.get(level):
        scores = yield from result_of(FixedDepthTask(state, canonical, player.depth))
        task = Connect4Task(state, canonical, COLUMNS)
        if evaluate:
            result = yield from result_of(task)
        else:
            result = task.initial_result().with_lookahead(scores.values)
        chosen = noisy_move(canonical, scores, player, rng)
    else:
        task = Connect4Task(state, canonical, BEST_MOVE._replace(traps=True))
        result = yield from result_of(task)
        chosen = best_move(canonical, result, rng)

    column, analysis = canonical.to_public_column(chosen), task.analysis(result)
    assert analysis.evaluation
    bounds, value = canonical.to_public_bounds(result.moves), analysis.moves[column]
    move = ScoredMove.of(position, bounds, column, value.chances, always_line=True)
    (explained,) = yield from explain(state, board, [move], search=evaluate)
    coach, layout = Coach(ThreatMap.of(board, move.discs), dict(move.bounds)), layout_of(board)
    avoid = {
        other + 1: reasons_of(findings, layout, language)
        for other, findings in coach.to_avoid().items()
        if other != move.column
    }
    reasons = reasons_of(explained.findings, layout, language)
    return Hint(column, level, reasons, avoid, analysis.evaluation, value, explained.line)
