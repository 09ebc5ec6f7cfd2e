// The log tells the round's moves. At a real table, each can be corrected.

import { Button } from "../shared/controls.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { correct } from "./actions.js";
import { reportOf } from "./answers.js";
import { colourAfter, isGift } from "./notation.js";

const SHOWN_WITH_COMPUTERS = 4;

const Report = ({ record }) =>
  html`<span class="dot ${record.colour}" />${say(record.colour)}: ${reportOf(record)}`;

/** This says what was entered for the move that is now asked for again. */
export function Correction({ shown }) {
  const [next, ...rest] = state.later;
  if (!next) return null;
  const isAskedAgain = next.colour === shown.to_move;
  const kept = rest.length + !isAskedAgain;
  return html`<p id="correction" class="card note">
    ${isAskedAgain && html`${say("wasEntered")} <${Report} record=${next} /> `}
    ${kept > 0 && say("laterMoves", { n: kept })}
  </p>`;
}

export function Log({ shown }) {
  // The partner's gift stays secret until the cards have changed hands.
  const seenGivers = [state.player, shown.phase !== "exchange" && colourAfter(state.player, 2)];
  const records = state.log
    .filter(({ colour, move }) => !isGift(move) || seenGivers.includes(colour))
    .slice(state.level ? -SHOWN_WITH_COMPUTERS : 0)
    .reverse();
  const entry = (record) => html`<div class="record" key=${record.position}>
    <p><${Report} record=${record} /></p>
    ${!state.level && html`<${Button} onPress=${() => correct(record)}>${say("change")}<//>`}
  </div>`;
  return html`<section id="log" class=${records.length ? "card" : ""}>
    ${records.length > 0 && html`<h2>${say("latest")}</h2>`}
    <div aria-live="polite">${records.map(entry)}</div>
  </section>`;
}
