"""A seed decides each round's hands. SHA-256 orders the deck, so no release changes a deal."""

import hashlib

from stribe.partners.errors import invalid_position
from stribe.partners.match import PartnersMatch
from stribe.partners.notation.hand import read_hand
from stribe.partners.notation.position import write_pawns
from stribe.partners.rules.board import SEATS, Colour, seat_after, with_item
from stribe.partners.rules.cards import COPIES, HAND_SIZE, KINDS, UNKNOWN, Reshuffle
from stribe.partners.rules.state import SHUFFLES, Dealer, State


def deal(match: PartnersMatch, seed: int) -> PartnersMatch:
    """Deal the next round, and return the match at the start of its exchange.

    One seed serves a whole game. Dealing raises `InvalidPositionError` if the game is won or a hand
    is known to hold cards.
    """
    state, dealer = match.state, _next_dealer(match)
    board = write_pawns(state.pawns)
    if match.options.reshuffle is Reshuffle.EVERY_DEAL:
        dealer = dealer._replace(shuffle=0)
        deck = _shuffled(f"{seed} {dealer.seat} {dealer.deal} {board}")
    else:
        # The pawns move between a dealer's deals, so the state must identify the shuffle.
        if dealer.deal == 1:
            dealer = dealer._replace(shuffle=_hashed(board) % (SHUFFLES - 1) + 1)
        deck = _shuffled(f"{seed} {dealer.seat} {dealer.shuffle}")
        deck = deck[(dealer.deal - 1) * HAND_SIZE * len(SEATS) :]
    hands = tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS)
    return PartnersMatch(State(state.pawns, 0, hands, dealer, is_exchange=True), match.options)


def deal_hand(match: PartnersMatch, hand: str, player: Colour) -> PartnersMatch:
    """Start a round in which only this player's cards are known, and it is their turn to give."""
    dealer, cards = _next_dealer(match), read_hand(hand)
    hands = with_item((UNKNOWN * HAND_SIZE,) * len(SEATS), player.seat, cards)
    state = State(match.state.pawns, player.seat, hands, dealer, is_exchange=True)
    return PartnersMatch(state, match.options)


def _next_dealer(match: PartnersMatch) -> Dealer:
    state = match.state
    if match.winner:
        raise invalid_position(f"{match.winner} has won, so there is no round to deal")
    if state.is_exchange or any(state.hands):
        raise invalid_position("a round is dealt only when all hands are empty")
    return state.dealer or Dealer(seat_after(state.turn, -1))


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"partners {text}".encode()).digest())


def _shuffled(name: str) -> str:
    deck = KINDS * COPIES
    return "".join(deck[n] for n in sorted(range(len(deck)), key=lambda n: _hashed(f"{name} {n}")))
