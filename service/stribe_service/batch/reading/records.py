"""A JSON value becomes an item here. It is a position, or an object of parameters."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from msgspec import UNSET

from stribe_service import params
from stribe_service.batch.items import MAX_ITEM_LENGTH, POSITION_NAMES, Item, too_long
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError
from stribe_service.games.registry import ADAPTERS


class RecordReader:
    """An unknown key is an error, unless the object is plainly a record of the user's own.

    It is one if the batch names any of its keys, or if the position has another name.
    """

    def __init__(self, spec: BatchSpec, sample: Iterable[str] = ()) -> None:
        self._spec, self._options, self._names = spec, spec.options, spec.item_names
        self._kept, self._ignored = spec.kept, spec.ignored
        self.choices: dict[str, str] = {}
        values = defaultdict(list)
        for text in sample:
            with suppress(InvalidRequestError):
                if isinstance(record := params.decode_json(text), dict):
                    if key := self._key(record):
                        self.choices.setdefault("position_column", key)
                    for name, value in self._may_state(record).items():
                        values[name].append(value)
        self._states = {name: spec.states(name, values[name]) for name in values}

    def of_json(self, text: str) -> Item | None:
        if not 0 < len(text) <= MAX_ITEM_LENGTH:
            return too_long() if text else None
        try:
            value = params.decode_json(text)
        except InvalidRequestError as error:
            return Item(error.with_traceback(None))
        if not isinstance(value, dict):
            return Item({"position": value}, typed=True, json_length=len(text))
        record = {key: each for key, each in value.items() if key not in self._ignored}
        if isinstance(name := record.pop("id", UNSET), list | dict):
            return Item(InvalidRequestError("An id must be text or a number."))
        stated = {
            key: each
            for key, each in self._may_state(record).items()
            if (self._states[key] if key in self._states else self._spec.states(key, [each]))
        }
        return Item(self._fields(record, stated), name, True, len(text), self._extra(value), stated)

    def of_replay(self, game: dict[str, Any]) -> Item:
        fields = {name: value for name, value in game.items() if name in self._names}
        return Item(fields, game.get("id", UNSET), True, extra=self._extra(game))

    def _extra(self, record: dict[str, Any]) -> dict[str, Any] | None:
        return {name: record[name] for name in self._kept if name in record} or None

    def _may_state(self, record: dict[str, Any]) -> dict[str, Any]:
        if _names_game(record) or self._spec.adapter.reader.is_position(record):
            return {}
        return {key: v for key, v in record.items() if v is not None and self._spec.may_state(key)}

    def _key(self, record: dict[str, Any]) -> str | None:
        """Return the key of the position, if that is named or is not `position`."""
        reader, named = self._spec.adapter.reader, self._options.position_column or None
        if named or reader.is_position(record):
            return named
        is_plain = "position" in record or _names_game(record)
        others = (name for name in POSITION_NAMES if name in record and name not in self._names)
        return reader.position_key(record) or (None if is_plain else next(others, None))

    def _fields(self, record: dict[str, Any], stated: dict[str, Any]) -> dict[str, Any] | Exception:
        if played_key := self._options.played_column:
            record["played"] = record.get(played_key)
        key, known = self._key(record), {*self._names, "game"}
        own = {name: record[name] for name in self._names if record.get(name) is not None}
        if not key and self._spec.adapter.reader.is_position(record):
            return {"position": record} | {name: own[name] for name in own.keys() & {"played"}}
        unknown = record.keys() - known - stated.keys() - {*self._kept}
        has_position = key or "position" in record or _names_game(record)
        if not (
            has_position or all(get_close_matches(n[:40], self._names, 1, 0.8) for n in unknown)
        ):
            return InvalidRequestError(
                f"The item has {', '.join(repr(name[:20]) for name in [*record][:8])}, but no "
                "position. An item is a whole position, and not one move of a game. If a key "
                "holds one, name it with position_column."
            )
        if not key and (_names_game(record) or not (self._kept or played_key)):
            return {
                k: record[k] for k in record if k in unknown or (k in known and k not in stated)
            }
        if (position := record.get(key or "position")) is None:
            return InvalidRequestError(f"The item has no {(key or 'position')[:40]!r}.")
        # In the user's own record, `board` may be a grid or a size under other names.
        others = {key, *stated, *["board"] * isinstance(own.get("board"), list | dict)}
        own = {name: value for name, value in own.items() if name not in others}
        return own | {"position": str(position) if type(position) is int else position}


def _names_game(record: dict[str, Any]) -> bool:
    return str(record.get("game")) in ADAPTERS
