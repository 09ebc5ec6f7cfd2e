// These cards give the advice for the player's turn, and the moves made just before it.

import { Button } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { percent, say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { play } from "./actions.js";
import { advice, facts, recentMoves } from "./answers.js";
import { isGift, journeysOf } from "./notation.js";

/** Return arrows for the advice, and for the moves that the others made since the player's. */
export function arrows() {
  const recent = recentMoves();
  const own = recent.findIndex(({ colour }) => colour === state.player);
  const hint = advice()?.answer;
  const advised = hint?.moves.filter(({ move }) => move === hint.move) ?? [];
  const drawn = (moves, kind) => moves.flatMap(journeysOf).map((journey) => ({ ...journey, kind }));
  return [...drawn(own < 0 ? recent : recent.slice(0, own), "past"), ...drawn(advised, "advised")];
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

export function Log() {
  // The partner's gift stays secret until the player has given too.
  const moves = recentMoves().filter(({ move }) => !isGift(move) || facts()?.phase === "play");
  return html`<section id="log" class=${moves.length ? "card" : ""}>
    ${moves.length > 0 && html`<h2>${say("latest")}</h2>`}
    <div aria-live="polite">
      ${moves.map(
        ({ colour, text, position }) =>
          html`<p key=${position}><span class="dot ${colour}" />${say(colour)}: ${text}</p>`,
      )}
    </div>
  </section>`;
}
