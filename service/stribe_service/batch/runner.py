"""The runner answers a batch's items in their order, with many in progress at once.

Items whose tasks can share a kernel call are first tried in groups. Only the hard ones among them,
and the items of other games, get a search of their own.
"""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from stribe.budget import now
from stribe.search import GroupTask, SearchPlan, SearchTask
from stribe_service.batch.bursts import BURST_SECONDS, burst
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import NotReadyError, to_problem
from stribe_service.games.backend import Backend
from stribe_service.games.base import RulesEndpoint, SearchEndpoint
from stribe_service.schemas.compose import extract
from stribe_service.schemas.problem import Problem
from stribe_service.schemas.questions import Question
from stribe_service.schemas.search import SearchAnswer
from stribe_service.search.context import RequestContext
from stribe_service.search.outcome import SearchOutcome, answer_of

_MAX_IN_PROGRESS = 1024
"""This many items may finish behind a slow one before the threads run out of work."""

_BYTES_PER_THREAD = 2 * 2**20
"""A batch starts no more items while those in progress hold this much for each solver thread."""
_LONE_SEARCH_BYTES = 2**19
"""An item that no group takes holds the state after each of its moves, and is counted as this."""

_GROUP_SIZE = 64
_GROUPS_PER_THREAD = 2
"""With few groups in the queue, the hard items that they leave do not wait behind later ones."""

_CHUNK_BYTES = 2**17


class OutputChunk(NamedTuple):
    text: bytes
    results: int
    errors: int


@dataclass(slots=True)
class _Slot:
    """A slot holds an item's place in the output. Its text is empty until it is answered."""

    number: int
    id: object
    extra: dict[str, Any] | None
    size: int
    text: bytes = b""
    is_error: bool = False


class _Search(NamedTuple):
    """An item's plan has yielded its first task, and waits for the result."""

    slot: _Slot
    plan: SearchPlan[SearchAnswer]
    task: SearchTask[Any]
    group_key: Hashable
    context: RequestContext
    previous: SearchOutcome[Any] | None = None
    """The plan's earlier tasks had this outcome."""


def position_answer(item: Item, batch: BatchSpec) -> object:
    """Return what the rules alone say about an item, or the problem with it."""
    try:
        spec = item.spec(batch)
        endpoint = spec.adapter.position_endpoint
        return endpoint.handler(extract(endpoint.question, spec.question))
    except Exception as error:
        return to_problem(error)


async def results(
    backend: Backend,
    job: BatchJob,
    client: Hashable = None,
    on_new_kind: Callable[[BatchSpec], None] | None = None,
) -> AsyncGenerator[OutputChunk]:
    """Yield the output in chunks, as it becomes ready. Closing this stops the searches.

    `on_new_kind` is called before the first search of each game and board.
    """
    run, more = _BatchRun(backend, job, client, on_new_kind), True
    try:
        while more or run.slots:
            async with burst():
                run.finish_items()
                if more and run.has_room:
                    more = run.start_items()
            if backend.coordinator.pool.stopping:  # The searches have been cut short.
                raise NotReadyError("The service is shutting down.")
            if (chunk := run.take_ready()).results:
                yield chunk
            elif run.slots and not (more and run.has_room):
                await run.wait_for_searches()
    finally:
        run.close()


