"""These handlers search any variant with turns. The adapter puts the facts before their fields."""

from typing import TypeVar

from msgspec import UNSET, UnsetType

from stribe import Evaluation
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.variants import hints
from stribe.connect4.variants.match import TurnState, VariantMatch
from stribe.connect4.variants.narration import narrate
from stribe.connect4.variants.search.move_bounds import SCALE, VariantMoveBounds, quiet_plies
from stribe.connect4.variants.search.task import VariantTask
from stribe.errors import GameOverError
from stribe.search import SearchPlan, result_of
from stribe_service.games.serialize import cells, evaluation_fields
from stribe_service.games.variants import schemas as wire
from stribe_service.params import or_none
from stribe_service.schemas.answers import Reason
from stribe_service.schemas.compose import extract
from stribe_service.schemas.questions import Question, Wording
from stribe_service.schemas.search import PENDING

T = TypeVar("T", bound=TurnState)


def solve(
    match: VariantMatch[T], question: Question, state: SolverState
) -> SearchPlan[wire.VariantSolution]:
    task = VariantTask(state.table, match, "position")
    result = yield from result_of(task)
    best = next(iter(result.ranked()), None)
    return wire.VariantSolution(
        evaluation=_position_value(result) if best else None,
        best_move=best,
        text=_text(match, best, question) if best else None,
        search=PENDING,
    )


def analysis(
    match: VariantMatch[T], question: Question, state: SolverState
) -> SearchPlan[wire.VariantAnalysis]:
    task = VariantTask(state.table, match, "moves")
    result = yield from result_of(task)
    moves = [_move_value(result, move, _text(match, move, question)) for move in result.ranked()]
    return wire.VariantAnalysis(
        evaluation=_position_value(result) if moves else None,
        best_move=moves[0].move if moves else None,
        best_moves=result.best_moves,
        moves=moves,
        search=PENDING,
    )


def hint(
    match: VariantMatch[T], question: Question, state: SolverState
) -> SearchPlan[wire.VariantHint]:
    if not match.legal_moves:
        raise GameOverError.for_hint()
    options = extract(wire.HintOptions, question)
    move, result = yield from hints.choose_hint(
        state.table, match, options.level, or_none(options.seed), evaluate=options.evaluate
    )
    line = cells(match.children[move].winning_cells)
    return wire.VariantHint(
        move=move,
        text=_text(match, move, question),
        level=options.level,
        reasons=[
            Reason(code, text, line) for code, text in hints.reasons(result, move, options.lang)
        ],
        evaluation=_position_value(result),
        move_evaluation=_serialize(result.evaluate_move(move, SCALE)),
        search=PENDING,
    )


def last_move_text(match: VariantMatch[T], question: Question) -> str | UnsetType:
    language = extract(Wording, question).lang
    return narrate(match.moves[-1], match.state, language, "past") if match.moves else UNSET


def _text(match: VariantMatch[T], move: str, question: Question) -> str:
    return narrate(move, match.children[move], extract(Wording, question).lang)


def _position_value(result: VariantMoveBounds) -> wire.VariantEvaluation:
    return _serialize(result.evaluate_position(result.ranked()[0], SCALE))


def _move_value(result: VariantMoveBounds, move: str, text: str) -> wire.VariantMove:
    value = result.evaluate_move(move, SCALE)
    return wire.VariantMove(**evaluation_fields(value), depth=_depth(value), move=move, text=text)


def _serialize(value: Evaluation) -> wire.VariantEvaluation:
    return wire.VariantEvaluation(**evaluation_fields(value), depth=_depth(value))


def _depth(value: Evaluation) -> int | UnsetType:
    return UNSET if value.exact else quiet_plies(value.min_score, value.max_score)
