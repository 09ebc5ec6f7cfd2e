"""The runner answers a batch's items in their order, with many in progress at once.

One job at a time reads the next items and starts their plans. The coordinator does the rest.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from msgspec import UNSET

from stribe.budget import checkpoint, now
from stribe.runtime.loading import Loader
from stribe.search import SearchPlan, SearchResult
from stribe_service.batch.items import Item, ItemResult, PlainItems
from stribe_service.batch.job import BatchJob
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, NotReadyError, to_problem
from stribe_service.games.backend import Backend
from stribe_service.schemas.problem import Problem
from stribe_service.search.bulk import Bulk, BulkResult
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
_SECONDS_IN_BULK = 0.15
"""Each bulk has as many items as would take this long, to judge by the last one."""
_FEWEST_IN_BULK, _MOST_IN_BULK = 16, 512
_ANSWER_BYTES = 1400
_NOT_UNICODE = InvalidRequestError("The item has text that is not Unicode. Check the encoding.")


class OutputChunk(NamedTuple):
    text: bytes
    results: int
    errors: int


@dataclass(eq=False, slots=True)
class _Slot:
    """A slot holds some items' place in the output. Its text is empty until they are answered."""

    size: int
    """This is an upper limit on the bytes of memory that the slot holds."""
    count: int = 1
    text: bytes = b""
    is_error: bool = False
    work: Work[None] | None = None
    """One item is answered by this work."""
    plain: PlainItems | None = None
    """These items have only a position, and are answered in bulk."""

    def add(self, items: PlainItems) -> int:
        """Take more plain items, and return the bytes that they and their answers will hold."""
        assert self.plain
        self.plain.extend(items)
        size = items.size + len(items.numbers) * _ANSWER_BYTES
        self.size, self.count = self.size + size, self.count + len(items.numbers)
        return size


