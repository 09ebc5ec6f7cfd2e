"""The scheduler decides which job gets a thread next, and which must give one up.

- Clients share the threads evenly. The one that holds fewest goes first, and then the one that has
  waited longest.
- A request preempts a batch item at once. A batch takes a thread from another client's requests
  only now and then, so that it cannot starve.
- Among one client's requests, the one that has searched least goes first.
- One client's batches take turns with each other, and each keeps its own order.
- A search whose time is nearly up goes first, with no budget, to answer with what it has.
"""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

MIN_SLICE_SECONDS = 0.04
"""A job runs at least this long before a job of equal priority may preempt it."""

MAX_BATCH_WAIT_SECONDS = 0.2
"""A batch that has waited this long may take a thread from another client's requests."""

_STEP_SLICE_SECONDS = 0.5
"""Work that is no search runs this long before more such work of its own client may preempt it."""
_DUE_SECONDS, _SECONDS_PER_ANSWER = 0.005, 0.002


class RequestContext(NamedTuple):
    """A context says who asked for some work, when, and how long its searches may take."""

    seconds: float
    arrived: float | None = None
    """A request arrived at this time on the engine's clock, and its time runs from then.

    A batch item has None here, since its time runs only while it has a thread.
    """
    batch: Hashable = None
    """The jobs of one batch share this value. Other requests have None."""
    client: Hashable = None
    """Threads are shared evenly among clients, each an API key's bucket or an IP address."""

    @property
    def deadline(self) -> float:
        return math.inf if self.arrived is None else self.arrived + self.seconds


@dataclass(eq=False, slots=True)
class Job:
    """A job is a piece of work as the scheduler sees it: it runs in one or more slices of time."""

    context: RequestContext
    searched: float = 0.0
    """The job's finished slices took this many seconds."""
    since: float = 0.0
    """The job's current slice, or its current wait, began at this time."""
    waited: float = 0.0
    """The job waited this many seconds for its latest slice."""
    preempted: bool = False
    is_searching: bool = False
    """Only a search has a time limit. Other work, such as reading a position, runs to its end."""
    is_due: bool = False
    """The search has waited until its time is nearly up."""

    def seconds_left(self, now: float) -> float:
        return min(self.context.seconds - self.searched, self.context.deadline - now)


J = TypeVar("J", bound=Job)


