"""These are the reasons for a gift in the exchange. They judge a card as the pawns stand now."""

from collections.abc import Iterator

from stribe.partners.coach.motives import Motive, PartnersMoveReason
from stribe.partners.match import PartnersMatch
from stribe.partners.rules.board import (
    COLOURS,
    HOME,
    SEATS,
    START,
    TRACK,
    Pawns,
    distance,
    moving_seat,
    partner,
)
from stribe.partners.rules.cards import BACK_FOUR, BACK_STEPS, HEARTS, SEVEN, SEVEN_STEPS, UNKNOWN
from stribe.partners.rules.events import EventKind
from stribe.partners.rules.movement import Change
from stribe.partners.rules.plays import plays_of


def gift_reasons(match: PartnersMatch, card: str) -> list[PartnersMoveReason]:
    """Say what the partner can do with the card or, failing that, why the giver can spare it."""
    if card == UNKNOWN:
        return []
    found = list(_uses(match, card)) or [_without_use(match, card)]
    seat, pawns = match.state.turn, match.state.pawns
    kept = (match.state.hands[seat] or "").replace(card, "", 1)
    if HOME in pawns[seat] and any(each in HEARTS for each in kept):
        found.append(PartnersMoveReason(Motive.ENTERS, "keeps"))
    return found


def _uses(match: PartnersMatch, card: str) -> Iterator[PartnersMoveReason]:
    pawns, receiver = match.state.pawns, partner(match.state.turn)
    places, changes = pawns[moving_seat(pawns, receiver)], _changes(match, receiver, card)
    events = [event for change in changes for event in change.events]
    if card in HEARTS and HOME in pawns[receiver]:
        is_stuck = not any(START <= place <= TRACK for place in places)
        yield (
            PartnersMoveReason(Motive.GIVE_NEEDED_CARD, "heart")
            if is_stuck
            else PartnersMoveReason(Motive.ENTERS, "gift")
        )
    if card == SEVEN and any(TRACK - SEVEN_STEPS < place <= TRACK for place in pawns[receiver]):
        yield PartnersMoveReason(Motive.GIVE_NEEDED_CARD, "seven")
    if card == BACK_FOUR and any(
        each.kind is EventKind.MOVED and (each.origin or START) <= BACK_STEPS for each in events
    ):
        yield PartnersMoveReason(Motive.BACK_FOUR_SHORTCUT, "gift")
    team = COLOURS[receiver].team
    if any(each.kind is EventKind.CAPTURED and each.colour.team is not team for each in events):
        yield PartnersMoveReason(Motive.CAPTURES, "gift")
    if any(each.kind is EventKind.LOCKED for each in events):
        yield PartnersMoveReason(Motive.LOCKS, "gift")


def _without_use(match: PartnersMatch, card: str) -> PartnersMoveReason:
    seat = match.state.turn
    kept = (match.state.hands[seat] or "").replace(card, "", 1).replace(UNKNOWN, "")
    own_gain = _gain(match, seat, card)
    if _gain(match, partner(seat), card) > 0:
        return PartnersMoveReason(Motive.HELP_PARTNER, "gift")
    if own_gain <= 0:
        return PartnersMoveReason(Motive.HELP_PARTNER, "spare")
    if any(_gain(match, seat, each) >= own_gain for each in kept):
        return PartnersMoveReason(Motive.HELP_PARTNER, "keeps")
    return PartnersMoveReason(Motive.HELP_PARTNER, "no use yet", warning=True)


def _changes(match: PartnersMatch, seat: int, card: str) -> list[Change]:
    return list(plays_of(match.state.pawns, seat, card, match.options).values())


def _gain(match: PartnersMatch, seat: int, card: str) -> int:
    """Return how many steps the card's best play brings the team forward, or 0 without a play."""

    def progress(pawns: Pawns) -> int:
        return sum(distance(pawns[each]) for each in SEATS[seat % 2 :: 2])

    before = progress(match.state.pawns)
    return max((progress(each.pawns) - before for each in _changes(match, seat, card)), default=0)
