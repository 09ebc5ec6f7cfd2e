"""`read` and `PartnersMatch` are the entry points to the rules of Partners.

>>> match = read("12-0-h-h_r_23-5-e-e_b1")
>>> match.legal_moves
('2-r12',)
>>> str(match.play("2-r12"))
'14-0-h-h_y_3-5-e-e_b1'
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from stribe.budget import cached_property
from stribe.errors import BrokenRuleError, IllegalMoveError
from stribe.game import Status
from stribe.language import Message
from stribe.partners.errors import invalid_position, quoted
from stribe.partners.notation.json_state import Phase, phase_of, read_data, read_json, write_data
from stribe.partners.notation.moves import FOLD, GIVE, normalise, split_moves
from stribe.partners.notation.position import read_line, write_line
from stribe.partners.rules.board import COLOURS, SEATS, Colour, Team, has_won
from stribe.partners.rules.cards import UNKNOWN, Options, Reshuffle
from stribe.partners.rules.events import Event
from stribe.partners.rules.state import Dealer, State
from stribe.partners.rules.turns import Step, held_cards, possible_cards, take_turn, turns_with

MAX_CHARACTERS = 4096
"""A position, or a series of moves, can be this long. A whole round takes about 200."""


@dataclass(frozen=True)
class PartnersMatch:
    """A match is a game at one moment. It is immutable, and compares by its state and options."""

    state: State
    options: Options
    events: tuple[Event, ...] = field(default=(), compare=False)
    """The events say what the last move did, if a move led to this match."""

    def __str__(self) -> str:
        return write_line(self.state)

    def to_data(self) -> dict[str, Any]:
        """Return the position as a JSON state."""
        return write_data(self.state)

    @property
    def winner(self) -> Team | None:
        return next((COLOURS[s].team for s in SEATS[:2] if has_won(self.state.pawns, s)), None)

    @property
    def status(self) -> Status:
        return Status.WON if self.winner else Status.ONGOING

    @property
    def phase(self) -> Phase:
        return phase_of(self.state)

    @property
    def to_move(self) -> Colour | None:
        """Return the colour that moves or will lead after the deal, or None if a team has won."""
        return None if self.winner else COLOURS[self.state.turn]

    @property
    def is_hand_known(self) -> bool:
        """Say whether all the mover's cards are known, so that `legal_moves` is complete."""
        hand = self.state.hands[self.state.turn]
        return hand is not None and UNKNOWN not in hand

    @cached_property
    def results(self) -> Mapping[str, "PartnersMatch"]:
        """Return the match after each legal move, with its `events`."""
        if self.winner or self.state.awaits_deal:
            return {}
        steps = turns_with(self.state, held_cards(self.state), self.options)
        if not steps and self.is_hand_known:
            steps = {FOLD: take_turn(self.state, FOLD, self.options)}
        return self._matches(steps)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """Return the moves that are certainly legal, card by card in the order of the hand."""
        return tuple(self.results)

    @cached_property
    def possible_results(self) -> Mapping[str, "PartnersMatch"]:
        """Return the match after each move that the mover's unknown cards may allow."""
        if self.winner or self.is_hand_known:
            return {}
        steps = turns_with(self.state, possible_cards(self.state), self.options)
        if self.state.is_exchange or not self.results:
            blind = GIVE + UNKNOWN if self.state.is_exchange else FOLD
            steps[blind] = take_turn(self.state, blind, self.options)
        return self._matches(steps)

    @property
    def possible_moves(self) -> tuple[str, ...]:
        """Return the moves that `play` accepts besides the legal ones."""
        return tuple(self.possible_results)

    def _matches(self, steps: Mapping[str, Step]) -> dict[str, "PartnersMatch"]:
        return {
            move: PartnersMatch(state, self.options, events)
            for move, (state, events) in steps.items()
        }

    def play(self, move: str) -> "PartnersMatch":
        """Play a move or a series of moves in any legal spelling, or raise `IllegalMoveError`."""
        if len(move) > MAX_CHARACTERS:
            raise IllegalMoveError(f"The moves are longer than {MAX_CHARACTERS} characters.", 1)
        if not (moves := split_moves(move)):
            raise IllegalMoveError("No move is given.", 1)
        state, events = self.state, self.events
        for index, each in enumerate(moves):
            if _are_four_gifts(state, moves[index : index + len(SEATS)]):
                state = replace(state, turn=0)
            try:
                state, events = take_turn(state, each, self.options)
            except BrokenRuleError as rule:
                message = Message(
                    "error.partners.illegal", number=index + 1, move=quoted(each), rule=rule
                )
                raise IllegalMoveError(message, index + 1) from None
        return PartnersMatch(state, self.options, events)


def _are_four_gifts(state: State, moves: list[str]) -> bool:
    """Say whether the moves are a whole exchange, which is in seat order whoever's turn it is."""
    is_untouched = state.is_exchange and not any(state.given)
    return is_untouched and sum(move.startswith(GIVE) for move in moves) == len(SEATS)


def read(
    position: str | Mapping[str, Any] = "",
    moves: str = "",
    *,
    seven_bounce: bool = True,
    seven_short_win: bool = False,
    reshuffle: str = "every_deal",
) -> PartnersMatch:
    """Read a one-line position or a JSON state, and play the further `moves`.

    An empty position is a new game. Bad input raises `InvalidPositionError` or `IllegalMoveError`.
    """
    if reshuffle not in tuple(Reshuffle):
        raise invalid_position(f"reshuffle is {' or '.join(Reshuffle)}, not {quoted(reshuffle)}")
    options = Options(seven_bounce, seven_short_win, Reshuffle(reshuffle))
    match = PartnersMatch(_state(position), options)
    return match.play(moves) if len(moves) > MAX_CHARACTERS or split_moves(moves) else match


def _state(position: str | Mapping[str, Any]) -> State:
    if not isinstance(position, str):
        return read_data(position)
    if len(position) > MAX_CHARACTERS:
        raise invalid_position(f"the position is longer than {MAX_CHARACTERS} characters")
    if not (text := normalise(position)):
        return State(dealer=Dealer())
    return read_json(text) if text.startswith("{") else read_line(text)
