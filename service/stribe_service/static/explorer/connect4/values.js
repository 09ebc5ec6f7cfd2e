// Values and moves are put in a few words here. An estimate always starts with ≈.

import { percent, say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { effectOf, POWERS, signsOf } from "./rules.js";
import { startsWith } from "./tree.js";

/** Describe a value. The classic game counts the winner's moves, and a variant those of both. */
export function valueInWords({ outcome, exact, plies_to_end: plies, estimate, chances }) {
  if (chances) return `≈${percent(chances.win)}`;
  if (outcome === "unknown") {
    const format = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "negative" };
    return estimate === undefined ? "?" : `≈${estimate.toLocaleString(state.lang, format)}`;
  }
  if (outcome === "draw" || !exact) return say(outcome);
  return say(`${outcome}In`, { n: state.setup.game ? plies : Math.ceil(plies / 2) });
}

export const moveOf = (value) => String(value.column ?? value.move);

/** Return the value of the best move that starts with these signs. */
export const bestFrom = (analysis, signs) =>
  analysis?.moves.find((each) => startsWith(signsOf(state.setup, moveOf(each)), signs));

/** Name a move for the move list. */
export function moveInWords(move) {
  if (move === "p" || move === "q") return say(move);
  const { drops, pop } = effectOf(state.setup, move);
  const parts = [drops.join("+"), pop && say("pop", { n: pop })].filter(Boolean);
  return POWERS.includes(move[0])
    ? `${say(move[0])} ${parts.join(", ")}`
    : parts.reverse().join(" → ");
}
