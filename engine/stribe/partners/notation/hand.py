"""A dealt hand is written as four cards, run together or one by one."""

import re

from stribe.partners.errors import invalid_position, quoted
from stribe.partners.notation.moves import normalise
from stribe.partners.rules.cards import HAND_SIZE, KINDS

_AS_PRINTED = {"10": "T", "12": "Q", "13": "K", "14": "1", "1/14": "1"}


def read_hand(text: str) -> str:
    """Read four cards. Cards that stand apart may also have the numbers printed on them.

    >>> read_hand("h7s2"), read_hand("10, 13, 1/14, H")
    ('H7S2', 'TK1H')
    """
    words = re.findall(r"[^_,; ]+", normalise(text).upper())
    cards = [_AS_PRINTED.get(word, word) for word in words] if len(words) > 1 else [*"".join(words)]
    for card in cards:
        if card not in tuple(KINDS):
            raise invalid_position(f"{quoted(card)} is not a card, which is one of {KINDS}")
    if len(cards) != HAND_SIZE:
        raise invalid_position(f"the hand has {len(cards)} cards, and a player is dealt 4")
    return "".join(cards)
