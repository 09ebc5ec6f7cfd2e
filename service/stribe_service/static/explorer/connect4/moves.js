// The move list has a row for the main line, and one for each variation.

import { Button } from "../shared/controls.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { goTo } from "./actions.js";
import { moverAfter } from "./rules.js";
import { branches, isSame } from "./tree.js";
import { moveInWords } from "./values.js";

/** This is a `ref` for the element at the cursor. It runs whenever the cursor reaches one. */
export const keepInView = (element) =>
  element &&
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest", inline: "nearest" }));

function Move({ path }) {
  const isCurrent = isSame(path, state.path);
  const player = moverAfter(state.setup, path.slice(0, -1));
  const [number, words] = [path.length - state.start, moveInWords(path.at(-1))];
  return html`<span ref=${isCurrent ? keepInView : undefined}>
    <${Button} aria-current=${isCurrent} spoken="${number}. ${say(player)}: ${words}"
      onPress=${() => goTo(path)}><small>${number}</small><span class="dot ${player}" />${words}<//>
  </span>`;
}

function Line({ line, from, isMain }) {
  const first = Math.max(from, state.start);
  if (first >= line.length) return null;
  return html`<div class=${isMain ? "line" : "line variation"} role="group"
    aria-label=${say(isMain ? "mainLine" : "variation")}>
    ${line.slice(first).map((_, n) => html`<${Move} path=${line.slice(0, first + n + 1)} />`)}
  </div>`;
}

export function MoveList() {
  const isEmpty = state.lines.every((line) => line.length <= state.start);
  return html`<section id="moves" class="card" aria-label=${say("moves")} tabindex="0">
    ${isEmpty && html`<p class="note">${say("noMoves")}</p>`}
    ${branches(state.lines).map((branch, n) => html`<${Line} ...${branch} isMain=${n === 0} />`)}
  </section>`;
}
