"""A position is written on one line as `pawns_turn[_hands[_dealer]]`."""

import re

from stribe.errors import InvalidPositionError
from stribe.language import Message
from stribe.partners.errors import invalid_position, quoted
from stribe.partners.rules.board import COLOURS, HOME, LETTERS, SEATS, Pawns, with_item
from stribe.partners.rules.cards import KINDS, UNKNOWN
from stribe.partners.rules.state import NO_CARDS, Dealer, State, validate_pawns, validate_state

_EMPTY = "e"
_UNKNOWN_SIZE = "u"
_CARD = f"[{KINDS}{UNKNOWN}]"
_HAND = re.compile(rf"({_CARD}+|{_EMPTY}|{_UNKNOWN_SIZE})(?:\.({_CARD}))?")
_PLACES = re.compile(r"h|[0-9]{1,9}(\.[0-9]{1,9})*")
_TURN = re.compile(f"(x?)([{LETTERS}])")
_DEALER = re.compile(rf"([{LETTERS}])([0-9])(?:\.([0-9]{{1,9}}))?")


def read_line(text: str) -> State:
    fields = text.split("_")
    if not 2 <= len(fields) <= 4:
        raise InvalidPositionError(Message("error.partners.unreadable", text=quoted(text)))
    pawns = _read_pawns(fields[0])
    # A space between two places could hide a missing dot. In the other fields it is harmless.
    turn_text, *rest = (field.replace(" ", "") for field in fields[1:])
    if not (turn := _TURN.fullmatch(turn_text)):
        raise invalid_position(
            f"the turn is r, y, g or b, with x before it in the exchange, not {quoted(turn_text)}"
        )
    seat = LETTERS.index(turn[2])
    hands, given = _read_hands(rest[0] if rest else _UNKNOWN_SIZE, seat)
    dealer = _read_dealer(rest[1]) if rest[1:] else None
    return validate_state(State(pawns, seat, hands, dealer, bool(turn[1]), given))


def write_line(state: State) -> str:
    hands = [
        (_UNKNOWN_SIZE if hand is None else hand or _EMPTY) + (given and f".{given}")
        for hand, given in zip(state.hands, state.given, strict=True)
    ]
    if all(hands[seat] == _UNKNOWN_SIZE for seat in SEATS if seat != state.turn):
        hands = [hands[state.turn]]
    fields = [write_pawns(state.pawns), "x" * state.is_exchange + LETTERS[state.turn]]
    if state.dealer or hands != [_UNKNOWN_SIZE]:
        fields.append("-".join(hands))
    if state.dealer:
        seat, deal, shuffle = state.dealer
        fields.append(f"{LETTERS[seat]}{deal}" + (f".{shuffle}" if shuffle else ""))
    return "_".join(fields)


def write_pawns(pawns: Pawns) -> str:
    return "-".join(".".join(str(p) for p in places if p != HOME) or "h" for places in pawns)


def _read_pawns(text: str) -> Pawns:
    lists = text.split("-")
    if len(lists) != len(SEATS):
        raise invalid_position(
            f"the pawns are four lists joined by -, for red, yellow, green and blue, "
            f"and {quoted(text)} has {len(lists)}"
        )
    for colour, places in zip(COLOURS, lists, strict=True):
        if not _PLACES.fullmatch(places):
            raise invalid_position(
                f"{colour}'s pawns are places from 0 to 60 joined by dots, or h if all are at "
                f"home, not {quoted(places)}"
            )
    return validate_pawns([[int(p) for p in places.split(".") if p != "h"] for places in lists])


def _read_hands(text: str, turn: int) -> tuple[tuple[str | None, ...], tuple[str, ...]]:
    written = tuple(text.split("-"))
    if len(written) == 1:
        written = with_item((_UNKNOWN_SIZE,) * len(SEATS), turn, text)
    if len(written) != len(SEATS):
        raise invalid_position(f"give the mover's hand alone or all four, not {len(written)}")
    hands: list[str | None] = []
    given: tuple[str, ...] = NO_CARDS
    for seat, each in enumerate(written):
        if not (hand := _HAND.fullmatch(each)):
            raise invalid_position(
                f"{COLOURS[seat]}'s hand is cards from {KINDS} (T is 10), with X for an unknown "
                f"card, or e if it is empty, not {quoted(each)}"
            )
        hands.append({_EMPTY: "", _UNKNOWN_SIZE: None}.get(hand[1], hand[1]))
        given = with_item(given, seat, hand[2] or "")
    return tuple(hands), given


def _read_dealer(text: str) -> Dealer:
    if not (dealer := _DEALER.fullmatch(text)):
        raise invalid_position(
            f"the dealer is a colour's letter and the deal, 1 to 3, as in b1, not {quoted(text)}"
        )
    return Dealer(LETTERS.index(dealer[1]), int(dealer[2]), int(dealer[3] or 0))
