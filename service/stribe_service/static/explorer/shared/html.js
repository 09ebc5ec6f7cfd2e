// Views are templates that Preact draws. A value put into a template always stays text.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export const html = htm.bind(h);

/** Join the names whose values are true, for a `class` attribute. */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

export const range = (count, first = 0) => Array.from({ length: count }, (_, n) => first + n);
