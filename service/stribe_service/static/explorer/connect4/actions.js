// This is everything that a player, or the computer, can do to the game. The state's `playedTo` is
// the position that play has reached. The computer, or a puzzle's defender, moves only there.

import { say } from "../shared/language.js";
import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { amend, attempt, commit, draft, retry, sketch, state } from "../shared/store.js";
import {
  allowed,
  computersMove,
  facts,
  factsAfter,
  isComputersTurn,
  isInPlay,
  isSolversTurn,
  puzzleCheck,
} from "./answers.js";
import { gameWith, readPasted } from "./link.js";
import { moverAfter, movesOf, POWERS, signsOf } from "./rules.js";
import { endedAt, gamePath, isSame, lineWith, played, startsWith, steppedLine } from "./tree.js";

const PAUSE_MS = 350; // A player can then follow the computer's moves.
const PUZZLE_MS = 10_000;

const withMove = (move) => ({ ...played(state, move), playedTo: [...state.path, move] });

/** Play a move. One that leaves a shown line is only tried out. */
export function play(move) {
  const { shownLine } = state;
  const path = [...state.path, move];
  if (!shownLine) commit(withMove(move));
  else if (startsWith(shownLine.moves, path)) amend({ path });
  else amend({ path, shownLine: { ...shownLine, kind: "trial", moves: path } });
}

/** Move the cursor to a position of the game, on the line that starts with `moves`. */
export const goTo = (path, moves = path, newDraft = {}) =>
  amend({ path, line: lineWith(state, moves), shownLine: null }, newDraft);

/** Step along the line. A review then scrolls to the move that is reached. */
export function stepTo(ply) {
  const { moves, from } = steppedLine(state);
  amend({ path: moves.slice(0, Math.max(from, ply)) }, { isStep: true });
}
export const toStart = () => stepTo(0);
export const back = () => stepTo(state.path.length - 1);
export const forward = () => stepTo(state.path.length + 1);
export const toEnd = () => stepTo(Infinity);

/** Show these moves without adding them to the game. */
export function showLine(kind, before, moves) {
  const line = [...before, ...moves.map(String)];
  const shownLine = { kind, moves: line, from: before.length, back: gamePath(state) };
  commit({ shownLine, path: line.slice(0, before.length + 1) });
}

export const backToGame = () => goTo(gamePath(state));

/** Go back to the player's last turn. From the end of a line, the moves are taken back for good. */
export function takeBack() {
  const isTheirs = (path) =>
    state.puzzle
      ? !isSolversTurn(path)
      : state.level && moverAfter(state.setup, path) === state.side;
  const cursor = gamePath(state);
  if (cursor.length <= state.start) return;
  const path = cursor.slice(0, -1);
  while (path.length > state.start && isTheirs(path)) path.pop();
  if (!isSame(state.lines[state.line], cursor)) return goTo(path);
  const game = endedAt(state, path);
  const reviewed = state.reviewed && lineWith(game, state.reviewed) >= 0 ? state.reviewed : null;
  commit({ ...game, reviewed, playedTo: path, shownLine: null });
}

/** Undo the last thing that was done: half a move, the showing of a line, or a move. */
export function undo() {
  if (draft.signs?.length) cancel();
  else if (state.shownLine) backToGame();
  else takeBack();
}

/** Let the computer play from the cursor, with any change of its settings. */
export const playOn = (settings) => amend({ ...settings, playedTo: gamePath(state) });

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
  state.puzzle ? !state.shownLine && isSolversTurn(state.path) : !isComputersTurn();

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
  const defends = check?.correct && !check.solved && !isSolversTurn(state.path) && isInPlay();
  const move = isComputersTurn() ? computersMove() : defends && check.reply;
  return move && { delay: PAUSE_MS, run: () => amend(withMove(String(move))) };
}

/** Show the top of a panel. In a variant on a small screen, the page must scroll to it. */
export function showPanel(id) {
  const panel = document.getElementById(id);
  panel.scrollTo(0, 0);
  panel.scrollIntoView({ block: "nearest" });
}

export function askHint() {
  if (!facts()?.to_move) return;
  amend({ tab: "analysis" }, { ...draft, hint: true });
  showPanel("results");
}

export function askReview() {
  const reviewed = state.lines[state.line];
  amend({ tab: "analysis", reviewed, path: gamePath(state), shownLine: null });
  showPanel("results");
}

export const newGame = (setup) => commit(gameWith(setup));

/** Return the rules of the game on the board, without where it started. */
export function currentRules() {
  const { position, to_move, first_player, red_powers, yellow_powers, ...rules } = state.setup;
  return rules;
}

/** Load pasted text. The computer waits, since this may be a position to look at. */
export const load = (parameters) =>
  attempt(async () => {
    if (!parameters.position.trim()) throw new Refusal({ detail: say("nothingToLoad") });
    commit({ ...(await readPasted({ ...currentRules(), ...parameters })), playedTo: null });
  });

function startPuzzle(setup, moves, changes) {
  commit({ ...gameWith(setup, moves, moves.length), tab: "analysis", ...changes });
  showPanel("results");
}

export function newPuzzle() {
  attempt(async () => {
    sketch({ isFindingPuzzle: true });
    const asked = ask("puzzle", {
      difficulty: state.difficulty || undefined,
      theme: state.theme || undefined,
      seed: randomSeed(),
      time_limit_ms: allowed(PUZZLE_MS),
    });
    const puzzle = await asked.finally(() => sketch({ isFindingPuzzle: false }));
    startPuzzle({ board: puzzle.board }, movesOf(puzzle), { puzzle: puzzle.win_in });
  });
}

/** Play a position of the reviewed game as a puzzle. That game waits as the puzzle's `source`. */
export function retryMove(before) {
  const { setup, lines, line, start, reviewed, playedTo, seed } = state;
  const source = { lines, line, path: gamePath(state), start, reviewed, playedTo, seed };
  startPuzzle(setup, before, { puzzle: 1, source });
}

export const backToReview = () => commit({ ...gameWith(state.setup), ...state.source });
