"""In CSV and Parquet, the answers of Connect Four have these columns."""

from stribe import Player
from stribe.connect4.board import SIDES
from stribe_service.games.base import CsvFormat
from stribe_service.games.connect4.answers import Analysis, Facts, Grade, Hint, Review, Solution
from stribe_service.games.connect4.questions import (
    AnalysisQuestion,
    GradeQuestion,
    HintQuestion,
    PositionQuestion,
    ReviewQuestion,
    SolveQuestion,
)
from stribe_service.games.serialize import evaluation_columns, reason_cells, score_words
from stribe_service.schemas.compose import extract

CHANCES = ("win_chance", "draw_chance", "loss_chance")

_FACTS = ("position", "board", "connect", "first_player", "status", "to_move", "winner")
_SCORES = tuple(f"column_{number}" for number in range(1, SIDES[-1] + 1))


def _position_columns(question: PositionQuestion) -> tuple[str, ...]:
    prefill = () if question.prefill == "none" else ("prefill",)
    return (*_FACTS, *prefill, "legal_moves")


def _solve_columns(question: SolveQuestion) -> tuple[str, ...]:
    precision = () if question.precision == "score" else ("precision",)
    return (*_position_columns(question), *precision, *evaluation_columns(), "best_move")


def _analysis_columns(question: AnalysisQuestion) -> tuple[str, ...]:
    return (*_solve_columns(extract(SolveQuestion, question)), "best_moves", "line", *_SCORES)


def _score_cells(answer: Analysis) -> dict[str, object]:
    return {_SCORES[m.column - 1]: m.score if m.exact else score_words(m) for m in answer.moves}


def _hint_columns(question: HintQuestion) -> tuple[str, ...]:
    return (
        *_position_columns(question),
        *evaluation_columns(),
        "level",
        "column",
        "reasons",
    )


def _review_columns(question: ReviewQuestion) -> tuple[str, ...]:
    accuracies = (f"{player}_accuracy" for player in Player)
    return (*_position_columns(question), "verdicts", "turning_point", *accuracies)


def _review_cells(answer: Review) -> dict[str, object]:
    return {
        "verdicts": [move.verdict for move in answer.moves],
        "key_moves": answer.summary.key_moves,
        "decisions": [move.move_number for move in answer.moves if move.is_decision],
        "turning_point": answer.summary.turning_point,
        "red_accuracy": answer.summary.red.accuracy,
        "yellow_accuracy": answer.summary.yellow.accuracy,
    }


def _grade_columns(question: GradeQuestion) -> tuple[str, ...]:
    precision = ["precision"] * (question.precision == "score")
    omitted = (*Facts.__struct_fields__, "search", *precision, *GRADE.added)
    own = (name for name in Grade.__struct_fields__ if name not in omitted)
    return (*_position_columns(question), *own)


POSITION = CsvFormat[PositionQuestion, Facts](_position_columns)
SOLVE = CsvFormat[SolveQuestion, Solution](_solve_columns, added=CHANCES)
ANALYSIS = CsvFormat(_analysis_columns, _score_cells, CHANCES)
HINT = CsvFormat[HintQuestion, Hint](_hint_columns, reason_cells, CHANCES)
REVIEW = CsvFormat(_review_columns, _review_cells, ("key_moves", "decisions"))
GRADE = CsvFormat[GradeQuestion, Grade](_grade_columns, added=("severity", "is_decision"))
