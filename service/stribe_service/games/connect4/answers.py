"""These are the answers of Connect Four's endpoints."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from stribe import Outcome, Player, Status
from stribe.connect4.coach.puzzles.themes import Theme
from stribe.connect4.coach.reasons import Code
from stribe.connect4.coach.verdicts import Verdict
from stribe.connect4.prefill import Prefill
from stribe_service.schemas.answers import Cell, Evaluation, Reason, Threats
from stribe_service.schemas.search import Search

_OutcomeOnly: TypeAlias = Annotated[
    Literal["outcome"] | UnsetType,
    Meta(description="This is present if only outcomes were asked for."),
]
_ExpectedLine: TypeAlias = Annotated[
    list[int] | UnsetType,
    Meta(
        description="If time ran out, the search expects these columns next, from `best_move` on. "
        "This is an estimate, and proves nothing."
    ),
]
_Severity: TypeAlias = Annotated[
    float | None,
    Meta(
        description="From 0 to 1, the expected points that the move gives away between players of "
        "`level`. It is an estimate, and null if too little is known."
    ),
]
_IsDecision: TypeAlias = Annotated[
    bool | None,
    Meta(description="The legal moves differ in outcome. This is null unless it is proved."),
]


class Facts(Struct, kw_only=True):
    """The facts are what the rules say about a position."""

    position: Annotated[
        str,
        Meta(description="The moves count from 1. They are comma-separated on 10 or more columns."),
    ]
    board: str
    connect: int
    prefill: Annotated[
        Prefill | UnsetType, Meta(description="This is present only if the board is prefilled.")
    ] = UNSET
    first_player: Annotated[Player, Meta(description="This player made the first of the moves.")]
    status: Status
    to_move: Player | None
    winner: Player | None
    winning_cells: Annotated[list[Cell], Meta(description="These cells are in a winning line.")]
    legal_moves: list[int]
    threats: Threats


class Move(Evaluation, frozen=True):
    """A legal move has this value for the player who makes it."""

    column: int


class Solution(Facts, kw_only=True):
    """A solution adds the position's value and a move to play. Both are null after the end."""

    evaluation: Evaluation | None
    best_move: int | None
    expected_line: _ExpectedLine = UNSET
    precision: _OutcomeOnly = UNSET
    search: Search


class Analysis(Facts, kw_only=True):
    """An analysis gives the facts, the position's value and the value of every legal move."""

    evaluation: Evaluation | None
    best_move: int | None
    best_moves: Annotated[
        list[int],
        Meta(description="These moves rank first, or with `precision=outcome` keep the outcome."),
    ]
    moves: Annotated[list[Move], Meta(description="Every legal move is listed, best first.")]
    line: Annotated[
        list[int] | UnsetType | None,
        Meta(description="`line=true` adds best play to the end, or null if time ran out."),
    ] = UNSET
    expected_line: _ExpectedLine = UNSET
    precision: _OutcomeOnly = UNSET
    search: Search


class BadColumn(Struct):
    """This column should not be played."""

    column: int
    reasons: list[Reason]


class Hint(Facts, kw_only=True):
    """A hint gives the facts, and the move that a player of the given level makes."""

    column: int
    level: int | float
    reasons: Annotated[
        list[Reason], Meta(description="These explain `column`, with the most important first.")
    ]
    avoid: list[BadColumn]
    evaluation: Annotated[
        Evaluation, Meta(description="The position has this value with best play.")
    ]
    move: Annotated[Move, Meta(description="The chosen column has this value.")]
    line: Annotated[
        list[int] | None,
        Meta(
            description="Best play to the end starts with `column`. It is null if time ran out, "
            "and with `evaluate=false`."
        ),
    ]
    search: Search


