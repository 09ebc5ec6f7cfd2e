// A review has a graph of the game, and every move's verdict with its reasons.

import { Button } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { classes, html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, sketch, state } from "../shared/store.js";
import { goTo } from "./actions.js";
import { review } from "./answers.js";
import { LineButton, Reasons } from "./coach.js";
import { keepInView } from "./moves.js";
import { other } from "./rules.js";
import { isSame } from "./tree.js";
import { valueInWords } from "./values.js";

const FLAGS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const pathTo = (move) => state.reviewed.slice(0, move.move_number);
const numberOf = (move) => move.move_number - state.start;

function verdictInWords({ verdict, likely_verdict: likely }) {
  return likely && likely !== "unknown" ? say("likely", { verdict: say(likely) }) : say(verdict);
}

/** Return the mover's lead from -1 to 1. A proved result reaches at least half way. */
function leadOf({ outcome, min_score: low, max_score: high, chances }, topScore) {
  if (outcome === "unknown") return chances ? (chances.win - chances.loss) / 2 : 0;
  const proved = outcome === "loss" ? high : low;
  return Math.sign(proved) / 2 + proved / topScore / 2;
}

function Graph({ moves }) {
  const topScore = Math.max(1, ...moves.flatMap((move) => [move.min_score, -move.max_score]));
  const bar = (move) => {
    const lead = leadOf(move, topScore);
    const names = classes({
      [lead > 0 ? move.player : other(move.player)]: true,
      open: move.outcome === "unknown",
    });
    // The move list offers the same steps, so the bars are no tab stops.
    return html`<${Button} class="bar" tabindex="-1"
      aria-current=${isSame(pathTo(move), state.path)}
      spoken="${numberOf(move)}. ${valueInWords(move)}" onPress=${() => goTo(pathTo(move))}>
      <span class=${names} style=${{ height: `${Math.abs(lead) * 40}%` }} />
      <b>${FLAGS[move.verdict]}</b>
    <//>`;
  };
  return html`<div class="graph" role="group" aria-label=${say("graph")}>${moves.map(bar)}</div>`;
}

const Headline = ({ move }) => html`
  ${numberOf(move)}. <span class="dot ${move.player}" />${say(move.player)}: ${move.column}${" "}
  <strong>${verdictInWords(move)}</strong> <span class="note">${valueInWords(move)}</span>`;

/** The graph's caption names the move at the cursor, and leads to its reasons. */
function Caption({ moves }) {
  const move = moves.find((each) => isSame(pathTo(each), state.path));
  const toReasons = () => sketch({ isStep: true });
  return html`<div class="caption">
    ${move && html`<${Button} onPress=${toReasons}><${Headline} move=${move} /><//>`}
  </div>`;
}

function Entry({ move }) {
  const path = pathTo(move);
  const better = move.better_line ?? (move.verdict === "best" ? [] : move.best_moves.slice(0, 1));
  const isCurrent = isSame(path, state.path);
  return html`<li class=${move.verdict} ref=${isCurrent && draft.isStep ? keepInView : undefined}>
    <${Button} class="verdict" aria-current=${isCurrent} onPress=${() => goTo(path)}>
      <${Headline} move=${move} />
    <//>
    <${Reasons} reasons=${move.reasons} path=${path} />
    <div class="row">
      <${LineButton} name="refutation" before=${path} moves=${move.refutation} />
      <${LineButton} name="betterMove" before=${path.slice(0, -1)} moves=${better} />
    </div>
  </li>`;
}

function Tally({ player, moves }) {
  const own = moves.filter((move) => move.player === player);
  const counts = ["best", ...Object.keys(FLAGS), "unknown"]
    .map((verdict) => [say(verdict), own.filter((move) => move.verdict === verdict).length])
    .filter(([, count]) => count);
  return (
    own.length > 0 &&
    html`<p class="note">
    <span class="dot ${player}" />
      ${say(player)}: ${counts.map(([name, n]) => `${n} × ${name}`).join(", ")}
  </p>`
  );
}

export function Review() {
  if (!state.reviewed) return null;
  const asked = state.reviewed.length > state.start && review();
  const moves = asked?.answer?.moves.slice(state.start);
  return html`<section id="review" class="card">
    <h2 class="unseen">${say("review")}</h2>
    ${state.start > 0 && html`<p>${say("orderUnknown")}</p>`}
    ${asked && !moves && !asked.error && html`<${Progress} />`}
    ${
      moves &&
      html`
      <${Graph} moves=${moves} /><${Caption} moves=${moves} />
      ${["red", "yellow"].map((player) => html`<${Tally} ...${{ player, moves }} />`)}
      <ol>${moves.map((move) => html`<${Entry} move=${move} />`)}</ol>`
    }
  </section>`;
}
