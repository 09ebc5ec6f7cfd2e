// These are the phrases of Partners, in English, Danish, Norwegian and German.

import { translator } from "../shared/language.js";
import { SHARED } from "../shared/phrases.js";
import { HOME, START, TRACK, fieldOf } from "./notation.js";

const PROMPTS = {
  doChoose: [
    "Get advice at your table, or play here.",
    "Få råd ved dit bord, eller spil her.",
    "Få råd ved bordet ditt, eller spill her.",
    "Hol dir Rat am Tisch, oder spiele hier.",
  ],
  doPawns: [
    "Choose a colour, and tap where its pawns stand.",
    "Vælg en farve, og tryk, hvor dens brikker står.",
    "Velg en farge, og trykk der brikkene står.",
    "Wähle eine Farbe, und tippe, wo ihre Figuren stehen.",
  ],
  doHand: [
    "Tap the four cards that you were dealt.",
    "Tryk på de fire kort, du har fået.",
    "Trykk på de fire kortene du har fått.",
    "Tippe auf die vier Karten, die du bekommen hast.",
  ],
  doGive: [
    "Choose a card to pass to your partner.",
    "Vælg et kort, som du giver til din makker.",
    "Velg et kort som du gir til makkeren din.",
    "Wähle eine Karte für deinen Partner.",
  ],
  doReceive: [
    "Which card did your partner give you?",
    "Hvilket kort fik du af din makker?",
    "Hvilket kort fikk du av makkeren din?",
    "Welche Karte hat dir dein Partner gegeben?",
  ],
  doPlay: [
    "It is your turn. Play a card.",
    "Det er din tur. Spil et kort.",
    "Det er din tur. Spill et kort.",
    "Du bist dran. Spiele eine Karte.",
  ],
  doRecord: [
    "Which card did {player} play?",
    "Hvilket kort spillede {player}?",
    "Hvilket kort spilte {player}?",
    "Welche Karte hat {player} gespielt?",
  ],
  dealing: ["Dealing…", "Der gives kort…", "Kortene deles ut…", "Es wird gegeben…"],
  haveWon: [
    "{0} and {1} have won.",
    "{0} og {1} har vundet.",
    "{0} og {1} har vunnet.",
    "{0} und {1} haben gewonnen.",
  ],
  whichPawn: ["Which move?", "Hvilket træk?", "Hvilket trekk?", "Welcher Zug?"],
  sevenPawn: [
    "Which pawn moves? Steps left: {n}.",
    "Hvilken brik flytter? Skridt tilbage: {n}.",
    "Hvilken brikke flytter? Steg igjen: {n}.",
    "Welche Figur zieht? Übrige Schritte: {n}.",
  ],
  howFar: ["How many steps?", "Hvor mange skridt?", "Hvor mange steg?", "Wie viele Schritte?"],
  swapWhich: [
    "Swap which pawn?",
    "Hvilken brik byttes?",
    "Hvilken brikke byttes?",
    "Welche Figur wird getauscht?",
  ],
  swapWith: ["With which pawn?", "Med hvilken brik?", "Med hvilken brikke?", "Mit welcher Figur?"],
  illegal: [
    "The rules do not allow that.",
    "Det tillader reglerne ikke.",
    "Det tillater ikke reglene.",
    "Das erlauben die Regeln nicht.",
  ],
};

const TABLE = {
  hand: ["Your cards", "Dine kort", "Dine kort", "Deine Karten"],
  cards: ["Cards", "Kort", "Kort", "Karten"],
  card1: ["1 or 14", "1 eller 14", "1 eller 14", "1 oder 14"],
  card4: ["4 back", "4 tilbage", "4 tilbake", "4 zurück"],
  card7: ["7, may be split", "7, kan deles", "7, kan deles", "7, teilbar"],
  card8: ["8 or heart", "8 eller hjerte", "8 eller hjerte", "8 oder Herz"],
  cardK: ["13 or heart", "13 eller hjerte", "13 eller hjerte", "13 oder Herz"],
  cardH: ["Heart", "Hjerte", "Hjerte", "Herz"],
  cardS: ["Swap", "Byt", "Bytt", "Tausch"],
  fold: [
    "No move: discard the cards",
    "Intet træk: smid kortene",
    "Ingen trekk: kast kortene",
    "Kein Zug: Karten abwerfen",
  ],
  home: ["home", "hjemme", "hjemme", "zu Hause"],
  start: ["start", "start", "start", "Start"],
  goal: ["goal {n}", "mål {n}", "mål {n}", "Ziel {n}"],
  field: ["{n} after {owner}", "{n} efter {owner}", "{n} etter {owner}", "{n} nach {owner}"],
  advice: ["Advice", "Råd", "Råd", "Rat"],
  followAdvice: ["Do this", "Gør det", "Gjør det", "So spielen"],
  but: ["But:", "Men:", "Men:", "Aber:"],
  chance: [
    "Your team's chance is an estimated {n}.",
    "Dit holds chance skønnes til {n}.",
    "Lagets sjanse anslås til {n}.",
    "Die Chance deines Teams wird auf {n} geschätzt.",
  ],
  latest: ["Latest moves", "Seneste træk", "Siste trekk", "Letzte Züge"],
};

