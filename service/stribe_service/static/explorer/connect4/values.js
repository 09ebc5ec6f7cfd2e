// Values and moves are put in a few words here, and values in bars. An estimate starts with ≈.

import { html } from "../shared/html.js";
import { decimal, percent, say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { effectOf, POWERS, signsOf } from "./rules.js";
import { startsWith } from "./tree.js";

const OUTCOMES = ["win", "draw", "loss"];

/**
 * Describe a value in one or two parts. The classic game counts the winner's moves, and a variant
 * those of both. An unproved value is its estimate, by which the service ranks the moves.
 */
export function valueInParts({ outcome, exact, plies_to_end: plies, estimate }) {
  if (outcome === "unknown")
    return [estimate === undefined ? "?" : `≈${decimal(estimate, 1, "exceptZero")}`];
  if (outcome === "draw" || !exact) return [say(outcome)];
  return [say(outcome), say("inMoves", { n: state.setup.game ? plies : Math.ceil(plies / 2) })];
}

export const valueInWords = (value) => valueInParts(value).join(" ");

/** Describe an unproved value. The likeliest outcome takes up what the rounding leaves over. */
export function estimateInWords(value) {
  const { chances } = value;
  if (!chances) return `${say("unproved")} ${valueInWords(value)}`;
  const [likeliest, ...others] = OUTCOMES.toSorted((a, b) => chances[b] - chances[a]);
  const rounded = (name) => chances[name] && Math.max(Math.round(chances[name] * 100), 1) / 100;
  const share = (name) =>
    name === likeliest ? 1 - rounded(others[0]) - rounded(others[1]) : rounded(name);
  const shares = OUTCOMES.map((name) => `${say(name)} ${percent(share(name))}`);
  return `${say("unproved")} ${shares.join(", ")}`;
}

/** Draw the shares of a win, a draw and a loss. The bar is empty if they are not known. */
export function OutcomeBar({ value }) {
  const shares = value?.chances ?? { [value?.outcome]: 1 };
  return html`<span class="outcomes">
    ${OUTCOMES.map((name) => html`<span class=${name} style=${{ width: `${(shares[name] ?? 0) * 100}%` }} />`)}
  </span>`;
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
