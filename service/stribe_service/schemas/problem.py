"""Every error is sent in this one form."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

CODES = [
    "invalid_request",
    "unauthorized",
    "not_found",
    "method_not_allowed",
    "too_slow",
    "too_large",
    "invalid_position",
    "illegal_move",
    "unsupported_board",
    "game_over",
    "out_of_time",
    "damaged_book",
    "allowance_spent",
    "client_gone",
    "internal_error",
    "overloaded",
    "not_ready",
]


class Problem(Struct, kw_only=True):
    """A problem describes an error in the form of RFC 9457."""

    type: str
    title: str
    status: int
    code: Annotated[
        str,
        Meta(
            description="Programs can act on this stable name.", extra_json_schema={"enum": CODES}
        ),
    ]
    detail: Annotated[str, Meta(description="This tells people the cause and how to fix it.")]
    player_detail: Annotated[
        str | UnsetType,
        Meta(
            description="Where `detail` is written for programmers, show this to a player instead. "
            "It names no parameter, and is wholly in the language of `lang`."
        ),
    ] = UNSET
    move_number: Annotated[
        int | UnsetType, Meta(description="With `illegal_move`, this is the move's number from 1.")
    ] = UNSET
