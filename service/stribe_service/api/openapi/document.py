"""The whole document is assembled here, from the adapters and the other routes."""

from collections.abc import Iterator, Mapping

import msgspec
import yaml

from stribe_service import VERSION
from stribe_service.api import compat
from stribe_service.api.events import EVENTS
from stribe_service.api.openapi.parts import (
    SEARCH_ERRORS,
    TEXT,
    Json,
    content,
    parameters,
    responses,
)
from stribe_service.api.openapi.schemas import all_schemas, describe_defaults
from stribe_service.api.routes import batch
from stribe_service.batch.spec import BatchQuestion
from stribe_service.games.base import GameAdapter
from stribe_service.games.pictures import PICTURE_FORMATS
from stribe_service.games.registry import WITH_ROUTES
from stribe_service.schemas.catalog import Catalog, Health
from stribe_service.settings import Settings

_ABOUT = (
    "Ask about a Connect Four position: its legal moves, who has won, and the exact score of "
    "every move. A search that runs out of time still answers 200, and says only what it proved."
)
_BINARY = {"schema": {"type": "string", "format": "binary"}}
_FALLBACK_TYPES = {"svg": "text/plain", "txt": "text/plain", "png": "application/octet-stream"}
"""Client generators read no images, so each picture is also offered as a type that they know."""
_BATCH_EXAMPLES = {
    "one position a line": "4455\n121212\n55466554422442623\n",
    "a table": "id,position\nfirst,4455\nsecond,121212\n",
    "JSON Lines": '{"id": 1, "position": "4455"}\n{"id": 2, "position": "33", "board": "6x5"}\n',
}
_KEYS = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "header": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
}


def document(settings: Settings) -> Json:
    schemas, has_keys = all_schemas(settings), settings.api_keys or settings.api_keys_file
    paths = {path: item for adapter in WITH_ROUTES for path, item in _paths_of(adapter, schemas)}
    paths |= {
        "/v1/batch": _batch_path(schemas),
        **compat.openapi_paths(),
        "/v1/games": _plain_path("games", "Games, boards and limits", content(Catalog)),
        "/healthz": _plain_path("health", "Whether the process is alive", content(Health)),
        "/readyz": _plain_path("readiness", "Whether it takes requests", content(Health), "503"),
        "/metrics": _plain_path("metrics", "Metrics for Prometheus", {"text/plain": TEXT}),
    }
    describe_defaults(schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "stribe", "version": VERSION, "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": schemas} | ({"securitySchemes": _KEYS} if has_keys else {}),
        **({"security": [{name: []} for name in _KEYS]} if has_keys else {}),
    }


def document_yaml(settings: Settings) -> bytes:
    unshared = msgspec.json.decode(
        msgspec.json.encode(document(settings))
    )  # This avoids YAML anchors.
    return yaml.safe_dump(unshared, sort_keys=False, width=100).encode()


def _paths_of(adapter: GameAdapter, schemas: Json) -> Iterator[tuple[str, Json]]:
    game = adapter.id
    qualifier = f"{game}_" if adapter.prefix.endswith(game) else ""
    for name, endpoint in adapter.endpoints.items():
        answer = content(endpoint.answer, endpoint.examples)
        if endpoint.is_live:  # As a string, it would widen the type that generated clients return.
            answer[EVENTS] = {"schema": answer["application/json"]["schema"]}
        shared = {
            "tags": [game],
            "summary": endpoint.summary,
            "responses": responses(answer, *SEARCH_ERRORS),
        }
        examples, operation = endpoint.questions or adapter.examples, name.replace("/", "_")
        query = parameters(schemas[endpoint.question.__name__])
        if endpoint.questions:
            _show_example(query, next(iter(endpoint.questions.values())))
        body = {"required": True, "content": content(endpoint.question, examples)}
        get = {"operationId": f"get_{qualifier}{operation}", "parameters": query, **shared}
        post = {"operationId": f"post_{qualifier}{operation}", "requestBody": body, **shared}
        yield f"{adapter.prefix}/{name}", {"get": get, "post": post}
    for suffix, drawn in adapter.pictures.items():
        media_types = PICTURE_FORMATS[suffix][0], _FALLBACK_TYPES[suffix]
        answer = dict.fromkeys(media_types, _BINARY if suffix == "png" else TEXT)
        picture = {
            "operationId": f"get_{qualifier}board_{suffix}",
            "tags": [game],
            "summary": f"{drawn.summary} as " + ("text" if suffix == "txt" else suffix.upper()),
            "parameters": parameters(schemas[drawn.question.__name__]),
            "responses": responses(answer, *SEARCH_ERRORS),
        }
        yield f"{adapter.prefix}/board.{suffix}", {"get": picture}
    for kind in {d.question for d in adapter.pictures.values()} - {
        adapter.position_endpoint.question
    }:
        del schemas[kind.__name__]


def _show_example(query: list[Json], example: Mapping[str, object]) -> None:
    """Give the parameters this question's values, in place of their own examples."""
    for each in query:
        each.pop("example", None)
        if each["name"] in example:
            each["example"] = example[each["name"]]


def _batch_parameters(schemas: Json) -> list[Json]:
    """Return every game's parameters, without defaults, since a client must send only its own."""
    asked = [adapter.default_endpoint for adapter in WITH_ROUTES]
    asked += [each for adapter in WITH_ROUTES for each in adapter.batch_endpoints.values()]
    kinds = [endpoint.question.__name__ for endpoint in asked]
    found: Json = {}
    for schema in (schemas.pop(BatchQuestion.__name__), *(schemas[kind] for kind in kinds)):
        for each in parameters(schema, "position"):
            each["schema"].pop("default", None)
            each.pop("example", None)
            found.setdefault(each["name"], each)
    return list(found.values())


def _batch_path(schemas: Json) -> Json:
    answers = responses({batch.MEDIA_TYPE: TEXT, "text/plain": TEXT}, *SEARCH_ERRORS)
    count = {"description": "A whole answer has this many lines.", "schema": {"type": "integer"}}
    about = "This says how the body was read, as in `format=csv; position_column=State`."
    choices = {"description": about, "schema": {"type": "string"}}
    answers["200"]["headers"] = {
        batch.ITEM_COUNT.title(): count,
        batch.INPUT_CHOICES.title(): choices,
    }
    answers["200"]["description"] = (
        "Each item gets one line of JSON, a `BatchLine`, in input order."
    )
    examples = {name: {"value": text} for name, text in _BATCH_EXAMPLES.items()}
    body = {"application/octet-stream": _BINARY | {"examples": examples}}
    operation = {
        "operationId": "post_batch",
        "tags": ["connect4"],
        "summary": "Many positions, as lines, a table, JSON, an array or a replay",
        "description": "The format is detected from the body. Of the content type, only the "
        "charset counts, and a multipart form is refused.",
        "parameters": _batch_parameters(schemas),
        "requestBody": {"content": body},
        "responses": answers,
    }
    return {"post": operation}


def _plain_path(name: str, summary: str, answer: Json, *errors: str) -> Json:
    operation = {"operationId": f"get_{name}", "tags": ["service"], "summary": summary}
    return {"get": operation | {"responses": responses(answer, *errors)}}
