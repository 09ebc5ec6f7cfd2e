"""An item is one entry of a batch, as its file gave it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from sys import getsizeof
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from msgspec import UNSET

from stribe.budget import checkpoint
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, TooLargeError
from stribe_service.games.reader import Record
from stribe_service.schemas.questions import MAX_BODY_BYTES

MAX_ITEM_LENGTH = MAX_BODY_BYTES

_BYTES_PER_JSON_CHARACTER = 32

POSITION_NAMES = ("position", "positions", "pos", "moves", "fen", "grid")
"""A column or key with one of these names holds the position. The first that is present counts."""


class Item(NamedTuple):
    fields: Mapping[str, Any] | Exception
    """These are the item's own parameters, or the reason that they cannot be read."""
    id: Any = UNSET
    typed: bool = False
    """This is true if the values have JSON's types, and false if they are all text."""
    json_length: int = 0
    """If the values are nested or some are kept, this is the length of their text."""
    extra: dict[str, Any] | None = None
    """These are the input's values that `keep` names."""
    stated: Mapping[str, Any] = MappingProxyType({})
    """These values give the size or a player, under the input's own names."""

    @property
    def position(self) -> object:
        return None if isinstance(self.fields, Exception) else self.fields.get("position")

    @property
    def size(self) -> int:
        """Return an upper limit on the bytes of memory that the item's own values take."""
        if self.json_length or isinstance(self.fields, Exception):
            return self.json_length * _BYTES_PER_JSON_CHARACTER + getsizeof(self.id)
        return sum(map(getsizeof, self.fields.values())) + getsizeof(self.id)

    @property
    def is_plain(self) -> bool:
        """Say whether the item's only parameter is a position, given as text."""
        fields = self.fields
        is_lone = isinstance(fields, dict) and len(fields) == 1 and not self.stated
        return is_lone and isinstance(self.position, str)

    def spec(self, batch: BatchSpec) -> BatchSpec:
        checkpoint()
        if isinstance(self.fields, Exception):
            raise self.fields
        spec = batch.for_item(self.fields, typed=self.typed)
        if not self.stated:
            return spec
        stated = {name: batch.as_player(value) for name, value in self.stated.items()}
        options = spec.adapter.reader.stated_options(Record(spec.question, stated))
        for name in options.keys() & self.fields.keys():
            if options[name] != str(self.fields[name]).lower().replace(" ", ""):
                raise InvalidRequestError(f"The item gives {name} twice, and the two differ.")
        return spec.for_item(options, typed=False)


NumberedItem: TypeAlias = tuple[int, Item]
"""The number is the item's index in the input."""


Entry: TypeAlias = Item | list[str] | None
"""A container gives an item, the bare positions of several items, or None for a step with none."""


def one_by_one(entries: Iterable[Entry]) -> Iterator[Item | None]:
    for entry in entries:
        if isinstance(entry, list):
            yield from (Item({"position": text}) for text in entry)
        else:
            yield entry


@dataclass(slots=True)
class PlainItems:
    """These items follow each other in a shard, and each has a position as its only parameter."""

    numbers: list[int] = field(default_factory=list)
    positions: list[str] = field(default_factory=list)
    labelled: dict[int, Item] = field(default_factory=dict)
    """The items that have an id or kept values are here too, under their numbers."""
    size: int = 0

    def extend(self, more: "PlainItems") -> None:
        self.numbers += more.numbers
        self.positions += more.positions
        self.labelled |= more.labelled
        self.size += more.size

    def at(self, place: int) -> NumberedItem:
        number = self.numbers[place]
        return number, self.labelled.get(number) or Item({"position": self.positions[place]})


class ItemResult(NamedTuple):
    number: int
    """The item has this index in the input."""
    id: object
    answer: object
    """This is the endpoint's answer, or a `Problem`."""
    extra: dict[str, Any] | None = None


def too_long() -> Item:
    return Item(TooLargeError(f"The item is over the limit of {MAX_ITEM_LENGTH} characters."))
