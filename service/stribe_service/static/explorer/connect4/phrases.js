// These are the explorer's phrases, in English, Danish, Norwegian and German.

import { translator } from "../shared/language.js";
import { SHARED } from "../shared/phrases.js";
import { VARIANTS } from "./variant-phrases.js";

const BOARD = {
  board: ["Board", "Bræt", "Brett", "Brett"],
  column: ["Column {n}", "Kolonne {n}", "Kolonne {n}", "Spalte {n}"],
  empty: ["empty", "tom", "tom", "leer"],
  toMove: [
    "{player} to move",
    "{player} skal trække",
    "{player} skal trekke",
    "{player} ist am Zug",
  ],
  hasWon: [
    "{player} has won",
    "{player} har vundet",
    "{player} har vunnet",
    "{player} hat gewonnen",
  ],
  drawn: [
    "The game is drawn",
    "Spillet er uafgjort",
    "Spillet er uavgjort",
    "Das Spiel endet remis",
  ],
  win: ["win", "sejr", "seier", "Sieg"],
  draw: ["draw", "remis", "remis", "Remis"],
  loss: ["loss", "tab", "tap", "Verlust"],
  winIn: ["win in {n}", "sejr om {n}", "seier om {n}", "Sieg in {n}"],
  lossIn: ["loss in {n}", "tab om {n}", "tap om {n}", "Verlust in {n}"],
  unproved: ["Estimate:", "Skøn:", "Anslag:", "Schätzung:"],
  values: ["Values", "Værdier", "Verdier", "Werte"],
  legend: [
    "Above each column is its result with best play, counted in the winner's moves. ≈ marks an estimated chance of winning, which is not proved. A dashed mark is a square that would win.",
    "Over hver kolonne står dens resultat ved bedste spil, talt i vinderens træk. ≈ viser en anslået vinderchance, som ikke er bevist. Et stiplet mærke er et felt, der ville vinde.",
    "Over hver kolonne står resultatet ved beste spill, talt i vinnerens trekk. ≈ viser en anslått vinnersjanse, som ikke er bevist. Et stiplet merke er et felt som ville vinne.",
    "Über jeder Spalte steht ihr Ergebnis bei bestem Spiel, gezählt in Zügen des Siegers. ≈ zeigt eine geschätzte Gewinnchance, die nicht bewiesen ist. Ein gestricheltes Zeichen ist ein Feld, das gewinnen würde.",
  ],
  searchLonger: ["Search longer", "Søg længere", "Søk lenger", "Länger suchen"],
  connect4Rules: [
    "Take turns to drop a disc in a column. The first with {n} in a row wins: across, upward or diagonally.",
    "Læg på skift en brik i en kolonne. Den første med {n} på stribe vinder: vandret, lodret eller på skrå.",
    "Slipp en brikke i en kolonne etter tur. Den første med {n} på rad vinner: vannrett, loddrett eller på skrå.",
    "Werft abwechselnd einen Stein in eine Spalte. Wer zuerst {n} in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal.",
  ],
};

const MOVES = {
  toStart: ["First position", "Første stilling", "Første stilling", "Erste Stellung"],
  back: ["Previous move", "Forrige træk", "Forrige trekk", "Voriger Zug"],
  forward: ["Next move", "Næste træk", "Neste trekk", "Nächster Zug"],
  toEnd: ["Last position", "Sidste stilling", "Siste stilling", "Letzte Stellung"],
  moves: ["Moves", "Træk", "Trekk", "Züge"],
  noMoves: ["No moves yet.", "Ingen træk endnu.", "Ingen trekk ennå.", "Noch keine Züge."],
  mainLine: ["Main line", "Hovedvariant", "Hovedvariant", "Hauptvariante"],
  variation: ["Variation", "Variant", "Variant", "Variante"],
};

