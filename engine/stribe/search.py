"""The contract between a game's searches and the code that runs and caches them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar, runtime_checkable

from stribe.budget import Budget


class SearchResult(Protocol):
    """A result is what searches have learnt about one position. It is immutable."""

    @property
    def size(self) -> int:
        """Return an upper limit on the bytes of memory that the result holds."""

    def merged(self, other: Self) -> Self:
        """Return everything that either result has proved."""


R = TypeVar("R", bound=SearchResult)
T = TypeVar("T")


class SearchTask(Protocol[R]):
    """A task is one question about one position, which a search can answer."""

    @property
    def cache_key(self) -> Hashable:
        """Return a key that two tasks share only if they can use each other's results."""

    @property
    def goal(self) -> Hashable:
        """Return a value that is equal for tasks which want the same facts about a position."""

    @property
    def metric_label(self) -> str:
        """Return one of a few fixed names, under which the search is counted."""

    @property
    def is_in_book(self) -> bool:
        """Say whether every line of a search for the score ends in an opening book."""

    def initial_result(self) -> R:
        """Return what is known without a search."""

    def is_complete(self, result: R) -> bool:
        """Say whether the result proves all that the task asks."""

    def search(self, known: R, budget: Budget) -> R:
        """Add to what is known until that is complete or the budget ends.

        On a budget that is already spent, this must return within about a millisecond.
        """


@runtime_checkable
class Shareable(Protocol[R]):
    """Other processes, of later releases too, can use the results of a shareable task."""

    @property
    def shared_cache_key(self) -> str:
        """Return the equivalent of `cache_key` as text that no release changes."""

    def to_data(self, result: R) -> Any:
        """Return what is proved as plain lists, dictionaries, numbers and text."""

    def from_data(self, data: Any) -> R:
        """Read what `to_data` wrote, or raise `ValueError`, `TypeError` or `LookupError`.

        Data that the position shows to be impossible, without a search, raises an error too.
        """


class Attempt(NamedTuple, Generic[R]):
    """A short search of one task of a group gave this result, at this cost."""

    result: R
    nodes: int
    seconds: float


class GroupTask(ABC, Generic[R]):
    """Many search tasks of this kind can share one kernel call, as those of a batch do."""

    @property
    @abstractmethod
    def group_key(self) -> Hashable:
        """Return a value that is equal for tasks which can be searched together."""

    @classmethod
    @abstractmethod
    def search_group(
        cls, tasks: Sequence[Self], known: Sequence[R], budget: Budget, seconds_each: float
    ) -> list[Attempt[R]]:
        """Try unfinished tasks in order, and return an attempt for each that the budget reached.

        A result that is not complete is only a starting point for the task's own `search`.
        """


class FollowUpTask:
    """Such a task only adds detail to the result before it, which stays the answer's source."""


SearchPlan: TypeAlias = Generator["SearchTask[Any] | RepeatableTask[Any]", Any, T]
"""A plan is a generator that yields tasks, is sent each one's result, and returns an answer.

It lets the engine decide what to search, while its caller decides how: the service runs each task
through its cache and its threads. The answer is complete only if every task was.
"""


def result_of(task: SearchTask[R]) -> SearchPlan[R]:
    """Have a task run from within a plan, as in `result = yield from result_of(task)`."""
    result: R = yield task
    return result


class PlanRun(Generic[T]):
    """Every plan is stepped through this class, by the library and by the service."""

    answer: T

    def __init__(self, plan: SearchPlan[T]) -> None:
        self._plan = plan

    def advance(self, result: object = None) -> Any:
        """Send the last task's result or error. Return the next task, or None with `answer` set."""
        try:
            if isinstance(result, Exception):
                return self._plan.throw(result)
            return self._plan.send(result)
        except StopIteration as end:
            self.answer = end.value
            return None


class FinishedRun(NamedTuple, Generic[T]):
    answer: T
    complete: bool
    nodes: int


def run_to_end(plan: SearchPlan[T], budget: Budget) -> FinishedRun[T]:
    """Run a plan's tasks on the calling thread, all within one budget."""
    run, result, complete = PlanRun(plan), None, True
    while task := run.advance(result):
        result = task.search(task.initial_result(), budget)
        complete = complete and task.is_complete(result)
    return FinishedRun(run.answer, complete, budget.nodes_spent)


def run_plan(plan: SearchPlan[T], budget: Budget) -> T:
    return run_to_end(plan, budget).answer


@dataclass(frozen=True, eq=False)
class RepeatableTask(Generic[T]):
    """This task is a whole plan with tables of its own, whose answer nothing else may influence.

    So it is never cached or cut short. It calls `checkpoint` often, where it can be paused.
    """

    make_plan: Callable[[], SearchPlan[T]]
    node_limit: int
    metric_label: str

    def run(self) -> FinishedRun[T]:
        return run_to_end(self.make_plan(), Budget(nodes=self.node_limit))


def without_search(answer: Callable[[], T]) -> SearchPlan[T]:
    """Return a plan whose only step is to call this function."""
    yield from ()
    return answer()
