"""A bounded pool of threads runs all work whose cost depends on a caller's input.

A job keeps its thread until it is done, unless the scheduler preempts it. A search then returns,
and later resumes from what it has proved. Other work sleeps at its next `checkpoint`, and a new
thread takes its place until its turn comes again.
"""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

from stribe.budget import Budget, now, on_checkpoint
from stribe.errors import OutOfTimeError
from stribe_service.errors import NotReadyError, OverloadedError
from stribe_service.metrics import Metrics
from stribe_service.search.scheduler import MIN_SLICE_SECONDS, FairScheduler, Job
from stribe_service.search.step_lock import StepLock

GRACE_SECONDS = 1
"""A request that still waits to be read this long after its time limit is refused."""

_RESCHEDULE_SECONDS = 0.005


@dataclass(eq=False, slots=True, kw_only=True)
class PoolJob(Job):
    """The pool adds to a job the work itself, and the means to stop it and to wait for it."""

    run_slice: Callable[["PoolJob"], bool]
    """This works within the job's budget, and returns false if it is to be called again."""
    may_refuse: bool = False
    """A full queue refuses the job only if this is true, which it is until a search has begun."""
    can_pause: bool = False
    """Such a search sleeps at its checkpoints as other work does, and fails if time runs out."""
    on_end: Callable[[], None] | None = None
    """The event loop calls this once the job has stopped, even if nobody waits for it."""
    budget: Budget = field(default_factory=Budget)
    ended: asyncio.Future[None] = field(default_factory=asyncio.Future)
    abandoned: bool = False
    sleeper: threading.Event | None = None
    """While the job sleeps at a checkpoint, this wakes it."""
    variables: contextvars.Context = field(default_factory=contextvars.copy_context)

    @property
    def will_resume(self) -> bool:
        """Say whether a search has stopped only to make way, and has time left for later."""
        return self.preempted and not self.abandoned and self.budget.seconds_left > 0

    def end_search(self) -> None:
        """Go on with other work, unless nobody waits for it."""
        self.is_searching = False
        if self.abandoned:
            raise asyncio.CancelledError


