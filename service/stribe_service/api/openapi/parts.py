"""The OpenAPI document's paths are made of these pieces."""

from typing import Any

from stribe_service.api.problems import MEDIA_TYPE
from stribe_service.api.requests import JSON
from stribe_service.games.base import Examples
from stribe_service.schemas.problem import Problem
from stribe_service.schemas.questions import MAX_BATCH_BYTES, MAX_BODY_BYTES, MAX_POSITION_LENGTH

Json = dict[str, Any]

SCHEMAS = "#/components/schemas/"
TEXT: Json = {"schema": {"type": "string"}}

_ERRORS = {
    "400": "`invalid_request`: the body is unreadable, or a parameter is wrong or unknown.",
    "413": f"`too_large`: the body is over {MAX_BODY_BYTES} bytes ({MAX_BATCH_BYTES} for a batch), "
    f"or the position is over {MAX_POSITION_LENGTH} characters.",
    "422": "The code is `invalid_position`, `illegal_move`, `unsupported_board`, `game_over` "
    "or `out_of_time`.",
    "429": "`allowance_spent`: the API key has used its search time.",
    "503": "`overloaded`: the search queue is full. `not_ready`: the process is shutting down.",
}
SEARCH_ERRORS = tuple(_ERRORS)
_NO_KEY = "`unauthorized`: the operator has set API keys, and the request has none of them."
EXAMPLE_PROBLEMS: Json = {
    "422": {
        "4444444": {
            "type": "about:blank",
            "title": "Unprocessable Content",
            "status": 422,
            "code": "illegal_move",
            "detail": "Move 7 is in column 4, which is full. Play a column that has room.",
            "move_number": 7,
        }
    }
}


def content(kind: type, named_examples: Examples | None = None, media_type: str = JSON) -> Json:
    entry: Json = {"schema": {"$ref": SCHEMAS + kind.__name__}}
    if named_examples:
        entry["examples"] = {name: {"value": value} for name, value in named_examples.items()}
    return {media_type: entry}


def responses(answer: Json, *errors: str) -> Json:
    found: Json = {"200": {"description": "The request was answered.", "content": answer}}
    for status in errors:
        problem = content(Problem, EXAMPLE_PROBLEMS.get(status), MEDIA_TYPE)
        found[status] = {"description": _ERRORS[status], "content": problem}
    if "400" in found:
        problem = content(Problem, None, MEDIA_TYPE)
        found["401"] = {"description": _NO_KEY, "content": problem}
    for status in found.keys() & {"429", "503"}:
        retry = {"description": "Wait this many seconds.", "schema": {"type": "integer"}}
        found[status]["headers"] = {"Retry-After": retry}
    return found


def parameter(name: str, schema: Json) -> Json:
    """Describe a field as a query parameter, which can hold an array or object only as text."""
    rest = {key: value for key, value in schema.items() if key not in ("description", "examples")}
    if {"type": "string"} in rest.get("anyOf", ()):
        rest = {"type": "string"} | ({"default": rest["default"]} if "default" in rest else {})
    found = {"name": name, "in": "query", "description": schema["description"], "schema": rest}
    return found | ({"example": schema["examples"][0]} if "examples" in schema else {})


def parameters(schema: Json, *without: str) -> list[Json]:
    return [parameter(n, each) for n, each in schema["properties"].items() if n not in without]


def compat_operation(name: str, summary: str, answer: Json, **descriptions: str) -> Json:
    """Describe an operation of another service's protocol, whose parameters are all text."""
    return {
        "operationId": name,
        "tags": ["protocols"],
        "summary": summary,
        "parameters": [
            parameter(n, {"type": "string", "description": text})
            for n, text in descriptions.items()
        ],
        "responses": responses(answer, *SEARCH_ERRORS),
    }
