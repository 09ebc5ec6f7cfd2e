// These are the questions that the page asks about its state.

import { query } from "../shared/queries.js";
import { draft, state } from "../shared/store.js";
import { moverAfter, question } from "./rules.js";
import { gamePath, isSame } from "./tree.js";

const SEARCH_MS = 2500;
const LONGER_MS = 20_000;
const REPLY_MS = 500;
const REVIEW_MS = 5000;

export const catalog = () => query("games", { lang: undefined }).answer;
export const allowed = (ms) => Math.min(ms, catalog().limits.max_time_limit_ms);
const about = (moves, more) => ({ ...question(state.setup, moves), ...more });

export const factsAfter = (moves) => query("position", about(moves));

export const facts = () => factsAfter(state.path).answer;

/** Say whether the board has the position that play has reached. */
export const isInPlay = () =>
  !state.shownLine && Boolean(state.playedTo) && isSame(state.playedTo, state.path);

export const isComputersSide = () =>
  state.level > 0 && !state.puzzle && facts()?.to_move === state.side;

export const isComputersTurn = () => isComputersSide() && isInPlay();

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
  if (!isWanted || !catalog()) return {};
  const search = (ms) =>
    query("analysis", about(state.path, { time_limit_ms: allowed(ms) }), { isLive: true });
  const first = search(SEARCH_MS);
  const { answer, isFinal, error } = draft.longer ? search(LONGER_MS) : first;
  return { answer: answer ?? first.answer, isRunning: !isFinal && !error };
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
  const { start, puzzle } = state;
  const path = gamePath(state);
  const moves = path.slice(start, isSolversTurn(path) ? -1 : undefined);
  if (!puzzle || !moves.length) return undefined;
  return query("puzzle/check", about(path.slice(0, start), { moves: moves.join(",") }));
}
