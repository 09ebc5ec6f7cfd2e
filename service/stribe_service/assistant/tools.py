"""Each tool asks an endpoint, and words its answer briefly enough for a model to use."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from stribe_service.games.base import Endpoint
from stribe_service.games.connect4 import render
from stribe_service.games.connect4.answers import Analysis, Move
from stribe_service.games.registry import ADAPTERS

CONNECT4 = ADAPTERS["connect4"]
INSTRUCTIONS = (
    "These tools solve Connect Four exactly. A position is the columns played so far, counted from "
    "1 at the left with red first, as in 4453, or a grid. In square names such as d1, the letter "
    "is the column and 1 is the bottom row. Only what is called estimated is uncertain."
)

_POSITION = "position", "board", "connect", "time_limit_ms"


class Tool(NamedTuple):
    description: str
    endpoint: Endpoint
    parameters: tuple[str, ...]
    """The tool lists these, though it takes all of the question's."""
    text: Callable[[Any, Any], str]

    @property
    def input_schema(self) -> dict[str, Any]:
        kind = self.endpoint.question
        schemas = msgspec.json.schema(kind)["$defs"]
        fields = schemas[kind.__name__]["properties"]
        plain = {name: _with_one_type(fields[name], schemas) for name in self.parameters}
        return {"type": "object", "properties": plain}


def _with_one_type(field: dict[str, Any], schemas: dict[str, Any]) -> dict[str, Any]:
    """Some clients follow no reference, know no union, and need a type for a choice among words."""
    own = {key: value for key, value in field.items() if key not in ("$ref", "anyOf")}
    if reference := field.get("$ref"):
        return {"type": "string", "enum": schemas[reference.rpartition("/")[2]]["enum"], **own}
    numbers = [each for each in field.get("anyOf", ()) if each.get("type") == "number"]
    return {"type": "string", **own, **next(iter(numbers), {})}


def _value(move: Move) -> str:
    if move.outcome == "unknown":
        return f"not proved. {render.estimate_text(move)}"
    if move.plies_to_end is None or not move.score:
        return f"{move.outcome}."
    return f"{move.outcome} in {(move.plies_to_end + 1) // 2} (score {move.score})."


def _analysis(_question: object, answer: Analysis) -> str:
    moves = [f"Column {move.column}: {_value(move)}" for move in answer.moves]
    return "\n".join([*render.analysis_lines(answer), *moves])


TOOLS = {
    "analysis": Tool(
        "Say who wins a position with best play, and give the value of every move.",
        CONNECT4.endpoints["analysis"],
        (*_POSITION, "line"),
        _analysis,
    ),
    "hint": Tool(
        "Suggest a move at a level from 1 to 10, with the reasons and the columns to avoid.",
        CONNECT4.endpoints["hint"],
        (*_POSITION, "level", "seed", "lang"),
        lambda _question, hint: "\n".join(render.hint_lines(hint)),
    ),
    "review": Tool(
        "List the moves that decided a game with their reasons, and rate both players.",
        CONNECT4.endpoints["review"],
        (*_POSITION, "level", "lang"),
        lambda _question, review: "\n".join(render.review_lines(review)),
    ),
    "puzzle": Tool(
        "Make a puzzle in which exactly one move wins. The answer includes its solution.",
        CONNECT4.endpoints["puzzle"],
        ("seed", "date", "board", "win_in", "difficulty", "theme"),
        render.puzzle_text,
    ),
    "board": Tool(
        "Draw a position as text, with R for red and Y for yellow or in emoji.",
        CONNECT4.pictures["txt"],
        (*_POSITION, "style", "highlight", "scores"),
        lambda _question, text: text,
    ),
}
