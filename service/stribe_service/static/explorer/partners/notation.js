// This is what the page must know of the notation of Partners. The service judges every move.

export const COLOURS = ["red", "yellow", "green", "blue"];
export const CARDS = [..."123456789TQKHS"];
export const HEARTS = "H8K";
export const [HOME, START, QUARTER, TRACK, INNERMOST] = [-1, 0, 14, 56, 60];
export const NEW_GAME = "h-h-h-h_r_e-e-e-e"; // It names no dealer.

export const colourAfter = (colour, seats) => COLOURS.at((COLOURS.indexOf(colour) + seats) % 4);
export const isOnTrack = (place) => place > START && place <= TRACK;

/** Return whose quarter a track field is in, and its number there from 1 to 14. */
export const fieldOf = (colour, place) => ({
  owner: colourAfter(colour, Math.floor((place - 1) / QUARTER)),
  n: ((place - 1) % QUARTER) + 1,
});

/** Return each colour's four places, with those at home. */
export const pawnsOf = ({ state }) =>
  Object.fromEntries(
    COLOURS.map((c) => [c, [...state.pawns[c], HOME, HOME, HOME, HOME].slice(0, 4)]),
  );

/** Return the position with other pawns, and with the same turn and cards. */
export function withPawns(position, pawns) {
  const written = COLOURS.map((c) => pawns[c].filter((place) => place !== HOME).join(".") || "h");
  return position.replace(/^[^_]*/, written.join("-"));
}

export const handsOf = (position) => position.split("_")[2]?.split("-") ?? [];
export const withHands = (position, hands) =>
  position.split("_").toSpliced(2, 1, hands.join("-")).join("_");

/** Return the position with the same pawns, and with these hands, this turn and any dealer. */
export function inRound(position, hands, { turn, dealer, deal }) {
  const written = [position.split("_")[0], turn[0], hands.map((hand) => hand || "e").join("-")];
  return [...written, ...(dealer ? [dealer[0] + deal] : [])].join("_");
}

/** Return the position with the same pawns, just before this dealer's deal. */
export const beforeDeal = (position, dealer, deal) =>
  inRound(position, ["", "", "", ""], { turn: colourAfter(dealer ?? "blue", 1), dealer, deal });

export const stepsLeft = (parts) => parts.reduce((left, { steps = 0 }) => left - steps, 7);

export const isGift = (move) => move.startsWith("give-");
export const cardOf = (move) => (isGift(move) ? move.at(-1) : move[0]);

/** Write a play from its parts, each a pawn's `colour` and `place`, and for a 7 its `steps`. */
export function writePlay(card, parts) {
  const written = ({ colour, place, steps }) =>
    `${colour[0]}${place === HOME ? "h" : place}${steps ? `f${steps}` : ""}`;
  return [card, ...parts.map(written)].join("-");
}

/** Return the way that each pawn of a move goes. */
export const journeysOf = ({ events }) =>
  events
    .filter(({ kind }) => ["entered", "moved", "swapped"].includes(kind))
    .map(({ colour, origin, target }) => ({ colour, place: origin ?? HOME, target }));