class ReviewedMove(Move, frozen=True, kw_only=True):
    """A move of the game had this value for the player who made it."""

    move_number: int
    player: Player
    best_moves: Annotated[list[int], Meta(description="These columns are proved to be best.")]
    verdict: Verdict
    likely_verdict: Annotated[
        Verdict | UnsetType,
        Meta(description="If `verdict` is unknown, the estimates suggest this. It is no proof."),
    ] = UNSET
    severity: _Severity
    is_decision: _IsDecision
    reasons: list[Reason]
    refutation: Annotated[
        list[int] | UnsetType,
        Meta(description="After a key move, a mistake or a blunder, best play starts so."),
    ] = UNSET
    better_line: Annotated[
        list[int] | UnsetType, Meta(description="This is best play in place of such a move.")
    ] = UNSET


class Grade(Facts, kw_only=True):
    """A grade gives the facts of a position, and a verdict on the move that was played in it."""

    played: Annotated[int, Meta(description="The column counts from 1.")]
    verdict: Verdict
    keeps_outcome: Annotated[bool | None, Meta(description="This is null unless it is proved.")]
    outcome: Annotated[Outcome, Meta(description="The move that was played has this outcome.")]
    score: Annotated[int | None, Meta(description="The move's score is null unless it is exact.")]
    min_score: int
    max_score: int
    best_outcome: Outcome
    best_score: Annotated[int | None, Meta(description="This too is null unless it is exact.")]
    best_moves: Annotated[list[int], Meta(description="These columns are proved to be best.")]
    severity: _Severity
    is_decision: _IsDecision
    precision: _OutcomeOnly = UNSET
    search: Search


class Habit(Struct):
    """A habit is a mistake that a player made more than once."""

    code: Code
    move_numbers: list[int]


class PlayerSummary(Struct, kw_only=True):
    """These figures say how well one player did."""

    accuracy: Annotated[
        float | None,
        Meta(
            description="This is 1 for perfect play, and falls with the mean `severity` of the "
            "player's real choices. It is null if too little is known."
        ),
    ]
    suggested_level: Annotated[
        int | None,
        Meta(description="This level of hints plays most like the player. It is an estimate."),
    ]
    verdicts: Annotated[dict[str, int], Meta(description="This many moves had each verdict.")]
    recurring_mistakes: list[Habit]


class Summary(Struct, kw_only=True):
    """A summary says how the game went."""

    key_moves: Annotated[
        list[int],
        Meta(description="These moves decided the game in practice. The most severe is first."),
    ]
    turning_point: Annotated[
        int | None,
        Meta(description="The move with this number is the last one proved to change the outcome."),
    ]
    likely_turning_point: Annotated[
        int | UnsetType | None,
        Meta(
            description="While any verdict is unknown, this estimate of the turning point "
            "counts the likely verdicts too."
        ),
    ] = UNSET
    red: PlayerSummary
    yellow: PlayerSummary


class Review(Facts, kw_only=True):
    """A review gives the facts of the last position, and a verdict on every move."""

    moves: list[ReviewedMove]
    summary: Summary
    search: Search


class Puzzle(Facts, kw_only=True):
    """A puzzle gives the facts of a position in which exactly one move wins."""

    solution: Annotated[list[int], Meta(description="Both sides' columns are given, to the end.")]
    win_in: Annotated[int, Meta(description="The solver needs this many moves of their own.")]
    difficulty: int
    themes: list[Theme]
    seed: Annotated[int, Meta(description="This seed gives the same puzzle again.")]
    search: Search


class PuzzleCheck(Facts, kw_only=True):
    """The facts are those after the moves, or after the first wrong one."""

    correct: Annotated[
        bool,
        Meta(
            description="Each of the solver's moves wins as fast as any. Where no move wins within "
            "ten, the first one gives next to nothing away."
        ),
    ]
    solved: Annotated[bool, Meta(description="The moves are correct, and no more are needed.")]
    reply: Annotated[
        int | None,
        Meta(description="This is the best defence, if the game goes on and one is proved."),
    ]
    reasons: Annotated[list[Reason], Meta(description="These say why a wrong move fails.")]
    refutation: Annotated[
        list[int] | UnsetType,
        Meta(description="After a wrong move, best play starts with `reply`."),
    ] = UNSET
    search: Search
