"""One item of a batch, as its file gave it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET

from service import questions
from service.problems import InvalidRequestError, TooLargeError
from service.schemas.questions import MAX_BODY_BYTES, AnalysisQuestion

MAX_ITEM_LENGTH = MAX_BODY_BYTES


class Item(NamedTuple):
    fields: Mapping[str, Any] | Exception
    """Its own parameters, or why they cannot be read."""
    id: Any = UNSET
    typed: bool = False
    """Whether its values have JSON's types, and are not all text."""

    def question(self, defaults: AnalysisQuestion) -> AnalysisQuestion:
        if isinstance(self.fields, Exception):
            raise self.fields
        if len(self.fields) == 1 and isinstance(text := self.fields.get("position"), str):
            return msgspec.structs.replace(defaults, position=text)
        own = questions.from_fields(AnalysisQuestion, self.fields, strict=self.typed)
        return msgspec.structs.replace(defaults, **{n: getattr(own, n) for n in self.fields})


def too_long() -> Item:
    return Item(TooLargeError(f"The item is over the limit of {MAX_ITEM_LENGTH} characters."))


def from_json(text: str) -> Item:
    """An object of parameters, or a position alone."""
    try:
        value = questions.decode_json(text)
    except InvalidRequestError as error:
        return Item(error)
    if not isinstance(value, dict):
        return Item({"position": value}, typed=True)
    name = value.pop("id", UNSET)
    if isinstance(name, list | dict):
        return Item(InvalidRequestError("An id must be text or a number."))
    is_observation = "observation" in value or isinstance(value.get("board"), list)
    return Item({"position": value} if is_observation else value, name, typed=True)
