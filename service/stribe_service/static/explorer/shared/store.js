// One state draws the whole page. The URL and the browser's history keep it.

import { render } from "../vendor/preact.js";
import { forgetErrors, withQueries } from "./queries.js";

/** A link gives this state again. */
export let state;
/** This is what is half done or merely shown, such as a hint. A change of `state` clears it. */
export let draft = {};

let page;
let timer;

/** Read a link's parameter as a whole number from 0 to `most`. */
export const whole = (text, most) => Math.min(Math.max(Number.parseInt(text, 10) || 0, 0), most);

/**
 * Start a page. Its `view()` returns what to draw, and `toLink(state)` the URL's parameters. Its
 * `nextStep()` may return `{delay, run}`, such as the computer's move, to run if nothing changes.
 */
export function start(chosenPage, initial) {
  page = chosenPage;
  addEventListener("popstate", (event) => {
    if (event.state) amend({ ...event.state, lang: state.lang, tab: state.tab });
  });
  amend(initial);
}

/** Change the state so that the browser's Back returns to it. */
export const commit = (changes, newDraft) => change("pushState", changes, newDraft);

/** Change the state without a new entry in the browser's history. */
export const amend = (changes, newDraft) => change("replaceState", changes, newDraft);

export function sketch(changes) {
  draft = { ...draft, ...changes };
  draw();
}

/** Run an action that asks the service. If it fails, the page says why and offers it again. */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    sketch({ failure: { error, action } });
  }
}

export function retry() {
  const { failure } = draft;
  forgetErrors();
  sketch({ failure: undefined });
  if (failure) attempt(failure.action);
}

function change(method, changes, newDraft = {}) {
  state = { ...state, ...changes };
  draft = newDraft;
  history[method](state, "", `?${new URLSearchParams(page.toLink(state))}`);
  draw();
}

function draw() {
  document.documentElement.lang = state.lang;
  const step = withQueries(() => {
    render(page.view(), document.getElementById("page"));
    return page.nextStep();
  }, draw);
  clearTimeout(timer);
  if (step) timer = setTimeout(step.run, step.delay);
}
