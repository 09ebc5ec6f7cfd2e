// The state is written into the URL and read from it.

import { say } from "../shared/language.js";
import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { whole } from "../shared/store.js";
import { about } from "./answers.js";
import { COLOURS, handsOf, NEW_GAME, withHands } from "./notation.js";

/** The computers' cards are written as unknown, and again in a form that nobody reads by chance. */
function concealed(position, player) {
  const hands = handsOf(position);
  const seen = hands.map((hand, seat) =>
    COLOURS[seat] === player ? hand : hand.replace(/[^eu.]/g, "X"),
  );
  return { position: withHands(position, seen), hidden: btoa(hands).replaceAll("=", "") };
}

function revealed(position, hidden) {
  try {
    return hidden ? withHands(position, atob(hidden).split(",")) : position;
  } catch {
    throw new Refusal({ detail: say("damagedLink") });
  }
}

export const toLink = ({ position, player, level, seed, advises }) => ({
  game: "partners",
  position,
  player,
  ...(level && { level, seed, ...concealed(position, player) }),
  ...(!advises && { advice: "off" }),
});

export const blank = (link) => ({
  position: NEW_GAME,
  player: COLOURS.find((colour) => colour === link.get("player")) ?? "red",
  level: whole(link.get("level"), 10),
  seed: link.has("seed") ? whole(link.get("seed"), Number.MAX_SAFE_INTEGER) : randomSeed(),
  advises: link.get("advice") !== "off",
  tab: "menu",
  entry: {},
  log: [],
  later: [],
  beforeTaps: [],
});

export async function fromLink(link) {
  if (!link.has("position")) return blank(link);
  const written = revealed(link.get("position"), link.get("hidden"));
  const { position } = await ask("position", about(written));
  return { ...blank(link), position, tab: "play" };
}
