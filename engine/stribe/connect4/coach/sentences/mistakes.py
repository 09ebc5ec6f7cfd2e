"""These sentences say what is wrong with a move."""

from stribe.connect4.coach.reasons import Code
from stribe.language import Translations

MISTAKES: dict[tuple[Code, str], Translations] = {
    (Code.MISSED_WIN, ""): (
        "Playing {either} wins at once, and this does not.",
        "Et træk på {either} vinder med det samme, og det gør dette træk ikke.",
        "Et trekk på {either} vinner med en gang, og det gjør ikke dette trekket.",
        "Ein Zug auf {either} gewinnt sofort, dieser nicht.",
    ),
    (Code.MISSED_BLOCK, ""): (
        "This leaves the opponent's win at {cells} unblocked.",
        "Trækket blokerer ikke modstanderens gevinst på {cells}.",
        "Trekket blokkerer ikke motstanderens gevinst på {cells}.",
        "Der Zug blockiert den Sieg des Gegners auf {cells} nicht.",
    ),
    (Code.MISSED_BLOCK, "diagonal"): (
        "This leaves the opponent's win on a diagonal, at {first}, unblocked.",
        "Trækket blokerer ikke modstanderens gevinst på en diagonal på {first}.",
        "Trekket blokkerer ikke motstanderens gevinst på en diagonal på {first}.",
        "Der Zug blockiert den diagonalen Sieg des Gegners auf {first} nicht.",
    ),
    (Code.GIVES_WINNING_CELL, ""): (
        "This lets the opponent win right on top of it, at {cells}.",
        "Trækket lader modstanderen vinde lige ovenover, på {cells}.",
        "Trekket lar motstanderen vinne rett over, på {cells}.",
        "Der Zug lässt den Gegner direkt darüber gewinnen, auf {cells}.",
    ),
    (Code.ALLOWS_DOUBLE_THREAT, ""): (
        "This lets the opponent make two threats at once by playing {either}.",
        "Trækket lader modstanderen lave to trusler på én gang ved at spille {either}.",
        "Trekket lar motstanderen lage to trusler på én gang ved å spille {either}.",
        "Der Zug erlaubt dem Gegner, mit {either} zwei Drohungen zugleich aufzustellen.",
    ),
    (Code.ALLOWS_DOUBLE_THREAT, "open three"): (
        "This lets the opponent make an open three at {either}. You cannot block both ends.",
        "Trækket lader modstanderen få tre på stribe med åbne ender på {either}. Du kan ikke "
        "blokere begge ender.",
        "Trekket lar motstanderen få tre på rad med åpne ender på {either}. Du kan ikke "
        "blokkere begge endene.",
        "Der Zug erlaubt dem Gegner einen offenen Dreier auf {either}. Du kannst nicht beide "
        "Enden blockieren.",
    ),
    (Code.ALLOWS_FORCING_SEQUENCE, ""): (
        "This allows a forcing sequence, in which you only get to block: {sequence}. The "
        "opponent wins with {line}.",
        "Trækket tillader en tvungen følge, hvor du kun når at blokere: {sequence}. "
        "Modstanderen vinder med {line}.",
        "Trekket tillater en tvungen sekvens der du bare rekker å blokkere: {sequence}. "
        "Motstanderen vinner med {line}.",
        "Der Zug erlaubt eine Zwangsfolge, in der du nur noch blockieren kannst: {sequence}. Der "
        "Gegner gewinnt mit {line}.",
    ),
    (Code.ALLOWS_STACKED_THREATS, ""): (
        "This lets the opponent play {square} and stack two threats, at {cells}.",
        "Trækket lader modstanderen spille {square} og få to trusler over hinanden, på {cells}.",
        "Trekket lar motstanderen spille {square} og få to trusler over hverandre, på {cells}.",
        "Der Zug erlaubt dem Gegner, {square} zu spielen und zwei Drohungen übereinanderzulegen, "
        "auf {cells}.",
    ),
    (Code.WASTES_THREAT, ""): (
        "This plays right under your own threat at {cells}, so the opponent can block it.",
        "Trækket spiller lige under din egen trussel på {cells}, så modstanderen kan blokere den.",
        "Trekket spiller rett under din egen trussel på {cells}, så motstanderen kan blokkere den.",
        "Der Zug spielt direkt unter deine eigene Drohung auf {cells}, sodass der Gegner sie "
        "blockieren kann.",
    ),
    (Code.ALLOWS_THREAT, ""): (
        "This lets the opponent play {square} and threaten {cells}, on a row that favours "
        "them. That threat decides the game.",
        "Trækket lader modstanderen spille {square} og true på {cells}, i en række, der gavner "
        "modstanderen. Den trussel afgør spillet.",
        "Trekket lar motstanderen spille {square} og true på {cells}, i en rad som gagner "
        "motstanderen. Den trusselen avgjør spillet.",
        "Der Zug erlaubt dem Gegner, {square} zu spielen und auf {cells} zu drohen, in einer "
        "Zeile, die ihm nützt. Diese Drohung entscheidet das Spiel.",
    ),
    (Code.ALLOWS_PAIRING, "win"): (
        "After {square}, the opponent can pair up the empty squares and answer each of your "
        "moves. You get no line, and they get {line}.",
        "Efter {square} kan modstanderen danne par af de tomme felter og svare på hvert af "
        "dine træk. Du får ingen stribe, og modstanderen får {line}.",
        "Etter {square} kan motstanderen danne par av de tomme feltene og svare på hvert av "
        "trekkene dine. Du får ingen rekke, og motstanderen får {line}.",
        "Nach {square} kann der Gegner die leeren Felder zu Paaren ordnen und jeden deiner Züge "
        "beantworten. Du bekommst keine Reihe, und er bekommt {line}.",
    ),
    (Code.ALLOWS_PAIRING, "draw"): (
        "After {square}, the opponent can pair up the empty squares and answer each of your "
        "moves, so that you get no line.",
        "Efter {square} kan modstanderen danne par af de tomme felter og svare på hvert af "
        "dine træk, så du ingen stribe får.",
        "Etter {square} kan motstanderen danne par av de tomme feltene og svare på hvert av "
        "trekkene dine, så du ikke får noen rekke.",
        "Nach {square} kann der Gegner die leeren Felder zu Paaren ordnen und jeden deiner Züge "
        "beantworten, sodass du keine Reihe bekommst.",
    ),
    (Code.MISSED_CHANCE, ""): (
        "Playing {rival} is better. {missed}",
        "Det er bedre at spille {rival}. {missed}",
        "Det er bedre å spille {rival}. {missed}",
        "Besser ist {rival}. {missed}",
    ),
    (Code.LOSES_KEY_SQUARE, ""): (
        "This leaves {square} to the opponent, who wins with the line {line}. Taking {square} "
        "yourself is better.",
        "Trækket overlader {square} til modstanderen, som vinder med striben {line}. Det er "
        "bedre selv at tage {square}.",
        "Trekket overlater {square} til motstanderen, som vinner med rekken {line}. Det er "
        "bedre å ta {square} selv.",
        "Der Zug überlässt {square} dem Gegner, der mit der Reihe {line} gewinnt. Besser nimmst "
        "du {square} selbst.",
    ),
    (Code.LOSES_KEY_SQUARE, "on top"): (
        "This opens {square} for the opponent, who needs it for the winning line {line}.",
        "Trækket åbner {square} for modstanderen, som skal bruge feltet til vinderstriben {line}.",
        "Trekket åpner {square} for motstanderen, som trenger feltet til vinnerrekken {line}.",
        "Der Zug öffnet {square} für den Gegner, der das Feld für die Gewinnreihe {line} braucht.",
    ),
    (Code.LOSES_KEY_SQUARE, "later"): (
        "With best play the opponent now gets {square} and wins with {line}. After {rival} "
        "instead, that square is yours.",
        "Ved bedste spil får modstanderen nu {square} og vinder med {line}. Spiller du i "
        "stedet {rival}, bliver feltet dit.",
        "Ved beste spill får motstanderen nå {square} og vinner med {line}. Spiller du i "
        "stedet {rival}, blir feltet ditt.",
        "Bei bestem Spiel bekommt der Gegner nun {square} und gewinnt mit {line}. Spielst du "
        "stattdessen {rival}, gehört das Feld dir.",
    ),
    (Code.LOSES_ZUGZWANG, ""): (
        "This gives up control of zugzwang. With best play you run out of safe moves and play "
        "{below}, and the opponent completes {line} at {square}.",
        "Trækket opgiver kontrollen over træktvangen. Ved bedste spil løber du tør for sikre "
        "træk og spiller {below}, og modstanderen fuldender {line} på {square}.",
        "Trekket gir fra seg kontrollen over trekktvangen. Ved beste spill går du tom for "
        "trygge trekk og spiller {below}, og motstanderen fullfører {line} på {square}.",
        "Der Zug gibt die Kontrolle über den Zugzwang auf. Bei bestem Spiel gehen dir die "
        "sicheren Züge aus, du spielst {below}, und der Gegner vollendet {line} auf {square}.",
    ),
    (Code.LOSING_LINE, ""): (
        "With best play the opponent now completes the line {line} at {square}.",
        "Ved bedste spil fuldender modstanderen nu striben {line} på {square}.",
        "Ved beste spill fullfører motstanderen nå rekken {line} på {square}.",
        "Bei bestem Spiel vollendet der Gegner nun die Reihe {line} auf {square}.",
    ),
    (Code.GIVES_UP_LINE, ""): (
        "Playing {rival} wins with the line {line}. After this move, best play gives {square} "
        "to the opponent.",
        "Et træk på {rival} vinder med striben {line}. Efter dette træk får modstanderen "
        "{square} ved bedste spil.",
        "Et trekk på {rival} vinner med rekken {line}. Etter dette trekket får motstanderen "
        "{square} ved beste spill.",
        "Ein Zug auf {rival} gewinnt mit der Reihe {line}. Nach diesem Zug bekommt der Gegner bei "
        "bestem Spiel {square}.",
    ),
    (Code.SLOWER_WIN, ""): (
        "This needs {moves} moves to win, and {rival} needs only {rival_moves}.",
        "Trækket kræver {moves} træk for at vinde, og {rival} kræver kun {rival_moves}.",
        "Trekket krever {moves} trekk for å vinne, og {rival} krever bare {rival_moves}.",
        "Der Zug braucht {moves} Züge zum Sieg, {rival} nur {rival_moves}.",
    ),
    (Code.SLOWER_WIN, "bounds"): (
        "This wins, but {rival} wins sooner.",
        "Trækket vinder, men {rival} vinder hurtigere.",
        "Trekket vinner, men {rival} vinner raskere.",
        "Der Zug gewinnt, aber {rival} gewinnt schneller.",
    ),
    (Code.FASTER_LOSS, ""): (
        "This loses sooner. The opponent needs {rival_moves} moves to win after {rival}, and "
        "only {moves} after this.",
        "Trækket taber hurtigere. Modstanderen skal bruge {rival_moves} træk efter {rival}, og "
        "kun {moves} efter dette.",
        "Trekket taper raskere. Motstanderen trenger {rival_moves} trekk etter {rival}, og "
        "bare {moves} etter dette.",
        "Der Zug verliert schneller. Nach {rival} braucht der Gegner {rival_moves} Züge zum Sieg, "
        "nach diesem nur {moves}.",
    ),
    (Code.FASTER_LOSS, "bounds"): (
        "Every move loses, but {rival} holds out longer.",
        "Alle træk taber, men {rival} holder længere.",
        "Alle trekk taper, men {rival} holder lenger.",
        "Alle Züge verlieren, aber {rival} hält länger durch.",
    ),
    (Code.TOO_PASSIVE, ""): (
        "This block is not needed. Building a threat with {cells} is better.",
        "Blokeringen er ikke nødvendig. Det er bedre at bygge en trussel med {cells}.",
        "Blokkeringen er ikke nødvendig. Det er bedre å bygge en trussel med {cells}.",
        "Die Blockade ist nicht nötig. Besser baust du mit {cells} eine Drohung auf.",
    ),
    (Code.EARLY_EDGE, ""): (
        "A disc at the edge is part of few lines, and this early there is a better move.",
        "En brik i kanten indgår i få striber, og så tidligt findes der et bedre træk.",
        "En brikke i kanten inngår i få rekker, og så tidlig finnes det et bedre trekk.",
        "Ein Stein am Rand gehört zu wenigen Reihen, und so früh gibt es einen besseren Zug.",
    ),
}
