// The board has a button for each column. Red discs bear a cross, and yellow ones a ring.

import { Button } from "../shared/controls.js";
import { classes, html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import { enter, isPlayersTurn, movesFrom, previewed, signsWith } from "./actions.js";
import { analysis, facts, factsAfter, hint } from "./answers.js";
import {
  COLUMN_LETTERS,
  effectOf,
  movesOf,
  POP_LETTERS,
  signsOf,
  sizeOf,
  stacksOf,
} from "./rules.js";
import {
  bestFrom,
  estimateInWords,
  moveOf,
  OutcomeBar,
  valueInParts,
  valueInWords,
} from "./values.js";

const mark = (colour, kind) =>
  colour === "red"
    ? html`<path class=${kind} d="M14 14l12 12m0-12L14 26" />`
    : html`<circle class=${kind} cx="20" cy="20" r="7" />`;

let lastFacts; // The board keeps showing these while the next facts are on their way.

/** Return the discs to draw and the move to mark, with a move that is half made or previewed. */
function scene() {
  lastFacts = facts() ?? lastFacts;
  const shown = lastFacts;
  const preview = previewed() && factsAfter([...state.path, previewed()]).answer;
  if (preview)
    return { shown: preview, stacks: stacksOf(preview), move: previewed(), isTrial: true };
  const stacks = stacksOf(shown);
  if (!draft.signs?.length) {
    return {
      shown,
      stacks,
      move: movesOf(shown)
        .slice(state.puzzle ? 0 : state.start)
        .at(-1),
    };
  }
  const move = draft.signs.join("");
  const { drops, pop } = effectOf(state.setup, move);
  for (const column of drops) stacks[column - 1].push(shown.to_move);
  if (pop) stacks[pop - 1].shift();
  return { shown, stacks, move, isTrial: true };
}

/** Return what a sign's button must show: whether it can be pressed, its value, and a hint. */
export function offerOf(sign) {
  const signs = signsWith(sign);
  const { answer } = analysis();
  const best = bestFrom(answer, signs);
  const hinted = hint()?.answer;
  return {
    off: Boolean(facts()) && !(isPlayersTurn() && movesFrom(signs).length),
    value: best,
    words: best ? (best.chances ? estimateInWords : valueInWords)(best) : "",
    isBest: Boolean(best) && answer.best_moves.map(String).includes(moveOf(best)),
    isHinted:
      Boolean(hinted) && signs.every((each, n) => signsOf(state.setup, moveOf(hinted))[n] === each),
  };
}

export const Value = ({ offer: { value, isBest } }) =>
  html`<span class="value ${value?.outcome ?? ""} ${classes({ best: isBest })}">
    ${value && valueInParts(value).map((part, n) => html`${n ? " " : ""}<span>${part}</span>`)}</span>`;

function Cell({ column, row, colour, shown, isLast }) {
  const isHere = (cell) => cell.column === column && cell.row === row;
  const isLit = (draft.lit ?? hint()?.answer?.reasons[0]?.cells ?? []).some(isHere);
  const threats = state.puzzle ? [] : Object.entries(shown.threats ?? {});
  const names = { last: isLast, winning: shown.winning_cells.some(isHere), lit: isLit };
  return html`<svg class="cell ${colour ?? ""} ${classes(names)}" viewBox="0 0 40 40"
    aria-hidden="true">
    <circle class="hole" cx="20" cy="20" r="16.5" />
    ${
      isLit
        ? html`<text x="20" y="25">${COLUMN_LETTERS[column - 1]}${row}</text>`
        : colour
          ? mark(colour, "mark")
          : threats.map(([player, cells]) => cells.some(isHere) && mark(player, "threat"))
    }
  </svg>`;
}

function Column({ column, stack, shown, effect }) {
  const offer = offerOf(String(column));
  const dropped = effect.drops.filter((each) => each === column).length;
  const discs = stack.map((colour) => say(colour)).join(", ") || say("empty");
  const letter = COLUMN_LETTERS[column - 1];
  const label = [`${say("column", { n: column })} (${letter}): ${discs}`, offer.words]
    .filter(Boolean)
    .join(". ");
  const names = classes({ column: true, hinted: offer.isHinted, popped: effect.pop === column });
  return html`<${Button} class=${names}
    off=${offer.off} spoken=${label} onPress=${() => enter(String(column))}>
    <${Value} offer=${offer} />
    <${OutcomeBar} value=${offer.value} />
    <span class="label">${column}</span>
    ${range(sizeOf(shown.board)[1], 1)
      .reverse()
      .map(
        (row) => html`
      <${Cell} ...${{ column, row, shown }} colour=${stack[row - 1]}
        isLast=${row <= stack.length && row > stack.length - dropped} />`,
      )}
    <span class="label">${letter}</span>
  <//>`;
}

function PopButton({ column }) {
  const sign = POP_LETTERS[column - 1];
  const offer = offerOf(sign);
  return html`<${Button} class="pop ${classes({ hinted: offer.isHinted })}" off=${offer.off}
    spoken="${say("pop", { n: column })} ${offer.words}" onPress=${() => enter(sign)}>
    <span class="arrow">▼</span><${Value} offer=${offer} />
  <//>`;
}

export function Board() {
  if (!facts() && !lastFacts) return html`<div id="board"></div>`;
  const { shown, stacks, move, isTrial } = scene();
  const [columns, rows] = sizeOf(shown.board);
  const effect = effectOf(shown, move);
  return html`<div id="board" class=${classes({ trial: isTrial, shown: state.shownLine })} role="group"
    aria-label=${say("board")} style=${{ "--columns": columns, "--rows": rows }}>
    ${stacks.map((stack, n) => html`<${Column} column=${n + 1} ...${{ stack, shown, effect }} />`)}
    ${shown.game && range(columns, 1).map((column) => html`<${PopButton} column=${column} />`)}
  </div>`;
}
