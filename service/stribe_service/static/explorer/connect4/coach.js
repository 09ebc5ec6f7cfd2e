// The coach shows a hint, the expected line and a puzzle's verdict. Reasons light up their squares.

import { Button } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { sketch, state } from "../shared/store.js";
import { backToReview, goTo, play, showLine, takeBack } from "./actions.js";
import { analysis, hint, isSolversTurn, puzzleCheck } from "./answers.js";
import { moverAfter } from "./rules.js";
import { gamePath, isSame } from "./tree.js";
import { moveInWords, moveOf } from "./values.js";

/** A reason is about the position at `path` on a `line`. Pressing it goes there. */
function Reason({ reason: { text, cells, pairs = [] }, path, line }) {
  const lit = [...cells, ...pairs.flat()];
  if (!lit.length) return html`<li>${text}</li>`;
  const isShown = isSame(path, state.path);
  const light = () => isShown && sketch({ lit });
  const onPress = () => (isShown ? light() : goTo(path, line, { lit }));
  return html`<li>
    <${Button} class="reason" onPress=${onPress} onFocus=${light} onMouseEnter=${light}>${text}<//>
  </li>`;
}

export const Reasons = ({ reasons, path, line }) =>
  reasons.length > 0 &&
  html`<ul class="reasons">
    ${reasons.map((reason) => html`<${Reason} ...${{ reason, path, line }} />`)}
  </ul>`;

/** This button plays out `moves` after the moves `before`, and leaves the game as it is. */
export const LineButton = ({ name, before, moves }) =>
  moves?.length > 0 &&
  html`<${Button} onPress=${() => showLine(name, before, moves)}>${say(name)}<//>`;

function Advice({ answer }) {
  const { path } = state;
  return html`
    <p><strong>${answer.text ?? say("playColumn", { n: answer.column })}</strong></p>
    <${Reasons} reasons=${answer.reasons} path=${path} />
    <div class="row">
      <${Button} class="primary" onPress=${() => play(moveOf(answer))}>${say("playHint")}<//>
      <${LineButton} name="bestPlay" before=${path} moves=${answer.line} />
    </div>
    ${answer.avoid?.map(
      ({ column, reasons }) => html`
      <p>${say("avoid", { n: column })}</p>
      <${Reasons} reasons=${reasons.slice(0, 1)} path=${path} />`,
    )}`;
}

export function Hint() {
  const asked = hint();
  return (
    asked &&
    html`<section id="hint" class="card">
    <h2 class="unseen">${say("hint")}</h2>
    ${asked.answer && html`<${Advice} answer=${asked.answer} />`}
    ${!asked.answer && !asked.error && html`<${Progress} />`}
  </section>`
  );
}

export function ExpectedLine() {
  const moves = analysis().answer?.expected_line;
  return (
    moves?.length > 0 &&
    html`<section id="expected" class="card">
    <h2>${say("expectedShown")}</h2>
    <p>${moves.map((move) => moveInWords(String(move))).join(", ")}</p>
    <${LineButton} name="expected" before=${state.path} moves=${moves} />
  </section>`
  );
}

function Verdict({ check }) {
  const path = gamePath(state);
  if (check.correct) return html`<p class="win">${say(check.solved ? "solved" : "correct")}</p>`;
  return html`
    <p class="loss">${say("wrong")}</p>
    <div class="row">
      <${Button} class="primary" onPress=${takeBack}>${say("retry")}<//>
      ${
        !isSolversTurn(path) &&
        html`<${LineButton} name="refutation" before=${path}
        moves=${check.refutation} />`
      }
    </div>
    <${Reasons} reasons=${check.reasons} path=${path} />`;
}

export function Puzzle({ children }) {
  if (!state.puzzle) return null;
  const check = puzzleCheck()?.answer;
  const player = say(moverAfter(state.setup, state.path.slice(0, state.start)));
  return html`<section id="puzzle" class="card">
    <h2>${say(state.puzzle > 1 ? "puzzleTask" : "goodMoveTask", { player, n: state.puzzle })}</h2>
    ${check && html`<${Verdict} check=${check} />`}
    <div class="row">
      ${state.source ? html`<${Button} onPress=${backToReview}>${say("backToReview")}<//>` : check?.solved && children}
    </div>
  </section>`;
}
