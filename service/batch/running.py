"""Answers a batch's items in their order, with many under way at once."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Hashable, Iterable
from typing import Any, NamedTuple

from engine.budget import now
from service.analyst import Analyst, Occasion, facts_of
from service.batch.items import Item
from service.problems import NotReadyError, describe
from service.schemas.answers import Facts
from service.schemas.problem import Problem
from service.schemas.questions import BatchQuestion

_UNDER_WAY = 1024
"""So many items may finish behind a slow one before the threads run out of work."""

BURST_SECONDS = 0.002
"""The longest that a batch keeps the event loop from other requests."""

_GATHER_SECONDS = 0.02


class Result(NamedTuple):
    number: int
    """The item's index."""
    id: Any
    answer: Facts | Problem


_Work = Facts | Problem | asyncio.Task[Facts | Problem]
_Started = tuple[int, Any, _Work]


def refereed(item: Item, defaults: BatchQuestion) -> Facts | Problem:
    try:
        return facts_of(item.question(defaults))
    except Exception as error:
        return describe(error)


async def results(
    analyst: Analyst,
    defaults: BatchQuestion,
    items: Iterable[tuple[int, Item]],
    client: Hashable = None,
) -> AsyncGenerator[list[Result]]:
    """In lots, each of what is ready. Closing it stops the searches."""
    occasion, remaining, more = Occasion(batch=object(), client=client), iter(items), True
    started: deque[_Started] = deque()

    async def search(item: Item) -> Facts | Problem:
        answer = analyst.solve if defaults.what == "solve" else analyst.analysis
        try:
            return await answer(item.question(defaults), occasion)
        except Exception as error:
            return describe(error)

    def start(item: Item) -> _Work:
        searches = defaults.what != "position"
        return asyncio.create_task(search(item)) if searches else refereed(item, defaults)

    try:
        while more or started:
            pause_at = now() + BURST_SECONDS
            while more and len(started) < _UNDER_WAY and now() < pause_at:
                if entry := next(remaining, None):
                    number, item = entry
                    started.append((number, item.id, start(item)))
                more = entry is not None
            await asyncio.sleep(0)
            if started and not (more and len(started) < _UNDER_WAY):
                await _some_progress(started)
            if analyst.workers.stopping:  # the searches have been cut short
                raise NotReadyError("The service is shutting down.")
            if lot := _ready(started):
                yield lot
    finally:
        for _, _, work in started:
            if isinstance(work, asyncio.Task):
                work.cancel()


async def _some_progress(started: deque[_Started]) -> None:
    """Wait for the first item, and briefly for more, since a lot costs about as much as a line."""
    first, later = started[0][2], started[min(len(started), _UNDER_WAY // 4) - 1][2]
    if isinstance(first, asyncio.Task) and isinstance(later, asyncio.Task) and not first.done():
        await asyncio.wait([later], timeout=_GATHER_SECONDS)
        await asyncio.wait([first])


def _ready(started: deque[_Started]) -> list[Result]:
    lot: list[Result] = []
    while started and len(lot) < _UNDER_WAY // 4:
        number, name, work = started[0]
        if isinstance(work, asyncio.Task) and not work.done():
            break
        started.popleft()
        lot.append(Result(number, name, work.result() if isinstance(work, asyncio.Task) else work))
    return lot
