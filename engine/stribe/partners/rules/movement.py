"""These functions move pawns by rules M2 to M9. An illegal move raises `BrokenRuleError`."""

from typing import NamedTuple

from stribe.errors import BrokenRuleError
from stribe.language import Message
from stribe.partners.rules.board import (
    COLOURS,
    GOAL,
    HOME,
    INNERMOST,
    QUARTER,
    SEATS,
    START,
    TRACK,
    Pawns,
    has_won,
    is_finished,
    is_locked,
    is_on_track,
    relocated,
    renumbered,
    seat_after,
)
from stribe.partners.rules.cards import BACK_STEPS
from stribe.partners.rules.events import Event, EventKind


class Change(NamedTuple):
    """A change holds the pawns after a move, and the events that led there."""

    pawns: Pawns
    events: tuple[Event, ...] = ()


def enter(pawns: Pawns, seat: int) -> Change:
    entered = Event(EventKind.ENTERED, COLOURS[seat], None, START)
    return Change(relocated(pawns, seat, HOME, START), (entered,))


def forward(pawns: Pawns, seat: int, place: int, steps: int, may_bounce: bool = True) -> Change:
    colour, reach = COLOURS[seat], place + steps
    _check_start_blocks(pawns, seat, place, reach)
    taken = [field for field in pawns[seat] if field > TRACK and field != place]
    turning = min((field - 1 for field in taken if field > place), default=INNERMOST)
    if reach <= turning:
        return _land(pawns, seat, place, reach)

    if is_locked(pawns, seat, place):
        raise BrokenRuleError(Message("rule.partners.locked", colour=colour, place=place))
    if turning <= max(place, TRACK):
        raise BrokenRuleError(
            Message(
                "rule.partners.no room to turn", colour=colour, place=place, blocked=turning + 1
            )
        )
    if not may_bounce:
        raise BrokenRuleError(Message("rule.partners.seven bounce"))
    target = 2 * turning - reach
    if in_the_way := [field for field in taken if target <= field < turning]:
        raise BrokenRuleError(
            Message("rule.partners.way back", colour=colour, place=in_the_way[-1], turning=turning)
        )
    return _land(pawns, seat, place, target, Event(EventKind.BOUNCED, colour, turning, target))


def backward(pawns: Pawns, seat: int, place: int) -> Change:
    if place in GOAL:
        raise BrokenRuleError(Message("rule.partners.back in goal"))
    _check_start_blocks(pawns, seat, place - BACK_STEPS, place)
    # The start field lies between 56 and 1, so 56 is one step back from both.
    return _land(pawns, seat, place, (max(place, 1) - BACK_STEPS - 1) % TRACK + 1)


def can_be_swapped(pawns: Pawns, seat: int, place: int) -> bool:
    return is_on_track(place) and pawns[seat].count(place) == 1


def swap(pawns: Pawns, first: tuple[int, int], second: tuple[int, int]) -> Change:
    """Swap two pawns, each given as a seat and a place."""
    for seat, place in (first, second):
        if not can_be_swapped(pawns, seat, place):
            key = (
                "rule.partners.swap in stack"
                if is_on_track(place)
                else "rule.partners.swap off track"
            )
            raise BrokenRuleError(Message(key, colour=COLOURS[seat]))
    if first == second:
        raise BrokenRuleError(Message("rule.partners.swap with itself"))
    events = []
    for (seat, place), (other_seat, other_place) in ((first, second), (second, first)):
        target = renumbered(other_place, other_seat, seat)
        pawns = relocated(pawns, seat, place, target)
        events.append(Event(EventKind.SWAPPED, COLOURS[seat], place, target))
    return Change(pawns, tuple(events))


def _check_start_blocks(pawns: Pawns, seat: int, low: int, high: int) -> None:
    for seats in SEATS[1:]:
        gap = seats * QUARTER
        if low <= gap < high and START in pawns[seat_after(seat, seats)]:
            blocker = COLOURS[seat_after(seat, seats)]
            raise BrokenRuleError(
                Message(
                    "rule.partners.start block",
                    blocker=blocker,
                    colour=COLOURS[seat],
                    before=gap,
                    after=gap + 1,
                )
            )


def _land(pawns: Pawns, seat: int, origin: int, target: int, *on_the_way: Event) -> Change:
    colour = COLOURS[seat]
    events = [Event(EventKind.MOVED, colour, origin, target), *on_the_way]
    for other in SEATS if target <= TRACK else ():
        field = renumbered(target, seat, other)
        if other == seat or field not in pawns[other]:
            continue
        if pawns[other].count(field) > 1:
            events.append(Event(EventKind.REPELLED, colour, target))
            return Change(relocated(pawns, seat, origin, HOME), tuple(events))
        events.append(Event(EventKind.CAPTURED, COLOURS[other], field))
        pawns = relocated(pawns, other, field, HOME)
    pawns = relocated(pawns, seat, origin, target)
    if is_locked(pawns, seat, target):
        events.append(Event(EventKind.LOCKED, colour, target, target))
        if is_finished(pawns, seat):
            events.append(Event(EventKind.FINISHED, colour))
        if has_won(pawns, seat):
            events.append(Event(EventKind.WON, colour))
    return Change(pawns, tuple(events))
