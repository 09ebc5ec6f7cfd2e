"""A move is put in words here. Fields count from the nearest start before them, as at a table."""

from collections.abc import Iterator, Sequence

from stribe.language import Language, Tense, translate
from stribe.partners.notation.moves import FOLD, GIVE, read_play
from stribe.partners.rules.board import COLOURS, QUARTER, START, TRACK, Colour, seat_after
from stribe.partners.rules.cards import BACK_FOUR, FORWARD
from stribe.partners.rules.events import Event, EventKind

_TOLD = EventKind.ENTERED, EventKind.BOUNCED, EventKind.CAPTURED, EventKind.REPELLED


def narrate(move: str, events: Sequence[Event], language: Language, tense: Tense = "move") -> str:
    """Put a move in words, given its events."""
    if move == FOLD:
        return translate(f"partners.{tense}.fold", language)
    if move.startswith(GIVE):
        return translate(
            f"partners.{tense}.give", language, card=_card(move.removeprefix(GIVE), language)
        )
    return " ".join(_play(move, events, language, tense))


def _play(move: str, events: Sequence[Event], language: Language, tense: Tense) -> Iterator[str]:
    card, parts = read_play(move)
    yield translate(f"partners.{tense}.play", language, card=_card(card, language))
    if swapped := [_pawn(each, language) for each in events if each.kind is EventKind.SWAPPED]:
        yield translate(f"partners.{tense}.swap", language, first=swapped[0], second=swapped[1])
    remaining = iter(parts)
    for event in events:
        colour = translate(f"partners.adjective.{event.colour}", language)
        if event.kind is EventKind.MOVED:
            yield translate(
                f"partners.{tense}.back" if card == BACK_FOUR else f"partners.{tense}.forward",
                language,
                colour=colour,
                steps=next(remaining).steps or FORWARD.get(card, (0,))[0],
                origin=_place(event.colour, event.origin, language),
                target=_place(event.colour, event.target, language),
            )
        elif event.kind in _TOLD:
            yield translate(f"partners.{tense}.{event.kind}", language, colour=colour)


def _card(card: str, language: Language) -> str:
    name = "number" if "2" <= card <= "9" else card
    return translate(f"partners.card.{name}", language, number=card)


def _pawn(event: Event, language: Language) -> str:
    colour = translate(f"partners.adjective.{event.colour}", language)
    place = _place(event.colour, event.origin, language)
    return translate("partners.move.pawn", language, colour=colour, place=place)


def _place(colour: Colour, place: int | None, language: Language) -> str:
    assert place is not None
    if place == START:
        return translate("partners.move.start", language)
    if place > TRACK:
        return translate("partners.move.goal", language, n=place - TRACK)
    quarters, field = divmod(place - 1, QUARTER)
    owner = translate(f"partners.adjective.{COLOURS[seat_after(colour.seat, quarters)]}", language)
    return translate("partners.move.track", language, n=field + 1, colour=owner)
