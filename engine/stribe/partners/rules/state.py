"""A `State` holds a whole position, and the functions here reject impossible ones."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from stribe.errors import InvalidPositionError
from stribe.language import Message
from stribe.partners.errors import invalid_position
from stribe.partners.rules.board import (
    ALL_AT_HOME,
    COLOURS,
    GOAL,
    HOME,
    INNERMOST,
    PAWNS_EACH,
    SEATS,
    Pawns,
    has_won,
    is_on_track,
    renumbered,
    seat_after,
)
from stribe.partners.rules.cards import COPIES, DEALS_EACH, HAND_SIZE, UNKNOWN

NO_CARDS = ("",) * len(SEATS)
SHUFFLES = 10_000


class Dealer(NamedTuple):
    """The dealer is that of the current round or, while all hands are empty, of the next."""

    seat: int = 3
    deal: int = 1
    shuffle: int = 0
    """Under `per_dealer`, this identifies the shuffle that three deals share. 0 means none."""

    def following(self) -> "Dealer":
        """Return the dealer of the next round."""
        if self.deal < DEALS_EACH:
            return self._replace(deal=self.deal + 1)
        return Dealer(seat_after(self.seat))


@dataclass(frozen=True, slots=True)
class State:
    pawns: Pawns = ALL_AT_HOME
    turn: int = 0
    hands: tuple[str | None, ...] = NO_CARDS
    """A hand is None if not even its size is known."""
    dealer: Dealer | None = None
    is_exchange: bool = False
    given: tuple[str, ...] = NO_CARDS
    """Each seat's card for its partner is kept here while the others are still choosing."""

    @property
    def awaits_deal(self) -> bool:
        return self.hands == self.given == NO_CARDS

    @property
    def leader(self) -> int:
        return seat_after((self.dealer or Dealer()).seat)

    def known_cards(self) -> Counter[str]:
        cards = "".join(hand or "" for hand in self.hands + self.given)
        return Counter(cards.replace(UNKNOWN, ""))


def validate_pawns(places: list[list[int]]) -> Pawns:
    """Build the pawns from lists that omit those at home, and reject an impossible board."""
    standing: dict[int, int] = {}
    for seat, (colour, own) in enumerate(zip(COLOURS, places, strict=True)):
        if len(own) > PAWNS_EACH:
            raise invalid_position(f"{colour} has {len(own)} pawns, and a colour has only 4")
        for place in own:
            if not 0 <= place <= INNERMOST:
                raise invalid_position(f"{colour} has a pawn outside the places 0 to 60")
            if place in GOAL and own.count(place) > 1:
                raise InvalidPositionError(
                    Message("error.partners.shared goal field", colour=colour, place=place)
                )
            if not is_on_track(place):
                continue
            if (other := standing.setdefault(renumbered(place, seat, 0), seat)) != seat:
                raise InvalidPositionError(
                    Message(
                        "error.partners.shared field",
                        colour=colour,
                        place=place,
                        other=COLOURS[other],
                        other_place=renumbered(place, seat, other),
                    )
                )
    pawns = tuple((HOME,) * (PAWNS_EACH - len(own)) + tuple(sorted(own)) for own in places)
    if has_won(pawns, 0) and has_won(pawns, 1):
        raise InvalidPositionError(Message("error.partners.two winners"))
    return pawns


def validate_state(state: State) -> State:
    """Reject impossible cards or deals, and return the state with its turn resolved."""
    if state.dealer and not 1 <= state.dealer.deal <= DEALS_EACH:
        raise invalid_position("a dealer deals three rounds, so the deal is 1, 2 or 3")
    if state.dealer and not 0 <= state.dealer.shuffle < SHUFFLES:
        raise invalid_position(f"a shuffle's number is from 0 to {SHUFFLES - 1}")
    for colour, hand, given in zip(COLOURS, state.hands, state.given, strict=True):
        if (size := len((hand or "") + given)) > HAND_SIZE:
            raise invalid_position(f"{colour} has {size} cards, and a hand has at most 4")
        if given and not state.is_exchange:
            raise invalid_position(f"{colour} has laid a card aside outside the exchange")
        if state.is_exchange and hand == given == "" and not state.awaits_deal:
            raise invalid_position(f"the exchange is compulsory, but {colour} has no card")
    for card, count in state.known_cards().items():
        if count > COPIES:
            raise invalid_position(f"the hands hold {count} of card {card}, and the deck has 4")
    if state.is_exchange and not state.awaits_deal:
        hands = tuple(
            UNKNOWN * (HAND_SIZE - len(given)) if hand is None else hand
            for hand, given in zip(state.hands, state.given, strict=True)
        )
        state = replace(state, hands=hands)
    return resolve_turn(state)


def resolve_turn(state: State) -> State:
    """Pass the turn to a seat that can act, and carry out the exchange once all have chosen."""
    if state.awaits_deal:
        return replace(state, is_exchange=False, turn=state.leader if state.dealer else state.turn)
    clockwise = [seat_after(state.turn, seats) for seats in SEATS]
    if not state.is_exchange:
        return replace(state, turn=next(seat for seat in clockwise if state.hands[seat] != ""))
    if choosing := [seat for seat in clockwise if not state.given[seat]]:
        return replace(state, turn=choosing[0])
    hands = tuple(f"{state.hands[seat]}{state.given[seat_after(seat, 2)]}" for seat in SEATS)
    return State(state.pawns, state.leader, hands, state.dealer)
