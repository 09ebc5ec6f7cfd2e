// A place on the board is put in words here.

import { say } from "../shared/language.js";
import { fieldOf, HOME, START, TRACK } from "./notation.js";

/** Name a place as the board does, where fields count from the nearest start before them. */
export function placeInWords(colour, place) {
  if (place === HOME) return say("home");
  if (place === START) return say("start");
  if (place > TRACK) return say("goal", { n: place - TRACK });
  const { owner, n } = fieldOf(colour, place);
  return say("field", { owner: say(owner), n });
}
