// These phrases name the variants, give their rules, and tell a player what to do.

export const VARIANTS = {
  "five-in-a-row": ["Five-in-a-Row", "Fem på stribe", "Fem på rad", "Fünf gewinnt"],
  popout: ["PopOut", "PopOut", "PopOut", "PopOut"],
  pop10: ["Pop 10", "Pop 10", "Pop 10", "Pop 10"],
  powerup: ["Power Up", "Power Up", "Power Up", "Power Up"],
  variantLegend: [
    "Each button has its result with best play, counted in both players' moves. ≈ marks an estimate from −1 (losing) to +1 (winning), which is not proved.",
    "Hver knap viser sit resultat ved bedste spil, talt i begge spilleres træk. ≈ viser et skøn fra −1 (taber) til +1 (vinder), som ikke er bevist.",
    "Hver knapp viser resultatet ved beste spill, talt i begge spilleres trekk. ≈ viser et anslag fra −1 (taper) til +1 (vinner), som ikke er bevist.",
    "Jede Taste zeigt ihr Ergebnis bei bestem Spiel, gezählt in Zügen beider Spieler. ≈ zeigt eine Schätzung von −1 (verliert) bis +1 (gewinnt), die nicht bewiesen ist.",
  ],

  "five-in-a-rowRules": [
    "Take turns to drop a disc. The first with five in a row wins. If the outer columns start full, their discs count in rows too.",
    "Læg på skift en brik. Den første med fem på stribe vinder. Er de yderste kolonner fyldt fra start, tæller deres brikker også med.",
    "Slipp en brikke etter tur. Den første med fem på rad vinner. Er de ytterste kolonnene fulle fra start, teller brikkene der også med.",
    "Werft abwechselnd einen Stein. Wer zuerst fünf in einer Reihe hat, gewinnt. Sind die äußeren Spalten von Anfang an voll, zählen ihre Steine mit.",
  ],
  prefill: ["Outer columns", "Yderste kolonner", "Ytterste kolonner", "Äußere Spalten"],
  none: ["Empty", "Tomme", "Tomme", "Leer"],
  ry: [
    "Full: red lowest on the left, yellow on the right",
    "Fyldt: rød nederst til venstre, gul til højre",
    "Fulle: rød nederst til venstre, gul til høyre",
    "Voll: links Rot unten, rechts Gelb",
  ],
  yr: [
    "Full: yellow lowest on the left, red on the right",
    "Fyldt: gul nederst til venstre, rød til højre",
    "Fulle: gul nederst til venstre, rød til høyre",
    "Voll: links Gelb unten, rechts Rot",
  ],
  rr: [
    "Full: red lowest in both",
    "Fyldt: rød nederst i begge",
    "Fulle: rød nederst i begge",
    "Voll: in beiden Rot unten",
  ],
  yy: [
    "Full: yellow lowest in both",
    "Fyldt: gul nederst i begge",
    "Fulle: gul nederst i begge",
    "Voll: in beiden Gelb unten",
  ],

  popoutRules: [
    "Drop a disc, or pop one of your own out of the bottom row, so that the column falls. Four in a row wins, and if both get four, the mover does. The same position three times is a draw, and on a full board you may declare one.",
    "Læg en brik, eller tag en af dine egne ud af nederste række, så kolonnen falder ned. Fire på stribe vinder, og får begge fire, vinder den, der trak. Samme stilling tre gange er uafgjort, og på et fuldt bræt må du erklære uafgjort.",
    "Slipp en brikke, eller ta en av dine egne ut av nederste rad, så kolonnen faller ned. Fire på rad vinner, og får begge fire, vinner den som trakk. Samme stilling tre ganger er uavgjort, og på et fullt brett kan du erklære uavgjort.",
    "Wirf einen Stein, oder nimm einen eigenen aus der untersten Zeile, sodass die Spalte nachrutscht. Vier in einer Reihe gewinnen, und haben beide vier, gewinnt, wer gezogen hat. Dreimal dieselbe Stellung ist remis, und bei vollem Brett darfst du Remis erklären.",
  ],
  popoutDo: [
    "Drop a disc, or pop one of yours with ▼.",
    "Læg en brik, eller tag en af dine ud med ▼.",
    "Slipp en brikke, eller ta ut en av dine med ▼.",
    "Wirf einen Stein, oder nimm mit ▼ einen eigenen heraus.",
  ],
  pop: ["Pop {n}", "Ud {n}", "Ut {n}", "Raus {n}"],
  q: ["Declare a draw", "Erklær uafgjort", "Erklær uavgjort", "Remis erklären"],

  pop10Rules: [
    "First fill the board, one row at a time. Then pop your own bottom discs. If the disc was part of four in a row, keep it and move again. If not, drop it back in, and the turn ends. The first to keep ten wins.",
    "Fyld først brættet, én række ad gangen. Tag så dine egne brikker ud af bunden. Var brikken med i fire på stribe, beholder du den og trækker igen. Ellers lægger du den tilbage, og turen er slut. Den første med ti brikker vinder.",
    "Fyll først brettet, én rad om gangen. Ta så dine egne brikker ut av bunnen. Var brikken med i fire på rad, beholder du den og trekker igjen. Ellers slipper du den tilbake, og turen er over. Den første med ti brikker vinner.",
    "Füllt zuerst das Brett, Zeile für Zeile. Nimm dann eigene Steine unten heraus. Gehörte der Stein zu einer Viererreihe, behältst du ihn und ziehst noch einmal. Sonst wirfst du ihn zurück, und dein Zug endet. Wer zuerst zehn behält, gewinnt.",
  ],
  doFill: [
    "Drop a disc in the lowest row that has room.",
    "Læg en brik i den nederste række med plads.",
    "Slipp en brikke i den nederste raden med plass.",
    "Wirf einen Stein in die unterste Zeile mit Platz.",
  ],
  doPop: [
    "Pop one of your bottom discs with ▼.",
    "Tag en af dine nederste brikker ud med ▼.",
    "Ta ut en av dine nederste brikker med ▼.",
    "Nimm mit ▼ einen deiner untersten Steine heraus.",
  ],
  doReturn: [
    "That disc was in no line, so you do not keep it. Choose a column to drop it back in.",
    "Brikken var ikke med i en stribe, så du beholder den ikke. Vælg en kolonne at lægge den tilbage i.",
    "Brikken var ikke med i en rekke, så du beholder den ikke. Velg en kolonne å slippe den tilbake i.",
    "Der Stein gehörte zu keiner Reihe, also behältst du ihn nicht. Wähle die Spalte, in die er zurückkommt.",
  ],
  doPass: [
    "You have no bottom disc, so you must pass.",
    "Du har ingen brik i bunden, så du må melde pas.",
    "Du har ingen brikke i bunnen, så du må si pass.",
    "Du hast unten keinen Stein, also musst du passen.",
  ],
  p: ["Pass", "Pas", "Pass", "Passen"],
  kept: [
    "Kept: red {red}, yellow {yellow}",
    "Beholdt: rød {red}, gul {yellow}",
    "Beholdt: rød {red}, gul {yellow}",
    "Behalten: Rot {red}, Gelb {yellow}",
  ],

  powerupRules: [
    "Four in a row wins. Each player also has four power discs, to use once each. The board shows what one will do before you play it.",
    "Fire på stribe vinder. Hver spiller har også fire specialbrikker, som kan bruges én gang hver. Brættet viser, hvad en brik vil gøre, før du spiller den.",
    "Fire på rad vinner. Hver spiller har også fire spesialbrikker, som kan brukes én gang hver. Brettet viser hva en brikke vil gjøre, før du spiller den.",
    "Vier in einer Reihe gewinnen. Jeder hat außerdem vier Spezialsteine, die je einmal gelten. Das Brett zeigt, was einer bewirkt, bevor du ihn spielst.",
  ],
  powerupDo: [
    "Drop a disc, or choose a power disc below.",
    "Læg en brik, eller vælg en specialbrik nedenfor.",
    "Slipp en brikke, eller velg en spesialbrikke nedenfor.",
    "Wirf einen Stein, oder wähle unten einen Spezialstein.",
  ],
  powersLeft: [
    "Power discs left",
    "Specialbrikker tilbage",
    "Spesialbrikker igjen",
    "Übrige Spezialsteine",
  ],
  v: ["Anvil", "Ambolt", "Ambolt", "Amboss"],
  m: ["Bomb", "Bombe", "Bombe", "Bombe"],
  w: ["Wall", "Mur", "Mur", "Mauer"],
  x: ["Double", "Dobbelt", "Dobbel", "Doppel"],
  vDoes: [
    "Drop the anvil on other discs. It clears their column.",
    "Læg ambolten oven på andre brikker. Den tømmer deres kolonne.",
    "Slipp ambolten oppå andre brikker. Den tømmer kolonnen.",
    "Wirf den Amboss auf andere Steine. Er leert ihre Spalte.",
  ],
  mDoes: [
    "Drop the bomb in a column. It lets you pop one of the opponent's bottom discs.",
    "Læg bomben i en kolonne. Så tager du en af modstanderens nederste brikker ud.",
    "Slipp bomben i en kolonne. Så tar du ut en av motstanderens nederste brikker.",
    "Wirf die Bombe in eine Spalte. Dann nimmst du einen der untersten Steine des Gegners heraus.",
  ],
  wDoes: [
    "Drop the wall in a column. It gives you a second disc, which must not win.",
    "Læg muren i en kolonne. Den giver dig en ekstra brik, som ikke må vinde.",
    "Slipp muren i en kolonne. Den gir deg en ekstra brikke, som ikke kan vinne.",
    "Wirf die Mauer in eine Spalte. Sie gibt dir einen zweiten Stein, der nicht gewinnen darf.",
  ],
  xDoes: [
    "Drop the double disc in a column. It gives you a second disc, which may win.",
    "Læg dobbeltbrikken i en kolonne. Den giver dig en ekstra brik, som gerne må vinde.",
    "Slipp dobbeltbrikken i en kolonne. Den gir deg en ekstra brikke, som kan vinne.",
    "Wirf den Doppelstein in eine Spalte. Er gibt dir einen zweiten Stein, der gewinnen darf.",
  ],
  doSecondDisc: [
    "Now choose a column for the second disc.",
    "Vælg nu en kolonne til den ekstra brik.",
    "Velg nå en kolonne for den ekstra brikken.",
    "Wähle nun eine Spalte für den zweiten Stein.",
  ],
  doBombPop: [
    "Now pop one of the opponent's bottom discs with ▼.",
    "Tag nu en af modstanderens nederste brikker ud med ▼.",
    "Ta nå ut en av motstanderens nederste brikker med ▼.",
    "Nimm nun mit ▼ einen der untersten Steine des Gegners heraus.",
  ],
};
