"""Each cache holds one kind of value, and is bounded in bytes. Any thread may use it."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar, cast

from stribe.search import R, SearchResult, SearchTask

_ENTRY_BYTES = 250  # This covers a key's own objects and its place in the dictionary.


class Sized(Protocol):
    @property
    def size(self) -> int: ...


V = TypeVar("V", bound=Sized)


class Cache(Generic[V]):
    """When the cache is full, it evicts the least recently used entry."""

    def __init__(self, max_bytes: int) -> None:
        self.bytes, self._max_bytes = 0, max_bytes
        self._entries: OrderedDict[Hashable, V] = OrderedDict()
        self._lock = threading.RLock()

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            if (value := self._entries.get(key)) is not None:
                self._entries.move_to_end(key)
            return value

    def put(self, key: Hashable, value: V) -> None:
        with self._lock:
            if earlier := self._entries.pop(key, None):
                self.bytes -= earlier.size + _ENTRY_BYTES
            self._entries[key] = value
            self.bytes += value.size + _ENTRY_BYTES
            while self.bytes > self._max_bytes:
                self.bytes -= self._entries.popitem(last=False)[1].size + _ENTRY_BYTES


class ProofCache(Cache[SearchResult]):
    """This holds what searches have proved, whether or not they finished."""

    def known(self, task: SearchTask[R]) -> R | None:
        return cast("R | None", self.get(task.cache_key))

    def add(self, task: SearchTask[R], result: R) -> R:
        """Merge a result into the cache, and return all that is now known."""
        with self._lock:
            merged = earlier.merged(result) if (earlier := self.known(task)) else result
            self.put(task.cache_key, merged)
            return merged