class _BatchRun:
    """All the work on items is done in short bursts. The workers only wait for searches."""

    def __init__(
        self,
        backend: Backend,
        job: BatchJob,
        client: Hashable,
        on_new_kind: Callable[[BatchSpec], None] | None,
    ) -> None:
        self.slots: deque[_Slot] = deque()
        self._backend, self._job, self._client = backend, job, client
        self._items, self._on_new_kind = job.items(), on_new_kind
        self._free_bytes = _BYTES_PER_THREAD * backend.settings.threads
        self._kinds: set[Hashable] = set()
        self._id = object()
        self._workers: set[asyncio.Task[None]] = set()
        self._searched: deque[tuple[_Search, SearchOutcome[Any] | Exception]] = deque()
        self._worker_ended = asyncio.Event()
        self._group_turns = asyncio.Semaphore(_GROUPS_PER_THREAD * backend.settings.threads)

    @property
    def has_room(self) -> bool:
        return len(self.slots) <= _MAX_IN_PROGRESS - _GROUP_SIZE and self._free_bytes > 0

    def start_items(self) -> bool:
        """Start the items of one burst, and say whether any may remain."""
        groups: defaultdict[Hashable, list[_Search]] = defaultdict(list)
        most, pause_at, more = len(self.slots) + _GROUP_SIZE, now() + BURST_SECONDS, False
        for numbered in self._items:
            search = self._start(*numbered) if numbered else None
            if search and search.group_key:
                groups[search.group_key, search.context].append(search)
            elif search:
                self._resize(search.slot, search.slot.size + _LONE_SEARCH_BYTES)
                self._spawn(self._search_alone(search))
            if more := len(self.slots) == most or self._free_bytes <= 0 or now() > pause_at:
                break
        for group in groups.values():
            self._spawn(self._search_together(group))
        return more

    def finish_items(self) -> None:
        """Send plans their results, for one burst, and take each one's answer or next task."""
        pause_at = now() + BURST_SECONDS
        while self._searched:
            search, outcome = self._searched.popleft()
            if isinstance(outcome, Exception):
                self._answer(search.slot, to_problem(outcome))
            else:
                self._advance(search, outcome)
            if now() > pause_at:
                break

    async def wait_for_searches(self) -> None:
        if not self._searched:
            self._worker_ended.clear()
            await self._worker_ended.wait()

    def take_ready(self) -> OutputChunk:
        texts, size, errors = [], 0, 0
        while self.slots and self.slots[0].text and size < _CHUNK_BYTES:
            slot = self.slots.popleft()
            texts.append(slot.text)
            size, errors = size + slot.size, errors + slot.is_error
        self._free_bytes += size
        return OutputChunk(b"".join(texts), len(texts), errors)

    def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        self._backend.coordinator.cache.release(self._id)

    def _start(self, number: int, item: Item) -> _Search | None:
        self.slots.append(slot := _Slot(number, item.id, item.extra, item.size))
        self._free_bytes -= slot.size
        try:
            spec = item.spec(self._job.spec)
            if not isinstance(endpoint := spec.endpoint, RulesEndpoint):
                return self._first_search(slot, spec, endpoint)
            self._answer(slot, endpoint.handler(spec.question))
        except Exception as error:
            self._answer(slot, to_problem(error))
        return None

    def _first_search(
        self, slot: _Slot, spec: BatchSpec, endpoint: SearchEndpoint[Question, SearchAnswer]
    ) -> _Search:
        seconds = self._backend.seconds_for(spec.question)
        plan = endpoint.handler(spec.question, self._backend.state)
        task = next(plan)
        group_key = task.group_key if isinstance(task, GroupTask) else None
        if self._on_new_kind:
            kind = (
                spec.adapter,
                group_key or (task.metric_label, getattr(spec.question, "board", 0)),
            )
            if kind not in self._kinds:
                self._on_new_kind(spec)
                self._kinds.add(kind)
        context = RequestContext(seconds, None, self._id, self._client)
        return _Search(slot, plan, task, group_key, context)

    def _advance(self, search: _Search, outcome: SearchOutcome[Any]) -> None:
        outcome = outcome.after(search.previous, search.task) if search.previous else outcome
        try:
            task = search.plan.send(outcome.result)
        except StopIteration as end:
            self._answer(search.slot, answer_of(outcome.with_result(end.value), search.context))
        except Exception as error:
            self._answer(search.slot, to_problem(error))
        else:
            self._spawn(self._search_alone(search._replace(task=task, previous=outcome)))

    def _answer(self, slot: _Slot, answer: object) -> None:
        slot.text = self._job.written(ItemResult(slot.number, slot.id, answer, slot.extra))
        slot.id, slot.extra, slot.is_error = None, None, isinstance(answer, Problem)
        self._resize(slot, len(slot.text))

    def _resize(self, slot: _Slot, size: int) -> None:
        self._free_bytes += slot.size - size
        slot.size = size

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        worker = asyncio.create_task(work)
        self._workers.add(worker)
        worker.add_done_callback(self._on_worker_end)

    def _on_worker_end(self, worker: asyncio.Task[None]) -> None:
        self._workers.remove(worker)
        self._worker_ended.set()

    async def _search_together(self, group: list[_Search]) -> None:
        tasks, context = [search.task for search in group], group[0].context
        try:
            async with self._group_turns:
                outcomes = await self._backend.coordinator.run_group(tasks, context)
        except Exception as error:
            self._searched.extend((search, error) for search in group)
            return
        for search, outcome in zip(group, outcomes, strict=True):
            if outcome.complete:
                self._searched.append((search, outcome))
            else:
                self._spawn(self._search_alone(search, outcome))

    async def _search_alone(
        self, search: _Search, earlier: SearchOutcome[Any] | None = None
    ) -> None:
        try:
            outcome = await self._backend.coordinator.run(search.task, search.context, earlier)
        except Exception as error:
            self._searched.append((search, error))
        else:
            self._searched.append((search, outcome))
