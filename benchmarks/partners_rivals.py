"""These teams play Partners without a search, as rivals for the adviser."""

import random
from collections.abc import Callable, Mapping
from functools import lru_cache

from stribe.partners.match import PartnersMatch
from stribe.partners.notation.moves import FOLD, GIVE
from stribe.partners.rules.board import (
    COLOURS,
    HOME,
    START,
    TRACK,
    Pawns,
    distance,
    has_won,
    is_locked,
    partner,
)
from stribe.partners.rules.cards import HEARTS, Options
from stribe.partners.rules.plays import plays_of

Player = Callable[[PartnersMatch, random.Random], str]

# These rules of thumb are counted in steps.
_IN_PLAY, _ON_START, _IN_GOAL, _LOCKED, _WON = 20, 6, 20, 15, 1000
_FIRST_HEART = 30


def random_player(match: PartnersMatch, rng: random.Random) -> str:
    return rng.choice(match.legal_moves)


def greedy_player(match: PartnersMatch, rng: random.Random) -> str:
    """Take the largest lead in distance. Chance settles ties, and so the exchange too."""
    team = COLOURS[match.state.turn].team
    signs = [1 if colour.team is team else -1 for colour in COLOURS]
    leads = {
        move: sum(sign * distance(own) for sign, own in zip(signs, after.state.pawns, strict=True))
        for move, after in match.results.items()
    }
    return _best(leads, rng)


def sensible_player(match: PartnersMatch, rng: random.Random) -> str:
    """Give the card that the partner needs most, and play with the next card in mind."""
    state, seat = match.state, match.state.turn
    if match.legal_moves == (FOLD,):
        return FOLD
    if state.is_exchange:
        hand = state.hands[seat] or ""
        gifts = {GIVE + card: _gift_value(state.pawns, seat, hand, card) for card in hand}
        return _best(gifts, rng)
    values = {}
    for move, after in match.results.items():
        pawns, rest = after.state.pawns, after.state.hands[seat] or ""
        follow_up = max((_gain(pawns, seat, card) for card in rest), default=0)
        values[move] = _lead(pawns, seat) + follow_up / 2
    return _best(values, rng)


RIVALS: dict[str, Player] = {
    "random": random_player,
    "greedy": greedy_player,
    "sensible": sensible_player,
}


def _best(values: Mapping[str, float], rng: random.Random) -> str:
    best = max(values.values())
    return rng.choice([move for move, value in values.items() if value == best])


def _gift_value(pawns: Pawns, seat: int, hand: str, card: str) -> int:
    value = _gain(pawns, partner(seat), card) - _gain(pawns, seat, card)
    if card in HEARTS:
        is_only_heart = sum(each in HEARTS for each in hand) == 1
        value += _FIRST_HEART * _is_stuck(pawns[partner(seat)])
        value -= _FIRST_HEART * (is_only_heart and _is_stuck(pawns[seat]))
    return value


def _is_stuck(places: tuple[int, ...]) -> bool:
    return HOME in places and not any(START <= place <= TRACK for place in places)


@lru_cache(maxsize=4096)
def _gain(pawns: Pawns, seat: int, card: str) -> int:
    """Return what the card's best play adds to the team's lead, or 0 if it has no play."""
    before, changes = _lead(pawns, seat), plays_of(pawns, seat, card, Options()).values()
    return max((_lead(change.pawns, seat) - before for change in changes), default=0)


def _lead(pawns: Pawns, seat: int) -> int:
    lead = _WON * has_won(pawns, seat)
    for other, places in enumerate(pawns):
        worth = sum(_worth(pawns, other, place) for place in places if place != HOME)
        lead += worth if other in (seat, partner(seat)) else -worth
    return lead


def _worth(pawns: Pawns, seat: int, place: int) -> int:
    safety = _IN_GOAL * (place > TRACK) + _LOCKED * is_locked(pawns, seat, place)
    return place + _IN_PLAY + _ON_START * (place == START) + safety
