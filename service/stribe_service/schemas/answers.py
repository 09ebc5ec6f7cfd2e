"""The answers of Connect Four and its variants share these parts."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from stribe import Outcome
from stribe.connect4.coach.reasons import Code

MoveText: TypeAlias = Annotated[
    str, Meta(description="This tells a player how to make the move, in the language of `lang`.")
]


class Cell(Struct):
    """Columns count from the left and rows from the bottom, both from 1."""

    column: int
    row: int


class Threats(Struct):
    """These empty cells, playable or not, would complete a line. A finished game has none."""

    red: list[Cell]
    yellow: list[Cell]


_Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class Chances(Struct, frozen=True):
    """Each outcome has this estimated chance under perfect play. Chances prove nothing.

    They add up to 1. An outcome that the bounds rule out has the chance 0, and no other has.
    """

    win: _Share
    draw: _Share
    loss: _Share


class Evaluation(Struct, frozen=True, kw_only=True):
    """An evaluation says what is proved of a score, for the player to move in the position asked.

    A draw scores 0. A win with the game's move number p scores (cells + 2 - p) div 2, and a loss
    is the negative of the opponent's win.
    """

    outcome: Outcome
    exact: bool
    score: Annotated[int | None, Meta(description="The score is null unless it is `exact`.")]
    min_score: int
    max_score: int
    plies_to_end: Annotated[
        int | None,
        Meta(
            description="Best play ends the game after this many moves. It is null unless `exact`."
        ),
    ]
    estimate: (
        Annotated[
            float,
            Meta(
                ge=-1,
                le=1,
                description="If the score is not `exact`, a depth-limited search estimates the "
                "position from -1 (losing) to 1 (winning). This is not a score and proves nothing.",
            ),
        ]
        | UnsetType
    ) = UNSET
    chances: Annotated[
        Chances | UnsetType,
        Meta(description="An unknown outcome has these estimates on 8x7, 9x7 and 10x7."),
    ] = UNSET


class Reason(Struct):
    """A reason is a true statement about a move."""

    code: Code
    text: str
    cells: list[Cell]
    line: Annotated[
        list[int] | UnsetType, Meta(description="A forcing sequence has these columns.")
    ] = UNSET
    pairs: Annotated[
        list[list[Cell]] | UnsetType, Meta(description="A pairing has these pairs of empty cells.")
    ] = UNSET