const SETTINGS = {
  play: ["Play", "Spil", "Spill", "Spielen"],
  pawns: ["Set pawns", "Stil brikker", "Sett brikker", "Figuren setzen"],
  pawn: ["Pawn {n}", "Brik {n}", "Brikke {n}", "Figur {n}"],
  save: ["Done", "Færdig", "Ferdig", "Fertig"],
  dealer: ["Dealer", "Kortgiver", "Giver", "Geber"],
  deal: ["The dealer's round", "Giverens runde", "Giverens runde", "Runde des Gebers"],
  yourColour: ["Your colour", "Din farve", "Din farge", "Deine Farbe"],
  computers: ["Computers", "Computere", "Datamaskiner", "Computer"],
  atTable: ["At a real table", "Ved et rigtigt bord", "Ved et ekte bord", "Am echten Tisch"],
  withComputers: [
    "With three computers",
    "Med tre computere",
    "Med tre datamaskiner",
    "Mit drei Computern",
  ],
  thisGame: ["This game", "Dette spil", "Dette spillet", "Dieses Spiel"],
  showAdvice: ["Show advice", "Vis råd", "Vis råd", "Rat zeigen"],
  dealAgain: [
    "Enter a new hand",
    "Indtast en ny hånd",
    "Legg inn en ny hånd",
    "Neue Karten eingeben",
  ],
};

const RULES = {
  rulesGoal: [
    "Red and Green play against Yellow and Blue. The team that first brings its eight pawns round the board and into the goals wins.",
    "Rød og Grøn spiller mod Gul og Blå. Det hold, der først får sine otte brikker rundt om brættet og i mål, vinder.",
    "Rød og Grønn spiller mot Gul og Blå. Laget som først får sine åtte brikker rundt brettet og i mål, vinner.",
    "Rot und Grün spielen gegen Gelb und Blau. Es gewinnt das Team, das zuerst seine acht Figuren um das Brett und ins Ziel bringt.",
  ],
  rulesRound: [
    "Each player gets four cards and passes one to their partner. Then they play one card in turn. Whoever cannot play discards their hand.",
    "Hver spiller får fire kort og giver ét til sin makker. Så spiller man ét kort på skift. Kan man ikke spille, smider man sine kort.",
    "Hver spiller får fire kort og gir ett til makkeren. Så spiller man ett kort etter tur. Kan man ikke spille, kaster man kortene.",
    "Jeder bekommt vier Karten und gibt eine dem Partner. Dann spielt man reihum eine Karte. Wer nicht spielen kann, wirft seine Karten ab.",
  ],
  rulesCards: [
    "♥ brings a pawn out. A number moves one forward, but −4 goes back, and a 7 may be split. ⇄ swaps two pawns.",
    "♥ sætter en brik ud. Et tal flytter en brik frem, men −4 går tilbage, og en 7'er må deles. ⇄ bytter to brikker.",
    "♥ setter ut en brikke. Et tall flytter en brikke fram, men −4 går tilbake, og en sjuer kan deles. ⇄ bytter to brikker.",
    "♥ bringt eine Figur heraus. Eine Zahl zieht vor, aber −4 zieht zurück, und eine 7 darf geteilt werden. ⇄ tauscht zwei Figuren.",
  ],
  rulesPawns: [
    "A pawn that lands on a lone pawn sends it home, but goes home itself if it lands on a stack. No other colour may pass a pawn on its start.",
    "En brik, der lander på en enlig brik, slår den hjem, men ryger selv hjem, hvis den lander på en stak. Ingen anden farve må passere en brik på dens startfelt.",
    "En brikke som lander på en enslig brikke, slår den hjem, men må selv hjem hvis den lander på en stabel. Ingen annen farge kan passere en brikke på startfeltet.",
    "Wer auf einer einzelnen Figur landet, schickt sie nach Hause, muss aber selbst nach Hause, wenn dort ein Stapel steht. An einer Figur auf ihrem Start kommt keine andere Farbe vorbei.",
  ],
};

export const PHRASES = { ...SHARED, ...PROMPTS, ...TABLE, ...SETTINGS, ...RULES };
export const say = translator(PHRASES);

/** Name a place as the board does, where fields count from the nearest start before them. */
export function placeInWords(colour, place) {
  if (place === HOME) return say("home");
  if (place === START) return say("start");
  if (place > TRACK) return say("goal", { n: place - TRACK });
  const { owner, n } = fieldOf(colour, place);
  return say("field", { owner: say(owner), n });
}
