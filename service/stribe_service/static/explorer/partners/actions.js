// This is everything that a player, or the computer, can do to the game. The state's `log` has the
// round's moves, and `later` those that wait to be entered again after a correction.

import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { amend, attempt, sketch, state } from "../shared/store.js";
import { about, computersMove, facts, isOwnTurn, movesWith, nextDeal } from "./answers.js";
import {
  colourAfter,
  isGift,
  journeysOf,
  NEW_GAME,
  stepsLeft,
  withPawns,
  writePlay,
} from "./notation.js";
import { enter, finish } from "./taps.js";

const PAUSE_MS = 800; // A player can then follow the computer's moves.
const MOST_LOGGED = 24;
const NO_MOVES = { log: [], later: [] };

/** Start a game against computers of this level, or with level 0 at a real table. */
export const newGame = (player, level) =>
  finish({ ...NO_MOVES, position: NEW_GAME, player, level, seed: randomSeed(), tab: "play" });

const listed = (move) => facts().moves.find((each) => each.move === move);

/** Return the changes that a listed move makes. */
function after(move) {
  const { position, to_move: colour } = facts();
  const record = { colour, position, move, journeys: journeysOf(listed(move)) };
  return {
    position: listed(move).position,
    log: [...state.log, record].slice(-MOST_LOGGED),
    later: state.later.slice(state.later[0]?.colour === colour ? 1 : 0),
  };
}

export const play = (move) => finish(after(move));

/** Go back to a move of the log, to enter it anew. */
export function correct(record) {
  const n = state.log.indexOf(record);
  const later = [{ ...record, isWrong: true }, ...state.log.slice(n + 1), ...state.later];
  finish({ position: record.position, log: state.log.slice(0, n), later });
}

/** Choose the card to play. If it can be played in only one way, that is the move. */
export function chooseCard(card) {
  const moves = movesWith(card);
  if (moves.length === 1) play(moves[0].move);
  else enter({ card: state.entry.card === card ? undefined : card, parts: [], among: undefined });
}

/** Run `then` with the answer, unless another tap came first. */
function askAndThen(route, question, then) {
  const { beforeTaps } = state;
  return ask(route, question).then((answer) => state.beforeTaps === beforeTaps && then(answer));
}

/**
 * Set the parts of a 7 or a swap, and play it once it is whole. Only one of the ways to a result is
 * listed, so the service is asked where this way leads.
 */
export function setParts(parts) {
  const { card } = state.entry;
  if (card === "S" ? parts.length < 2 : stepsLeft(parts) > 0) return enter({ parts });
  const question = about(state.position, { moves: writePlay(card, parts) });
  const playTo = ({ position }) => play(movesWith(card).find((m) => m.position === position).move);
  attempt(() =>
    askAndThen("position", question, playTo).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      sketch({ brokenRule: error.message });
    }),
  );
}

/** Set the cards that the player was dealt. The fourth starts the round. */
export function setHand(hand) {
  if (hand.length < 4) return enter({ hand });
  const question = about(state.position, { hand: hand.join(""), player: state.player });
  attempt(() => askAndThen("deal", question, ({ position }) => finish({ ...NO_MOVES, position })));
}

/** Go on from a position that no move led to, once the service has read it. */
export const setPosition = (written, changes) =>
  attempt(() =>
    askAndThen("position", about(written), ({ position }) =>
      finish({ ...NO_MOVES, position, tab: "play", ...changes }),
    ),
  );

/** Show another tab. Pawns that were set in the editor take effect. */
export function switchTo(tab) {
  const { pawns, hand, round } = state.entry;
  if (pawns) setPosition(withPawns(state.position, pawns), { tab, entry: { hand, round } });
  else amend({ tab });
}

const atOnce = (changes) => ({ delay: 0, run: () => amend(changes) });

/** After a correction, a later move is entered again if it still fits, or else is asked for. */
function replay({ phase, to_move: mover, state: { hands } }) {
  const [{ colour, move, isWrong }, ...rest] = state.later;
  if (!mover || phase === "deal" || hands[colour]?.length === 0) return atOnce({ later: rest });
  return !isWrong && colour === mover && listed(move) && atOnce(after(move));
}

/** Return what happens by itself: the computer's deal or move, or an opponent's unseen gift. */
export function nextStep() {
  const shown = state.tab === "play" && facts();
  if (shown && state.later.length) return replay(shown);
  if (!shown?.to_move || isOwnTurn()) return undefined;
  if (!state.level) {
    const isUnseen = shown.phase === "exchange" && shown.to_move !== colourAfter(state.player, 2);
    return isUnseen && atOnce(after(shown.moves.findLast(({ move }) => isGift(move)).move));
  }
  if (shown.phase === "deal") {
    const dealt = nextDeal();
    return dealt && { delay: PAUSE_MS, run: () => amend({ position: dealt.position }) };
  }
  const move = computersMove();
  return move && { delay: isGift(move) ? 0 : PAUSE_MS, run: () => amend(after(move)) };
}
