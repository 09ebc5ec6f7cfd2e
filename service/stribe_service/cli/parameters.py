"""A question's fields become command-line flags here, with their help taken from their `Meta`."""

import argparse
from collections.abc import Iterator

import msgspec
from msgspec.inspect import Field, Metadata, StructType

from stribe_service import params
from stribe_service.batch.spec import BatchQuestion
from stribe_service.cli.options import CommandParser
from stribe_service.games.registry import ADAPTERS
from stribe_service.schemas.questions import Question
from stribe_service.settings import flag


def add_parameters(parser: argparse.ArgumentParser, kind: type[Question]) -> None:
    """Add a flag for each of a question's fields. The position is not a flag."""
    for field in _fields(kind):
        _add_flag(parser, kind, field)


def add_game_parameters(parser: CommandParser, *, for_batch: bool = False) -> None:
    """Add `game` and the fields of every game's default endpoint, or all that a batch takes."""
    for field in _fields(BatchQuestion):
        if for_batch or field.name == "game":
            _add_flag(parser, BatchQuestion, field)
    parser.epilog = "Another game has other flags. Give --help with its --game to see them."
    shared, actions = parser.get_default("parameters"), {}
    for game in ADAPTERS.values():
        for endpoint in (
            game.default_endpoint,
            *(game.batch_endpoints.values() if for_batch else ()),
        ):
            for field in _fields(kind := endpoint.question):
                if field.name in shared:
                    continue
                if field.name not in actions:
                    actions[field.name] = _add_flag(parser, kind, field)
                texts = parser.help_by_game.setdefault(actions[field.name], {})
                if field.name not in game.presets:
                    texts.setdefault(game.id, _help(kind, field))


def parameters_of(options: argparse.Namespace) -> list[tuple[str, str]]:
    """Return the position and the parameters that the command line gave, as a query would."""
    given = [(name, vars(options).get(name)) for name in ("position", *options.parameters)]
    return [(name, value) for name, value in given if value is not None]


def _fields(kind: type[Question]) -> Iterator[Field]:
    struct = msgspec.inspect.type_info(kind)
    assert isinstance(struct, StructType)
    return (field for field in struct.fields if field.name != "position")


def _add_flag(
    parser: argparse.ArgumentParser, kind: type[Question], field: Field
) -> argparse.Action:
    """Add a flag that takes a value, unless the field's `Meta` marks it as a switch."""
    parser.set_defaults(parameters=(*(parser.get_default("parameters") or ()), field.name))
    name, text = flag(field.name), _help(kind, field)
    if _is_switch(field):
        return parser.add_argument(name, action="store_const", const="true", help=text)
    return parser.add_argument(name, help=text)


def _is_switch(field: Field) -> bool:
    return isinstance(field.type, Metadata) and bool((field.type.extra or {}).get("switch"))


def _help(kind: type[Question], field: Field) -> str:
    assert isinstance(field.type, Metadata), f"{field.name} needs a description."
    sentences = [(field.type.extra_json_schema or {})["description"]]
    if choices := params.choices_of(kind).get(field.name):
        sentences.append(f"The values are {', '.join(choices)}.")
    if not _is_switch(field) and field.default not in (msgspec.NODEFAULT, msgspec.UNSET, ""):
        sentences.append(f"The default is {str(field.default).lower()}.")
    return " ".join(sentences).replace("`", "").replace("%", "%%")
