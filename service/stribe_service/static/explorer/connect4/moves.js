// The move list has a row for the main line and one for each variation, or else the shown line.

import { Button, Select } from "../shared/controls.js";
import { classes, html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { backToGame, goTo, playOn, stepTo } from "./actions.js";
import { isComputersSide, isInPlay } from "./answers.js";
import { moverAfter } from "./rules.js";
import { branches, isSame } from "./tree.js";
import { moveInWords } from "./values.js";

/** This is a `ref` for the element at the cursor. It runs whenever the cursor reaches one. */
const keepInView = (element) =>
  element &&
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest", inline: "nearest" }));

function Move({ path, onPress }) {
  const isCurrent = isSame(path, state.path);
  const player = moverAfter(state.setup, path.slice(0, -1));
  const [number, words] = [path.length - state.start, moveInWords(path.at(-1))];
  return html`<span ref=${isCurrent ? keepInView : undefined}>
    <${Button} aria-current=${isCurrent} spoken="${number}. ${say(player)}: ${words}"
      tabindex=${path.length === state.path.length + 1 || isCurrent ? 0 : -1}
      onPress=${onPress}><small>${number}</small><span class="dot ${player}" />${words}<//>
  </span>`;
}

/** Tab stops only at the cursor and at the moves that follow it. The arrow keys reach the rest. */
function Line({ moves, from, onPick, ...attributes }) {
  const first = Math.max(from, state.start);
  const paths = range(Math.max(moves.length - first, 0), first + 1).map((n) => moves.slice(0, n));
  return html`<div role="group" ...${attributes}>
    ${paths.map((path) => html`<${Move} path=${path} onPress=${() => onPick(path)} />`)}
  </div>`;
}

const ShownLine = ({ kind, moves, from }) => html`
  <${Button} class="primary" onPress=${backToGame}>${say("backToGame")}<//>
  <div class="lines">
    <${Line} ...${{ moves, from }} class="line chosen" aria-label=${say(`${kind}Shown`)}
      onPick=${(path) => stepTo(path.length)} />
  </div>`;

const nameOf = (line) => (line ? say("variation", { n: line }) : say("mainLine"));

function Game() {
  const { lines, line, path, start } = state;
  const isWaiting = isComputersSide() && !isInPlay() && isSame(lines[line], path);
  const row = (branch, n) => html`<${Line} ...${branch} aria-label=${nameOf(n)}
    class=${classes({ line: true, variation: n > 0, chosen: n === line })}
    onPick=${(picked) => goTo(picked, branch.moves)} />`;
  return html`
    ${isWaiting && html`<${Button} class="primary" onPress=${() => playOn()}>${say("playOn")}<//>`}
    ${
      lines.length > 1 &&
      html`<${Select} id="line" label=${say("moves")} value=${line}
        options=${lines.map((_, n) => [n, nameOf(n)])} onPick=${(n) => goTo(lines[n])} />`
    }
    <div class="lines">
      ${lines.every((moves) => moves.length <= start) && html`<p class="note">${say("noMoves")}</p>`}
      ${branches(lines).map(row)}
    </div>`;
}

export const MoveList = () => html`<section id="moves" class="card" aria-label=${say("moves")}>
  ${state.shownLine ? html`<${ShownLine} ...${state.shownLine} />` : html`<${Game} />`}
</section>`;
