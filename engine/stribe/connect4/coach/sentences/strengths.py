"""These sentences say what a move does well."""

from stribe.connect4.coach.reasons import Code
from stribe.language import Translations

STRENGTHS: dict[tuple[Code, str], Translations] = {
    (Code.DOUBLE_THREAT, ""): (
        "{This} threatens to win at {cells}, and one move cannot stop that.",
        "{This} truer med gevinst på {cells}, og ét træk kan ikke stoppe det.",
        "{This} truer med gevinst på {cells}, og ett trekk kan ikke stoppe det.",
        "{This} droht auf {cells} zu gewinnen, und ein einziger Zug kann das nicht verhindern.",
    ),
    (Code.DOUBLE_THREAT, "open three"): (
        "{This} makes an open three in row {row}. The opponent cannot block both {cells}.",
        "{This} giver tre på stribe med åbne ender i række {row}. Modstanderen kan ikke "
        "blokere både {cells}.",
        "{This} gir tre på rad med åpne ender i rad {row}. Motstanderen kan ikke blokkere både "
        "{cells}.",
        "{This} bildet einen offenen Dreier in Zeile {row}. Der Gegner kann {cells} nicht beide "
        "blockieren.",
    ),
    (Code.DOUBLE_THREAT, "stacked"): (
        "{This} threatens {cells}, on top of each other. Blocking one opens the other.",
        "{This} truer på {cells}, lige over hinanden. Blokeres det ene felt, åbnes det andet.",
        "{This} truer på {cells}, rett over hverandre. Blokkeres det ene feltet, åpnes det andre.",
        "{This} droht auf {cells}, direkt übereinander. Wer das eine Feld blockiert, öffnet das "
        "andere.",
    ),
    (Code.DOUBLE_THREAT, "seven"): (
        "{This} makes a 7 shape that threatens {cells}. Blocking one opens the other.",
        "{This} danner et 7-tal, der truer på {cells}. Blokeres det ene felt, åbnes det andet.",
        "{This} lager et 7-tall som truer på {cells}. Blokkeres det ene feltet, åpnes det andre.",
        "{This} bildet eine 7, die auf {cells} droht. Wer das eine Feld blockiert, öffnet das "
        "andere.",
    ),
    (Code.FORCING_SEQUENCE, ""): (
        "This starts a forcing sequence, in which the opponent only gets to block: {sequence}. "
        "It ends in the line {line}.",
        "Trækket indleder en tvungen følge, hvor modstanderen kun når at blokere: {sequence}. "
        "Den ender med striben {line}.",
        "Trekket starter en tvungen sekvens der motstanderen bare rekker å blokkere: "
        "{sequence}. Den ender med rekken {line}.",
        "Der Zug beginnt eine Zwangsfolge, in der der Gegner nur noch blockieren kann: "
        "{sequence}. Sie endet mit der Reihe {line}.",
    ),
    (Code.STACKED_THREATS, "stacked"): (
        "{This} stacks two threats, at {cells}. Once the column gets that high, only one can "
        "be blocked.",
        "{This} lægger to trusler over hinanden, på {cells}. Når kolonnen når derop, kan kun "
        "den ene blokeres.",
        "{This} legger to trusler over hverandre, på {cells}. Når kolonnen når dit, kan bare "
        "den ene blokkeres.",
        "{This} legt zwei Drohungen übereinander, auf {cells}. Ist die Spalte so hoch, lässt sich "
        "nur eine blockieren.",
    ),
    (Code.STACKED_THREATS, "seven"): (
        "{This} makes a 7 shape with threats at {cells}. Once the column gets that high, only "
        "one can be blocked.",
        "{This} danner et 7-tal med trusler på {cells}. Når kolonnen når derop, kan kun den "
        "ene blokeres.",
        "{This} lager et 7-tall med trusler på {cells}. Når kolonnen når dit, kan bare den ene "
        "blokkeres.",
        "{This} bildet eine 7 mit Drohungen auf {cells}. Ist die Spalte so hoch, lässt sich nur "
        "eine blockieren.",
    ),
    (Code.STOPS_OPEN_THREE, ""): (
        "{This} stops an open three in row {row}, which the opponent could make at {either}.",
        "{This} hindrer tre på stribe med åbne ender i række {row}, som modstanderen kunne få "
        "på {either}.",
        "{This} hindrer tre på rad med åpne ender i rad {row}, som motstanderen kunne få på "
        "{either}.",
        "{This} verhindert einen offenen Dreier in Zeile {row}, den der Gegner auf {either} "
        "bilden könnte.",
    ),
    (Code.STOPS_OPEN_THREE, "bottom"): (
        "{This} stops an open three on the bottom row, which the opponent could make at {either}.",
        "{This} hindrer tre på stribe med åbne ender i nederste række, som modstanderen kunne "
        "få på {either}.",
        "{This} hindrer tre på rad med åpne ender i nederste rad, som motstanderen kunne få på "
        "{either}.",
        "{This} verhindert einen offenen Dreier in der untersten Zeile, den der Gegner auf "
        "{either} bilden könnte.",
    ),
    (Code.STOPS_DOUBLE_THREAT, ""): (
        "{This} stops the double threat that the opponent could make at {either}.",
        "{This} hindrer den dobbelttrussel, som modstanderen kunne lave på {either}.",
        "{This} hindrer dobbelttrusselen som motstanderen kunne lage på {either}.",
        "{This} verhindert die Doppeldrohung, die der Gegner auf {either} aufstellen könnte.",
    ),
    (Code.STOPS_STACKED_THREATS, ""): (
        "{This} stops the opponent from stacking two threats at {cells} by playing {square}.",
        "{This} hindrer modstanderen i at spille {square} og få to trusler over hinanden på "
        "{cells}.",
        "{This} hindrer motstanderen i å spille {square} og få to trusler over hverandre på "
        "{cells}.",
        "{This} hindert den Gegner daran, mit {square} zwei Drohungen auf {cells} "
        "übereinanderzulegen.",
    ),
    (Code.PAIRING, "win"): (
        "{This} wins by pairing. Answer each move right on top of it: the opponent gets no "
        "line, and you get {line}.",
        "{This} vinder ved pardannelse. Svar lige oven på hvert træk, så får modstanderen "
        "ingen stribe, og du får {line}.",
        "{This} vinner ved pardanning. Svar rett over hvert trekk, så får motstanderen ingen "
        "rekke, og du får {line}.",
        "{This} gewinnt durch Paarbildung. Antworte auf jeden Zug direkt darüber: Der Gegner "
        "bekommt keine Reihe, und du bekommst {line}.",
    ),
    (Code.PAIRING, "win with neighbours"): (
        "{This} wins by pairing. Take the other square of {neighbours}, and answer any other "
        "move right on top of it. You get the line {line}.",
        "{This} vinder ved pardannelse. Tag det andet felt i {neighbours}, og svar lige oven "
        "på alle andre træk. Du får striben {line}.",
        "{This} vinner ved pardanning. Ta det andre feltet i {neighbours}, og svar rett over "
        "alle andre trekk. Du får rekken {line}.",
        "{This} gewinnt durch Paarbildung. Nimm das andere Feld von {neighbours}, und antworte "
        "auf jeden anderen Zug direkt darüber. Du bekommst die Reihe {line}.",
    ),
    (Code.PAIRING, "draw"): (
        "{This} draws by pairing. Answer each move right on top of it: you get {cells}, and "
        "the opponent gets no line.",
        "{This} giver uafgjort ved pardannelse. Svar lige oven på hvert træk, så får du "
        "{cells}, og modstanderen får ingen stribe.",
        "{This} gir uavgjort ved pardanning. Svar rett over hvert trekk, så får du {cells}, og "
        "motstanderen får ingen rekke.",
        "{This} hält durch Paarbildung unentschieden. Antworte auf jeden Zug direkt darüber: Du "
        "bekommst {cells}, und der Gegner bekommt keine Reihe.",
    ),
    (Code.PAIRING, "draw with neighbours"): (
        "{This} draws by pairing. Take the other square of {neighbours}, and answer any other "
        "move right on top of it. The opponent gets no line.",
        "{This} giver uafgjort ved pardannelse. Tag det andet felt i {neighbours}, og svar "
        "lige oven på alle andre træk. Modstanderen får ingen stribe.",
        "{This} gir uavgjort ved pardanning. Ta det andre feltet i {neighbours}, og svar rett "
        "over alle andre trekk. Motstanderen får ingen rekke.",
        "{This} hält durch Paarbildung unentschieden. Nimm das andere Feld von {neighbours}, und "
        "antworte auf jeden anderen Zug direkt darüber. Der Gegner bekommt keine Reihe.",
    ),
    (Code.UNDERCUTS_THREAT, ""): (
        "{This} makes a threat at {cells}, which undercuts the opponent's threat at {square}.",
        "{This} laver en trussel på {cells}, som kommer før modstanderens trussel på {square}.",
        "{This} lager en trussel på {cells}, som kommer før motstanderens trussel på {square}.",
        "{This} stellt eine Drohung auf {cells} auf, die der Drohung des Gegners auf {square} "
        "zuvorkommt.",
    ),
    (Code.ODD_THREAT, ""): (
        "{This} makes a threat at {cells}. Odd rows favour you when the board fills up.",
        "{This} laver en trussel på {cells}. Ulige rækker gavner dig, når brættet fyldes.",
        "{This} lager en trussel på {cells}. Odde rader gagner deg når brettet fylles.",
        "{This} stellt eine Drohung auf {cells} auf. Ungerade Zeilen nützen dir, wenn sich das "
        "Brett füllt.",
    ),
    (Code.EVEN_THREAT, ""): (
        "{This} makes a threat at {cells}. Even rows favour you when the board fills up.",
        "{This} laver en trussel på {cells}. Lige rækker gavner dig, når brættet fyldes.",
        "{This} lager en trussel på {cells}. Partallsrader gagner deg når brettet fylles.",
        "{This} stellt eine Drohung auf {cells} auf. Gerade Zeilen nützen dir, wenn sich das "
        "Brett füllt.",
    ),
    (Code.FORCES_BLOCK, ""): (
        "This threatens to win at {cells}. The opponent must block there, and you get {square}.",
        "Trækket truer med gevinst på {cells}. Modstanderen må blokere der, og du får {square}.",
        "Trekket truer med gevinst på {cells}. Motstanderen må blokkere der, og du får {square}.",
        "Der Zug droht auf {cells} zu gewinnen. Der Gegner muss dort blockieren, und du bekommst "
        "{square}.",
    ),
    (Code.GIVES_UP_COLUMN, ""): (
        "{This} gives up your threat at {cells} on purpose, so that the opponent has to play "
        "there.",
        "{This} opgiver med vilje din trussel på {cells}, så modstanderen må spille der.",
        "{This} gir med vilje opp trusselen din på {cells}, så motstanderen må spille der.",
        "{This} gibt deine Drohung auf {cells} mit Absicht auf, damit der Gegner dort spielen "
        "muss.",
    ),
    (Code.WAITS, "other"): (
        "This stays away from {square}, which would open {cells} for the opponent to win.",
        "Trækket undgår {square}, som ville åbne {cells} for modstanderens gevinst.",
        "Trekket unngår {square}, som ville åpne {cells} for motstanderens gevinst.",
        "Der Zug meidet {square}, das dem Gegner {cells} zum Sieg öffnen würde.",
    ),
    (Code.WAITS, "own"): (
        "This stays away from {square}, which would let the opponent block you at {cells}.",
        "Trækket undgår {square}, som ville lade modstanderen blokere dig på {cells}.",
        "Trekket unngår {square}, som ville la motstanderen blokkere deg på {cells}.",
        "Der Zug meidet {square}, wonach der Gegner dich auf {cells} blockieren könnte.",
    ),
    (Code.TAKES_KEY_SQUARE, ""): (
        "This takes {square} for the line {line}, which wins the game with best play.",
        "Trækket tager {square} til striben {line}, som vinder spillet ved bedste spil.",
        "Trekket tar {square} til rekken {line}, som vinner spillet ved beste spill.",
        "Der Zug nimmt {square} für die Reihe {line}, die bei bestem Spiel gewinnt.",
    ),
    (Code.ZUGZWANG, ""): (
        "This keeps control of zugzwang. With best play the opponent runs out of safe moves "
        "and plays {below}, and you complete {line} at {square}.",
        "Trækket bevarer kontrollen over træktvangen. Ved bedste spil løber modstanderen tør "
        "for sikre træk og spiller {below}, og du fuldender {line} på {square}.",
        "Trekket beholder kontrollen over trekktvangen. Ved beste spill går motstanderen tom "
        "for trygge trekk og spiller {below}, og du fullfører {line} på {square}.",
        "Der Zug behält die Kontrolle über den Zugzwang. Bei bestem Spiel gehen dem Gegner die "
        "sicheren Züge aus, er spielt {below}, und du vollendest {line} auf {square}.",
    ),
    (Code.SPOILS_THREAT, ""): (
        "This spoils the threat that the opponent could make at {square}. After {rival} "
        "instead, the opponent wins with {line}.",
        "Trækket ødelægger den trussel, modstanderen kunne lave på {square}. Spiller du i "
        "stedet {rival}, vinder modstanderen med {line}.",
        "Trekket ødelegger trusselen motstanderen kunne lage på {square}. Spiller du i stedet "
        "{rival}, vinner motstanderen med {line}.",
        "Der Zug vereitelt die Drohung, die der Gegner auf {square} aufstellen könnte. Spielst du "
        "stattdessen {rival}, gewinnt der Gegner mit {line}.",
    ),
    (Code.BREAKS_LINE, ""): (
        "This takes {square} out of the line {line}, with which the opponent wins if you play "
        "{rival} instead.",
        "Trækket tager {square} fra striben {line}, som modstanderen vinder med, hvis du i "
        "stedet spiller {rival}.",
        "Trekket tar {square} fra rekken {line}, som motstanderen vinner med hvis du i stedet "
        "spiller {rival}.",
        "Der Zug nimmt {square} aus der Reihe {line}, mit der der Gegner gewinnt, wenn du "
        "stattdessen {rival} spielst.",
    ),
    (Code.BREAKS_LINE, "later"): (
        "With best play this gains you {square}. If you play {rival} instead, the opponent "
        "gets it and wins with {line}.",
        "Ved bedste spil skaffer trækket dig {square}. Spiller du i stedet {rival}, får "
        "modstanderen feltet og vinder med {line}.",
        "Ved beste spill skaffer trekket deg {square}. Spiller du i stedet {rival}, får "
        "motstanderen feltet og vinner med {line}.",
        "Bei bestem Spiel bringt dir der Zug {square}. Spielst du stattdessen {rival}, bekommt "
        "der Gegner das Feld und gewinnt mit {line}.",
    ),
    (Code.WINNING_LINE, "gain"): (
        "With best play this gains you {square} for the winning line {line}. If you play "
        "{rival} instead, the opponent gets that square.",
        "Ved bedste spil skaffer trækket dig {square} til vinderstriben {line}. Spiller du i "
        "stedet {rival}, får modstanderen feltet.",
        "Ved beste spill skaffer trekket deg {square} til vinnerrekken {line}. Spiller du i "
        "stedet {rival}, får motstanderen feltet.",
        "Bei bestem Spiel bringt dir der Zug {square} für die Gewinnreihe {line}. Spielst du "
        "stattdessen {rival}, bekommt der Gegner das Feld.",
    ),
    (Code.WINNING_LINE, ""): (
        "With best play this leads to the line {line}, which you complete at {square}.",
        "Ved bedste spil fører trækket til striben {line}, som du fuldender på {square}.",
        "Ved beste spill fører trekket til rekken {line}, som du fullfører på {square}.",
        "Bei bestem Spiel führt der Zug zur Reihe {line}, die du auf {square} vollendest.",
    ),
    (Code.WINNING_LINE, "sooner"): (
        "With best play this completes the line {line} at {square}, before {rival} could win.",
        "Ved bedste spil fuldender du striben {line} på {square}, før {rival} kunne vinde.",
        "Ved beste spill fullfører du rekken {line} på {square}, før {rival} kunne ha vunnet.",
        "Bei bestem Spiel vollendest du die Reihe {line} auf {square}, bevor {rival} gewinnen "
        "könnte.",
    ),
    (Code.SPOILS_THREAT, "sooner"): (
        "This spoils the threat that the opponent could make at {square}. After {rival} "
        "instead, the opponent wins sooner, with {line}.",
        "Trækket ødelægger den trussel, modstanderen kunne lave på {square}. Spiller du i "
        "stedet {rival}, vinder modstanderen hurtigere, med {line}.",
        "Trekket ødelegger trusselen motstanderen kunne lage på {square}. Spiller du i stedet "
        "{rival}, vinner motstanderen raskere, med {line}.",
        "Der Zug vereitelt die Drohung, die der Gegner auf {square} aufstellen könnte. Spielst du "
        "stattdessen {rival}, gewinnt der Gegner schneller, mit {line}.",
    ),
    (Code.BREAKS_LINE, "sooner"): (
        "This takes {square} out of the line {line}, with which the opponent wins sooner if "
        "you play {rival} instead.",
        "Trækket tager {square} fra striben {line}, som modstanderen vinder hurtigere med, "
        "hvis du i stedet spiller {rival}.",
        "Trekket tar {square} fra rekken {line}, som motstanderen vinner raskere med hvis du i "
        "stedet spiller {rival}.",
        "Der Zug nimmt {square} aus der Reihe {line}, mit der der Gegner schneller gewinnt, wenn "
        "du stattdessen {rival} spielst.",
    ),
    (Code.DELAYS_LINE, "gain"): (
        "With best play this gains you {square}. If you play {rival} instead, the opponent "
        "gets it and wins sooner, with {line}.",
        "Ved bedste spil skaffer trækket dig {square}. Spiller du i stedet {rival}, får "
        "modstanderen feltet og vinder hurtigere, med {line}.",
        "Ved beste spill skaffer trekket deg {square}. Spiller du i stedet {rival}, får "
        "motstanderen feltet og vinner raskere, med {line}.",
        "Bei bestem Spiel bringt dir der Zug {square}. Spielst du stattdessen {rival}, bekommt "
        "der Gegner das Feld und gewinnt schneller, mit {line}.",
    ),
    (Code.DELAYS_LINE, ""): (
        "This holds off the line {line}. If you play {rival} instead, the opponent wins sooner "
        "by completing it at {square}.",
        "Trækket udskyder striben {line}. Spiller du i stedet {rival}, vinder modstanderen "
        "hurtigere ved at fuldende den på {square}.",
        "Trekket utsetter rekken {line}. Spiller du i stedet {rival}, vinner motstanderen "
        "raskere ved å fullføre den på {square}.",
        "Der Zug hält die Reihe {line} auf. Spielst du stattdessen {rival}, vollendet der Gegner "
        "sie auf {square} und gewinnt schneller.",
    ),
    (Code.BLOCKS_WIN, ""): (
        "This blocks the opponent's win at {cells}.",
        "Trækket blokerer modstanderens gevinst på {cells}.",
        "Trekket blokkerer motstanderens gevinst på {cells}.",
        "Der Zug blockiert den Sieg des Gegners auf {cells}.",
    ),
    (Code.WINS_NOW, ""): (
        "This completes a line and wins.",
        "Trækket fuldender en stribe og vinder.",
        "Trekket fullfører en rekke og vinner.",
        "Der Zug vollendet eine Reihe und gewinnt.",
    ),
    (Code.CENTRE, ""): (
        "A disc in the centre can be part of the most lines.",
        "En brik i midten kan indgå i flest striber.",
        "En brikke i midten kan inngå i flest rekker.",
        "Ein Stein in der Mitte kann zu den meisten Reihen gehören.",
    ),
}
