"""Connect Four and its variants take these parameters, which say how a grid is written."""

from typing import Annotated, TypeAlias

from msgspec import Meta, UnsetType

from stribe.connect4.notation.spec import CellOrder

Symbols: TypeAlias = (
    Annotated[
        str,
        Meta(
            description="Name a grid's symbols for an empty cell, red and yellow, "
            "comma-separated, as in `.,@,O` or `-1,0,1`. `blank` is a space.",
            max_length=100,
        ),
    ]
    | UnsetType
)
CellOrdering: TypeAlias = Annotated[
    CellOrder | UnsetType,
    Meta(
        description="Say how a grid's cells are listed: by row from the top or the bottom, "
        "or by column from the left, each from the bottom or the top."
    ),
]
