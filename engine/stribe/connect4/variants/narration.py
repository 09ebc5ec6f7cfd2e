"""A variant's move is put in words here, for a player who does not know the notation."""

from collections.abc import Iterator

from stribe.connect4.variants.match import TurnState, drop_at, pop_at
from stribe.connect4.variants.pop10 import Pop10
from stribe.connect4.variants.powerup import POWERS
from stribe.language import Language, Translations, translate

_SENTENCES: dict[str, Translations] = {
    "drop": (
        "Drop a disc in column {column}.",
        "Læg en brik i kolonne {column}.",
        "Slipp en brikke i kolonne {column}.",
        "Wirf einen Stein in Spalte {column}.",
    ),
    "pop": (
        "Pop your disc from the bottom of column {column}.",
        "Tag din brik ud af bunden af kolonne {column}.",
        "Ta brikken din ut av bunnen av kolonne {column}.",
        "Nimm deinen Stein unten aus Spalte {column}.",
    ),
    "keep": (
        "It is in a line, so you keep it.",
        "Den er med i en stribe, så du beholder den.",
        "Den er med i en rekke, så du beholder den.",
        "Er gehört zu einer Reihe, also behältst du ihn.",
    ),
    "again": ("Then move again.", "Træk så igen.", "Trekk så igjen.", "Ziehe dann noch einmal."),
    "return": (
        "It is in no line, so drop it back in column {column}.",
        "Den er ikke med i en stribe, så læg den tilbage i kolonne {column}.",
        "Den er ikke med i en rekke, så slipp den tilbake i kolonne {column}.",
        "Er gehört zu keiner Reihe, also wirf ihn zurück in Spalte {column}.",
    ),
    "p": (
        "Pass, since you have no bottom disc.",
        "Meld pas, da du ingen brik har i bunden.",
        "Si pass, siden du ikke har noen brikke i bunnen.",
        "Passe, da du unten keinen Stein hast.",
    ),
    "q": (
        "Declare a draw.",
        "Erklær spillet uafgjort.",
        "Erklær spillet uavgjort.",
        "Erkläre das Spiel für unentschieden.",
    ),
    "v": (
        "Drop the anvil in column {column}. It clears the column and lands at the bottom.",
        "Læg ambolten i kolonne {column}. Den tømmer kolonnen og lander i bunden.",
        "Slipp ambolten i kolonne {column}. Den tømmer kolonnen og lander i bunnen.",
        "Wirf den Amboss in Spalte {column}. Er leert die Spalte und landet unten.",
    ),
    "m": (
        "Drop the bomb in column {column}.",
        "Læg bomben i kolonne {column}.",
        "Slipp bomben i kolonne {column}.",
        "Wirf die Bombe in Spalte {column}.",
    ),
    "w": (
        "Drop the wall in column {column}.",
        "Læg muren i kolonne {column}.",
        "Slipp muren i kolonne {column}.",
        "Wirf die Mauer in Spalte {column}.",
    ),
    "x": (
        "Drop the double disc in column {column}.",
        "Læg dobbeltbrikken i kolonne {column}.",
        "Slipp dobbeltbrikken i kolonne {column}.",
        "Wirf den Doppelstein in Spalte {column}.",
    ),
    "second drop": (
        "Then drop a plain disc in column {column}.",
        "Læg så en almindelig brik i kolonne {column}.",
        "Slipp så en vanlig brikke i kolonne {column}.",
        "Wirf dann einen normalen Stein in Spalte {column}.",
    ),
    "bomb's pop": (
        "Then pop the opponent's disc from the bottom of column {column}.",
        "Tag så modstanderens brik ud af bunden af kolonne {column}.",
        "Ta så motstanderens brikke ut av bunnen av kolonne {column}.",
        "Nimm dann den Stein des Gegners unten aus Spalte {column}.",
    ),
}


def narrate(move: str, after: TurnState, language: Language) -> str:
    """Tell a player how to make a legal move, which leads to the state `after`."""
    steps = _steps(move, after)
    return " ".join(translate(_SENTENCES[name], language, column=column) for name, column in steps)


def _steps(move: str, after: TurnState) -> Iterator[tuple[str, int | None]]:
    if column := drop_at(move):
        yield "drop", column
    elif column := pop_at(move):
        yield "pop", column
        if target := drop_at(move[1:]):
            yield "return", target
        elif isinstance(after, Pop10):
            yield "keep", None
            if not after.is_over:
                yield "again", None
    else:
        yield move[0], drop_at(move[1:])
        if move[0] in POWERS and (second := move[2:]):
            yield ("bomb's pop", pop_at(second)) if move[0] == "m" else ("second drop", int(second))
