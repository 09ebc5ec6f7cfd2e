// A view names the answers that it needs, and is drawn again when one of them arrives.

const MOST_KEPT = 500;
const queries = new Map();
const wanted = new Set();
let onSettled = () => {};

/** The service refused a question. Any other failure means that it was not reached. */
export class Refusal extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

/** Return a route's URL. It is relative to the page, which may be below a proxy's path. */
export function address(route, { game, ...parameters }) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const path = game ? `v1/${game}/${route}` : `v1/${route}`;
  return new URL(`${path}?${new URLSearchParams(given)}`, document.baseURI).href;
}

async function fetchAnswer(url, signal) {
  const response = await fetch(url, { signal });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status < 500 ? new Refusal(answer) : new Error(answer.detail);
}

// The store has given the document the page's language.
const inLanguage = (parameters) => ({ lang: document.documentElement.lang, ...parameters });

/** Ask once, on behalf of an action. */
export const ask = (route, parameters) => fetchAnswer(address(route, inLanguage(parameters)));

/** Return `{answer, error, settled}` for a view, and send the question unless it was sent. */
export function query(route, parameters) {
  const url = address(route, inLanguage(parameters));
  wanted.add(url);
  if (!queries.has(url)) {
    const entry = { controller: new AbortController() };
    entry.settled = fetchAnswer(url, entry.controller.signal)
      .then(
        (answer) => (entry.answer = answer),
        (error) => (entry.error = error),
      )
      .then(() => onSettled());
    queries.set(url, entry);
  }
  return queries.get(url);
}

/** Run a view. Then cancel the searches that it no longer needs, which frees the server. */
export function withQueries(view, redraw) {
  onSettled = redraw;
  wanted.clear();
  const result = view();
  for (const [url, entry] of queries) {
    if (wanted.has(url) || (entry.answer && queries.size <= MOST_KEPT)) continue;
    entry.controller.abort();
    queries.delete(url);
  }
  return result;
}

export const firstError = () => [...wanted].map((url) => queries.get(url).error).find(Boolean);

export function forgetErrors() {
  for (const [url, entry] of queries) if (entry.error) queries.delete(url);
}

export const randomSeed = () => Math.floor(Math.random() * 1e9);
