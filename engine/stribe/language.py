"""Every game explains its moves in English, Danish, Norwegian and German."""

from collections.abc import Sequence
from typing import Literal, get_args

Language = Literal["en", "da", "nb", "de"]
_LANGUAGES = get_args(Language)

Translations = tuple[str, str, str, str]
"""The tuple holds one sentence in each language, in the order of `Language`."""

_AND = " and ", " og ", " og ", " und "


def in_language(text: Translations, language: Language) -> str:
    return text[_LANGUAGES.index(language)]


def translate(sentence: Translations, language: Language, **values: object) -> str:
    """Return the sentence in one language, with the values filled in."""
    return in_language(sentence, language).format(**values)


def listed(items: Sequence[str], language: Language, last_word: Translations = _AND) -> str:
    """Join the items with commas, and the last two with a word."""
    return in_language(last_word, language).join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
