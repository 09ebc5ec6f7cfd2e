"""The OpenAPI document, built from the wire types. `stribe openapi` prints it."""

import inspect
from typing import Any, NamedTuple

import msgspec
import yaml

from service import VERSION, examples, problems
from service.analyst import default_time_limit_ms
from service.schemas.answers import Analysis, Facts, Solution
from service.schemas.catalog import Catalog, Health
from service.schemas.problem import Problem
from service.schemas.questions import (
    MAX_BODY_BYTES,
    MAX_POSITION_LENGTH,
    AnalysisQuestion,
    PositionQuestion,
    SolveQuestion,
)
from service.settings import Settings

Json = dict[str, Any]

_SCHEMAS = "#/components/schemas/"
_JSON = "application/json"
_ABOUT = (
    "Ask about a Connect Four position: its legal moves, who has won, and the exact score of "
    "every move. A search that runs out of time still answers 200, and says only what it proved."
)
_ERRORS = {
    "400": "`invalid_request`: an unreadable body, a wrong type or range, an unknown parameter.",
    "413": f"`too_large`: a body over {MAX_BODY_BYTES} bytes, "
    f"or a position over {MAX_POSITION_LENGTH} characters.",
    "422": "`invalid_position`, `illegal_move` or `unsupported_board`.",
    "503": "`overloaded`: the search queue is full. `not_ready`: the process is shutting down.",
}


class _Route(NamedTuple):
    name: str
    question: type
    answer: type
    summary: str


_QUESTION_ROUTES = (
    _Route("position", PositionQuestion, Facts, "Legal moves, winner and threats, with no search"),
    _Route("solve", SolveQuestion, Solution, "The position's score and one best move"),
    _Route("analysis", AnalysisQuestion, Analysis, "The score of every legal move"),
)


def document(settings: Settings) -> Json:
    schemas = _schemas(settings)
    paths = {f"/v1/{route.name}": _question_path(route, schemas) for route in _QUESTION_ROUTES}
    text = {"text/plain": {"schema": {"type": "string"}}}
    paths |= {
        "/v1/games": _plain_path("games", "Games, boards and limits", _content(Catalog)),
        "/healthz": _plain_path("health", "Whether the process is alive", _content(Health)),
        "/readyz": _plain_path("readiness", "Whether it takes requests", _content(Health), "503"),
        "/metrics": _plain_path("metrics", "Metrics for Prometheus", text),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "stribe", "version": VERSION, "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def document_yaml(settings: Settings) -> bytes:
    unshared = msgspec.json.decode(msgspec.json.encode(document(settings)))  # so no YAML anchors
    return yaml.safe_dump(unshared, sort_keys=False, width=100).encode()


def _schemas(settings: Settings) -> Json:
    kinds = [kind for route in _QUESTION_ROUTES for kind in (route.question, route.answer)]
    _, schemas = msgspec.json.schema_components(
        [*kinds, Catalog, Health, Problem], ref_template=_SCHEMAS + "{name}"
    )
    for schema in schemas.values():
        if "description" in schema:
            schema["description"] = inspect.cleandoc(schema["description"])
        if time_limit := schema.get("properties", {}).get("time_limit_ms"):
            time_limit["default"] = default_time_limit_ms(settings)
            time_limit["maximum"] = settings.max_time_limit_ms
    return schemas


def _content(kind: type, named_examples: Json | None = None, media_type: str = _JSON) -> Json:
    entry: Json = {"schema": {"$ref": _SCHEMAS + kind.__name__}}
    if named_examples:
        entry["examples"] = {name: {"value": value} for name, value in named_examples.items()}
    return {media_type: entry}


def _responses(content: Json, *errors: str) -> Json:
    responses: Json = {"200": {"description": "The answer.", "content": content}}
    for status in errors:
        problem = _content(Problem, examples.PROBLEMS.get(status), problems.MEDIA_TYPE)
        responses[status] = {"description": _ERRORS[status], "content": problem}
    if "503" in responses:
        retry = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        responses["503"]["headers"] = {"Retry-After": retry}
    return responses


def _parameter(name: str, schema: Json) -> Json:
    rest = {key: value for key, value in schema.items() if key not in ("description", "examples")}
    parameter = {"name": name, "in": "query", "description": schema["description"], "schema": rest}
    return parameter | ({"example": schema["examples"][0]} if "examples" in schema else {})


def _question_path(route: _Route, schemas: Json) -> Json:
    errors = ["400", "413", "422", *(["503"] if issubclass(route.question, SolveQuestion) else [])]
    properties = schemas[route.question.__name__]["properties"]
    shared = {
        "tags": ["connect4"],
        "summary": route.summary,
        "responses": _responses(_content(route.answer, examples.ANSWERS[route.name]), *errors),
    }
    parameters = [_parameter(name, schema) for name, schema in properties.items()]
    body = {"required": True, "content": _content(route.question, examples.QUESTIONS)}
    return {
        "get": {"operationId": f"get_{route.name}", "parameters": parameters, **shared},
        "post": {"operationId": f"post_{route.name}", "requestBody": body, **shared},
    }


def _plain_path(name: str, summary: str, content: Json, *errors: str) -> Json:
    operation = {"operationId": f"get_{name}", "tags": ["service"], "summary": summary}
    return {"get": operation | {"responses": _responses(content, *errors)}}
