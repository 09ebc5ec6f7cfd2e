"""The coordinator returns each result together with where it came from and what it cost."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from stribe.budget import now
from stribe.search import FollowUpTask, T
from stribe_service.schemas.search import Search, SearchAnswer, Source
from stribe_service.search.context import RequestContext

U = TypeVar("U")
A = TypeVar("A", bound=SearchAnswer)


@dataclass(slots=True)
class SearchOutcome(Generic[T]):
    result: T
    source: Source
    complete: bool
    nodes: int = 0
    seconds: float = 0.0
    """The search had a thread for this long."""

    def after(self, earlier: "SearchOutcome[Any]", task: object) -> "SearchOutcome[T]":
        """Return this task's outcome with the figures of its plan's earlier tasks added."""
        nodes, seconds = earlier.nodes + self.nodes, earlier.seconds + self.seconds
        source = earlier.source if isinstance(task, FollowUpTask) else self.source
        complete = earlier.complete and self.complete
        return SearchOutcome(self.result, source, complete, nodes, seconds)

    def with_result(self, answer: U) -> "SearchOutcome[U]":
        return SearchOutcome(answer, self.source, self.complete, self.nodes, self.seconds)


def answer_of(outcome: SearchOutcome[A], context: RequestContext) -> A:
    """Return an endpoint's answer, with the outcome's figures in its `search` field."""
    seconds = outcome.seconds if context.arrived is None else now() - context.arrived
    outcome.result.search = Search(
        source=outcome.source,
        nodes=outcome.nodes,
        elapsed_ms=round(seconds * 1000, 3),
        complete=outcome.complete,
    )
    return outcome.result
