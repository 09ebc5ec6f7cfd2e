"""A round starts with an exchange of cards, and then the players take turns to play or fold."""

from dataclasses import replace

from stribe.errors import BrokenRuleError
from stribe.language import Message
from stribe.partners.notation.moves import FOLD, GIVE, read_play
from stribe.partners.rules.board import COLOURS, has_won, seat_after, with_item
from stribe.partners.rules.cards import COPIES, KINDS, UNKNOWN, Options
from stribe.partners.rules.events import Event, EventKind
from stribe.partners.rules.movement import Change
from stribe.partners.rules.plays import perform, plays_of
from stribe.partners.rules.state import State, resolve_turn

Step = tuple[State, tuple[Event, ...]]


def take_turn(state: State, move: str, options: Options) -> Step:
    """Return the state and events after a move, or raise a `BrokenRuleError` naming the rule."""
    if has_won(state.pawns, 0) or has_won(state.pawns, 1):
        raise BrokenRuleError(Message("rule.partners.game over"))
    if state.awaits_deal:
        raise BrokenRuleError(Message("rule.partners.deal first"))
    if move.startswith(GIVE):
        return _give(state, move.removeprefix(GIVE))
    if state.is_exchange:
        raise BrokenRuleError(Message("rule.partners.give first", colour=COLOURS[state.turn]))
    if move == FOLD:
        return _fold(state, options)
    play = read_play(move)
    rest = _hand_without(state, play.card)
    return _end_turn(state, rest, perform(state.pawns, state.turn, play, options))


def turns_with(state: State, cards: str, options: Options) -> dict[str, Step]:
    """Return every canonical move with these cards, which the player holds or may hold."""
    if state.is_exchange:
        return {GIVE + card: _give(state, card) for card in cards}
    return {
        str(play): _end_turn(state, _hand_without(state, card), change)
        for card in cards
        for play, change in plays_of(state.pawns, state.turn, card, options).items()
    }


def held_cards(state: State) -> str:
    """Return the kinds of card that the mover is known to hold, in the order of the hand."""
    return "".join(dict.fromkeys(state.hands[state.turn] or "")).replace(UNKNOWN, "")


def possible_cards(state: State) -> str:
    """Return the other kinds of card that one of the mover's unknown cards could be."""
    hand, known = state.hands[state.turn], state.known_cards()
    if hand is not None and UNKNOWN not in hand:
        return ""
    return "".join(card for card in KINDS if card not in (hand or "") and known[card] < COPIES)


def _hand_without(state: State, card: str) -> str | None:
    """Return the mover's hand without this card, or without an unknown card that could be it."""
    colour, hand = COLOURS[state.turn], state.hands[state.turn]
    if hand is not None and card in hand:
        return hand.replace(card, "", 1)
    if card in possible_cards(state):
        return hand and hand.replace(UNKNOWN, "", 1)
    if state.known_cards()[card] == COPIES:
        raise BrokenRuleError(Message("rule.partners.card elsewhere", colour=colour, card=card))
    raise BrokenRuleError(Message("rule.partners.card not held", colour=colour, card=card))


def _give(state: State, card: str) -> Step:
    if not state.is_exchange:
        raise BrokenRuleError(Message("rule.partners.no exchange"))
    if card not in tuple(KINDS + UNKNOWN):
        raise BrokenRuleError(f"give- takes one card from {KINDS}, or X for an unknown one")
    hands = with_item(state.hands, state.turn, _hand_without(state, card))
    given = with_item(state.given, state.turn, card)
    later = resolve_turn(replace(state, hands=hands, given=given))
    gave = Event(EventKind.GAVE, COLOURS[state.turn])
    if later.is_exchange:
        return later, (gave,)
    return later, (gave, Event(EventKind.EXCHANGED, COLOURS[later.turn]))


def _fold(state: State, options: Options) -> Step:
    colour = COLOURS[state.turn]
    for card in held_cards(state):
        for play in plays_of(state.pawns, state.turn, card, options):
            raise BrokenRuleError(Message("rule.partners.must play", colour=colour, play=play))
    return _end_turn(state, "", Change(state.pawns, (Event(EventKind.FOLDED, colour),)))


def _end_turn(state: State, hand: str | None, change: Change) -> Step:
    hands = with_item(state.hands, state.turn, hand)
    later = State(change.pawns, seat_after(state.turn), hands, state.dealer)
    if not later.awaits_deal or has_won(change.pawns, state.turn):
        return resolve_turn(later), change.events
    later = replace(later, dealer=state.dealer and state.dealer.following())
    ended = Event(EventKind.ROUND_ENDED, COLOURS[later.leader])
    return replace(later, turn=later.leader), (*change.events, ended)
