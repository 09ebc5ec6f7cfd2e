"""The document's schemas are msgspec's, adjusted so that client generators make usable types."""

import inspect
import json
from collections.abc import Iterable, Sequence

import msgspec

from stribe_service.api import compat
from stribe_service.api.openapi.parts import SCHEMAS, Json
from stribe_service.batch.spec import BatchQuestion
from stribe_service.games.registry import WITH_ROUTES
from stribe_service.schemas.batch import BatchLine
from stribe_service.schemas.catalog import Catalog, Health
from stribe_service.schemas.problem import Problem
from stribe_service.settings import Settings


def all_schemas(settings: Settings) -> Json:
    endpoints = [each for adapter in WITH_ROUTES for each in adapter.endpoints.values()]
    batched = [each for adapter in WITH_ROUTES for each in adapter.batch_endpoints.values()]
    kinds = [kind for each in endpoints + batched for kind in (each.route_question, each.answer)]
    _, schemas = msgspec.json.schema_components(
        [
            *kinds,
            *sorted(compat.WIRE_TYPES, key=lambda kind: kind.__name__),
            BatchQuestion,
            *(each.route_question for adapter in WITH_ROUTES for each in adapter.pictures.values()),
            BatchLine,
            Catalog,
            Health,
            Problem,
        ],
        ref_template=SCHEMAS + "{name}",
    )
    questions = (each.question for each in endpoints)
    all_or_nothing = {each.__name__ for each in questions if not each.has_partial_answers}
    for name, schema in schemas.items():
        if "description" in schema:
            schema["description"] = inspect.cleandoc(schema["description"])
        for field in schema.get("properties", {}).values():
            for choice in _choices(field):
                _allow_any_content(choice)
        if time_limit := schema.get("properties", {}).get("time_limit_ms"):
            most, usual = settings.max_time_limit_ms, settings.default_time_limit_ms
            time_limit |= {"default": most if name in all_or_nothing else usual, "maximum": most}
    answers = [schemas[each.answer.__name__] for each in batched]
    schemas[BatchLine.__name__]["properties"] |= _merged_object(answers, schemas)["properties"]
    return schemas


def describe_defaults(schemas: Json) -> None:
    """Move each default into its description, or TypeScript's generator would require the field.

    A batch line's default is always written out, so it stays.
    """
    for name, schema in schemas.items():
        for field in schema.get("properties", {}).values():
            if "default" in field and name != BatchLine.__name__:
                default = f"The default is `{json.dumps(field.pop('default'))}`."
                field["description"] = f"{field.get('description', '')} {default}".lstrip()


def _choices(schema: Json) -> list[Json]:
    return [each for one in schema.get("anyOf", ()) for each in _choices(one)] or [schema]


def _allow_any_content(schema: Json) -> None:
    """Generators reject an array without `items`, and take a bare object for an empty one."""
    if schema.get("type") == "array":
        schema.setdefault("items", {})
    if schema.get("type") == "object":
        schema.setdefault("additionalProperties", True)


def _merged(alternatives: Iterable[Json], schemas: Json) -> Json:
    """Return a schema that fits them all. Objects become one, so that any field can be named."""
    choices: list[Json] = []
    for alternative in alternatives:
        for choice in _choices(alternative):
            bare = {key: value for key, value in choice.items() if key != "description"}
            choices += [bare] * (bare not in choices)
    objects = [each for each in choices if "properties" in _resolved(each, schemas)]
    if len(objects) > 1:
        merged = _merged_object([_resolved(each, schemas) for each in objects], schemas)
        choices = [merged, *(each for each in choices if each not in objects)]
    arrays = [each for each in choices if each.get("type") == "array"]
    if len(arrays) > 1:
        merged = {"type": "array", "items": _merged((each["items"] for each in arrays), schemas)}
        choices = [merged, *(each for each in choices if each not in arrays)]
    return choices[0] if len(choices) == 1 else {"anyOf": choices}


def _merged_object(objects: Sequence[Json], schemas: Json) -> Json:
    fields: dict[str, list[Json]] = {}
    for each in objects:
        for name, field in each["properties"].items():
            fields.setdefault(name, []).append(field)
    return {
        "type": "object",
        "properties": {name: _merged(found, schemas) for name, found in fields.items()},
        "required": [name for name in fields if all(name in each["required"] for each in objects)],
    }


def _resolved(schema: Json, schemas: Json) -> Json:
    return schemas[schema["$ref"].removeprefix(SCHEMAS)] if "$ref" in schema else schema
