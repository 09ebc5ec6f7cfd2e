"""Every sentence comes from a catalogue. Each file in `catalogues/` is that of one language."""

import json
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import reduce
from pathlib import Path
from typing import Literal, Self, TypeAlias

Language: TypeAlias = str
Tense: TypeAlias = Literal["move", "past"]
"""A move is put in words as an instruction, or as a report of what was done."""

CATALOGUES: Mapping[Language, Mapping[str, str]] = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted(Path(__file__).with_name("catalogues").glob("*.json"))
}


def translate(key: str, language: Language, /, **values: object) -> str:
    """Return a sentence in one language, with the values filled in."""
    return CATALOGUES[language][key].format_map(values)


def listed(items: Sequence[str], language: Language, key: str = "list.and") -> str:
    """Join the items with commas, and the last two with a word."""
    first = ", ".join(items[:-1])
    return translate(key, language, first=first, last=items[-1]) if first else "".join(items)


class Message(str):
    """A message is an error's English text, with the key and values that translate it."""

    key: str
    values: dict[str, object]

    def __new__(cls, key: str, /, **values: object) -> Self:
        message = super().__new__(cls, translate(key, "en", **values))
        message.key, message.values = key, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.key,), self.values


def joined(key: str, items: Iterable[str]) -> str:
    """Join all the items with a word, which `in_language` can translate."""
    return reduce(lambda a, b: Message(key, first=a, last=b) if a else b, items, "")


def in_language(value: object, language: Language) -> str:
    """Write an error, a message or a colour in a language. Any other value is left as it is.

    An error that has no `Message` gets the general sentence of its code, with its English text.
    """
    match value:
        case Message(key=key, values=values):
            return translate(
                key, language, **{n: in_language(v, language) for n, v in values.items()}
            )
        case Exception(args=(Message() as message, *_)):
            return in_language(message, language)
        case Exception() if language != "en":
            key = f"problem.{getattr(value, 'code', '')}"
            return CATALOGUES[language].get(key, "{cause}").format(cause=value)
        case Enum():
            return translate(f"colour.{value}", language)
    return str(value)


def for_players(value: object, language: Language) -> str | None:
    """Write an error without parameters or notation, or return None if it has no such sentence.

    That sentence has the error's key, or its rule's key, or else its code, after `player.`.
    """
    match value:
        case Message(key=key, values=values) if f"player.{key}" in CATALOGUES[language]:
            words = {
                n: for_players(v, language) or in_language(v, language) for n, v in values.items()
            }
            return translate(f"player.{key}", language, **words)
        case Message(values=values):
            return for_players(values.get("rule"), language)
        case Exception(args=(Message() as message, *_)):
            return for_players(message, language)
        case Exception():
            return CATALOGUES[language].get(f"player.{getattr(value, 'code', '')}")
    return None
