// A visit is a page's link with its whole state. The browser keeps the last one of each page.

const VERSION = 1; // Increase this when a state changes its shape. The link then opens the game.

export const visitOf = (link, state) => ({ version: VERSION, link, state });

/** Return a visit's state, unless another release wrote it. */
export const stateOf = (visit) => (visit?.version === VERSION ? visit.state : undefined);

export function lastVisit(name) {
  try {
    return JSON.parse(localStorage.getItem(`stribe.${name}`));
  } catch {
    return null;
  }
}

export function keepVisit(name, visit) {
  try {
    localStorage.setItem(`stribe.${name}`, JSON.stringify(visit));
  } catch {
    // Storage may be full or forbidden, and the URL still holds the game.
  }
}
