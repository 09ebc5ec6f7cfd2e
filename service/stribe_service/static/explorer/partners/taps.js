// Every tap that enters something can be taken back. What is half entered is the state's `entry`.

import { amend, commit, state } from "../shared/store.js";

const MOST_TAPS = 60;

function undoable(changes) {
  const { beforeTaps, lang, advises, ...before } = state;
  return { ...changes, beforeTaps: [before, ...beforeTaps].slice(0, MOST_TAPS) };
}

/** Add to what is being entered. */
export const enter = (part, changes) =>
  amend(undoable({ ...changes, entry: { ...state.entry, ...part } }));

/** Finish an entry. The browser's Back returns to before it too. */
export const finish = (changes) => commit(undoable({ entry: {}, ...changes }));

export function undo() {
  const [before, ...beforeTaps] = state.beforeTaps;
  amend({ ...before, beforeTaps });
}
