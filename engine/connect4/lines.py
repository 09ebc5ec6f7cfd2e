"""Lines on bitboards. The referee runs these on Python integers and the solver on vectors.

A step is the distance in bits between neighbours in one direction. The first is straight up.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from engine.vector.lanes import Lanes

Bits = TypeVar("Bits", int, "Lanes")


def line_starts(discs: Bits, step: Bits, connect: int) -> Bits:
    """The lowest bit of every line in one direction."""
    for more in _doublings(connect):
        discs = discs & (discs >> step * more)
    return discs


def any_line(discs: Bits, steps: Sequence[Bits], connect: int) -> Bits:
    """Not zero if the discs hold a line."""
    return reduce(or_, [line_starts(discs, step, connect) for step in steps])


def cells_in_lines(discs: int, steps: Sequence[int], connect: int) -> int:
    return reduce(or_, [spread(line_starts(discs, s, connect), s, connect) for s in steps])


def completing_cells(discs: Bits, steps: Sequence[Bits], connect: int) -> Bits:
    """Where one more disc would make a line. The caller masks out cells that are not empty."""
    cells = _run_ends(discs, steps[0], connect)[-1] << steps[0]
    for step in steps[1:]:
        ends = _run_ends(discs, step, connect)
        after_run = [end << step for end in ends]
        before_run = [_back(end, step, length) for length, end in enumerate(ends, 1)]
        cells = cells | after_run.pop() | before_run.pop()
        for one_side, other_side in zip(after_run, reversed(before_run), strict=True):
            cells = cells | (one_side & other_side)
    return cells


def cells_in_started_lines(discs: Bits, empty: Bits, step: Bits, connect: int) -> Bits:
    """The cells of the lines in one direction that are still possible and have a disc already."""
    starts = line_starts(discs | empty, step, connect) & ~line_starts(empty, step, connect)
    return spread(starts, step, connect)


def spread(starts: Bits, step: Bits, connect: int) -> Bits:
    for more in _doublings(connect):
        starts = starts | (starts << step * more)
    return starts


def _doublings(connect: int) -> Iterator[int]:
    """How much a run grows with each shift, on its way from one cell to a line."""
    length = 1
    while length < connect:
        yield min(length, connect - length)
        length *= 2


def _run_ends(discs: Bits, step: Bits, connect: int) -> list[Bits]:
    """The last disc of every run of 1, of 2, and so on up to one short of a line."""
    ends = [discs]
    for _ in range(connect - 2):
        ends.append(discs & (ends[-1] << step))
    return ends


def _back(bits: Bits, step: Bits, count: int) -> Bits:
    # A vector shifts by less than 64 bits at once, and five steps can be 70.
    return bits >> step * count if count < 5 else bits >> step * (count - 1) >> step
