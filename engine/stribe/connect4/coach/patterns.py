"""A pattern is something that a move does on the board, whose effect comes later.

Each function returns its finding or None. Whether the finding matters is for the `Coach` to judge.
"""

from collections.abc import Callable
from typing import TypeAlias

from stribe.connect4.coach.pairing import find_pairing
from stribe.connect4.coach.reasons import Code, Finding
from stribe.connect4.coach.tactics import stack_shape
from stribe.connect4.coach.threats import ThreatMap

Pattern: TypeAlias = Callable[[ThreatMap, int], Finding | None]


def stacked_threats(before: ThreatMap, column: int) -> Finding | None:
    """Find two threats on top of each other, of which one is new and neither is playable."""
    if not (new := before.new_threats(column)):
        return None
    after = before.after(column)
    lower = after.other_threats & after.other_threats >> 1 & (new | new >> 1) & ~after.playable
    if not lower or after.wins:
        return None
    threats = (lower & -lower) * 3
    return Finding(Code.STACKED_THREATS, threats, stack_shape(after, threats))


def standing_stack(position: ThreatMap, variant: str) -> Finding | None:
    """Find a stack of the last mover's that is already on the board."""
    lower = position.distant_threats() & position.other_threats >> 1
    return Finding(Code.STANDING_STACK, (lower & -lower) * 3, variant) if lower else None


def allows_stacked_threats(before: ThreatMap, column: int) -> Finding | None:
    return _next_stack(before.after(column), Code.ALLOWS_STACKED_THREATS)


def stops_stacked_threats(before: ThreatMap, column: int) -> Finding | None:
    found = _next_stack(before.passed(), Code.STOPS_STACKED_THREATS)
    is_stopped = found and not before.after(column).to_block
    return found if is_stopped and not allows_stacked_threats(before, column) else None


def _next_stack(position: ThreatMap, code: Code) -> Finding | None:
    for column in position.open_columns():
        if found := stacked_threats(position, column):
            return Finding(code, found.cells, square=position.landing(column))
    return None


def pairing(before: ThreatMap, column: int) -> Finding | None:
    if not (found := find_pairing(before.after(column))):
        return None
    variant = ("win" if found.line else "draw") + " with neighbours" * bool(found.neighbours)
    cells = found.line or found.claimed or sum(found.neighbours)
    return Finding(Code.PAIRING, cells, variant, pairs=found.pairs)


def waits(before: ThreatMap, column: int) -> Finding | None:
    """Find the threats that the move keeps out of reach, by playing under none."""
    above = before.playable << 1
    if before.landing(column) << 1 & (before.own_threats | before.other_threats):
        return None
    if threats := above & before.other_threats:
        return Finding(Code.WAITS, threats, "other", square=threats >> 1)
    threats = above & before.own_threats
    return Finding(Code.WAITS, threats, "own", square=threats >> 1) if threats else None


def wastes_threat(before: ThreatMap, column: int) -> Finding | None:
    threat = before.landing(column) << 1 & before.own_threats & ~before.other_threats
    is_wasted = threat and not before.double_threat(column)
    return Finding(Code.WASTES_THREAT, threat) if is_wasted else None


def undercut(before: ThreatMap, column: int) -> Finding | None:
    """Find a new threat right under one of the opponent's."""
    if not (threats := before.new_threats(column) & before.other_threats >> 1):
        return None
    return Finding(Code.UNDERCUTS_THREAT, threats & -threats, square=(threats & -threats) << 1)


def parity_threat(before: ThreatMap, column: int) -> Finding | None:
    """Find a new threat on a row that favours its player."""
    new = before.new_threats(column)
    if not (threats := new and new & (rows := before.favourable_rows())):
        return None
    return Finding(Code.ODD_THREAT if rows & 1 else Code.EVEN_THREAT, threats)


def spoils_threat(before: ThreatMap, column: int) -> Finding | None:
    """Find the threat that the opponent would make in the move's cell."""
    other, cell = before.passed(), before.landing(column)
    if found := parity_threat(other, column):
        return Finding(Code.SPOILS_THREAT, found.cells, square=cell)
    threats = other.new_threats(column)
    return Finding(Code.SPOILS_THREAT, threats, "any row", cell) if threats else None


def open_lines(before: ThreatMap, column: int, rivals: list[int]) -> Finding | None:
    """Find that the move is on more open lines than any rival, by a margin unless it is central."""
    is_central = abs(2 * column + 1 - before.board.columns) <= 1
    own, (most, rival) = before.open_lines(column), max((before.open_lines(n), n) for n in rivals)
    if own <= max(most + (not is_central), 3):
        return None
    code, cell = Code.CENTRE if is_central else Code.OPEN_LINES, before.landing(column)
    return Finding(code, cell, rival=before.landing(rival), number=own, rival_number=most)
