"""The games turn cells, evaluations and reasons into wire types in the same way."""

from collections.abc import Iterable
from typing import TypedDict

from msgspec import UNSET, Struct, UnsetType, structs

import stribe
from stribe import Outcome
from stribe_service.schemas.answers import Cell, Chances, Evaluation


class EvaluationFields(TypedDict):
    outcome: Outcome
    exact: bool
    score: int | None
    min_score: int
    max_score: int
    plies_to_end: int | None
    estimate: float | UnsetType
    chances: Chances | UnsetType


def evaluation_fields(evaluation: stribe.Evaluation) -> EvaluationFields:
    return {
        "outcome": evaluation.outcome,
        "exact": evaluation.exact,
        "score": evaluation.score,
        "min_score": evaluation.min_score,
        "max_score": evaluation.max_score,
        "plies_to_end": evaluation.plies_to_end,
        "estimate": UNSET if evaluation.estimate is None else evaluation.estimate,
        "chances": Chances(*evaluation.chances) if evaluation.chances else UNSET,
    }


def evaluation_columns(kind: type[Evaluation] = Evaluation) -> tuple[str, ...]:
    """Return an evaluation's columns in a table. Each of the chances has a column of its own."""
    return tuple(name for name in kind.__struct_fields__ if name != "chances")


def score_text(value: Evaluation) -> str:
    return str(value.score) if value.exact else f"{value.min_score}..{value.max_score}"


def score_words(value: Evaluation) -> str:
    return str(value.score) if value.exact else f"from {value.min_score} to {value.max_score}"


def cells(found: Iterable[stribe.Cell]) -> list[Cell]:
    return [Cell(*cell) for cell in found]


def reason_cells(hint: Struct) -> dict[str, object]:
    """Return any game's reasons for a hint as one cell of a table."""
    return {"reasons": " ".join(reason.text for reason in structs.asdict(hint)["reasons"])}
