"""A process builds one backend from its settings, and passes it to every handler."""

import logging
import os
import sys
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple, cast

from stribe import DamagedBookError
from stribe.budget import now
from stribe.connect4.books.files import SUFFIX, bundled_books
from stribe.connect4.search.heuristic.clock import GameClock
from stribe.connect4.search.solver_state import SolverState
from stribe.runtime.loading import Loader, load_kernels
from stribe.search import SearchPlan, T, without_search
from stribe_service.cgroups import compiler_processes
from stribe_service.errors import InvalidRequestError, SettingError
from stribe_service.games.base import Endpoint
from stribe_service.metrics import Metrics
from stribe_service.params import or_none
from stribe_service.schemas.questions import Question
from stribe_service.search.cache import Cache, ProofCache
from stribe_service.search.coordinator import SearchCoordinator
from stribe_service.search.pool import WorkerPool
from stribe_service.search.scheduler import RequestContext
from stribe_service.search.shared_cache import SharedCache
from stribe_service.search.work import U, Work
from stribe_service.settings import Settings

SHARE_FOR_RESPONSES = 0.25
_GIL_SECONDS = 0.0003
"""The event loop waits about this long for a thread that runs Python, each time that it wakes."""

_log = logging.getLogger("stribe")


class StoredResponse(NamedTuple):
    body: bytes
    size: int


class Backend:
    """The backend holds what all requests share: the solver's state, the caches and the threads."""

    def __init__(self, settings: Settings) -> None:
        sys.setswitchinterval(_GIL_SECONDS)
        self.settings, self.metrics, self.state = settings, Metrics(), new_solver_state(settings)
        self.draining = False
        """The process is shutting down. It still answers, but it reports that it is not ready."""
        response_bytes = int(settings.cache_mb * 2**20 * SHARE_FOR_RESPONSES)
        self.responses = Cache[StoredResponse](response_bytes)
        proofs = ProofCache(settings.cache_mb * 2**20 - response_bytes)
        self.metrics.cache_entries.set_function(lambda: len(proofs) + len(self.responses))
        self.metrics.cache_bytes.set_function(lambda: proofs.bytes + self.responses.bytes)
        self.coordinator = SearchCoordinator(
            proofs,
            WorkerPool(settings.threads, settings.queue_size, self.metrics),
            self.metrics,
            SharedCache(
                settings.cache_url, settings.cache_password, settings.cache_timeout_ms, self.metrics
            )
            if settings.cache_url
            else None,
        )

    def prepare(self, loaders: Iterable[Loader], *, touch_table: bool = True) -> None:
        """Do now what the first search would otherwise spend its time on."""
        load_kernels(loaders, compiler_processes())
        if touch_table:  # This comes last, so that the compilers have had the memory.
            self.state.table.touch_pages()

    def seconds_for(self, question: Question) -> float:
        """Return a question's time limit, and refuse one that is longer than the settings allow."""
        limit, most = getattr(question, "time_limit_ms", None), self.settings.max_time_limit_ms
        clock, has_nodes = clock_of(question), bool(getattr(question, "node_limit", None))
        if not isinstance(limit, int):
            ends_itself = clock or has_nodes or not question.has_partial_answers
            limit = most if ends_itself else self.settings.default_time_limit_ms
        if limit > most:
            raise InvalidRequestError(f"time_limit_ms is too long. This service allows {most} ms.")
        if clock and has_nodes:
            raise InvalidRequestError("Give only one of clock_ms and node_limit.")
        return min(limit / 1000, clock.most_seconds) if clock else limit / 1000

    def start(
        self,
        endpoint: Endpoint,
        question: Question,
        encode: Callable[[T], U],
        arrived: float,
        client: Hashable = None,
        on_progress: Callable[[U], None] | None = None,
    ) -> Work[U]:
        """Make the work that answers a question. Light work may be done on return.

        A solver thread may call `on_progress` with the answers that it has on the way.
        """
        context = RequestContext(self.seconds_for(question), arrived, None, client)
        plan, is_light = endpoint.plan(question, self.state), endpoint.is_light(question)
        work = Work(cast("SearchPlan[T]", plan), context, encode, is_light=is_light)
        if on_progress and endpoint.is_live:
            work.watch(lambda: endpoint.plan(question, self.state), on_progress)
        if is_light:
            self.coordinator.advance(work)
        return work

    async def ask(
        self,
        endpoint: Endpoint,
        question: Question,
        encode: Callable[[T], U],
        on_progress: Callable[[U], None] | None = None,
    ) -> U:
        """Return an answer to a caller that is not an HTTP request."""
        work = self.start(endpoint, question, encode, now(), None, on_progress)
        await self.coordinator.run(work)
        return work.result()

    async def call(self, function: Callable[[], T], context: RequestContext) -> T:
        """Run a function as a job for the pool."""
        await self.coordinator.run(work := Work(without_search(function), context, lambda x: x))
        return work.result()

    def close(self) -> None:
        """Stop every job, and wait until none runs."""
        self.coordinator.pool.close()


def clock_of(question: Question) -> GameClock | None:
    clock_ms = or_none(getattr(question, "clock_ms", None))
    return GameClock.of(clock_ms, getattr(question, "increment_ms", 0))


def new_solver_state(settings: Settings, *, books: bool = True) -> SolverState:
    """Allocate the table and open the books. A damaged book is logged and left out."""
    try:
        state = SolverState(settings.table_mb, settings.threads)
    except OSError as error:
        raise SettingError(
            f"Cannot allocate a table of {settings.table_mb} MiB: {error.strerror}. "
            "Lower --table-mb or STRIBE_TABLE_MB."
        ) from None
    for path in [*bundled_books(), *_added_books(settings)] if books else ():
        try:
            state.add_book(path)
        except DamagedBookError as error:
            _log.error("%s The solver continues without it.", error)
    return state


def _added_books(settings: Settings) -> list[Path]:
    found = []
    for part in filter(None, map(str.strip, settings.books.split(","))):
        path = Path(os.path.expanduser(part))
        if not os.path.exists(path):
            raise SettingError(f"--books or STRIBE_BOOKS names {part!r}, which does not exist.")
        found += sorted(path.glob(f"*{SUFFIX}")) if path.is_dir() else [path]
    return found
