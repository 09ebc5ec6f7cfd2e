"""These answers describe the service itself."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from stribe import Player


class Game(Struct):
    """The service knows this game."""

    id: str
    name: str
    description: str
    routes: list[str]
    parameters: Annotated[
        dict[str, str],
        Meta(description="These parameters choose the game on routes that it shares."),
    ]


class Limits(Struct, kw_only=True):
    """A request must stay within these limits."""

    min_columns: int
    max_columns: int
    min_rows: int
    max_rows: int
    max_bits: Annotated[int, Meta(description="Columns x (rows + 1) may be at most this.")]
    min_connect: int
    max_connect: int
    default_time_limit_ms: int
    max_time_limit_ms: int
    max_position_length: int
    max_body_bytes: int
    max_batch_bytes: int


class Book(Struct):
    """This book is loaded. It has the scores of all positions with `plies` discs.

    A book of proofs has some positions of any depth instead, and 0 as its `plies`.
    """

    name: str
    board: str
    connect: int
    plies: int
    positions: int


class PublishedResult(Struct, kw_only=True):
    """Others have published this result of an empty board. This service did not compute it."""

    board: str
    connect: int
    winner: Annotated[Player | None, Meta(description="A draw has null.")]
    plies_to_end: int
    source: Literal["published"]
    credit: str


class Catalog(Struct, kw_only=True):
    """The catalog lists the games, boards, limits and books."""

    version: Annotated[str, Meta(description="This release of stribe is running.")]
    games: list[Game]
    boards: Annotated[list[str], Meta(description="These main boards have the fastest kernels.")]
    limits: Limits
    books: list[Book]
    published_results: list[PublishedResult]


class Health(Struct):
    """A probe that succeeds gets this answer."""

    status: Literal["ok"]
