// The page's sentences come from the service's catalogues, of which each language has one.

import { state } from "./store.js";

const CATALOGUES = await (await fetch("explorer/catalogues.json")).json();

/** Each language is given as its code and its own name. */
export const LANGUAGES = Object.entries(CATALOGUES).map(([code, { language }]) => [code, language]);

/** Return the link's language, or else the first of the browser's that the page speaks. */
export function languageOf(link) {
  const tags = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]]);
  return [link.get("lang"), ...tags].find((code) => Object.hasOwn(CATALOGUES, code)) ?? "en";
}

/** Return a phrase in the page's language, with its `{values}` filled in. */
export const say = (name, values) =>
  CATALOGUES[state.lang][`page.${name}`].replace(/{(\w+)}/g, (_, key) => values[key]);

export const decimal = (number, digits, signDisplay) =>
  number.toLocaleString(state.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay,
  });

/** Round a chance, but never so that an estimate looks certain. */
export function percent(chance) {
  const shown = chance && Math.min(Math.max(chance, 0.01), 0.99);
  return shown.toLocaleString(state.lang, { style: "percent" });
}
