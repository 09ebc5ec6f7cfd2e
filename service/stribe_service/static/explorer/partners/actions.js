// This is everything that a player, or the computer, can do to the game.

import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { amend, attempt, commit, draft, sketch, state } from "../shared/store.js";
import { about, computersMove, facts, isOwnTurn, nextDeal } from "./answers.js";
import {
  cardOf,
  colourAfter,
  isGift,
  isOnTrack,
  NEW_GAME,
  withPawns,
  writePlay,
} from "./notation.js";

const PAUSE_MS = 800; // A player can then follow the computer's moves.
const LOGGED = 4;

/** Make a change that Undo takes back. */
export const step = (changes, newDraft) => commit({ ...changes, steps: state.steps + 1 }, newDraft);
export const undo = () => history.back();

/** Start a game against computers of this level, or with level 0 at a real table. */
export function newGame(player, level) {
  step({ position: NEW_GAME, log: [], player, level, seed: randomSeed(), tab: "play" });
}

/** Return the changes that a listed move makes. Of the gifts, only the partner's is logged. */
function after(move) {
  const { position, to_move: colour, moves } = facts();
  const isSeen = !isGift(move) || colour === colourAfter(state.player, 2);
  const log = isSeen ? [{ colour, position, move }, ...state.log].slice(0, LOGGED) : state.log;
  return { position: moves.find((each) => each.move === move).position, log };
}

export const play = (move) => step(after(move));
export const movesWith = (card) => facts()?.moves.filter(({ move }) => cardOf(move) === card) ?? [];

/** Choose the card to play. If it can be played in only one way, that is the move. */
export function chooseCard(card) {
  const moves = movesWith(card);
  if (moves.length === 1) play(moves[0].move);
  else sketch({ card: draft.card === card ? undefined : card, parts: [], brokenRule: undefined });
}

/** Return the pawns that may be picked next for a 7 or a swap. */
export function pickablePawns() {
  const { card, parts } = draft;
  const { pawns } = facts().state;
  const moving = movesWith(card).flatMap(({ events }) =>
    events.filter(({ kind }) => kind === "moved"),
  );
  const count = (colour, place) => pawns[colour].filter((each) => each === place).length;
  const picked = (colour, place) =>
    parts.filter((p) => p.colour === colour && p.place === place).length;
  const canMove = (colour, place) =>
    card === "S"
      ? isOnTrack(place) && count(colour, place) === 1
      : moving.some(
          (event) => event.colour === colour && (event.origin === place || isOnTrack(place)),
        );
  return Object.entries(pawns).flatMap(([colour, places]) =>
    [...new Set(places)]
      .filter((place) => canMove(colour, place) && picked(colour, place) < count(colour, place))
      .map((place) => ({ colour, place })),
  );
}

export const stepsLeft = (parts) => parts.reduce((left, { steps = 0 }) => left - steps, 7);

/**
 * Set the parts of a 7 or a swap, and play it once it is whole. Only one of the ways to a result is
 * listed, so the service is asked where this way leads.
 */
export function setParts(parts) {
  sketch({ parts, brokenRule: undefined });
  if (draft.card === "S" ? parts.length < 2 : stepsLeft(parts) > 0) return;
  const [{ card }, { position }] = [draft, state];
  attempt(async () => {
    try {
      const result = await ask("position", about(position, { moves: writePlay(card, parts) }));
      if (state.position === position)
        play(movesWith(card).find((m) => m.position === result.position).move);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sketch({ parts: [], brokenRule: error.message });
    }
  });
}

/** Set the cards that the player was dealt. The fourth starts the round. */
export function setHand(hand) {
  sketch({ hand });
  if (hand.length < 4) return;
  attempt(async () => {
    const dealt = await ask(
      "deal",
      about(state.position, { hand: hand.join(""), player: state.player }),
    );
    step({ position: dealt.position, log: [] });
  });
}

/** Show another tab. Pawns that were set in the editor take effect. */
export function switchTo(tab) {
  const { pawns, hand } = draft;
  if (!pawns) return amend({ tab }, { hand });
  attempt(async () => {
    const { position } = await ask("position", about(withPawns(state.position, pawns)));
    step({ position, log: [], tab }, { hand });
  });
}

/** Return what happens by itself: the computer's deal or move, or an opponent's unseen gift. */
export function nextStep() {
  const shown = facts();
  if (!shown?.to_move || state.tab !== "play" || isOwnTurn()) return undefined;
  if (!state.level) {
    const isUnseen = shown.phase === "exchange" && shown.to_move !== colourAfter(state.player, 2);
    const gift = shown.moves.findLast(({ move }) => isGift(move));
    return isUnseen && { delay: 0, run: () => amend(after(gift.move)) };
  }
  if (shown.phase === "deal") {
    const dealt = nextDeal();
    return dealt && { delay: PAUSE_MS, run: () => amend({ position: dealt.position }) };
  }
  const move = computersMove();
  return move && { delay: isGift(move) ? 0 : PAUSE_MS, run: () => amend(after(move)) };
}
