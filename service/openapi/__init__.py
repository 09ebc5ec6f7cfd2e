"""The OpenAPI document, built from the wire types. `stribe openapi` prints it."""

import inspect
from typing import NamedTuple

import msgspec
import yaml

from service import VERSION
from service.analyst import default_time_limit_ms
from service.openapi import examples, protocols
from service.openapi.parts import (
    SCHEMAS,
    SEARCH_ERRORS,
    TEXT,
    Json,
    content,
    parameters,
    responses,
)
from service.routes import batch, coaching
from service.schemas.answers import Analysis, Facts, Solution
from service.schemas.batch import BatchLine
from service.schemas.catalog import Catalog, Health
from service.schemas.coaching import Hint, Review
from service.schemas.problem import Problem
from service.schemas.questions import (
    AnalysisQuestion,
    BatchQuestion,
    HintQuestion,
    PictureQuestion,
    PositionQuestion,
    ReviewQuestion,
    SolveQuestion,
)
from service.settings import Settings

_ABOUT = (
    "Ask about a Connect Four position: its legal moves, who has won, and the exact score of "
    "every move. A search that runs out of time still answers 200, and says only what it proved."
)
_KEYS = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "header": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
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
    _Route("hint", HintQuestion, Hint, "A move to play, at a level from 1 to 10, and why"),
    _Route("review", ReviewQuestion, Review, "A verdict on every move of a game"),
)


def document(settings: Settings) -> Json:
    schemas, has_keys = _schemas(settings), settings.api_keys or settings.api_keys_file
    paths = {f"/v1/{route.name}": _question_path(route, schemas) for route in _QUESTION_ROUTES}
    paths |= {
        "/v1/board.svg": _picture_path(schemas),
        "/v1/batch": _batch_path(schemas),
        **protocols.paths(),
        "/v1/games": _plain_path("games", "Games, boards and limits", content(Catalog)),
        "/healthz": _plain_path("health", "Whether the process is alive", content(Health)),
        "/readyz": _plain_path("readiness", "Whether it takes requests", content(Health), "503"),
        "/metrics": _plain_path("metrics", "Metrics for Prometheus", {"text/plain": TEXT}),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "stribe", "version": VERSION, "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": schemas} | ({"securitySchemes": _KEYS} if has_keys else {}),
        **({"security": [{name: []} for name in _KEYS]} if has_keys else {}),
    }


def document_yaml(settings: Settings) -> bytes:
    unshared = msgspec.json.decode(msgspec.json.encode(document(settings)))  # so no YAML anchors
    return yaml.safe_dump(unshared, sort_keys=False, width=100).encode()


def _schemas(settings: Settings) -> Json:
    kinds = [kind for route in _QUESTION_ROUTES for kind in (route.question, route.answer)]
    _, schemas = msgspec.json.schema_components(
        [
            *kinds,
            *protocols.KINDS,
            BatchQuestion,
            PictureQuestion,
            BatchLine,
            Catalog,
            Health,
            Problem,
        ],
        ref_template=SCHEMAS + "{name}",
    )
    for schema in schemas.values():
        if "description" in schema:
            schema["description"] = inspect.cleandoc(schema["description"])
        for field in schema.get("properties", {}).values():
            for choice in field.get("anyOf", ()):
                if choice.get("type") == "array":
                    choice.setdefault("items", {})  # client generators insist on it
        if time_limit := schema.get("properties", {}).get("time_limit_ms"):
            time_limit["default"] = default_time_limit_ms(settings)
            time_limit["maximum"] = settings.max_time_limit_ms
    return schemas


def _question_path(route: _Route, schemas: Json) -> Json:
    errors = SEARCH_ERRORS if issubclass(route.question, SolveQuestion) else SEARCH_ERRORS[:3]
    shared = {
        "tags": ["connect4"],
        "summary": route.summary,
        "responses": responses(content(route.answer, examples.ANSWERS.get(route.name)), *errors),
    }
    query = parameters(schemas[route.question.__name__])
    body = {"required": True, "content": content(route.question, examples.QUESTIONS)}
    return {
        "get": {"operationId": f"get_{route.name}", "parameters": query, **shared},
        "post": {"operationId": f"post_{route.name}", "requestBody": body, **shared},
    }


def _picture_path(schemas: Json) -> Json:
    operation = {
        "operationId": "get_board",
        "tags": ["connect4"],
        "summary": "The board with its last move, winning line, threats and scores",
        "parameters": parameters(schemas.pop(PictureQuestion.__name__)),
        "responses": responses({coaching.SVG: TEXT, "text/plain": TEXT}, *SEARCH_ERRORS),
    }
    return {"get": operation}


def _batch_path(schemas: Json) -> Json:
    answers = responses({batch.MEDIA_TYPE: TEXT, "text/plain": TEXT}, *SEARCH_ERRORS)
    count = {"description": "How many lines a whole answer has.", "schema": {"type": "integer"}}
    answers["200"]["headers"] = {batch.ITEM_COUNT.title(): count}
    answers["200"]["description"] = "JSON Lines in input order: a `BatchLine` for each item."
    body = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    operation = {
        "operationId": "post_batch",
        "tags": ["connect4"],
        "summary": "Many positions, as lines, CSV, TSV, a JSON array or JSON Lines",
        "description": "The format is told from the body, whatever its content type.",
        "parameters": parameters(schemas.pop(BatchQuestion.__name__), "position"),
        "requestBody": {"content": body},
        "responses": answers,
    }
    return {"post": operation}


def _plain_path(name: str, summary: str, answer: Json, *errors: str) -> Json:
    operation = {"operationId": f"get_{name}", "tags": ["service"], "summary": summary}
    return {"get": operation | {"responses": responses(answer, *errors)}}
