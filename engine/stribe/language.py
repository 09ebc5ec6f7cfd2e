"""Every sentence comes from a catalogue. Each file in `catalogues/` is that of one language."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

Language: TypeAlias = str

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
