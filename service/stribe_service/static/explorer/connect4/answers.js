// These are the questions that the page asks about its state.

import { query } from "../shared/queries.js";
import { draft, state } from "../shared/store.js";
import { moverAfter, question } from "./rules.js";
import { isAtEnd } from "./tree.js";

// A quick look is shown at once, and each longer search replaces the one before.
const SEARCH_MS = [200, 2500];
const LONGER_MS = 20_000;
const REPLY_MS = 500;
const REVIEW_MS = 5000;

export const catalog = () => query("games", { lang: undefined }).answer;
const allowed = (ms) => Math.min(ms, catalog().limits.max_time_limit_ms);
const about = (moves, more) => ({ ...question(state.setup, moves), ...more });

export const factsAfter = (moves) => query("position", about(moves));

export const facts = () => factsAfter(state.path).answer;

export function isComputersTurn() {
  if (!state.level || state.puzzle || facts()?.to_move !== state.side) return false;
  return state.mayReply || isAtEnd(state);
}

export function computersMove() {
  if (!catalog()) return undefined;
  const options = { level: state.level, seed: state.seed, evaluate: false };
  const { answer } = query(
    "hint",
    about(state.path, { ...options, time_limit_ms: allowed(REPLY_MS) }),
  );
  return answer && String(answer.column ?? answer.move);
}

/** Return the best analysis so far as `answer`, and whether a search `isRunning`. */
export function analysis() {
  const isWanted = state.values && !state.puzzle && facts()?.to_move && !isComputersTurn();
  let answer;
  for (const ms of isWanted && catalog()
    ? [...SEARCH_MS, ...(draft.longer ? [LONGER_MS] : [])]
    : []) {
    const search = query("analysis", about(state.path, { time_limit_ms: allowed(ms) }));
    if (!search.answer) return { answer, isRunning: !search.error };
    answer = search.answer;
    if (answer.search.complete) break;
  }
  return { answer, isRunning: false };
}

export function hint() {
  return draft.hint && query("hint", about(state.path, { seed: state.seed }));
}

export function review() {
  if (!state.reviewed || !catalog()) return undefined;
  const options = { time_limit_ms: allowed(REVIEW_MS) };
  return query("review", about(state.reviewed, options));
}

export const isSolversTurn = (moves) =>
  moverAfter(state.setup, moves) === moverAfter(state.setup, moves.slice(0, state.start));

/** Return the check of a puzzle's moves up to the solver's last, if the solver has moved. */
export function puzzleCheck() {
  const { path, start, puzzle } = state;
  const moves = path.slice(start, isSolversTurn(path) ? -1 : undefined);
  if (!puzzle || !moves.length) return undefined;
  return query("puzzle/check", about(path.slice(0, start), { moves: moves.join(",") }));
}
