"""These are the questions and answers of Partners."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from stribe import Outcome, Status
from stribe.game import TOP_LEVEL
from stribe.partners.coach.motives import Motive
from stribe.partners.notation.json_state import Phase
from stribe.partners.rules.board import Colour, Team
from stribe.partners.rules.cards import Reshuffle
from stribe.partners.rules.events import EventKind
from stribe.partners.search.task import DEFAULT_SAMPLES, MOST_SAMPLES
from stribe_service.schemas.answers import MoveText
from stribe_service.schemas.questions import (
    HintLevel,
    JsonObject,
    Lang,
    Question,
    TimeLimit,
)
from stribe_service.schemas.search import Search

_Place = Annotated[
    int | None, Meta(description="A place is in the colour's own numbering, and null is home.")
]


class PartnersPosition(Question, frozen=True, kw_only=True):
    """These parameters name a position, and the rules that it is played by."""

    position: Annotated[
        str | JsonObject,
        Meta(
            description="Give one line, `pawns_turn_hands_dealer`, or an object like an answer's "
            "`state`. An empty position is a new game.",
            examples=["0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"],
        ),
    ] = ""
    moves: Annotated[
        str | list[str], Meta(description="These further moves are joined by `_`, or listed.")
    ] = ""
    seven_bounce: Annotated[
        bool, Meta(description="If this is true, a part of a 7 may bounce.")
    ] = True
    seven_short_win: Annotated[
        bool, Meta(description="If this is true, a 7 may stop early to win.")
    ] = False
    reshuffle: Annotated[Reshuffle, Meta(description="This says when the cards are shuffled.")] = (
        Reshuffle.EVERY_DEAL
    )


class PartnersQuestion(PartnersPosition, frozen=True, kw_only=True):
    """These parameters name a position and its rules, and say how to describe its moves."""

    lang: Lang = "en"
    describe_possible: Annotated[
        bool, Meta(description="If this is true, `moves` also has each of the `possible_moves`.")
    ] = False


class PartnersDealQuestion(PartnersPosition, frozen=True, kw_only=True):
    """These parameters name a position in which all hands are empty."""

    seed: Annotated[
        int | UnsetType,
        Meta(description="One seed serves a whole game. The default is a random one."),
    ] = UNSET
    hand: Annotated[
        str | list[str] | UnsetType,
        Meta(
            description="In place of a seed, give the four cards that `player` really holds, "
            "as in `H7S2`. The other hands are then unknown."
        ),
    ] = UNSET
    player: Annotated[
        Colour | UnsetType, Meta(description="This colour holds `hand`, and is first to give.")
    ] = UNSET
    lang: Lang = "en"


class _Sampling(PartnersPosition, frozen=True, kw_only=True):
    samples: (
        Annotated[
            int,
            Meta(
                ge=1,
                le=MOST_SAMPLES,
                description="Try this many deals, if time allows. The default is "
                f"{DEFAULT_SAMPLES}. If all of them are tried, the answer is repeatable.",
            ),
        ]
        | UnsetType
    ) = UNSET
    seed: Annotated[
        int | UnsetType,
        Meta(description="The seed decides the deals, and a lower level's mistakes."),
    ] = UNSET


class PartnersAnalysisQuestion(_Sampling, frozen=True, kw_only=True):
    """These parameters name a position, and say how long to sample it."""

    time_limit_ms: TimeLimit = UNSET
    lang: Lang = "en"


class PartnersHintQuestion(PartnersAnalysisQuestion, frozen=True, kw_only=True):
    """These parameters name a position, and say how well to play it."""

    level: HintLevel = TOP_LEVEL


class PartnersState(Struct, kw_only=True):
    """This object is a position. Pawns at home, and hands of unknown size, are left out."""

    pawns: dict[str, list[int]]
    turn: Colour
    phase: Phase
    dealer: Colour | UnsetType = UNSET
    deal: int | UnsetType = UNSET
    shuffle: int | UnsetType = UNSET
    hands: dict[str, list[str]]
    given: dict[str, str] | UnsetType = UNSET


class PartnersEvent(Struct):
    """An event is one thing that a move does."""

    kind: EventKind
    colour: Colour
    origin: _Place
    target: _Place


class PartnersMove(Struct):
    """A legal move leads to this position, through these events."""

    move: str
    position: str
    events: list[PartnersEvent]
    text: MoveText


class PartnersFacts(Struct, kw_only=True):
    """The rules of Partners say this about a position."""

    game: str
    position: str
    state: PartnersState
    seven_bounce: bool
    seven_short_win: bool
    reshuffle: Reshuffle
    status: Status
    winner: Team | None
    phase: Phase
    to_move: Annotated[Colour | None, Meta(description="Before a deal, this colour will lead.")]
    legal_moves: Annotated[
        list[str], Meta(description="The mover's known cards allow these moves.")
    ]
    possible_moves: Annotated[
        list[str],
        Meta(
            description="The mover's unknown cards may also allow these moves, so they are "
            "accepted in `moves`. The list is empty if the whole hand is known."
        ),
    ]
    moves: Sequence[PartnersMove]
    last_move_text: Annotated[
        str | UnsetType,
        Meta(description="`position` tells the last of the `moves` given, in the past tense."),
    ] = UNSET


class PartnersDeal(PartnersFacts, kw_only=True):
    """A deal gives the facts at the start of the exchange, with the hands."""

    seed: Annotated[int, Meta(description="With `hand` nothing is shuffled, and this is 0.")]


class PartnersEvaluation(Struct, kw_only=True):
    """The mover's team has this chance. It is an estimate, unless the move wins at once."""

    outcome: Annotated[
        Outcome, Meta(description="It is `win` if that is proved, and otherwise `unknown`.")
    ]
    exact: bool
    win_chance: float
    uncertainty: Annotated[
        float,
        Meta(description="This is half a 95% interval of the sampling error alone."),
    ]
    samples: int


class PartnersRankedMove(PartnersMove, kw_only=True):
    """A ranked move also has the team's chance after it, as in `PartnersEvaluation`."""

    outcome: Outcome
    exact: bool
    win_chance: float
    uncertainty: float
    samples: int


class PartnersAnalysis(PartnersFacts, kw_only=True):
    """An analysis ranks `moves` best first. It is `complete` if every sample was tried."""

    moves: Sequence[PartnersRankedMove]
    evaluation: PartnersEvaluation | None
    best_move: str | None
    best_moves: Annotated[list[str], Meta(description="These moves share the first rank.")]
    search: Search


class PartnersReason(Struct):
    """A reason is a true statement about a move."""

    code: Motive
    text: str
    warning: Annotated[bool, Meta(description="A warning speaks against the move.")]


class PartnersHint(PartnersFacts, kw_only=True):
    """A hint gives the facts, and the move that a player of the given level makes."""

    move: str
    text: MoveText
    level: int | float
    reasons: Annotated[
        list[PartnersReason], Meta(description="The most important reason is first.")
    ]
    evaluation: Annotated[PartnersEvaluation, Meta(description="The best move has this chance.")]
    move_evaluation: Annotated[
        PartnersEvaluation, Meta(description="The chosen move has this chance.")
    ]
    search: Search
