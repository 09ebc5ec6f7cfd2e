"""A question holds a request's parameters: the query of a GET, or the JSON object of a POST.

Each game defines its own questions. The limits and the parameters that games share are here.
"""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from msgspec import Meta, Struct, UnsetType

from stribe.connect4.search.solver_state import MAX_NODE_LIMIT
from stribe.game import TOP_LEVEL
from stribe.language import CATALOGUES

MAX_BODY_BYTES = 65_536
MAX_BATCH_BYTES = 64 * 2**20
MAX_POSITION_LENGTH = 4096
MAX_NESTING = 32


class Question(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    has_partial_answers: ClassVar[bool] = True
    """If not, running out of time is an error, so the default limit is the longest."""


JsonObject: TypeAlias = dict[str, Any]
"""The engine checks the contents of such a parameter."""

TimeLimit: TypeAlias = (
    Annotated[
        int,
        Meta(
            ge=1,
            description="The search may take this many milliseconds from the request's arrival, "
            "queueing included. In a batch, each item has this long on a thread.",
        ),
    ]
    | UnsetType
)
NodeLimit: TypeAlias = (
    Annotated[
        int,
        Meta(
            ge=1,
            le=MAX_NODE_LIMIT,
            description="Search about this many nodes, so that the answer depends only on the "
            "question and the release. If time runs out first, there is no answer.",
        ),
    ]
    | UnsetType
)
_Language: Any = Literal[tuple(CATALOGUES)]
Lang: TypeAlias = Annotated[
    _Language,
    Meta(description="Sentences, and the `detail` of a problem, are written in this language."),
]
_LEVELS = Meta(ge=1, le=TOP_LEVEL)
AnyLevel: TypeAlias = Annotated[int, _LEVELS] | Annotated[float, _LEVELS]
HintLevel: TypeAlias = Annotated[
    AnyLevel,
    Meta(description="Level 1 plays like a beginner, and 10 is the solver. It may have decimals."),
]
HintSeed: TypeAlias = Annotated[
    int | UnsetType,
    Meta(description="The same seed gives the same move. Leave it out for variety."),
]
Evaluate: TypeAlias = Annotated[
    bool,
    Meta(
        description="If this is false, nothing is searched beyond what the level needs to choose "
        "its move. Evaluations and reasons then use only what that search saw."
    ),
]
WithScores: TypeAlias = Annotated[
    bool, Meta(description="Search the position, and write each column's score.")
]


class Wording(Question, frozen=True, kw_only=True):
    lang: Lang = "en"
