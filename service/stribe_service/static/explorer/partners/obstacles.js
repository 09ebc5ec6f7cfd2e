// The page says here why a card cannot be played. The service names the rule that stops each pawn.

import { say } from "../shared/language.js";
import { ask, Refusal } from "../shared/queries.js";
import { attempt, sketch, state } from "../shared/store.js";
import { about, facts } from "./answers.js";
import { colourAfter, HEARTS, HOME, handsOf, TRACK, writePlay } from "./notation.js";
import { placeInWords } from "./places.js";

async function brokenRule(card, colour, place) {
  const moves = writePlay(card, [{ colour, place, steps: { 1: 1, 7: 7 }[card] }]);
  const error = await ask("position", about(state.position, { moves })).catch((thrown) => thrown);
  if (!(error instanceof Refusal)) throw error;
  if (place === HOME) return error.message;
  return say("pawnOn", { place: placeInWords(colour, place), rule: error.message });
}

function obstaclesOf(card) {
  const { to_move: mover, state: shown } = facts();
  const copies = [...handsOf(state.position).join()].filter((each) => each === card).length;
  if (mover !== state.player && copies === 4) return [say("allFourHeld")];
  if (card === "S") return [say("noSwap")];
  const isFinished = shown.pawns[mover].filter((place) => place > TRACK).length === 4;
  const colour = isFinished ? colourAfter(mover, 2) : mover;
  const out = card === "H" ? [] : [...new Set(shown.pawns[colour])];
  const rules = [...(HEARTS.includes(card) ? [HOME] : []), ...out].map((place) =>
    brokenRule(card, colour, place),
  );
  return shown.pawns[colour].length < 4 ? [...rules, say("needsHeart")] : rules;
}

export function explain(card, isInTurn) {
  const { position } = state;
  attempt(async () => {
    const sentences = isInTurn ? await Promise.all(obstaclesOf(card)) : [say("notYourTurn")];
    if (state.position === position) sketch({ obstacles: { card, sentences } });
  });
}
