// This is everything that a player, or the computer, can do to the game.

import { ask, randomSeed } from "../shared/queries.js";
import { amend, attempt, commit, draft, retry, sketch, state } from "../shared/store.js";
import {
  computersMove,
  facts,
  factsAfter,
  isComputersTurn,
  isSolversTurn,
  puzzleCheck,
} from "./answers.js";
import { gameWith, readPasted } from "./link.js";
import { moverAfter, movesOf, POWERS, signsOf } from "./rules.js";
import { isAtEnd, lineAhead, played, startsWith, withLine } from "./tree.js";

const PAUSE_MS = 350; // A player can then follow the computer's moves.
const PUZZLE_MS = 10_000;

export const play = (move) => commit({ ...played(state, move), mayReply: true });

/** Move the cursor. The moves after it stay. */
export const goTo = (path, newDraft) => amend({ path, mayReply: false }, newDraft);

/** Step along the line. A review then scrolls to the move that is reached. */
const stepTo = (ply) =>
  goTo(lineAhead(state).slice(0, Math.max(state.start, ply)), { isStep: true });
export const toStart = () => stepTo(0);
export const back = () => stepTo(state.path.length - 1);
export const forward = () => stepTo(state.path.length + 1);
export const toEnd = () => stepTo(Infinity);

/** Step back to the last position in which the player, and not the computer, was to move. */
export function undo() {
  const isTheirs = (path) =>
    state.puzzle
      ? !isSolversTurn(path)
      : state.level && moverAfter(state.setup, path) === state.side;
  const path = [...state.path];
  while (path.length > state.start) {
    path.pop();
    if (!isTheirs(path)) break;
  }
  goTo(path);
}

/** Add these moves as a variation, and show the first of them. */
export function showLine(before, moves) {
  const line = [...before, ...moves.map(String)];
  const path = line.slice(0, before.length + 1);
  commit({ lines: withLine(state.lines, line), path, mayReply: false, puzzle: 0 });
}

/** Return the legal moves that start with these signs. */
export const movesFrom = (signs) =>
  (facts()?.legal_moves ?? [])
    .map(String)
    .filter((m) => startsWith(signsOf(state.setup, m), signs));

/** Return the power move that is shown on the board, and waits to be confirmed. */
export function previewed() {
  const move = (draft.signs ?? []).join("");
  return facts()?.legal_moves.includes(move) ? move : undefined;
}

/** Return the signs so far with this one, which replaces the last of a previewed move. */
export function signsWith(sign) {
  const begun = draft.signs ?? [];
  if (POWERS.includes(sign)) return [sign];
  const signs = [...(previewed() ? begun.slice(0, -1) : begun), sign];
  return state.setup.game === "pop10" && !movesFrom(signs).length ? [sign] : signs;
}

export const isPlayersTurn = () =>
  !isComputersTurn() && (!state.puzzle || isSolversTurn(state.path));

export const cancel = () => sketch({ signs: [] });

let entries = Promise.resolve();

/** Enter one sign of a move. Signs wait for the position's facts, so quick typing loses none. */
export function enter(sign) {
  entries = entries.then(async () => {
    const asked = factsAfter(state.path);
    await asked.settled;
    if (asked.error) return retry();
    const signs = signsWith(sign);
    const move = signs.join("");
    const fitting = isPlayersTurn() ? movesFrom(signs) : [];
    const isRepeated = move === draft.signs?.join("");
    const isTakenBack = signs.length === 1 && draft.signs?.[0] === sign;
    if (fitting.includes(move) && (isRepeated || !POWERS.includes(signs[0]))) play(move);
    else if (fitting.length) sketch({ signs: isTakenBack ? [] : signs });
  });
}

/** Return the reply of the computer or of a puzzle, once it is known. */
export function nextStep() {
  const check = puzzleCheck()?.answer;
  const defends =
    check?.correct && !isSolversTurn(state.path) && (state.mayReply || isAtEnd(state));
  const move = isComputersTurn() ? computersMove() : defends && check.reply;
  return move && { delay: PAUSE_MS, run: () => amend(played(state, String(move))) };
}

function showResults() {
  document.getElementById("results").scrollTo(0, 0);
}

export function askHint() {
  if (!facts()?.to_move) return;
  amend({ tab: "analysis" }, { ...draft, hint: true });
  showResults();
}

export function askReview() {
  amend({ tab: "analysis", reviewed: lineAhead(state) });
  showResults();
}

export const newGame = (setup) => commit(gameWith(setup));

/** Return the rules of the game on the board, without where it started. */
export function currentRules() {
  const { position, to_move, first_player, red_powers, yellow_powers, ...rules } = state.setup;
  return rules;
}

export const load = (parameters) =>
  attempt(async () => commit(await readPasted({ ...currentRules(), ...parameters })));

export function newPuzzle(difficulty, mostMs) {
  attempt(async () => {
    sketch({ isFindingPuzzle: true });
    const asked = ask("puzzle", {
      difficulty,
      seed: randomSeed(),
      time_limit_ms: Math.min(PUZZLE_MS, mostMs),
    });
    const puzzle = await asked.finally(() => sketch({ isFindingPuzzle: false }));
    const moves = movesOf(puzzle);
    const game = gameWith({ board: puzzle.board }, moves, moves.length);
    commit({ ...game, puzzle: puzzle.win_in, tab: "analysis" });
  });
}
