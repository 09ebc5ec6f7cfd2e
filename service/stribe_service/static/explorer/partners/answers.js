// These are the questions that the page asks about its state.

import { query } from "../shared/queries.js";
import { state } from "../shared/store.js";
import { cardOf } from "./notation.js";

const COMPUTERS_SAMPLES = 200;

export const about = (position, more) => ({ game: "partners", position, ...more });

export const facts = () =>
  query("position", about(state.position, { describe_possible: true })).answer;

export const isOwnTurn = () => facts()?.phase !== "deal" && facts()?.to_move === state.player;
export const movesWith = (card) => facts()?.moves.filter(({ move }) => cardOf(move) === card) ?? [];

export function advice() {
  const isWanted = state.advises && state.tab === "play" && !state.later.length && isOwnTurn();
  return isWanted && query("hint", about(state.position));
}

export function computersMove() {
  const { position, level, seed } = state;
  return query("hint", about(position, { level, seed, samples: COMPUTERS_SAMPLES })).answer?.move;
}

export const nextDeal = () => query("deal", about(state.position, { seed: state.seed })).answer;

/** Return a move of the log in words. */
export const reportOf = ({ position, move }) =>
  query("position", about(position, { moves: move })).answer?.last_move_text;