async def results(
    backend: Backend,
    job: BatchJob,
    client: Hashable = None,
    prepare: Callable[[list[Loader]], None] = lambda _loaders: None,
) -> AsyncGenerator[OutputChunk]:
    """Yield the output in chunks, as it becomes ready. Closing this stops the work.

    `prepare` is given the kernels of each game and board before their first search.
    """
    run = _BatchRun(backend, job, client, prepare)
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
        prepare: Callable[[list[Loader]], None],
    ) -> None:
        self.slots: list[_Slot] = []
        self.tasks: set[asyncio.Task[None]] = set()
        self.has_more, self._is_reading = True, False
        self._backend, self._job = backend, job
        self._context = RequestContext(seconds=0, batch=object(), client=client)
        self._prepare = prepare
        self._kinds: dict[Hashable, BatchSpec | None] = {}
        self._unfinished = Cache[SearchResult](_UNFINISHED_BYTES)
        self._progress = asyncio.Event()
        self._bulk = job.spec.endpoint.bulk(job.spec.question, backend.state)
        self._items = job.plain_items() if self._bulk else job.items()
        self._bulk_items, self._unread = _FEWEST_IN_BULK, len(job.shard)
        if self._bulk:
            prepare(self._bulk.loaders)

    def read_on(self) -> None:
        """Start more items, if those in progress leave room."""
        has_places = len(self.slots) <= _MAX_IN_PROGRESS - _ITEMS_AT_ONCE
        if self.has_more and has_places and not self._is_reading:
            held = sum(slot.size for slot in self.slots)
            if (room := _BYTES_PER_THREAD * self._backend.settings.threads - held) > 0:
                self._is_reading = True
                self._spawn(self._answer_more(room))

    async def wait(self) -> None:
        await self._progress.wait()
        self._progress.clear()
        for task in [each for each in self.tasks if each.done()]:
            self.tasks.remove(task)
            task.result()

    def take_ready(self) -> OutputChunk:
        texts, size, count, errors = [], 0, 0, 0
        for slot in self.slots:
            if not slot.text or size >= _CHUNK_BYTES:
                break
            texts.append(slot.text)
            size, count, errors = size + slot.size, count + slot.count, errors + slot.is_error
        del self.slots[: len(texts)]
        return OutputChunk(b"".join(texts), count, errors)

    def _spawn(self, coroutine: Coroutine[None, None, None]) -> None:
        self.tasks.add(task := asyncio.create_task(coroutine))
        task.add_done_callback(lambda _task: self._progress.set())

    async def _answer_more(self, room: int) -> None:
        slots = await self._backend.call(lambda: self._read(room), self._context)
        self.slots.extend(slots)
        for slot in slots:
            if self._bulk and slot.plain:
                self._spawn(self._answer_in_bulk(self._bulk, slot, slot.plain))
        self._is_reading = False
        await self._run_works(slots)

    async def _run_works(self, slots: list[_Slot]) -> None:
        for kind, spec in [*self._kinds.items()]:
            if spec:
                self._prepare(spec.adapter.loaders(spec.question))
                self._kinds[kind] = None
        self._progress.set()
        if works := [slot.work for slot in slots if slot.work]:
            await self._backend.coordinator.run_many(works, self._unfinished, self._progress.set)

    async def _answer_in_bulk(self, bulk: Bulk, slot: _Slot, items: PlainItems) -> None:
        """Replace the slot with those of its answers, and of the items that need a plan."""
        context = self._context._replace(seconds=self._backend.seconds_for(self._job.spec.question))
        slots: list[_Slot] = []
        await self._backend.coordinator.run_bulk(
            bulk, items.positions, context, lambda found: slots.extend(self._slots_of(items, found))
        )
        place = self.slots.index(slot)
        self.slots[place : place + 1] = slots
        await self._run_works(slots)

    def _slots_of(self, items: PlainItems, result: BulkResult) -> Iterator[_Slot]:
        answers, nodes, seconds = result
        self._bulk_items = int(min(_SECONDS_IN_BULK / (seconds.mean() + 1e-9), 8 * len(answers)))
        places = range(0)
        for is_answered, group in groupby(answers, bool):
            places = range(places.stop, places.stop + len(run := list(group)))
            with suppress(UnicodeError):  # Each item's plan then finds out whose fault that is.
                if is_answered:
                    text = self._job.written_from_json(items, places, run)
                    yield _Slot(len(text), len(run), text)
                    continue
            for place in places:
                yield self._start(*items.at(place), int(nodes[place]), float(seconds[place]))

    def _read(self, room: int) -> list[_Slot]:
        slots, pause_at = list[_Slot](), now() + _READING_SECONDS
        # The last bulks are smaller, so that all threads end together.
        share = self._unread // (2 * self._backend.settings.threads)
        most = max(min(self._bulk_items, share, _MOST_IN_BULK), _FEWEST_IN_BULK)
        for entry in self._items:
            checkpoint()
            if isinstance(entry, PlainItems):
                if not (slots and slots[-1].plain):
                    slots.append(_Slot(0, 0, plain=PlainItems()))
                size = slots[-1].add(entry)
            elif entry:
                slots.append(self._start(*entry))
                size = slots[-1].size
            else:
                continue
            is_full = len(slots) == _ITEMS_AT_ONCE or slots[-1].count >= most
            if is_full or (room := room - size) <= 0 or now() > pause_at:
                break
        else:
            self.has_more = False
        self._unread -= sum(slot.count for slot in slots)
        return slots

    def _start(self, number: int, item: Item, nodes: int = 0, seconds: float = 0) -> _Slot:
        """Start an item's plan. It may already have had some nodes and seconds in bulk."""
        slot, backend = _Slot(item.size), self._backend

        def write(answer: object) -> None:
            try:
                text = self._job.written(ItemResult(number, item.id, answer, item.extra))
            except Exception as error:
                answer = to_problem(_NOT_UNICODE if isinstance(error, UnicodeError) else error)
                text = self._job.written(ItemResult(number, UNSET, answer, None))
            slot.work, slot.size = None, len(text)
            slot.is_error, slot.text = isinstance(answer, Problem), text

        try:
            spec = item.spec(self._job.spec)
            context = self._context._replace(seconds=backend.seconds_for(spec.question))
        except Exception as error:
            write(to_problem(error))
            return slot
        slot.work = work = Work(self._plan(spec), context, write)
        work.nodes, work.seconds = nodes, seconds
        backend.coordinator.advance(work)
        if task := work.task:
            work.task_seconds = seconds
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
