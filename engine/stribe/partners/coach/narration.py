"""A move is put in words here. Fields count from the nearest start before them, as at a table."""

from collections.abc import Iterator, Sequence

from stribe.language import Language, Translations, in_language, translate
from stribe.partners.notation.moves import FOLD, GIVE, read_play
from stribe.partners.rules.board import COLOURS, QUARTER, START, TRACK, Colour, seat_after
from stribe.partners.rules.cards import BACK_FOUR, FORWARD, UNKNOWN
from stribe.partners.rules.events import Event, EventKind

_ADJECTIVES: dict[Colour, Translations] = {
    Colour.RED: ("red", "røde", "røde", "rote"),
    Colour.YELLOW: ("yellow", "gule", "gule", "gelbe"),
    Colour.GREEN: ("green", "grønne", "grønne", "grüne"),
    Colour.BLUE: ("blue", "blå", "blå", "blaue"),
}
_NUMBER_CARD = "the {0}", "{0}'eren", "{0}-eren", "die {0}"
_CARDS: dict[str, Translations] = {
    "1": ("the 1/14", "1/14-kortet", "1/14-kortet", "die 1/14"),
    "T": ("the 10", "10'eren", "10-eren", "die 10"),
    "Q": ("the 12", "12'eren", "12-eren", "die 12"),
    "K": ("the 13", "13'eren", "13-eren", "die 13"),
    "H": ("the heart", "hjertet", "hjertet", "das Herz"),
    "S": ("the swap card", "byttekortet", "byttekortet", "die Tauschkarte"),
    UNKNOWN: ("a card", "et kort", "et kort", "eine Karte"),
}
_PHRASES: dict[str, Translations] = {
    "start": ("its start", "startfeltet", "startfeltet", "ihrem Startfeld"),
    "goal": ("goal field {n}", "målfelt {n}", "målfelt {n}", "Zielfeld {n}"),
    "track": (
        "field {n} after the {colour} start",
        "felt {n} efter det {colour} startfelt",
        "felt {n} etter det {colour} startfeltet",
        "Feld {n} nach dem {colour}n Start",
    ),
    "pawn": (
        "the {colour} pawn on {place}",
        "den {colour} brik på {place}",
        "den {colour} brikken på {place}",
        "die {colour} Figur auf {place}",
    ),
    "play": ("Play {card}.", "Spil {card}.", "Spill {card}.", "Spiele {card}."),
    "give": (
        "Pass {card} to your partner.",
        "Giv {card} til din makker.",
        "Gi {card} til makkeren din.",
        "Gib deinem Partner {card}.",
    ),
    FOLD: (
        "Discard your cards.",
        "Smid dine kort.",
        "Kast kortene dine.",
        "Wirf deine Karten ab.",
    ),
    "forward": (
        "Move the {colour} pawn {steps} forward, from {origin} to {target}.",
        "Flyt den {colour} brik {steps} frem, fra {origin} til {target}.",
        "Flytt den {colour} brikken {steps} fram, fra {origin} til {target}.",
        "Ziehe die {colour} Figur um {steps} vor, von {origin} auf {target}.",
    ),
    "back": (
        "Move the {colour} pawn 4 back, from {origin} to {target}.",
        "Flyt den {colour} brik 4 tilbage, fra {origin} til {target}.",
        "Flytt den {colour} brikken 4 tilbake, fra {origin} til {target}.",
        "Ziehe die {colour} Figur um 4 zurück, von {origin} auf {target}.",
    ),
    "swap": (
        "Swap {0} with {1}.",
        "Byt {0} med {1}.",
        "Bytt {0} med {1}.",
        "Tausche {0} gegen {1}.",
    ),
}
_EVENTS: dict[EventKind, Translations] = {
    EventKind.ENTERED: (
        "Put a {colour} pawn on its start.",
        "Sæt en af de {colour} brikker på startfeltet.",
        "Sett en av de {colour} brikkene på startfeltet.",
        "Setze eine {colour} Figur auf ihr Startfeld.",
    ),
    EventKind.BOUNCED: (
        "It turns back in the goal zone.",
        "Den vender i målzonen.",
        "Den snur i målsonen.",
        "Sie kehrt im Zielbereich um.",
    ),
    EventKind.CAPTURED: (
        "The {colour} pawn there goes home.",
        "Den {colour} brik dér bliver slået hjem.",
        "Den {colour} brikken der blir slått hjem.",
        "Die {colour} Figur dort muss nach Hause.",
    ),
    EventKind.REPELLED: (
        "It lands on a stack and goes home.",
        "Den lander på en stak og ryger hjem.",
        "Den lander på en stabel og må hjem.",
        "Sie landet auf einem Stapel und muss nach Hause.",
    ),
}


def narrate(move: str, events: Sequence[Event], language: Language) -> str:
    """Tell a player how to make a move, given its events."""
    if move == FOLD:
        return in_language(_PHRASES[FOLD], language)
    if move.startswith(GIVE):
        return translate(_PHRASES["give"], language, card=_card(move.removeprefix(GIVE), language))
    return " ".join(_play(move, events, language))


def _play(move: str, events: Sequence[Event], language: Language) -> Iterator[str]:
    card, parts = read_play(move)
    yield translate(_PHRASES["play"], language, card=_card(card, language))
    if swapped := [_pawn(each, language) for each in events if each.kind is EventKind.SWAPPED]:
        yield in_language(_PHRASES["swap"], language).format(*swapped)
    remaining = iter(parts)
    for event in events:
        colour = in_language(_ADJECTIVES[event.colour], language)
        if event.kind is EventKind.MOVED:
            yield translate(
                _PHRASES["back" if card == BACK_FOUR else "forward"],
                language,
                colour=colour,
                steps=next(remaining).steps or FORWARD.get(card, (0,))[0],
                origin=_place(event.colour, event.origin, language),
                target=_place(event.colour, event.target, language),
            )
        elif event.kind in _EVENTS:
            yield translate(_EVENTS[event.kind], language, colour=colour)


def _card(card: str, language: Language) -> str:
    return in_language(_CARDS.get(card, _NUMBER_CARD), language).format(card)


def _pawn(event: Event, language: Language) -> str:
    colour = in_language(_ADJECTIVES[event.colour], language)
    place = _place(event.colour, event.origin, language)
    return translate(_PHRASES["pawn"], language, colour=colour, place=place)


def _place(colour: Colour, place: int | None, language: Language) -> str:
    assert place is not None
    if place == START:
        return in_language(_PHRASES["start"], language)
    if place > TRACK:
        return translate(_PHRASES["goal"], language, n=place - TRACK)
    quarters, field = divmod(place - 1, QUARTER)
    owner = in_language(_ADJECTIVES[COLOURS[seat_after(colour.seat, quarters)]], language)
    return translate(_PHRASES["track"], language, n=field + 1, colour=owner)
