"""The way of every inquiry, whatever the game: the cache, a search in flight, or the workers."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic

from engine import Budget
from engine.budget import now
from engine.game import F, Inquiry
from service.cache import Cache
from service.metrics import Metrics
from service.schemas.answers import Source
from service.workers import Workers

_SAME_MOMENT_SECONDS = 0.02


@dataclass(slots=True)
class Found(Generic[F]):
    findings: F
    source: Source
    nodes: int = 0


@dataclass
class _Flight:
    """A search that is queued or running, which identical inquiries wait for."""

    deadline: float
    landed: asyncio.Event = field(default_factory=asyncio.Event)
    findings: Any = None
    """None if its own client left, or it was refused."""


class Searches:
    def __init__(self, cache: Cache, workers: Workers, metrics: Metrics) -> None:
        self._cache = cache
        self._workers = workers
        self._metrics = metrics
        self._flights: dict[Hashable, _Flight] = {}

    async def find(self, inquiry: Inquiry[F], deadline: float) -> Found[F]:
        """All that is asked, or what can be proved by the deadline. Cancelling stops the search."""
        cached = self._cache.get(inquiry.key)
        known = cached or inquiry.evident()
        if inquiry.is_answered_by(known):
            return self._hit(known) if cached else Found(known, "search")

        name = (inquiry.key, inquiry.goal)
        while (flight := self._flights.get(name)) and flight.deadline <= deadline:
            await flight.landed.wait()
            if flight.findings is None:
                continue
            known = known.merged(flight.findings)
            if inquiry.is_answered_by(known):
                return self._hit(known)
            # A shorter search does not stand in for this one, which goes on from its bounds.
            if deadline - now() < _SAME_MOMENT_SECONDS:
                return Found(known, "search")

        flight = self._flights[name] = _Flight(deadline)
        try:
            found = await self._search(inquiry, known, Budget(seconds=deadline - now()))
            flight.findings = found.findings
            return found
        finally:
            if self._flights.get(name) is flight:
                del self._flights[name]
            flight.landed.set()

    def _hit(self, findings: F) -> Found[F]:
        self._metrics.cache_hits.inc()
        return Found(findings, "cache")

    async def _search(self, inquiry: Inquiry[F], known: F, budget: Budget) -> Found[F]:
        self._metrics.cache_misses.inc()
        search = await self._workers.start(partial(inquiry.search, known, budget), budget)
        # A callback, since what a search proved is worth keeping even if its client has left.
        search.add_done_callback(partial(self._keep, inquiry, budget))
        try:
            findings = await asyncio.shield(search)
        except asyncio.CancelledError:
            budget.cancel()
            raise
        from_book = inquiry.is_in_book and inquiry.is_answered_by(findings)
        return Found(findings, "book" if from_book else "search", budget.nodes_spent)

    def _keep(self, inquiry: Inquiry[F], budget: Budget, search: asyncio.Future[F]) -> None:
        if search.exception():
            return
        findings = search.result()
        exact = inquiry.is_answered_by(findings)
        self._metrics.count_search(inquiry.label, exact=exact, nodes=budget.nodes_spent)
        earlier = self._cache.get(inquiry.key)
        self._cache.put(inquiry.key, earlier.merged(findings) if earlier else findings)
