"""Kernels pack pawns and cards into integers, always from the side of the player to move.

`us` holds that player's pawns in its low half and the partner's in its high half. `them` holds the
next seat's and then the previous seat's. A pawn is a byte that holds its place plus one, so 0 is
home. `hands` has 16 bits for each seat, clockwise. A card is four bits that hold its number in
`KINDS`, from 1.
"""

from stribe.partners.rules.board import GOAL, HOME, Pawns, seat_after
from stribe.partners.rules.cards import KINDS
from stribe.runtime.jit import subroutine

HALF = 2**32 - 1
HAND = 2**16 - 1

_EACH_BYTE = 0x01010101
_FINISHED_SUM = sum(place - HOME for place in GOAL)


def packed_pawns(pawns: Pawns, seat: int) -> tuple[int, int]:
    def word(first: int) -> int:
        places = pawns[first] + pawns[seat_after(first, 2)]
        return int.from_bytes([place - HOME for place in places], "little")

    return word(seat), word(seat_after(seat))


def card_number(card: str) -> int:
    return KINDS.index(card) + 1


def packed_hand(hand: str) -> int:
    return sum(card_number(card) << 4 * slot for slot, card in enumerate(hand))


@subroutine
def flipped(word: int) -> int:
    """Swap the two partners' halves of a word."""
    return (word & HALF) << 32 | word >> 32


@subroutine
def place_of(word: int, pawn: int) -> int:
    return (word >> 8 * pawn & 0xFF) + HOME


@subroutine
def put(word: int, pawn: int, place: int) -> int:
    return word & ~(0xFF << 8 * pawn) | (place - HOME) << 8 * pawn


@subroutine
def standing_on(half: int, place: int) -> int:
    """Return the lowest bit of each byte in the low half whose pawn is on this place."""
    differences = (half & HALF) ^ (place - HOME) * _EACH_BYTE
    return ~(differences + 0x7F * _EACH_BYTE) >> 7 & _EACH_BYTE


@subroutine
def is_finished(half: int) -> bool:
    """Say whether all four pawns are in the goal.

    A goal field holds one pawn, so no other four places add up to as much.
    """
    return ((half & HALF) * _EACH_BYTE >> 24 & 0xFF) == _FINISHED_SUM


@subroutine
def has_won(word: int) -> bool:
    return bool(is_finished(word) and is_finished(word >> 32))


@subroutine
def without_slot(hand: int, slot: int) -> int:
    return hand & (1 << 4 * slot) - 1 | hand >> 4 * (slot + 1) << 4 * slot


@subroutine
def passed_on(hands: int) -> int:
    """Rotate the hands so that the next seat's comes first."""
    return hands >> 16 & 2**48 - 1 | (hands & HAND) << 48
