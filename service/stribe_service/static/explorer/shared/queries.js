// A view names the answers that it needs, and is drawn again when one of them arrives.

import { eventsOf } from "./events.js";

const MOST_KEPT = 500;
const REFUSING = [400, 413, 414, 422, 431];
const EVENTS = "text/event-stream";
const queries = new Map();
const wanted = new Set();
let onNews = () => {};

/** The service refused a question. After any other failure, the same question may succeed. */
export class Refusal extends Error {
  constructor({ code, detail, player_detail: forPlayers }) {
    super(forPlayers ?? detail);
    Object.assign(this, { code, detail });
  }
}

const errorOf = (problem) =>
  REFUSING.includes(problem.status) ? new Refusal(problem) : new Error(problem.detail);

/** Return a route's URL. It is relative to the page, which may be below a proxy's path. */
export function address(route, { game, ...parameters }) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const path = game ? `v1/${game}/${route}` : `v1/${route}`;
  return new URL(`${path}?${new URLSearchParams(given)}`, document.baseURI).href;
}

async function answerOf(response) {
  const answer = await response.json();
  if (response.ok) return answer;
  throw errorOf(answer);
}

// The store has given the document the page's language.
const inLanguage = (parameters) => ({ lang: document.documentElement.lang, ...parameters });

/** Ask once, on behalf of an action. */
export const ask = (route, parameters) =>
  fetch(address(route, inLanguage(parameters))).then(answerOf);

async function fill(entry, url, isLive) {
  try {
    const headers = isLive ? { accept: EVENTS } : {};
    const response = await fetch(url, { headers, signal: entry.controller.signal });
    if (response.headers.get("content-type")?.startsWith(EVENTS)) {
      for await (const { name, data } of eventsOf(response.body)) {
        if (name === "error") throw errorOf(data);
        entry.answer = data;
        onNews();
      }
    } else entry.answer = await answerOf(response);
    entry.isFinal = true;
  } catch (error) {
    entry.error = error;
  }
  onNews();
}

/**
 * Return `{answer, isFinal, error, settled}` for a view, and send the question unless it was sent.
 * The answer of a question that `isLive` is replaced whenever the search improves it.
 */
export function query(route, parameters, { isLive = false } = {}) {
  const url = address(route, inLanguage(parameters));
  wanted.add(url);
  if (!queries.has(url)) {
    const entry = { controller: new AbortController() };
    entry.settled = fill(entry, url, isLive);
    queries.set(url, entry);
  }
  return queries.get(url);
}

/** Run a view. Then cancel the searches that it no longer needs, which frees the server. */
export function withQueries(view, redraw) {
  onNews = redraw;
  wanted.clear();
  const result = view();
  for (const [url, entry] of queries) {
    if (wanted.has(url) || (entry.isFinal && queries.size <= MOST_KEPT)) continue;
    entry.controller.abort();
    queries.delete(url);
  }
  return result;
}

export const firstError = () => [...wanted].map((url) => queries.get(url)?.error).find(Boolean);

export function forgetErrors() {
  for (const [url, entry] of queries) if (entry.error) queries.delete(url);
}

export const randomSeed = () => Math.floor(Math.random() * 1e9);
