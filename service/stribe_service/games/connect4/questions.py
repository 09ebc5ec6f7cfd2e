"""These are the parameters of Connect Four's endpoints."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from stribe import Player
from stribe.connect4.board import LINE_LENGTHS, MAX_BITS, SIDES
from stribe.connect4.coach.puzzles.finding import DIFFICULTIES, WIN_IN
from stribe.connect4.coach.puzzles.themes import Theme
from stribe.connect4.coach.severity import CASUAL_LEVEL
from stribe.connect4.notation.spec import Notation, RawPosition
from stribe.connect4.prefill import Prefill
from stribe.connect4.render.text import Style
from stribe.connect4.search.rows import Precision
from stribe.game import TOP_LEVEL
from stribe_service.games.grid_options import CellOrdering, Symbols
from stribe_service.schemas.questions import (
    MAX_POSITION_LENGTH,
    AnyLevel,
    Evaluate,
    HintLevel,
    HintSeed,
    Lang,
    NodeLimit,
    Question,
    TimeLimit,
    WithScores,
)

_MAX_CLOCK_MS = 10**12


class PositionQuestion(Question, frozen=True, kw_only=True):
    """These parameters name a position."""

    position: Annotated[
        RawPosition,
        Meta(
            description="Give the columns played, counted from 1 at the left, with red first. "
            "Run them together (`4453`, where `10` is column 10), or separate them with commas, "
            "spaces, hyphens or semicolons. From 11 columns up they must be separated. Square "
            "names, a grid in any of the notations and a JSON array also work. The limit is "
            f"{MAX_POSITION_LENGTH} characters.",
            examples=["55466554422442623"],
        ),
    ] = ""
    board: Annotated[
        str | UnsetType,
        Meta(
            description=f"The size is columns x rows, each {SIDES[0]} to {SIDES[-1]}, and "
            f"columns x (rows + 1) is at most {MAX_BITS}. The default is a grid's own size, "
            "and otherwise 7x6.",
            examples=["7x6"],
        ),
    ] = UNSET
    connect: Annotated[
        int,
        Meta(ge=LINE_LENGTHS[0], le=LINE_LENGTHS[-1], description="This many discs in a line win."),
    ] = 4
    prefill: Annotated[
        Prefill,
        Meta(
            description="In Five-in-a-Row (9x6, connect 5), columns 1 and 9 start full, in "
            "alternating colours. The two letters are the colours of their bottom discs."
        ),
    ] = "none"
    notation: Annotated[
        Notation,
        Meta(
            description="Use `zero-based` if columns count from 0, which one position cannot show. "
            "The other values name a format, for input that `auto` cannot identify."
        ),
    ] = "auto"
    to_move: Annotated[
        Player | UnsetType,
        Meta(description="Say who moves in a grid with equal disc counts, if it is not red."),
    ] = UNSET
    first_player: Annotated[
        Player | UnsetType, Meta(description="Say who made the first move, if it was not red.")
    ] = UNSET
    symbols: Symbols = UNSET
    cell_order: CellOrdering = UNSET


_Precision: TypeAlias = Annotated[
    Precision,
    Meta(
        description="With `outcome`, the search stops once win, draw or loss is proved. That is "
        "several times quicker, and scores may then be bounds."
    ),
]


class _TimedQuestion(PositionQuestion, frozen=True, kw_only=True):
    time_limit_ms: TimeLimit = UNSET


class LimitedQuestion(_TimedQuestion, frozen=True, kw_only=True):
    node_limit: NodeLimit = UNSET


class ClockedQuestion(LimitedQuestion, frozen=True, kw_only=True):
    clock_ms: (
        Annotated[
            int,
            Meta(
                ge=0,
                le=_MAX_CLOCK_MS,
                description="The mover has this many milliseconds for the rest of the game. The "
                "service chooses the time for this move, up to any `time_limit_ms`.",
            ),
        ]
        | UnsetType
    ) = UNSET
    increment_ms: Annotated[
        int, Meta(ge=0, le=_MAX_CLOCK_MS, description="Each move adds this much to `clock_ms`.")
    ] = 0


class SolveQuestion(ClockedQuestion, frozen=True, kw_only=True):
    """These parameters name a position, and say how long and how precisely to search it."""

    precision: _Precision = "score"


class AnalysisQuestion(LimitedQuestion, frozen=True, kw_only=True):
    """These parameters name a position, how long to search it, and whether to play it out."""

    line: Annotated[
        bool,
        Meta(description="Also give best play to the end of the game.", extra={"switch": True}),
    ] = False
    precision: _Precision = "score"


class PictureQuestion(_TimedQuestion, frozen=True, kw_only=True):
    """These parameters name a position to draw."""

    scores: WithScores = False
    highlight: Annotated[
        str,
        Meta(
            description="Mark these squares, as in `d1,e2`, where a1 is at the bottom left.",
            max_length=1000,
        ),
    ] = ""


class TextQuestion(PictureQuestion, frozen=True, kw_only=True):
    """These parameters name a position to write as text."""

    style: Annotated[
        Style, Meta(description="`plain` needs a monospaced font, and `emoji` does not.")
    ] = "plain"


_PlayersLevel: TypeAlias = Annotated[
    AnyLevel, Meta(description="`severity` is reckoned for two players of this level of hints.")
]


class ReviewQuestion(LimitedQuestion, frozen=True, kw_only=True):
    """These parameters name a game, and say how long to search all of it."""

    lang: Lang = "en"
    level: _PlayersLevel = CASUAL_LEVEL


class HintQuestion(ClockedQuestion, frozen=True, kw_only=True):
    """These parameters name a position, and say how well to play it."""

    lang: Lang = "en"
    level: HintLevel = TOP_LEVEL
    seed: HintSeed = UNSET
    evaluate: Evaluate = True


class GradeQuestion(LimitedQuestion, frozen=True, kw_only=True):
    """These parameters name a position, and the move that was played in it."""

    precision: _Precision = "score"
    level: _PlayersLevel = CASUAL_LEVEL
    played: Annotated[
        int | UnsetType, Meta(description="This column is judged. It counts as `notation` counts.")
    ] = UNSET


class PuzzleQuestion(Question, frozen=True, kw_only=True):
    """These parameters choose a puzzle."""

    has_partial_answers: ClassVar[bool] = False

    seed: Annotated[
        int | UnsetType,
        Meta(description="The same seed gives the same puzzle. Leave it out for variety."),
    ] = UNSET
    date: Annotated[
        str | UnsetType,
        Meta(description="A date such as 2027-01-31 names a daily puzzle, in place of `seed`."),
    ] = UNSET
    board: Annotated[str, Meta(description="The size is 6x5, 7x6, 8x7, 9x7 or 10x7.")] = "7x6"
    win_in: (
        Annotated[
            int,
            Meta(ge=WIN_IN[0], le=WIN_IN[-1], description="The solver wins in this many moves."),
        ]
        | UnsetType
    ) = UNSET
    difficulty: (
        Annotated[
            int,
            Meta(
                ge=min(DIFFICULTIES),
                le=max(DIFFICULTIES),
                description="1 is a win in 2, and 5 a win in 8 to 10. Give this or `win_in`.",
            ),
        ]
        | UnsetType
    ) = UNSET
    theme: Annotated[
        Theme | UnsetType, Meta(description="The solution begins or ends in this way.")
    ] = UNSET
    time_limit_ms: TimeLimit = UNSET


class PuzzleCheckQuestion(_TimedQuestion, frozen=True, kw_only=True):
    """These parameters name a puzzle's position, and the moves that were played since."""

    lang: Lang = "en"
    moves: Annotated[
        str | list[int],
        Meta(
            description="Give both sides' columns since the puzzle, ending with the solver's own.",
            examples=["3"],
        ),
    ] = ""
