"""Parameters from a query, a JSON body, a batch or a command become a checked question here."""

import codecs
import difflib
import re
from collections.abc import Iterable, Mapping
from enum import EnumType
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import UnsetType

from stribe_service.errors import InvalidRequestError, TooLargeError
from stribe_service.schemas.questions import MAX_NESTING, MAX_POSITION_LENGTH, Question

Q = TypeVar("Q", bound=Question)
T = TypeVar("T")

_FAULT = re.compile(r"(?P<cause>.*) - at `\$\.(?P<name>\w+)`", re.DOTALL)
_LONGEST_ECHO = 40
_TOO_DEEP = f"The JSON is nested too deeply. The limit is {MAX_NESTING} levels."
_NO_OBJECT = 'Expected a JSON object in UTF-8, such as {"position": "4453"}.'


def _number(text: str) -> float:
    """Read 4.0 as the integer 4, since some languages cannot write it in any other way."""
    value = float(text)
    return int(value) if value.is_integer() else value


_JSON = msgspec.json.Decoder(float_hook=_number)


def from_text(kind: type[Q], pairs: Iterable[tuple[str, str]]) -> Q:
    """Read a question from a query string or a command line, where every value is text."""
    return from_fields(kind, fields_of(pairs))


def fields_of(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise InvalidRequestError(f"The parameter {_echo(name)} has two values. Give it once.")
    return fields


def joined(moves: str | list[str]) -> str:
    """Return further moves as one text, which has the same limit as a position."""
    text = moves if isinstance(moves, str) else " ".join(moves)
    refuse_too_long(text)
    return text


def or_none(value: T | UnsetType) -> T | None:
    """Return a parameter's value, or None if the caller left it out."""
    return None if value is msgspec.UNSET else value


def refuse_too_long(position: object) -> None:
    """Raise an error for a position past the limit. An array or object counts as compact JSON."""
    text = position if isinstance(position, str) else msgspec.json.encode(position).decode()
    if len(text) > MAX_POSITION_LENGTH:
        raise TooLargeError(
            f"The position has {len(text)} characters, and the limit is {MAX_POSITION_LENGTH}."
        )


def from_json(kind: type[Q], body: bytes) -> Q:
    fields = decode_json(body)
    if not isinstance(fields, dict):
        raise InvalidRequestError(_NO_OBJECT)
    return from_fields(kind, fields, strict=True)


def decode_json(text: bytes | str) -> Any:
    try:
        value = _JSON.decode(
            text.removeprefix(codecs.BOM_UTF8) if isinstance(text, bytes) else text
        )
    except RecursionError:
        raise InvalidRequestError(_TOO_DEEP) from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InvalidRequestError(f"{_NO_OBJECT} {error}.") from None
    level = [value]
    for _ in range(MAX_NESTING + 1):
        if not (containers := [each for each in level if isinstance(each, list | dict)]):
            return value
        level = [part for c in containers for part in (c.values() if isinstance(c, dict) else c)]
    raise InvalidRequestError(_TOO_DEEP)


def from_fields(kind: type[Q], fields: Mapping[str, Any], *, strict: bool = False) -> Q:
    """Check the fields. Unless `strict`, text may stand for a number and letter case is ignored."""
    names = kind.__struct_fields__
    for name in fields:
        if name not in names:
            close = difflib.get_close_matches(name[:_LONGEST_ECHO].lower(), names, n=1, cutoff=0.7)
            advice = f"Did you mean {close[0]!r}?" if close else f"Use {', '.join(names)}."
            raise InvalidRequestError(f"This route has no parameter {_echo(name)}. {advice}")
    if not strict:
        fields = {n: v.strip().lower() if n in choices_of(kind) else v for n, v in fields.items()}
    try:
        return msgspec.convert(fields, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise InvalidRequestError(_explain(kind, fields, error)) from None
    except UnicodeError:
        raise InvalidRequestError("A parameter is not valid UTF-8.") from None


@cache
def choices_of(kind: type[Question]) -> dict[str, list[str]]:
    """Return the allowed values of each parameter that has a fixed set of them."""
    fields = msgspec.structs.fields(kind)
    return {field.name: found for field in fields if (found := _choices(field.type))}


def _choices(kind: Any) -> list[str]:
    if get_origin(kind) is Literal or isinstance(kind, EnumType):
        return list(map(str, get_args(kind) or kind))
    return [choice for part in get_args(kind) for choice in _choices(part)]


def _explain(kind: type[Q], fields: Mapping[str, Any], error: msgspec.ValidationError) -> str:
    fault = _FAULT.fullmatch(str(error))
    if not fault:
        return f"{error}."
    name, cause = fault["name"], fault["cause"].replace("`", "")
    if cause.startswith("Invalid enum value"):
        cause = f"Expected {' or '.join(map(repr, choices_of(kind)[name]))}"
    return f"{name} cannot be {_echo(fields[name])}. {cause}."


def _echo(value: object) -> str:
    text = repr(value) if isinstance(value, str) else msgspec.json.encode(value).decode()
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "..."
