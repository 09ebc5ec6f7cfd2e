"""Turns parameters from any source into a checked question."""

import codecs
import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec

from service.problems import InvalidRequestError, TooLargeError
from service.schemas.questions import MAX_POSITION_LENGTH, PositionQuestion

Q = TypeVar("Q", bound=PositionQuestion)

_FAULT = re.compile(r"(?P<cause>.*) - at `\$\.(?P<name>\w+)`", re.DOTALL)
_LONGEST_ECHO = 40


def _number(text: str) -> float:
    """JSON does not tell 4.0 from 4, and some languages can only write the first."""
    value = float(text)
    return int(value) if value.is_integer() else value


_OBJECT = msgspec.json.Decoder(dict[str, Any], float_hook=_number)


def from_text(kind: type[Q], pairs: Iterable[tuple[str, str]]) -> Q:
    """From a query string or a command line, where every value is text."""
    fields: dict[str, str] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise InvalidRequestError(f"The parameter {_echo(name)} has two values. Give it once.")
    return _convert(kind, fields, strict=False)


def from_json(kind: type[Q], body: bytes) -> Q:
    try:
        fields = _OBJECT.decode(body.removeprefix(codecs.BOM_UTF8))
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InvalidRequestError(
            f'The body must be a JSON object in UTF-8, such as {{"position": "4453"}}. {error}.'
        ) from None
    return _convert(kind, fields, strict=True)


def _convert(kind: type[Q], fields: Mapping[str, Any], *, strict: bool) -> Q:
    names = kind.__struct_fields__
    for name in fields:
        if name not in names:
            close = difflib.get_close_matches(name[:_LONGEST_ECHO].lower(), names, n=1, cutoff=0.5)
            cure = f"Did you mean {close[0]!r}?" if close else f"Use {', '.join(names)}."
            raise InvalidRequestError(f"This route has no parameter {_echo(name)}. {cure}")
    try:
        question = msgspec.convert(fields, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise InvalidRequestError(_explain(kind, fields, error)) from None
    except UnicodeError:
        raise InvalidRequestError("A parameter is not valid UTF-8.") from None
    if len(question.position) > MAX_POSITION_LENGTH:
        raise TooLargeError(
            f"The position has {len(question.position)} characters, "
            f"and the limit is {MAX_POSITION_LENGTH}."
        )
    return question


def _explain(kind: type[Q], fields: Mapping[str, Any], error: msgspec.ValidationError) -> str:
    fault = _FAULT.fullmatch(str(error))
    if not fault:
        return f"{error}."
    name, cause = fault["name"], fault["cause"].replace("`", "")
    if cause.startswith("Invalid enum value"):
        choices = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"][name]["enum"]
        cause = f"Expected {' or '.join(map(repr, choices))}"
    return f"{name} cannot be {_echo(fields[name])}. {cause}."


def _echo(value: object) -> str:
    text = repr(value) if isinstance(value, str) else msgspec.json.encode(value).decode()
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "..."