class WorkerPool:
    """The event loop calls the public methods. Each thread takes its next job by itself."""

    def __init__(self, threads: int, queue_size: int, metrics: Metrics) -> None:
        self.stopping = self._closed = False
        self.threads, self._queue_size, self._metrics = threads, queue_size, metrics
        self._changed, self._started = threading.Condition(), 0
        self._scheduler = FairScheduler[PoolJob](threads, now)
        self._timer: asyncio.TimerHandle | None = None
        self.step_lock = StepLock()
        metrics.threads.set(threads)
        metrics.busy_threads.set_function(lambda: len(self._scheduler.running))
        metrics.queue_depth.set_function(lambda: len(self._scheduler.requests))

    async def run(self, job: PoolJob) -> None:
        """Queue a job and wait for its end. Cancelling stops the job."""
        with self._changed:
            if job.may_refuse and not job.context.batch:
                self._admit_or_shed(job.context.client)
            others_wait = bool(self._scheduler.requests)
            self._scheduler.add(job)
            self._changed.notify()
            if self._started < self.threads:
                self._started += 1
                self._start_thread()
        if self._timer is None or not (job.context.batch or others_wait):  # Or the timer is due.
            self._reschedule()
        try:
            await job.ended
        except asyncio.CancelledError:
            with self._changed:
                self._abandon(job)
            raise

    def stop(self) -> None:
        """Make every search, running or still to come, answer at once with what it has."""
        with self._changed:
            self.stopping = True
            for job in self._scheduler.running:
                job.budget.cancel()

    def close(self) -> None:
        """Stop every job, and wait until none runs."""
        self.stop()
        with self._changed:
            self._closed, scheduler = True, self._scheduler
            self._changed.notify_all()
            self._changed.wait_for(lambda: not (scheduler.running or scheduler.has_waiting()))

    def _abandon(self, job: PoolJob, error: Exception | None = None) -> None:
        """Stop a job. One that has a thread must still run, to reach its next checkpoint."""
        job.abandoned, job.may_refuse = True, False
        job.budget.cancel()
        if error and not job.ended.done():
            job.ended.set_exception(error)
        if job in self._scheduler.requests and not job.sleeper:
            self._scheduler.requests.remove(job)
            _finish(job, None)

    def _admit_or_shed(self, client: Hashable) -> None:
        """If the queue is full, refuse a request of the client that has the most."""
        if len(self._scheduler.requests) < self._queue_size:
            return
        counts = self._scheduler.requests_by_client()
        if counts.total() < self.threads + self._queue_size:
            return
        error = OverloadedError("Every solver thread is busy and the queue is full. Retry soon.")
        waiting = (job for job in self._scheduler.requests if not job.abandoned)
        victim = max(waiting, key=lambda j: (counts[j.context.client], -j.searched), default=None)
        if not victim or counts[victim.context.client] <= counts[client] + 1:
            raise error
        self._abandon(victim, error)

    def _reschedule(self) -> None:
        """Refuse the requests that are overdue and preempt for the rest. Repeat while any wait."""
        scheduler, overdue = self._scheduler, now() - GRACE_SECONDS
        with self._changed:
            for job in [each for each in scheduler.requests if each.context.deadline < overdue]:
                if (
                    job.may_refuse
                    and not job.is_searching
                    and len(scheduler.running) == self.threads
                ):
                    self._abandon(job, OverloadedError("No thread was free in time. Retry soon."))
            for job in scheduler.preempt():
                job.budget.cancel()
            waiting = scheduler.has_waiting()
        if self._timer:
            self._timer.cancel()
        pause = _RESCHEDULE_SECONDS if scheduler.requests else MIN_SLICE_SECONDS
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(pause, self._reschedule) if waiting else None

    def _start_thread(self) -> None:
        threading.Thread(target=self._work, name="solver", daemon=True).start()

    def _work(self) -> None:
        while job := self._take_job():
            on_checkpoint(partial(self._checkpoint, job))
            error, is_done = None, True
            try:
                self.step_lock.begin(pause=not job.is_searching)
                is_done = job.abandoned or job.variables.run(job.run_slice, job)
            except (Exception, asyncio.CancelledError) as raised:
                error = raised if isinstance(raised, Exception) else None
            self.step_lock.release()
            with self._changed:
                self._scheduler.end_slice(job)
                if not is_done:
                    self._scheduler.add(job)
                if self._closed:
                    self._changed.notify_all()
            if is_done and not (loop := job.ended.get_loop()).is_closed():
                loop.call_soon_threadsafe(_finish, job, error)

    def _take_job(self) -> PoolJob | None:
        """Return this thread's next job, or None if a sleeping job's thread takes its place."""
        with self._changed:
            self._changed.wait_for(lambda: self._scheduler.has_waiting() or self._closed)
            if not self._scheduler.has_waiting():
                return None
            job = self._scheduler.start_next()
            job.abandoned |= self._closed
            if not job.context.batch:
                self._metrics.queue_wait.observe(job.waited)
            is_spent = self.stopping or job.is_due
            job.budget = Budget(seconds=0 if is_spent else job.seconds_left(now()))
            if is_spent:
                job.budget.cancel()
            if not job.sleeper:
                return job
            job.sleeper.set()
            job.sleeper = None
            return None

    def _checkpoint(self, job: PoolJob) -> None:
        if not job.is_searching:
            self.step_lock.renew()
        elif not job.can_pause:  # It stops through its budget.
            return
        if job.preempted and not job.abandoned:
            self.step_lock.release()
            with self._changed:
                self._scheduler.end_slice(job)
                self._scheduler.add(job)
                job.sleeper = sleeper = threading.Event()
                self._start_thread()
            sleeper.wait()
        if job.abandoned or self._closed:
            raise asyncio.CancelledError
        if job.is_searching and self.stopping:
            raise NotReadyError("The service is shutting down.")
        if job.is_searching and job.budget.seconds_left <= 0:
            raise OutOfTimeError("Time ran out before node_limit. Lower it, or allow more time.")


def _finish(job: PoolJob, error: Exception | None) -> None:
    if job.on_end:
        job.on_end()
    if not job.ended.done():
        if error:
            job.ended.set_exception(error)
        else:
            job.ended.set_result(None)
