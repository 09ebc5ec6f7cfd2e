"""These are the questions and answers of PopOut, Pop 10, Power Up and Shots."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from stribe import Player, Status
from stribe.connect4.notation.spec import RawPosition
from stribe.connect4.variants.grid import MOST_COLUMNS
from stribe.connect4.variants.popout import FullBoard
from stribe.connect4.variants.powerup import ALL_POWERS
from stribe.connect4.variants.shots import Edition, Standing
from stribe.game import TOP_LEVEL
from stribe_service.games.grid_options import CellOrdering, Symbols
from stribe_service.schemas.answers import Cell, Evaluation, MoveText, Reason, Threats
from stribe_service.schemas.questions import (
    Evaluate,
    HintLevel,
    HintSeed,
    Lang,
    Question,
    TimeLimit,
    WithScores,
)
from stribe_service.schemas.search import Search

_UnusedPowers = Annotated[
    str,
    Meta(description="With a grid, name the powers that this side has left. The default is all."),
]


class GridQuestion(Question, frozen=True, kw_only=True):
    position: Annotated[
        RawPosition,
        Meta(
            description="Give the moves in the game's notation, or a grid: each "
            "column from the bottom up in `r` and `y`, joined by `-`, as in `---ry---`. "
            "Connect Four's ways to write a grid also work."
        ),
    ] = ""
    moves: Annotated[
        str | list[str], Meta(description="These further moves are played from `position`.")
    ] = ""
    board: Annotated[
        str | UnsetType,
        Meta(
            description=f"The size is columns x rows, with up to {MOST_COLUMNS} columns. "
            "Pop 10 and Power Up have only the default, 7x6.",
            examples=["7x6"],
        ),
    ] = UNSET
    symbols: Symbols = UNSET
    cell_order: CellOrdering = UNSET


class TurnQuestion(GridQuestion, frozen=True, kw_only=True):
    to_move: Annotated[
        Player | UnsetType, Meta(description="Say who moves in `position`. A grid needs this.")
    ] = UNSET


class PopOutQuestion(TurnQuestion, frozen=True, kw_only=True):
    """In PopOut, `1` to `9` drop, `A` to `I` pop, and `q` declares a draw."""

    full_board: Annotated[
        FullBoard,
        Meta(description="On a full board the mover may declare a `draw`, or must `pop`."),
    ] = "draw"


class Pop10Question(TurnQuestion, frozen=True, kw_only=True):
    """In Pop 10, `1` to `7` drop, `A` pops and keeps, `A3` pops and returns, `p` passes."""


class PowerUpQuestion(TurnQuestion, frozen=True, kw_only=True):
    """In Power Up, moves look like `4`, `v4` (anvil), `m4C` (bomb), `w45` (wall), `x45` (x2)."""

    powers: Annotated[
        str, Meta(description=f"The game has these powers: any of `{ALL_POWERS}`, or `none`.")
    ] = ALL_POWERS
    red_powers: _UnusedPowers | UnsetType = UNSET
    yellow_powers: _UnusedPowers | UnsetType = UNSET


class ShotsQuestion(GridQuestion, frozen=True, kw_only=True):
    """In Shots and Frenzy, the moves are the pieces in the order that they landed: `r4r4y3`."""

    edition: Annotated[
        Edition, Meta(description="The edition sets the supply, and how a tie ends.")
    ] = "shots"
    supply: (
        Annotated[
            int,
            Meta(
                ge=1,
                le=1000,
                description="Each colour has this many pieces. The default is 12 in Shots, "
                "and half the cells in Frenzy.",
            ),
        ]
        | UnsetType
    ) = UNSET


class SearchOptions(Question, frozen=True, kw_only=True):
    time_limit_ms: TimeLimit = UNSET


class SolveOptions(SearchOptions, frozen=True, kw_only=True):
    """These parameters name a position, and say how long to search it."""

    lang: Lang = "en"


class HintOptions(SolveOptions, frozen=True, kw_only=True):
    """These parameters name a position, and say how well to play it."""

    level: HintLevel = TOP_LEVEL
    seed: HintSeed = UNSET
    evaluate: Evaluate = True


class PictureOptions(SearchOptions, frozen=True, kw_only=True):
    """These parameters name a position to draw."""

    scores: WithScores = False


class GridFacts(Struct, kw_only=True):
    game: str
    position: Annotated[
        str, Meta(description="This has all the moves, or the grid after them if one was given.")
    ]
    played: Annotated[list[str], Meta(description="These moves were given.")]
    grid: str
    board: str
    winner: Player | None
    winning_cells: Annotated[list[Cell], Meta(description="These cells are in a winning line.")]
    legal_moves: list[str]


class TurnFacts(GridFacts, kw_only=True):
    status: Status
    to_move: Player | None
    last_move_text: Annotated[
        str | UnsetType,
        Meta(description="This tells the last of the moves `played`, in the past tense."),
    ] = UNSET


class PopOutFacts(TurnFacts, kw_only=True):
    """The rules of PopOut say this about a position."""

    threats: Threats
    full_board: FullBoard


class Counts(Struct):
    """Each colour has one number."""

    red: int
    yellow: int


class Pop10Facts(TurnFacts, kw_only=True):
    """The rules of Pop 10 say this about a position."""

    phase: Literal["setup", "play"]
    kept: Counts


class PowerUpFacts(TurnFacts, kw_only=True):
    """The rules of Power Up say this about a position."""

    threats: Threats
    red_powers: Annotated[str, Meta(description="These powers are still unused.")]
    yellow_powers: Annotated[str, Meta(description="These powers are still unused.")]


class Threat(Cell):
    """A threat is an empty cell that would complete a line."""

    playable: Annotated[bool, Meta(description="A playable cell is its column's lowest empty one.")]


class RaceThreats(Struct):
    """A colour has threats only while it has pieces left."""

    red: list[Threat]
    yellow: list[Threat]


class ShotsFacts(GridFacts, kw_only=True):
    """The rules of Shots or Frenzy say this about a position."""

    status: Annotated[
        Standing,
        Meta(description="Two lines give `undecided`, and a tie in Shots gives `tiebreak`."),
    ]
    threats: RaceThreats
    edition: Edition
    supply: int
    pieces_left: Counts


class VariantEvaluation(Evaluation, frozen=True, kw_only=True):
    """An evaluation says what is proved of a score, for the player to move in the position asked.

    A win on the n-th ply from now scores 1000 - n, a loss there n - 1000, and a draw 0. A draw has
    no `plies_to_end`, since it may be by endless play.
    """

    depth: Annotated[
        int | UnsetType, Meta(description="Unless `exact`, no win is forced in so few plies.")
    ] = UNSET


class VariantMove(VariantEvaluation, frozen=True, kw_only=True):
    """A legal move has this value for the player who makes it."""

    move: str
    text: MoveText


class VariantSolution(Struct, kw_only=True):
    """A solution adds the position's value and a move to play. Both are null after the end."""

    evaluation: VariantEvaluation | None
    best_move: str | None
    text: MoveText | None
    search: Search


class VariantAnalysis(Struct, kw_only=True):
    """An analysis gives the facts, the position's value and the value of every legal move."""

    evaluation: VariantEvaluation | None
    best_move: str | None
    best_moves: Annotated[list[str], Meta(description="These moves share the first rank.")]
    moves: Annotated[list[VariantMove], Meta(description="Every legal move is listed, best first.")]
    search: Search


class VariantHint(Struct, kw_only=True):
    """A hint gives the facts, and the move that a player of the given level makes."""

    move: str
    text: MoveText
    level: int | float
    reasons: Annotated[
        list[Reason], Meta(description="These explain `move`, with the most important first.")
    ]
    evaluation: Annotated[
        VariantEvaluation, Meta(description="The position has this value with best play.")
    ]
    move_evaluation: Annotated[
        VariantEvaluation, Meta(description="The chosen move has this value.")
    ]
    search: Search
