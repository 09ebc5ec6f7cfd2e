"""Each API key has a quota of search time, which is counted here."""

import asyncio
import math

from stribe.budget import now
from stribe_service.errors import QuotaExceededError
from stribe_service.search.scheduler import RequestContext

_MINUTE = 60


class TokenBucket:
    """A bucket holds up to a minute's worth of search time, and refills at an even rate.

    It belongs to the event loop. Other threads may only call `check`.
    """

    def __init__(self, name: str, seconds_per_minute: float) -> None:
        self.name = name
        self._capacity = seconds_per_minute
        self._account = seconds_per_minute, now()
        """The bucket had this balance at this time."""
        self._reserved = 0.0
        self._queue, self._refilled = asyncio.Lock(), asyncio.Event()

    def check(self, context: RequestContext) -> None:
        """Refuse a request's search if no time is left. One search may overdraw the bucket."""
        if not context.batch and (debt := -self._balance_now()) >= 0:
            wait = math.floor(debt * _MINUTE / self._capacity) + 1
            raise QuotaExceededError(
                f"This key may search {self._capacity:g} seconds a minute. Retry in {wait} s.", wait
            )

    def charge(self, context: RequestContext, seconds: float) -> None:
        """Take out the time that an admitted search used, and free what it had reserved."""
        self._account = self._balance_now() - seconds, now()
        self._reserved -= context.seconds if context.batch else 0
        self._refilled.set()

    async def reserve(self, context: RequestContext) -> None:
        """Make a batch's search wait until the bucket has time that no other has reserved."""
        if not context.batch:
            return
        async with self._queue:
            while (lacking := self._reserved - self._balance_now()) >= 0:
                self._refilled.clear()
                pause = lacking * _MINUTE / self._capacity + 0.01
                timer = asyncio.get_running_loop().call_later(pause, self._refilled.set)
                await self._refilled.wait()
                timer.cancel()
            self._reserved += context.seconds

    def _balance_now(self) -> float:
        balance, updated = self._account
        return min(balance + (now() - updated) * self._capacity / _MINUTE, self._capacity)
