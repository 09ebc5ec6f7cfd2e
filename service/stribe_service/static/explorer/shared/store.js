// One state draws the whole page. The URL and the browser's history keep it.

import { render } from "../vendor/preact.js";
import { forgetErrors, Refusal, withQueries } from "./queries.js";
import { keepVisit, lastVisit, stateOf, visitOf } from "./visits.js";

/** A reload gives this state again, and a link gives its game. */
export let state;
/** This is what is merely shown, such as a hint. A change of `state` clears it. */
export let draft = {};
/** Until the link has been read, the state has only a language, and the URL is left alone. */
export let hasGame = false;

let page;
let timer;

/** Read a link's parameter as a whole number from 0 to `most`. */
export const whole = (text, most) => Math.min(Math.max(Number.parseInt(text, 10) || 0, 0), most);

/**
 * Start a page. It has these parts:
 * - `view()` returns what to draw.
 * - `toLink(state)` returns the URL's parameters, and `fromLink(link)` asks for the state again.
 * - `blank(link)` returns the state in place of a link that is refused.
 * - `settings` names the parts of the state that the browser's Back leaves alone.
 * - `isBlank()`, if it is true, keeps the state from replacing the page's last visit.
 * - `nextStep()` may return `{delay, run}`, such as the computer's move, to run if nothing changes.
 */
export function start(chosenPage, link, lang) {
  page = chosenPage;
  state = { lang };
  link.delete("lang");
  addEventListener("popstate", goBack);
  draw();
  attempt(() => open(link));
}

async function open(link) {
  const visit = [history.state, lastVisit(page.name)].find((each) => each?.link === `${link}`);
  try {
    const opened = stateOf(visit) ?? (await page.fromLink(link));
    hasGame = true;
    amend({ ...opened, lang: state.lang });
  } catch (error) {
    hasGame = error instanceof Refusal;
    state = { ...state, ...page.blank(link) };
    throw error;
  }
}

function goBack(event) {
  const earlier = stateOf(event.state);
  if (!earlier || !hasGame) return location.reload();
  const settings = ["lang", ...page.settings].map((name) => [name, state[name]]);
  amend({ ...earlier, ...Object.fromEntries(settings) });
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
  if (hasGame) {
    const visit = visitOf(`${new URLSearchParams(page.toLink(state))}`, state);
    history[method](visit, "", `?${visit.link}&lang=${state.lang}`);
    if (!page.isBlank?.()) keepVisit(page.name, visit);
  }
  draw();
}

function draw() {
  const focused = document.activeElement;
  document.documentElement.lang = state.lang;
  const step = withQueries(() => {
    render(page.view(), document.getElementById("page"));
    // A step would clear the message of a failure before it is read.
    return hasGame && !draft.failure && page.nextStep();
  }, draw);
  if (!focused.isConnected && document.activeElement === document.body)
    document.querySelector("[data-takes-lost-focus]")?.focus({ preventScroll: true });
  clearTimeout(timer);
  if (step) timer = setTimeout(step.run, step.delay);
}
