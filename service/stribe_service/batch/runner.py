"""The runner answers a batch's items in their order, with many in progress at once.

One job at a time reads the next items and starts their plans. The coordinator does the rest.
"""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import UNSET

from stribe.budget import checkpoint, now
from stribe.search import SearchPlan, SearchResult
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, NotReadyError, to_problem
from stribe_service.games.backend import Backend
from stribe_service.schemas.problem import Problem
from stribe_service.search.cache import Cache
from stribe_service.search.scheduler import RequestContext
from stribe_service.search.work import Work

_MAX_IN_PROGRESS = 1024
"""This many items may finish behind a slow one before the threads run out of work."""
_BYTES_PER_THREAD = 2 * 2**20
"""A batch starts no more items while those in progress hold this much for each solver thread."""
_LONE_SEARCH_BYTES = 2**19
"""An item that no group takes holds the state after each of its moves, and is counted as this."""
_UNFINISHED_BYTES = 4 * 2**20
_ITEMS_AT_ONCE = 64
_READING_SECONDS = 0.05
_CHUNK_BYTES = 2**17
_NOT_UNICODE = InvalidRequestError("The item has text that is not Unicode. Check the encoding.")


class OutputChunk(NamedTuple):
    text: bytes
    results: int
    errors: int


@dataclass(slots=True)
class _Slot:
    """A slot holds an item's place in the output. Its text is empty until it is answered."""

    job: BatchJob
    number: int
    item: Item | None
    size: int
    work: Work[None] | None = None
    text: bytes = b""
    is_error: bool = False

    def write(self, answer: object) -> None:
        assert self.item
        try:
            text = self.job.written(ItemResult(self.number, self.item.id, answer, self.item.extra))
        except Exception as error:
            answer = to_problem(_NOT_UNICODE if isinstance(error, UnicodeError) else error)
            text = self.job.written(ItemResult(self.number, UNSET, answer, None))
        self.item, self.work, self.size = None, None, len(text)
        self.is_error, self.text = isinstance(answer, Problem), text


async def results(
    backend: Backend,
    job: BatchJob,
    client: Hashable = None,
    on_new_kind: Callable[[BatchSpec], None] = lambda _spec: None,
) -> AsyncGenerator[OutputChunk]:
    """Yield the output in chunks, as it becomes ready. Closing this stops the work.

    `on_new_kind` is called before the first search of each game and board.
    """
    run = _BatchRun(backend, job, client, on_new_kind)
    try:
        while run.slots or run.tasks or run.has_more:
            run.read_on()
            if backend.coordinator.pool.stopping:  # The searches have been cut short.
                raise NotReadyError("The service is shutting down.")
            if (chunk := run.take_ready()).results:
                yield chunk
            else:
                await run.wait()
    finally:
        for task in run.tasks:
            task.cancel()


class _BatchRun:
    def __init__(
        self,
        backend: Backend,
        job: BatchJob,
        client: Hashable,
        on_new_kind: Callable[[BatchSpec], None],
    ) -> None:
        self.slots: deque[_Slot] = deque()
        self.tasks: set[asyncio.Task[None]] = set()
        self.has_more, self._is_reading = True, False
        self._backend, self._job, self._items = backend, job, job.items()
        self._context = RequestContext(seconds=0, batch=object(), client=client)
        self._on_new_kind = on_new_kind
        self._kinds: dict[Hashable, BatchSpec | None] = {}
        self._unfinished = Cache[SearchResult](_UNFINISHED_BYTES)
        self._progress = asyncio.Event()

    def read_on(self) -> None:
        """Start more items, if those in progress leave room."""
        has_places = len(self.slots) <= _MAX_IN_PROGRESS - _ITEMS_AT_ONCE
        if self.has_more and has_places and not self._is_reading:
            held = sum(slot.size for slot in self.slots)
            if (room := _BYTES_PER_THREAD * self._backend.settings.threads - held) > 0:
                self._is_reading = True
                self.tasks.add(task := asyncio.create_task(self._answer_more(room)))
                task.add_done_callback(lambda _task: self._progress.set())

    async def wait(self) -> None:
        await self._progress.wait()
        self._progress.clear()
        for task in [each for each in self.tasks if each.done()]:
            self.tasks.remove(task)
            task.result()

    def take_ready(self) -> OutputChunk:
        texts, size, errors = [], 0, 0
        while self.slots and self.slots[0].text and size < _CHUNK_BYTES:
            slot = self.slots.popleft()
            texts.append(slot.text)
            size, errors = size + slot.size, errors + slot.is_error
        return OutputChunk(b"".join(texts), len(texts), errors)

    async def _answer_more(self, room: int) -> None:
        slots = await self._backend.call(lambda: self._read(room), self._context)
        for kind, spec in self._kinds.items():
            if spec:
                self._on_new_kind(spec)
                self._kinds[kind] = None
        self.slots.extend(slots)
        self._is_reading = False
        self._progress.set()
        works = [slot.work for slot in slots if slot.work]
        await self._backend.coordinator.run_many(works, self._unfinished, self._progress.set)

    def _read(self, room: int) -> list[_Slot]:
        slots, pause_at = [], now() + _READING_SECONDS
        for numbered in self._items:
            checkpoint()
            if numbered:
                slots.append(slot := self._start(*numbered))
                room -= slot.size
                if len(slots) == _ITEMS_AT_ONCE or room <= 0 or now() > pause_at:
                    return slots
        self.has_more = False
        return slots

    def _start(self, number: int, item: Item) -> _Slot:
        slot, backend = _Slot(self._job, number, item, item.size), self._backend
        try:
            spec = item.spec(self._job.spec)
            context = self._context._replace(seconds=backend.seconds_for(spec.question))
        except Exception as error:
            slot.write(to_problem(error))
            return slot
        slot.work = work = Work(self._plan(spec), context, slot.write)
        backend.coordinator.advance(work)
        if task := work.task:
            group_key = getattr(task, "group_key", None)
            slot.size += 0 if group_key else _LONE_SEARCH_BYTES
            kind = group_key or (task.metric_label, getattr(spec.question, "board", 0))
            self._kinds.setdefault((spec.adapter, kind), spec)
        return slot

    def _plan(self, spec: BatchSpec) -> SearchPlan[object]:
        try:
            return (yield from spec.endpoint.plan(spec.question, self._backend.state))
        except Exception as error:
            return to_problem(error)
