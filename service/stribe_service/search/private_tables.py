"""A repeatable search holds tables of its own until it ends, so only a few may have begun."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from stribe.budget import now
from stribe_service.errors import OverloadedError
from stribe_service.search.scheduler import RequestContext

_TABLES_PER_THREAD = 4
_MAX_WAITING = 128
_BUSY = "Too many searches with node_limit are waiting. Retry soon."


class PrivateTables:
    """One client or batch gets as many as there are threads, so that some are left for others."""

    def __init__(self, threads: int) -> None:
        self._threads, self._all = threads, asyncio.Semaphore(_TABLES_PER_THREAD * threads)
        self._own = WeakValueDictionary[Hashable, asyncio.Semaphore]()
        self._waiting: list[Hashable] = []

    @asynccontextmanager
    async def taken(self, context: RequestContext) -> AsyncIterator[None]:
        owner = context.client, context.batch
        own = self._own.setdefault(owner, asyncio.Semaphore(self._threads))
        # The client that fills the queue is the one to be refused.
        if (
            not context.batch
            and len(self._waiting) + self._waiting.count(owner) >= 2 * _MAX_WAITING
        ):
            raise OverloadedError(_BUSY)
        async with AsyncExitStack() as held:
            self._waiting.append(owner)
            try:
                async with asyncio.timeout(None if context.batch else context.deadline - now()):
                    await held.enter_async_context(own)
                    await held.enter_async_context(self._all)
            except TimeoutError:
                raise OverloadedError(_BUSY) from None
            finally:
                self._waiting.remove(owner)
            yield
