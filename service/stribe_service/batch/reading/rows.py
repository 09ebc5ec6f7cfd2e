"""A table's row becomes an item here, once it is known what each column holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import UNSET

from stribe_service.batch.items import Item
from stribe_service.batch.spreadsheets import position_in
from stribe_service.errors import InvalidRequestError


@dataclass(frozen=True)
class Columns:
    """Each column is given by its index in a row."""

    names: Sequence[str]
    position: int | Sequence[int]
    """A sequence has one column for each cell of the grid."""
    parameters: Mapping[str, int]
    stated: Mapping[str, int]
    id: int | None
    kept: Mapping[str, int]
    error_code: int | None
    """Only a batch's own output has this. There, a blank position with no error is the start."""

    @property
    def choices(self) -> dict[str, str]:
        played = self.parameters.get("played")
        found = {} if played is None else {"played_column": self.names[played]}
        if isinstance(self.position, int):
            return {"position_column": self.names[self.position], **found}
        first, last = self.names[min(self.position)], self.names[max(self.position)]
        return {"cell_columns": f"{first}:{last}", **found}

    @property
    def used(self) -> list[int]:
        position = [self.position] if isinstance(self.position, int) else self.position
        named = (n for each in (self.parameters, self.stated, self.kept) for n in each.values())
        return sorted(n for n in {*position, *named, self.id, self.error_code} if n is not None)

    def item(self, values: Sequence[Any], length: int) -> Item:
        """Return the item of a row whose text has this length. Its values may have JSON's types."""
        if (missing := len(self.names) - len(values)) > 0:
            values = [*values, *[None] * missing]
        name = UNSET if self.id is None or values[self.id] in ("", None) else values[self.id]
        extra = {key: values[index] for key, index in self.kept.items()} if self.kept else None
        stated = self.stated and _texts(self.stated, values)
        size = length if extra or stated or not isinstance(self.position, int) else 0
        return Item(self._fields(values), name, False, size, extra, stated)

    def _fields(self, values: Sequence[Any]) -> dict[str, Any] | Exception:
        if any(values[len(self.names) :]):
            return InvalidRequestError(
                f"The row has more than {len(self.names)} cells. Put quotes around separated moves."
            )
        if self.error_code is not None and values[self.error_code]:
            return InvalidRequestError("The row is an error of an earlier batch, not a position.")
        found: dict[str, Any] | Exception | None = None
        if not isinstance(self.position, int):
            cells = [symbol_of(values[index]) for index in self.position]
            found = {"position": cells} if any(cells) else None
        elif (text := text_of(values[self.position])) or self.error_code is not None:
            found = position_in(text)
        if isinstance(found, dict):
            return _texts(self.parameters, values) | found if self.parameters else found
        return found or InvalidRequestError("The row has no position. Write - for the empty board.")


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else msgspec.json.encode(value).decode()


def symbol_of(value: object) -> str:
    """Return a grid's cell as text. A spreadsheet may have saved 1.0 as `1,0`."""
    return text_of(value).replace(",", ".").removesuffix(".0")


def _texts(columns: Mapping[str, int], values: Sequence[Any]) -> dict[str, str]:
    return {name: text for name, index in columns.items() if (text := text_of(values[index]))}
