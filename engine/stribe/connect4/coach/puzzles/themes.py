"""A theme names something that a puzzle's solution uses."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Literal, get_args

from stribe.connect4.coach import tactics
from stribe.connect4.coach.threats import ThreatMap

Theme = Literal[
    "quiet_move", "forcing_sequence", "double_threat", "stacked_threats", "seven", "zugzwang"
]
"""The first two themes say how a solution begins, and the others how it ends."""
THEMES: tuple[Theme, ...] = get_args(Theme)

_SHAPES: dict[str, Theme] = {"stacked": "stacked_threats", "seven": "seven"}


def themes_of(start: ThreatMap, solution: tuple[int, ...]) -> Iterator[Theme]:
    """The solution's columns count from 0."""
    positions = [*accumulate(solution[:-1], ThreatMap.after, initial=start)]
    must_block = [bool(position.to_block) for position in positions[1::2]]
    if not must_block[0]:
        yield "quiet_move"
    elif all(must_block) and len(must_block) > 1:
        yield "forcing_sequence"
    if fork := tactics.double_threat(positions[-3], solution[-3]):
        yield _SHAPES.get(fork.variant, "double_threat")
    else:
        yield "zugzwang"
