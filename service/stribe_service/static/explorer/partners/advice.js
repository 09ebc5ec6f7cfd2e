// The advice for the player's turn is a card, and arrows on the board.

import { Button } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { percent, say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { play } from "./actions.js";
import { advice } from "./answers.js";
import { journeysOf } from "./notation.js";

/** Return arrows for the advice, and for the moves that the others made since the player's. */
export function arrows() {
  const { log, player } = state;
  const since = log.slice(log.findLastIndex(({ colour }) => colour === player) + 1).slice(-3);
  const hint = advice()?.answer;
  const advised = hint?.moves.filter(({ move }) => move === hint.move) ?? [];
  return [
    ...since.flatMap(({ journeys }) => journeys).map((each) => ({ ...each, kind: "past" })),
    ...advised.flatMap(journeysOf).map((each) => ({ ...each, kind: "advised" })),
  ];
}

export function Advice() {
  const asked = advice();
  if (!asked || asked.error) return null;
  if (!asked.answer) return html`<${Progress} />`;
  const { move, text, reasons, evaluation } = asked.answer;
  return html`<section id="advice" class="card">
    <h2 class="unseen">${say("advice")}</h2>
    <${Button} class="primary" onPress=${() => play(move)}>${say("followAdvice")}<//>
    <p><strong>${text}</strong></p>
    ${reasons.map((reason) => html`<p>${reason.warning && say("but")} ${reason.text}</p>`)}
    ${
      !evaluation.exact &&
      html`<p class="note">
      ${say("chance", { n: percent(evaluation.win_chance) })}</p>`
    }
  </section>`;
}
