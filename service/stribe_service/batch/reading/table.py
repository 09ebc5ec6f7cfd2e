"""A table's header and first values are looked up here, by a column's name or number."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from stribe_service.errors import InvalidRequestError

MAX_COLUMNS = 2048


class Table:
    def __init__(self, header: Sequence[str] | int, sample: Callable[[int], list[str]]) -> None:
        """A table with no header has only a width. `sample` is called only for columns of use."""
        self.has_header = not isinstance(header, int)
        self.names = [str(n + 1) for n in range(header)] if isinstance(header, int) else header
        self.keys = list(map(_key, self.names))
        self.cells = cache(sample)

    def values(self, index: int) -> list[str]:
        return list(filter(None, self.cells(index)))

    def index_of(self, name: str, option: str) -> int:
        """Return the index of the column with this name, or else with this number."""
        name = name.strip()
        found = [n for n, each in enumerate(self.names) if each == name]
        found = found or [n for n, key in enumerate(self.keys) if key == _key(name)]
        if len(found) > 1:
            raise InvalidRequestError(f"The table's header has {name[:40]!r}. It is there twice.")
        if found or self._is_number(name):
            return found[0] if found else int(name) - 1
        some = ", ".join(repr(each[:20]) for each in self.names[:8])
        raise InvalidRequestError(
            f"{option} names {name[:40]!r}, but the table has no such column. Give a number from "
            f"1 to {len(self.names)}" + (f", or a name such as {some}." if self.has_header else ".")
        )

    def range_of(self, text: str) -> range:
        ends = [end.strip() for end in text.split(":")]
        if all(map(self._is_number, ends)) and not set(ends) <= set(self.names):
            indexes = [int(end) - 1 for end in ends]
        else:
            indexes = [self.index_of(end, "cell_columns") for end in ends]
        if len(indexes) != 2 or indexes[0] >= indexes[1]:
            raise InvalidRequestError("Give cell_columns as FIRST:LAST, from left to right.")
        return range(indexes[0], indexes[1] + 1)

    def _is_number(self, text: str) -> bool:
        return text.isdecimal() and len(text) < 5 and 0 < int(text) <= len(self.names)


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.lower())
