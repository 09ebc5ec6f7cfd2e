"""A game adapter gives the service all that it needs to serve one game.

The routes, the batches, the commands and the OpenAPI document are all made from the adapters.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType
from typing import Generic, TypeAlias, TypeVar

from stribe.budget import cached_property
from stribe.connect4.search.solver_state import SolverState
from stribe.game import GameState
from stribe.runtime.loading import Loader
from stribe.search import SearchPlan, without_search
from stribe_service.games.reader import GameReader
from stribe_service.schemas.compose import compose_struct
from stribe_service.schemas.questions import Question, Wording
from stribe_service.search.bulk import Bulk

# The types are covariant so that one mapping can hold every endpoint. Whoever calls a handler must
# therefore pass a question that has every field of that endpoint's own.
Q_co = TypeVar("Q_co", bound=Question, covariant=True)
A_co = TypeVar("A_co", covariant=True)
A = TypeVar("A")

Examples: TypeAlias = Mapping[str, Mapping[str, object]]
"""Each example has a name, and the fields of a question or an answer."""


@dataclass(frozen=True)
class CsvFormat(Generic[Q_co, A_co]):
    """An endpoint's answers have these columns in a batch's table."""

    columns: Callable[[Q_co], Sequence[str]]
    cells: Callable[[A_co], Mapping[str, object]] | None = None
    """This gives the cells that are not simply a field of the answer or of its evaluation."""
    added: tuple[str, ...] = ()
    """Format version 1 lacks these columns, which come after all of its own."""


@dataclass(frozen=True, kw_only=True)
class _Endpoint(Generic[Q_co, A_co]):
    summary: str
    question: type[Q_co]
    answer: type[A_co]
    cacheable: bool = True
    """This is true if the same question always gets the same answer, once that is complete."""
    is_light: Callable[[Q_co], bool] = lambda _question: False
    """This may let a question's steps run on the event loop, if their cost has a small bound."""
    is_live: bool = False
    """A client may then ask for each answer on the way. The plan must have just one task."""
    questions: Examples | None = None
    """These examples replace the adapter's, for an endpoint that takes no plain position."""
    examples: Examples = field(default_factory=dict)
    """These are the answers to the adapter's examples of the same names."""
    csv: CsvFormat[Q_co, A_co] | None = None
    """A batch may ask only an endpoint that has a CSV format."""
    text: Callable[[Q_co, A_co], str] | None = None
    """This writes the answer for a terminal, if a command asks the endpoint."""
    bulk: Callable[[Q_co, SolverState], Bulk | None] = lambda _question, _state: None
    """This may offer a batch a quicker way to the same answers, for items with just a position."""

    @property
    def route_question(self) -> type[Question]:
        """Every route takes `lang`, for its problems. A batch asks `question`, as it is stored."""
        return _with_lang(self.question)


@cache
def _with_lang(kind: type[Question]) -> type[Question]:
    return (
        kind if "lang" in kind.__struct_fields__ else compose_struct(kind.__name__, kind, Wording)
    )


@dataclass(frozen=True, kw_only=True)
class RulesEndpoint(_Endpoint[Q_co, A_co]):
    """The rules alone answer this endpoint, with no search."""

    handler: Callable[[Q_co], A_co]

    def plan(
        self: "RulesEndpoint[Question, A]", question: Question, _state: object
    ) -> SearchPlan[A]:
        return without_search(lambda: self.handler(question))


@dataclass(frozen=True, kw_only=True)
class SearchEndpoint(_Endpoint[Q_co, A_co]):
    """The handler is a plan, which yields tasks to search. It leaves `search` as `PENDING`."""

    handler: Callable[[Q_co, SolverState], SearchPlan[A_co]]

    def plan(
        self: "SearchEndpoint[Question, A]", question: Question, state: SolverState
    ) -> SearchPlan[A]:
        return (yield from self.handler(question, state))


Endpoint: TypeAlias = RulesEndpoint[Question, object] | SearchEndpoint[Question, object]


class GameAdapter(ABC):
    id: str
    name: str
    description: str
    examples: Examples
    """The OpenAPI document shows these questions."""
    endpoints: Mapping[str, Endpoint]
    """Each is served under its name. The first is `position`, which every game has."""
    picture_endpoint: Endpoint
    """Its answer is SVG."""
    text_endpoint: Endpoint | None = None
    presets: Mapping[str, str] = MappingProxyType({})
    """These parameters select this game on another game's routes. It then has none of its own."""
    reader: GameReader
    """This tells a batch what the values and records of a file mean."""

    @property
    def prefix(self) -> str:
        """Return the start of the paths of this game's routes."""
        return f"/v1/{self.id}"

    @property
    def position_endpoint(self) -> RulesEndpoint[Question, object]:
        endpoint = self.endpoints["position"]
        assert isinstance(endpoint, RulesEndpoint)
        return endpoint

    @property
    def pictures(self) -> Mapping[str, Endpoint]:
        """Return the endpoint of each format, by the suffix of its route `board.SUFFIX`."""
        drawn = dict.fromkeys(("svg", "png"), self.picture_endpoint)
        return drawn | ({"txt": self.text_endpoint} if self.text_endpoint else {})

    @cached_property
    def batch_endpoints(self) -> Mapping[str, Endpoint]:
        """Return what a batch may ask."""
        return {name: endpoint for name, endpoint in self.endpoints.items() if endpoint.csv}

    @property
    def default_what(self) -> str:
        """Return the name of the endpoint that batches and `stribe analyse` ask by default."""
        return "analysis" if "analysis" in self.endpoints else "position"

    @property
    def default_endpoint(self) -> Endpoint:
        return self.endpoints[self.default_what]

    @abstractmethod
    def read(self, question: Question) -> GameState:
        """Return the position that any question of this game names, or raise the fault in it."""

    @abstractmethod
    def loaders(self, question: Question | None = None) -> list[Loader]:
        """Return the loaders of the kernels that this question needs, or that any may need."""
