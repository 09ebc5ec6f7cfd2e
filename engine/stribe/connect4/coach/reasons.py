"""A finding is something true about a move. With its sentence it becomes a reason."""

from enum import StrEnum, auto
from typing import NamedTuple

from stribe.connect4.results import Chances


class Code(StrEnum):
    """A code says why a move is good or bad. Reasons are listed with the most urgent first."""

    WINS_NOW = auto()
    MISSED_WIN = auto()
    MISSED_BLOCK = auto()
    GIVES_WINNING_CELL = auto()
    ALLOWS_DOUBLE_THREAT = auto()
    ALLOWS_FORCING_SEQUENCE = auto()
    DOUBLE_THREAT = auto()
    BLOCKS_WIN = auto()
    TOO_LATE = auto()
    FORCING_SEQUENCE = auto()
    ZUGZWANG = auto()
    STOPS_OPEN_THREE = auto()
    STOPS_DOUBLE_THREAT = auto()
    STOPS_FORCING_SEQUENCE = auto()
    PREPARES_DOUBLE_THREAT = auto()

    STACKED_THREATS = auto()
    STOPS_STACKED_THREATS = auto()
    PAIRING = auto()
    WAITS = auto()
    ALLOWS_STACKED_THREATS = auto()
    WASTES_THREAT = auto()
    MISSED_CHANCE = auto()
    STANDING_STACK = auto()

    UNDERCUTS_THREAT = auto()
    ODD_THREAT = auto()
    EVEN_THREAT = auto()
    SPOILS_THREAT = auto()
    CENTRE = auto()
    OPEN_LINES = auto()
    NO_SIMPLE_REASON = auto()

    SLOWER_WIN = auto()
    FASTER_LOSS = auto()
    GIVES_UP_WIN = auto()
    GIVES_UP_DRAW = auto()
    FORCED_WIN = auto()
    ONLY_MOVE = auto()
    HOLDS_DRAW = auto()
    LONGEST_DEFENCE = auto()
    FORCED_LOSS = auto()
    UNPROVED = auto()


RANKS = {code: rank for rank, code in enumerate(Code)}
MISTAKES = (
    Code.MISSED_WIN,
    Code.MISSED_BLOCK,
    Code.GIVES_WINNING_CELL,
    Code.ALLOWS_DOUBLE_THREAT,
    Code.ALLOWS_FORCING_SEQUENCE,
    Code.ALLOWS_STACKED_THREATS,
    Code.WASTES_THREAT,
)
"""A review counts these as habits."""


class Finding(NamedTuple):
    """Every set of cells is a bitboard, and columns count from 0."""

    code: Code
    cells: int
    variant: str = ""
    """The variant selects one of the code's sentences."""
    square: int = 0
    """The sentence singles out these cells."""
    rival: int = 0
    """The move is compared with the one that lands in this cell."""
    sequence: tuple[int, ...] = ()
    """These cells are played in turn, until the game is won."""
    pairs: tuple[int, ...] = ()
    number: int = 0
    """The winner needs this many more moves, or the cell is on this many open lines."""
    rival_number: int = 0
    chances: Chances | None = None
    missed: "Finding | None" = None
    """This finding holds for the rival, or is the tactic that it is too late to stop."""
    is_positional: bool = False
    """The fact sets the move apart, but need not be why it is better. Its sentence says so."""
