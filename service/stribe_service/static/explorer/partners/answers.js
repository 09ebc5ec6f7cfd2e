// These are the questions that the page asks about its state.

import { query } from "../shared/queries.js";
import { state } from "../shared/store.js";

const COMPUTERS_SAMPLES = 200;

export const about = (position, more) => ({ game: "partners", position, ...more });

const factsOf = (position) =>
  query("position", about(position, { describe_possible: true })).answer;

export const facts = () => factsOf(state.position);
export const isOwnTurn = () => facts()?.phase !== "deal" && facts()?.to_move === state.player;

export function advice() {
  const isWanted = state.advises && state.tab === "play" && isOwnTurn();
  return isWanted && query("hint", about(state.position));
}

export function computersMove() {
  const { position, level, seed } = state;
  return query("hint", about(position, { level, seed, samples: COMPUTERS_SAMPLES })).answer?.move;
}

export const nextDeal = () => query("deal", about(state.position, { seed: state.seed })).answer;

/** Return the latest moves, newest first, each with its `colour`, `text` and `events`. */
export const recentMoves = () =>
  state.log
    .map(({ colour, position, move }) => ({
      colour,
      ...factsOf(position)?.moves.find((m) => m.move === move),
    }))
    .filter(({ move }) => move);