const COACH = {
  hint: ["Hint", "Tip", "Tips", "Tipp"],
  playColumn: ["Play column {n}.", "Spil kolonne {n}.", "Spill kolonne {n}.", "Spiele Spalte {n}."],
  avoid: ["Avoid {n}:", "Undgå {n}:", "Unngå {n}:", "Meide {n}:"],
  playHint: ["Play this move", "Spil dette træk", "Spill dette trekket", "Diesen Zug spielen"],
  bestPlay: ["Show best play", "Vis bedste spil", "Vis beste spill", "Bestes Spiel zeigen"],
  refutation: [
    "Show the refutation",
    "Vis gendrivelsen",
    "Vis gjendrivelsen",
    "Widerlegung zeigen",
  ],
  betterMove: [
    "Show a better move",
    "Vis et bedre træk",
    "Vis et bedre trekk",
    "Besseren Zug zeigen",
  ],
  review: ["Review", "Gennemgå", "Gjennomgå", "Auswerten"],
  graph: [
    "Who leads after each move",
    "Hvem der fører efter hvert træk",
    "Hvem som leder etter hvert trekk",
    "Wer nach jedem Zug führt",
  ],
  best: ["best", "bedst", "best", "bester Zug"],
  inaccuracy: ["inaccuracy", "unøjagtighed", "unøyaktighet", "Ungenauigkeit"],
  mistake: ["mistake", "fejl", "feil", "Fehler"],
  blunder: ["blunder", "grov fejl", "tabbe", "grober Fehler"],
  unknown: ["not proved", "ikke bevist", "ikke bevist", "nicht bewiesen"],
  likely: ["estimate: {verdict}", "skøn: {verdict}", "anslag: {verdict}", "Schätzung: {verdict}"],
  orderUnknown: [
    "The game starts from a position whose move order is unknown, so only later moves can be reviewed.",
    "Spillet begynder i en stilling, hvor trækkenes rækkefølge er ukendt, så kun senere træk kan gennemgås.",
    "Spillet begynner i en stilling der trekkenes rekkefølge er ukjent, så bare senere trekk kan gjennomgås.",
    "Das Spiel beginnt in einer Stellung mit unbekannter Zugfolge, daher lassen sich nur spätere Züge auswerten.",
  ],
  puzzles: ["Puzzles", "Opgaver", "Oppgaver", "Aufgaben"],
  newPuzzle: ["New puzzle", "Ny opgave", "Ny oppgave", "Neue Aufgabe"],
  difficulty: ["Difficulty", "Sværhedsgrad", "Vanskegrad", "Schwierigkeit"],
  puzzleTask: [
    "{player} wins in {n} moves. Find them.",
    "{player} vinder på {n} træk. Find dem.",
    "{player} vinner på {n} trekk. Finn dem.",
    "{player} gewinnt in {n} Zügen. Finde sie.",
  ],
  correct: ["Right. Go on.", "Rigtigt. Fortsæt.", "Riktig. Fortsett.", "Richtig. Weiter so."],
  solved: ["Solved!", "Løst!", "Løst!", "Gelöst!"],
  wrong: [
    "That is not the solution.",
    "Det er ikke løsningen.",
    "Det er ikke løsningen.",
    "Das ist nicht die Lösung.",
  ],
};

const SETTINGS = {
  computer: ["Computer", "Computer", "Datamaskin", "Computer"],
  computerPlays: ["It plays", "Den spiller", "Den spiller", "Er spielt"],
  nobody: ["Off", "Fra", "Av", "Aus"],
  inARow: ["In a row", "På stribe", "På rad", "In einer Reihe"],
  showValues: ["Show values", "Vis værdier", "Vis verdier", "Werte zeigen"],
  paste: [
    "Paste moves or a grid",
    "Indsæt træk eller et bræt",
    "Lim inn trekk eller et brett",
    "Züge oder ein Brett einfügen",
  ],
  load: ["Load", "Indlæs", "Last inn", "Laden"],
  fromZero: [
    "Columns count from 0",
    "Kolonner tælles fra 0",
    "Kolonner telles fra 0",
    "Spalten zählen ab 0",
  ],
  gridTurn: ["Turn in a grid", "Tur i et bræt", "Tur i et brett", "Am Zug im Brett"],
  share: ["Share", "Del", "Del", "Teilen"],
  copyLink: ["Copy link", "Kopiér link", "Kopier lenke", "Link kopieren"],
  copyCurl: ["Copy curl call", "Kopiér curl-kald", "Kopier curl-kall", "curl kopieren"],
  copyThis: ["Copy this:", "Kopiér dette:", "Kopier dette:", "Kopiere dies:"],
  copied: ["Copied.", "Kopieret.", "Kopiert.", "Kopiert."],
  keys: [
    "Keys: digits play, ← and → step, U undoes, H gives a hint.",
    "Taster: cifre spiller, ← og → bladrer, U fortryder, H giver et tip.",
    "Taster: sifre spiller, ← og → blar, U angrer, H gir et tips.",
    "Tasten: Ziffern spielen, ← und → blättern, U nimmt zurück, H gibt einen Tipp.",
  ],
};

export const PHRASES = { ...SHARED, ...BOARD, ...MOVES, ...COACH, ...SETTINGS, ...VARIANTS };
export const say = translator(PHRASES);
