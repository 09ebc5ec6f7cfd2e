"""Each container gives a source: a way to go through the items, as often as needed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from stribe_service.batch.items import Entry

SAMPLE_ITEMS = 1000
"""How a file is read is settled by at most this many of its first lines or items."""


class Source(NamedTuple):
    entries: Callable[[], Iterator[Entry]]
    """Text that holds no item gives None now and then, so that no step takes long."""
    choices: dict[str, str]
    """These say how the file is read. Apart from `format`, each is a parameter and its value."""
