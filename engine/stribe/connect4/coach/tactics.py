"""A tactic wins within a few moves against every defence, and is seen without a search."""

from collections.abc import Iterable

from stribe.connect4.coach.reasons import Code, Finding
from stribe.connect4.coach.threats import ThreatMap, each_cell

MAX_FORCING_MOVES = 4
"""A player can follow this many threats in a row, counting the double one at the end."""
ANY_LENGTH = range(1, MAX_FORCING_MOVES + 1)


def stack_shape(after: ThreatMap, threats: int) -> str:
    """A 7 is a level line and a slanted one that share a disc, and end on top of each other."""
    steps, cells = after.layout.steps, tuple(each_cell(threats))
    for level, slanted in (cells, cells[::-1]):
        row = after.line_through(after.other, level, steps[1:2])
        if row & after.line_through(after.other, slanted, steps[2:]):
            return "seven"
    return "stacked"


def double_threat(before: ThreatMap, column: int) -> Finding | None:
    if not (threats := before.double_threat(column)):
        return None
    if threats & threats >> 1:
        return Finding(Code.DOUBLE_THREAT, threats, stack_shape(before.after(column), threats))
    is_three = before.is_open_three(column) and threats.bit_count() == 2
    return Finding(Code.DOUBLE_THREAT, threats, "open three" if is_three else "")


def attack(before: ThreatMap, column: int, lengths: Iterable[int]) -> Finding | None:
    """Find the win by threats that a move starts, or the zugzwang that it leaves."""
    for moves in lengths:
        if columns := before.forcing_from(column, moves):
            return double_threat(before, column) or _sequence(before, columns)
    after = before.after(column)
    threats = after.playable << 1 & after.other_threats
    if threats and threats >> 1 == after.playable and not (after.wins or after.to_block):
        return Finding(Code.ZUGZWANG, threats, square=after.playable)
    return None


def next_attack(position: ThreatMap, lengths: Iterable[int]) -> Finding | None:
    """Find the mover's shortest win by threats. Its `square` has the moves that start it."""
    for moves in () if position.wins else lengths:
        if not (ways := [*position.forcing_columns(moves)]):
            continue
        if moves > 1:
            return _sequence(position, ways[0])
        threes = [way for way in ways if position.is_open_three(way[0])]
        found = double_threat(position, (first := (threes or ways)[0])[0])
        assert found
        # An open three can often be made at either end.
        row = position.layout.row(position.layout.cells(position.landing(first[0]))[0].row - 1)
        starts = sum(position.landing(column) for (column,) in threes or [first]) & row
        return found._replace(square=starts)
    return None


def _sequence(position: ThreatMap, columns: tuple[int, ...]) -> Finding:
    cells = []
    for column in columns:
        cells.append(position.landing(column))
        threats, position = position.double_threat(column), position.after(column)
    block, win, *_ = each_cell(threats)
    return Finding(Code.FORCING_SEQUENCE, threats, square=cells[0], sequence=(*cells, block, win))


def allowed(before: ThreatMap, column: int, lengths: Iterable[int]) -> Finding | None:
    """Find the tactic with which the opponent wins after a move. `number` counts their moves."""
    cell = before.landing(column)
    if unblocked := before.to_block & ~cell:
        slanted = before.line_through(before.other, unblocked & -unblocked, before.layout.steps[2:])
        return Finding(Code.MISSED_BLOCK, unblocked, "diagonal" if slanted else "", number=1)
    if opened := cell << 1 & before.other_threats:
        return Finding(Code.GIVES_WINNING_CELL, opened, number=1)
    if not (found := next_attack(before.after(column), lengths)):
        return None
    if found.sequence:
        moves = (len(found.sequence) + 1) // 2
        sequence = cell, *found.sequence
        return found._replace(code=Code.ALLOWS_FORCING_SEQUENCE, sequence=sequence, number=moves)
    variant = found.variant.replace("seven", "stacked")
    cells = found.square if variant == "open three" else found.cells
    return Finding(Code.ALLOWS_DOUBLE_THREAT, cells, variant, found.square, number=2)


def defence(before: ThreatMap, column: int) -> Finding | None:
    """Find the opponent's tactic that a move stops. A threat that only puts it off does not."""
    after = before.after(column)
    if after.to_block:
        after = after.after(after.column_of(after.to_block)).passed()
    found = next_attack(before.passed(), ANY_LENGTH)
    if not found or after.wins or next_attack(after, ANY_LENGTH):
        return None
    if found.sequence:
        return found._replace(code=Code.STOPS_FORCING_SEQUENCE)
    if found.variant == "open three":
        variant = "bottom" if found.square & before.layout.bottom else ""
        return Finding(Code.STOPS_OPEN_THREE, found.square, variant)
    return Finding(Code.STOPS_DOUBLE_THREAT, found.cells, square=found.square)


def preparation(before: ThreatMap, column: int) -> Finding | None:
    """Find the double threat that a quiet move makes possible."""
    if found := next_attack(before.after(column).passed(), (1,)):
        first = found.square & -found.square
        return Finding(Code.PREPARES_DOUBLE_THREAT, found.cells, square=first)
    return None
