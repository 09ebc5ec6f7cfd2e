"""A piece of work is one plan on its way to an answer, with the figures of its searches so far."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from stribe.budget import now
from stribe.search import FollowUpTask, PlanRun, RepeatableTask, SearchPlan, T
from stribe_service.schemas.search import Search, Source
from stribe_service.search.scheduler import RequestContext

U = TypeVar("U")


class Work(Generic[U]):
    def __init__(
        self,
        plan: SearchPlan[T],
        context: RequestContext,
        encode: Callable[[T], U],
        *,
        is_light: bool = False,
    ) -> None:
        """`encode` is the last step. Only the steps of light work may run on the event loop."""
        self.context, self.is_light, self.is_done = context, is_light, False
        self.task: Any = None
        """The plan waits for the result of this `SearchTask`."""
        self.known: Any = None
        """This is what is known so far about that task."""
        self.source: Source = "search"
        self.complete, self.nodes, self.seconds, self.task_seconds = True, 0, 0.0, 0.0
        self.on_progress: Callable[[Any, int], None] | None = None
        """If the work is watched, a search passes this its result and its nodes so far."""
        self._run, self._encode = PlanRun(plan), encode
        self._outcome: U | Exception = RuntimeError("The work is not done.")

    def result(self) -> U:
        """Return the encoded answer, or raise the error that ended the plan."""
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def watch(self, replan: Callable[[], SearchPlan[Any]], on_answer: Callable[[U], None]) -> None:
        """Pass on the answer of each result on the way, which a copy of the plan makes of it."""

        def on_progress(known: Any, nodes: int) -> None:
            copy = Work(replan(), self.context, self._encode)
            copy.step()
            copy.known, copy.nodes = known, self.nodes + nodes
            copy.step()
            on_answer(copy.result())

        self.on_progress = on_progress

    def count(self, nodes: int, seconds: float) -> None:
        self.nodes += nodes
        self.seconds += seconds
        self.task_seconds += seconds

    def step(self, source: Source = "search") -> None:
        """Give the plan what is known, which came from `source`, and take its next task."""
        if self.task:
            is_run = isinstance(self.task, RepeatableTask)
            self.complete &= self.known.complete if is_run else self.task.is_complete(self.known)
            self.source = self.source if isinstance(self.task, FollowUpTask) else source
        try:
            self.task, self.task_seconds = self._run.advance(self.known), 0.0
            if not self.task:
                self._outcome, self.is_done = self._encode(self._with_figures()), True
        except Exception as error:
            self.task, self._outcome, self.is_done = None, error, True

    def fail(self, error: Exception) -> None:
        """Raise a search's error in the plan, which waits for that search."""
        self.task, self.known = None, error
        self.step()

    def _with_figures(self) -> Any:
        answer, arrived = self._run.answer, self.context.arrived
        if hasattr(answer, "search"):
            ms = round((self.seconds if arrived is None else now() - arrived) * 1000, 3)
            answer.search = Search(
                source=self.source, nodes=self.nodes, elapsed_ms=ms, complete=self.complete
            )
        return answer
