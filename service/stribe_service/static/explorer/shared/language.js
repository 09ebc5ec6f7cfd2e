// Each phrase is a list of its translations, in the order of LANGUAGES.

import { state } from "./store.js";

export const LANGUAGES = { en: "English", da: "dansk", nb: "norsk", de: "Deutsch" };
const CODES = Object.keys(LANGUAGES);

/** Return the link's language, or else the first of the browser's that the page speaks. */
export function languageOf(link) {
  const wishes = [link.get("lang"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((code) => CODES.includes(code)) ?? "en";
}

/** Return a function that gives a phrase in the page's language, with its `{values}` filled in. */
export const translator = (phrases) => (name, values) =>
  phrases[name][CODES.indexOf(state.lang)].replace(/{(\w+)}/g, (_, key) => values[key]);

/** Round a chance, but never so that an estimate looks certain. */
export function percent(chance) {
  const shown = chance && Math.min(Math.max(chance, 0.01), 0.99);
  return shown.toLocaleString(state.lang, { style: "percent" });
}
