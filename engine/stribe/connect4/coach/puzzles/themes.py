"""A theme names something that a puzzle's solution uses."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import accumulate

from stribe.connect4.coach import tactics
from stribe.connect4.coach.threats import ThreatMap


class Theme(StrEnum):
    """The first two themes say how a solution begins, and the others how it ends."""

    QUIET_MOVE = auto()
    FORCING_SEQUENCE = auto()
    DOUBLE_THREAT = auto()
    OPEN_THREE = auto()
    STACKED_THREATS = auto()
    SEVEN = auto()
    ZUGZWANG = auto()


_SHAPES = {"open three": Theme.OPEN_THREE, "stacked": Theme.STACKED_THREATS, "seven": Theme.SEVEN}


def themes_of(start: ThreatMap, solution: tuple[int, ...]) -> Iterator[Theme]:
    """The solution's columns count from 0."""
    positions = [*accumulate(solution[:-1], ThreatMap.after, initial=start)]
    must_block = [bool(position.to_block) for position in positions[1::2]]
    if not must_block[0]:
        yield Theme.QUIET_MOVE
    elif all(must_block) and len(must_block) > 1:
        yield Theme.FORCING_SEQUENCE
    if fork := tactics.double_threat(positions[-3], solution[-3]):
        yield _SHAPES.get(fork.variant, Theme.DOUBLE_THREAT)
    else:
        yield Theme.ZUGZWANG
