"""These sentences say what the scores prove about a move."""

from stribe.connect4.coach.reasons import Code
from stribe.language import Translations

RESULTS: dict[tuple[Code, str], Translations] = {
    (Code.GIVES_UP_WIN, ""): (
        "Another move wins by force, and this one does not.",
        "Et andet træk giver en sikker gevinst, og det gør dette ikke.",
        "Et annet trekk gir en sikker gevinst, og det gjør ikke dette.",
        "Ein anderer Zug gewinnt sicher, dieser nicht.",
    ),
    (Code.FORCED_WIN, ""): (
        "This wins by force in {moves} moves, counting this one.",
        "Trækket giver en sikker gevinst på {moves} træk, dette medregnet.",
        "Trekket gir en sikker gevinst på {moves} trekk, dette medregnet.",
        "Der Zug gewinnt sicher in {moves} Zügen, diesen mitgezählt.",
    ),
    (Code.FORCED_WIN, "at most"): (
        "This wins by force in at most {moves} moves, counting this one.",
        "Trækket giver en sikker gevinst på højst {moves} træk, dette medregnet.",
        "Trekket gir en sikker gevinst på høyst {moves} trekk, dette medregnet.",
        "Der Zug gewinnt sicher in höchstens {moves} Zügen, diesen mitgezählt.",
    ),
    (Code.ONLY_MOVE, ""): (
        "Every other move loses.",
        "Alle andre træk taber.",
        "Alle andre trekk taper.",
        "Alle anderen Züge verlieren.",
    ),
    (Code.ONLY_MOVE, "wins"): (
        "This is the only move that wins.",
        "Det er det eneste træk, der vinder.",
        "Det er det eneste trekket som vinner.",
        "Das ist der einzige Zug, der gewinnt.",
    ),
    (Code.ONLY_MOVE, "legal"): (
        "This is the only column with room.",
        "Det er den eneste kolonne med plads.",
        "Det er den eneste kolonnen med plass.",
        "Das ist die einzige Spalte mit Platz.",
    ),
    (Code.HOLDS_DRAW, ""): (
        "This holds the draw, and no move does better.",
        "Trækket holder uafgjort, og intet træk er bedre.",
        "Trekket holder uavgjort, og ingen trekk er bedre.",
        "Der Zug hält das Unentschieden, und kein Zug ist besser.",
    ),
    (Code.LONGEST_DEFENCE, ""): (
        "Every move loses to best play, and none holds out longer than this.",
        "Alle træk taber mod bedste spil, og intet holder længere end dette.",
        "Alle trekk taper mot beste spill, og ingen holder lenger enn dette.",
        "Alle Züge verlieren gegen bestes Spiel, und keiner hält länger durch als dieser.",
    ),
    (Code.FORCED_LOSS, ""): (
        "After this the opponent can force a win in {moves} moves.",
        "Herefter kan modstanderen fremtvinge en gevinst på {moves} træk.",
        "Etter dette kan motstanderen tvinge fram en gevinst på {moves} trekk.",
        "Danach kann der Gegner den Sieg in {moves} Zügen erzwingen.",
    ),
    (Code.FORCED_LOSS, "at most"): (
        "After this the opponent can force a win in at most {moves} moves.",
        "Herefter kan modstanderen fremtvinge en gevinst på højst {moves} træk.",
        "Etter dette kan motstanderen tvinge fram en gevinst på høyst {moves} trekk.",
        "Danach kann der Gegner den Sieg in höchstens {moves} Zügen erzwingen.",
    ),
    (Code.FORCED_LOSS, "next"): (
        "After this the opponent can win with the next move.",
        "Herefter kan modstanderen vinde i næste træk.",
        "Etter dette kan motstanderen vinne i neste trekk.",
        "Danach kann der Gegner im nächsten Zug gewinnen.",
    ),
    (Code.UNPROVED, "estimated"): (
        "How this ends is not proved. Estimated chances: win {win}, draw {draw}, loss {loss}.",
        "Udfaldet er ikke bevist. Anslåede chancer: gevinst {win}, uafgjort {draw}, tab {loss}.",
        "Utfallet er ikke bevist. Anslåtte sjanser: seier {win}, uavgjort {draw}, tap {loss}.",
        "Der Ausgang ist nicht bewiesen. Geschätzte Chancen: Sieg {win}, Unentschieden {draw}, "
        "Niederlage {loss}.",
    ),
    (Code.UNPROVED, ""): (
        "How this move ends was not proved in the time given.",
        "Udfaldet af trækket blev ikke bevist inden for tiden.",
        "Utfallet av trekket ble ikke bevist innenfor tiden.",
        "Der Ausgang dieses Zuges wurde in der gegebenen Zeit nicht bewiesen.",
    ),
}
