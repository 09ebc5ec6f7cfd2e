"""The reasons for and against a move depend only on the board and the player's own hand."""

from collections.abc import Iterator

from stribe.partners.coach.gifts import gift_reasons
from stribe.partners.coach.motives import Motive, PartnersMoveReason
from stribe.partners.match import PartnersMatch
from stribe.partners.notation.moves import FOLD, GIVE, normalise, read_play
from stribe.partners.rules.board import (
    HOME,
    QUARTER,
    SEATS,
    START,
    TRACK,
    Pawns,
    distance,
    is_on_track,
    moving_seat,
    partner,
    seat_after,
)
from stribe.partners.rules.cards import BACK_FOUR, BACK_STEPS, HEARTS
from stribe.partners.rules.events import Event, EventKind

_FACTS = {
    EventKind.WON: Motive.WINS,
    EventKind.ENTERED: Motive.ENTERS,
    EventKind.LOCKED: Motive.LOCKS,
    EventKind.BOUNCED: Motive.BOUNCES,
}


def reasons(match: PartnersMatch, move: str) -> tuple[PartnersMoveReason, ...]:
    """Return the reasons, if any, for a move in any legal spelling, or raise `IllegalMoveError`."""
    move = normalise(move)
    result = match.play(move)
    seat, before, later = match.state.turn, match.state.pawns, result.state.pawns
    found = list(_facts(seat, result.events))
    if match.is_hand_known and len(match.legal_moves) == 1:
        found.append(PartnersMoveReason(Motive.ONLY_MOVE, FOLD if move == FOLD else ""))
    if move.startswith(GIVE):
        return (*found, *gift_reasons(match, move.removeprefix(GIVE)))
    if move != FOLD and not result.winner:
        found += _hold_start(later, moving_seat(later, seat))
        found += _shortcut(later, seat, move, result.state.hands[seat] or "")
        found += _stacks(before, later, seat)
        found += _partner(before, later, seat)
    return tuple(sorted(set(found), key=lambda each: (list(Motive).index(each.code), each.variant)))


def _facts(seat: int, events: tuple[Event, ...]) -> Iterator[PartnersMoveReason]:
    for event in events:
        if event.kind in _FACTS:
            yield PartnersMoveReason(_FACTS[event.kind])
        elif event.kind is EventKind.REPELLED:
            yield PartnersMoveReason(Motive.LOSES_OWN_PAWN, warning=True)
        elif event.kind is EventKind.CAPTURED and event.colour.seat == partner(seat):
            yield PartnersMoveReason(Motive.CAPTURES_PARTNER, warning=True)
        elif event.kind is EventKind.CAPTURED:
            yield PartnersMoveReason(Motive.CAPTURES)


def _is_blocked(pawns: Pawns, seat: int, blocker: int) -> bool:
    """Say whether the blocker's start is occupied and the seat has a pawn within 14 steps of it."""
    gap = seat_after(blocker, -seat) * QUARTER
    return START in pawns[blocker] and any(gap - QUARTER < place <= gap for place in pawns[seat])


def _hold_start(pawns: Pawns, owner: int) -> Iterator[PartnersMoveReason]:
    if any(_is_blocked(pawns, seat_after(owner, seats), owner) for seats in (1, 3)):
        yield PartnersMoveReason(Motive.HOLD_START)
    if _is_blocked(pawns, partner(owner), owner):
        yield PartnersMoveReason(Motive.HOLD_START, "partner", warning=True)


def _shortcut(pawns: Pawns, seat: int, move: str, hand_left: str) -> Iterator[PartnersMoveReason]:
    card, parts = read_play(move)
    places = pawns[moving_seat(pawns, seat)]
    can_enter = HOME in places and any(heart in hand_left for heart in HEARTS)
    if card == BACK_FOUR and parts[0].place <= BACK_STEPS:
        if max(parts[0].place, 1) - BACK_STEPS + TRACK in places:  # or a stack sent it home
            yield PartnersMoveReason(Motive.BACK_FOUR_SHORTCUT)
    elif BACK_FOUR in hand_left and (can_enter or any(START <= p <= BACK_STEPS for p in places)):
        yield PartnersMoveReason(Motive.BACK_FOUR_SHORTCUT, "keeps")


def _stacks(before: Pawns, later: Pawns, seat: int) -> Iterator[PartnersMoveReason]:
    def stacks(pawns: Pawns) -> set[tuple[int, int]]:
        own = ((s, place) for s in SEATS[seat % 2 :: 2] for place in pawns[s])
        return {(s, place) for s, place in own if is_on_track(place) and pawns[s].count(place) > 1}

    if stacks(later) - stacks(before):
        yield PartnersMoveReason(Motive.STACK_SHIELD)
    if stacks(before) - stacks(later):
        yield PartnersMoveReason(Motive.STACK_SHIELD, "breaks", warning=True)


def _partner(before: Pawns, later: Pawns, seat: int) -> Iterator[PartnersMoveReason]:
    other = partner(seat)
    gain = distance(later[other]) - distance(before[other])
    if gain > 0:
        yield PartnersMoveReason(Motive.HELP_PARTNER)
    if gain < 0:
        yield PartnersMoveReason(Motive.HELP_PARTNER, "sets back", warning=True)
    if _is_blocked(before, other, seat) and START not in later[seat]:
        yield PartnersMoveReason(Motive.HELP_PARTNER, "unblocks")
