// The keyboard plays moves and steps through the game.

import { hasGame, state } from "../shared/store.js";
import {
  askHint,
  back,
  cancel,
  enter,
  forward,
  play,
  previewed,
  toEnd,
  toStart,
  undo,
} from "./actions.js";
import { popped, sizeOf } from "./rules.js";

const COMMANDS = {
  ArrowLeft: back,
  ArrowRight: forward,
  Home: toStart,
  End: toEnd,
  Escape: cancel,
  u: undo,
  U: undo,
  h: askHint,
  H: askHint,
};

function commandFor({ key, target }) {
  if (/^\d$/.test(key)) return () => enter(key === "0" ? "10" : key);
  const { game, board } = state.setup;
  if (game && /^[A-Ivmwxpq]$/.test(key) && popped(key) <= sizeOf(board)[0]) return () => enter(key);
  if (key === "Enter" && previewed() && !target.matches("button, a"))
    return () => play(previewed());
  return COMMANDS[key];
}

export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, select"))
    return;
  const command = hasGame && commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}