class FairScheduler(Generic[J]):
    """The scheduler keeps the jobs that run and those that wait. Its caller must hold a lock."""

    def __init__(self, threads: int, clock: Callable[[], float]) -> None:
        self.running: list[J] = []
        self.requests: list[J] = []
        """These jobs wait for a thread, and are not items of a batch."""
        self._threads, self._clock = threads, clock
        self._batches: dict[Hashable, deque[J]] = {}
        """These hold the waiting items. The batch whose turn is next comes first."""
        self._last_served: dict[Hashable, float] = {}
        """Each waiting client last had a thread at this time."""
        self._out_of_turn: defaultdict[Hashable, float] = defaultdict(float)
        """Each client's due jobs have taken this many seconds since its last own turn."""

    def has_waiting(self) -> bool:
        return bool(self.requests or self._batches)

    def requests_by_client(self) -> Counter[Hashable]:
        """Count each client's running and waiting jobs, except for batch items."""
        every = (*self.running, *self.requests)
        return Counter(job.context.client for job in every if not job.context.batch)

    def add(self, job: J) -> None:
        """Queue a new job, or one that was preempted."""
        batch, job.since = job.context.batch, self._clock()
        if job.preempted:
            self._last_served[job.context.client] = job.since
        if not batch:
            self.requests.append(job)
        elif job.preempted:  # The batch goes to the back, and the item to its front.
            self._batches[batch] = self._batches.pop(batch, deque())
            self._batches[batch].appendleft(job)
        elif batch in self._batches:
            self._batches[batch].append(job)
        else:
            self._batches[batch] = deque([job])

    def start_next(self) -> J:
        """Start a slice for the waiting job with the highest priority, and return that job."""
        job, *others = self._by_priority()
        if batch := job.context.batch:
            queue = self._batches.pop(batch)
            queue.popleft()
            if queue:
                self._batches[batch] = queue
        else:
            self.requests.remove(job)
        now, clients = self._clock(), (other.context.client for other in others)
        self._last_served = {client: self._last_served.get(client, 0) for client in clients}
        self._last_served[job.context.client] = now
        if not self._goes_first(job):
            self._out_of_turn.pop(job.context.client, None)
        job.waited, job.since, job.preempted = now - job.since, now, False
        self.running.append(job)
        return job

    def end_slice(self, job: J) -> None:
        self.running.remove(job)
        job.searched += (elapsed := self._clock() - job.since)
        if job.is_due:
            self._out_of_turn[job.context.client] += elapsed
        if not self.has_waiting():
            self._out_of_turn.clear()

    def preempt(self) -> Iterator[J]:
        """Mark and yield the running jobs that must give their threads to waiting ones."""
        working = [job for job in self.running if not job.preempted]
        free, now = self._threads - len(working), self._clock()
        if len(self.running) + len(self.requests) > self._threads:
            margin = _DUE_SECONDS + len(self.requests) * _SECONDS_PER_ANSWER  # All may be due.
            for job in self.requests:
                job.is_due |= job.is_searching and job.seconds_left(now) < margin
        waiting = self._by_priority()
        held = Counter(job.context.client for job in (*working, *waiting[:free]))
        working.sort(
            key=lambda j: (held[j.context.client], bool(j.context.batch), j.searched - j.since)
        )
        for rival in waiting[free:]:
            losers = (job for job in reversed(working) if self._must_yield(job, rival, held))
            if holder := next(losers, None):
                working.remove(holder)
                held[holder.context.client] -= 1
                held[rival.context.client] += 1
                holder.preempted = True
                yield holder

    def _by_priority(self) -> list[J]:
        """Return the waiting requests and each batch's next item, the most urgent first."""
        waiting = self.requests + [queue[0] for queue in self._batches.values()]
        if len(waiting) < 2:
            return waiting
        held = Counter(job.context.client for job in self.running if not job.preempted)
        overdue = self._clock() - MAX_BATCH_WAIT_SECONDS

        def priority(job: Job) -> tuple[float, ...]:
            client, is_item = job.context.client, bool(job.context.batch)
            served = self._last_served.get(client, 0)
            can_wait = is_item and served > overdue
            # A short step that has begun goes on, since taking turns would make all of them late.
            is_short_step = not job.is_searching and job.searched < _STEP_SLICE_SECONDS
            searched = 0 if is_item else -job.searched if is_short_step else job.searched
            share = held[client], can_wait, served, is_item
            return not self._goes_first(job), *share, not job.is_due, searched

        return sorted(waiting, key=priority)

    def _goes_first(self, job: Job) -> bool:
        """A client's due jobs go before all others, but only for a slice between its own turns."""
        return job.is_due and self._out_of_turn.get(job.context.client, 0) < MIN_SLICE_SECONDS

    def _must_yield(self, holder: Job, rival: Job, held: Counter[Hashable]) -> bool:
        """Say whether a running job must make way for a waiting one, given who holds threads."""
        own, other, now = holder.context, rival.context, self._clock()
        elapsed = now - holder.since
        left = holder.seconds_left(now) if holder.is_searching else math.inf
        had_a_slice = min(elapsed, left) >= MIN_SLICE_SECONDS
        if self._goes_first(rival) and holder.is_searching and not holder.is_due:
            return True
        if own.client != other.client:
            if held[own.client] <= held[other.client]:
                return False
            if other.batch and not own.batch:
                return had_a_slice and now - rival.since >= MAX_BATCH_WAIT_SECONDS
            return had_a_slice or bool(own.batch and not other.batch and not rival.searched)
        if bool(own.batch) != bool(other.batch):
            return bool(own.batch)
        if own.batch:
            return had_a_slice and own.batch != other.batch
        if not holder.is_searching:
            return had_a_slice and (rival.is_searching or elapsed >= _STEP_SLICE_SECONDS)
        return had_a_slice and holder.searched + elapsed > 2 * rival.searched * rival.is_searching
