"""Parameters: the query of a GET, or the JSON object of a POST."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from engine.connect4.geometry import LINE_LENGTHS, MAX_BITS, SIDES
from engine.connect4.notation import Notation

MAX_BODY_BYTES = 65_536
MAX_POSITION_LENGTH = 4096
DEFAULT_TIME_LIMIT_MS = 1000


class PositionQuestion(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Names a position."""

    position: Annotated[
        str,
        Meta(
            description="The columns played, from 1 at the left, red first. Run together (`4453`, "
            "where `10` is column 10) or parted by commas, spaces, hyphens or semicolons. "
            f"From 11 columns up they must be parted. At most {MAX_POSITION_LENGTH} characters.",
            examples=["55466554422442623"],
        ),
    ] = ""
    board: Annotated[
        str,
        Meta(
            description=f"Columns x rows, each {SIDES[0]} to {SIDES[-1]}, "
            f"with columns x (rows + 1) at most {MAX_BITS}.",
            examples=["7x6"],
        ),
    ] = "7x6"
    connect: Annotated[
        int,
        Meta(ge=LINE_LENGTHS[0], le=LINE_LENGTHS[-1], description="Discs in a line that win."),
    ] = 4
    prefill: Annotated[
        Literal["none"], Meta(description="Discs on the board before the first move.")
    ] = "none"
    notation: Annotated[
        Notation, Meta(description="`zero-based` if columns count from 0, which is never guessed.")
    ] = "auto"


class SolveQuestion(PositionQuestion, frozen=True, kw_only=True):
    """Names a position, and how long to search it."""

    time_limit_ms: (
        Annotated[
            int, Meta(ge=1, description="Counted from the request's arrival, queueing included.")
        ]
        | UnsetType
    ) = UNSET


class AnalysisQuestion(SolveQuestion, frozen=True, kw_only=True):
    """Names a position, how long to search it, and whether to play it out."""

    line: Annotated[bool, Meta(description="Also give best play to the end of the game.")] = False
