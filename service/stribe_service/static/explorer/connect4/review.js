// A review leads with the key moves. It then has a graph, and every move's verdict and reasons.

import { Button } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { classes, html } from "../shared/html.js";
import { decimal, say } from "../shared/language.js";
import { draft, sketch, state } from "../shared/store.js";
import { goTo, retryMove } from "./actions.js";
import { review } from "./answers.js";
import { LineButton, Reasons } from "./coach.js";
import { other } from "./rules.js";
import { isSame } from "./tree.js";
import { valueInWords } from "./values.js";

const FLAGS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const LEAST_SHOWN_SEVERITY = 0.005;

const pathTo = (move) => state.reviewed.slice(0, move.move_number);
const numberOf = (move) => move.move_number - state.start;
const isAtCursor = (move) => !state.shownLine && isSame(pathTo(move), state.path);
const goToMove = (move) => goTo(pathTo(move), state.reviewed);

/** Return the proved verdict, or else the likely one. */
const verdictOf = (move) => move.likely_verdict ?? move.verdict;
const isEstimated = (move) => verdictOf(move) !== move.verdict;

const verdictInWords = (move) =>
  isEstimated(move) ? say("likely", { verdict: say(verdictOf(move)) }) : say(move.verdict);

const severityInWords = ({ severity }) =>
  severity >= LEAST_SHOWN_SEVERITY ? say("costs", { n: decimal(severity, 2) }) : "";

/** Return the mover's lead from -1 to 1. A proved result reaches at least half way. */
function leadOf({ outcome, min_score: low, max_score: high, chances, estimate = 0 }, topScore) {
  if (outcome === "unknown") return (chances ? chances.win - chances.loss : estimate) / 2;
  const proved = outcome === "loss" ? high : low;
  return Math.sign(proved) / 2 + proved / topScore / 2;
}

function Graph({ moves, keyMoves }) {
  const topScore = Math.max(1, ...moves.flatMap((move) => [move.min_score, -move.max_score]));
  const bar = (move) => {
    const lead = leadOf(move, topScore);
    const names = classes({
      [lead > 0 ? move.player : other(move.player)]: true,
      open: move.outcome === "unknown",
    });
    // The move list offers the same steps, so the bars are no tab stops.
    return html`<${Button} class=${classes({ bar: true, key: keyMoves.includes(move) })}
      tabindex="-1" aria-current=${isAtCursor(move)} onPress=${() => goToMove(move)}
      spoken="${numberOf(move)}. ${verdictInWords(move)}, ${valueInWords(move)}">
      <span class=${names} style=${{ height: `${Math.abs(lead) * 40}%` }} />
      <b class=${classes({ likely: isEstimated(move) })}>${FLAGS[verdictOf(move)]}</b>
    <//>`;
  };
  return html`<div class="graph" role="group" aria-label=${say("graph")}>${moves.map(bar)}</div>`;
}

const Headline = ({ move }) => html`
  ${numberOf(move)}. <span class="dot ${move.player}" />${say(move.player)}: ${move.column}${" "}
  <strong class="severity">${severityInWords(move)}</strong>${" "}
  <span class="note"><span class="judged ${verdictOf(move)}">${verdictInWords(move)}</span>,
    ${" "}${valueInWords(move)}</span>`;

/** The graph's caption names the move at the cursor, and leads to its reasons. */
function Caption({ moves }) {
  const move = moves.find(isAtCursor);
  const toReasons = () => sketch({ isStep: true });
  return html`<div class="caption">
    ${move && html`<${Button} onPress=${toReasons}><${Headline} move=${move} /><//>`}
  </div>`;
}

/** This is a `ref` for an entry. If the panel cannot show all of it, it shows the headline. */
function showEntry(entry) {
  for (const part of entry ? [entry, entry.firstElementChild] : [])
    requestAnimationFrame(() => part.scrollIntoView({ block: "nearest" }));
}

function Entry({ move, isKey, isFollowed }) {
  const path = pathTo(move);
  const before = path.slice(0, -1);
  const better = move.verdict === "best" ? [] : (move.better_line ?? move.best_moves.slice(0, 1));
  return html`<li ref=${isFollowed ? showEntry : undefined}>
    <${Button} class="verdict" aria-current=${isAtCursor(move)} onPress=${() => goToMove(move)}>
      <${Headline} move=${move} />
    <//>
    <${Reasons} reasons=${isKey ? move.reasons.slice(0, 1) : move.reasons} path=${path}
      line=${state.reviewed} />
    <div class="row">
      ${isKey && html`<${Button} onPress=${() => retryMove(before)}>${say("asPuzzle")}<//>`}
      <${LineButton} name="refutation" before=${path} moves=${move.refutation} />
      <${LineButton} name="betterMove" before=${before} moves=${better} />
    </div>
  </li>`;
}

const KeyMoves = ({ moves }) => html`
  <h2>${say("keyMoves")}</h2>
  ${
    moves.length
      ? html`<ol id="key-moves">${moves.map((move) => html`<${Entry} move=${move} isKey />`)}</ol>`
      : html`<p>${say("noKeyMoves")}</p>`
  }
  <p class="note">${say("costLegend")}</p>`;

/** A count that includes likely verdicts is an estimate. */
function tallyOf(moves) {
  const counted = (verdict) => {
    const fitting = moves.filter((move) => verdictOf(move) === verdict);
    const mark = fitting.some(isEstimated) ? "≈" : "";
    return fitting.length && `${mark}${fitting.length} × ${say(verdict)}`;
  };
  return ["best", ...Object.keys(FLAGS), "unknown"].map(counted).filter(Boolean).join(", ");
}

function Player({ player, moves, accuracy }) {
  const own = moves.filter((move) => move.player === player);
  const rating =
    accuracy === null
      ? say("noAccuracy")
      : say("accuracy", { n: accuracy.toLocaleString(state.lang, { style: "percent" }) });
  return (
    own.length > 0 &&
    html`<p class="player">
    <span class="dot ${player}" />${say(player)}: <span class="accuracy">${rating}</span><br />
    <span class="tally note">${tallyOf(own)}</span>
  </p>`
  );
}

function Findings({ answer: { moves: allMoves, summary } }) {
  const moves = allMoves.slice(state.start);
  const keyMoves = summary.key_moves.filter((n) => n > state.start).map((n) => allMoves[n - 1]);
  // After a grid, the service's accuracy would count the moves that it made up.
  const accuracyOf = (player) => (state.start ? null : summary[player].accuracy);
  const entry = (move) =>
    html`<${Entry} move=${move} isFollowed=${draft.isStep && isAtCursor(move)} />`;
  return html`
    <${KeyMoves} moves=${keyMoves} />
    ${["red", "yellow"].map(
      (player) => html`<${Player} ...${{ player, moves }} accuracy=${accuracyOf(player)} />`,
    )}
    <${Graph} ...${{ moves, keyMoves }} /><${Caption} moves=${moves} />
    <p class="note">${say("graphLegend")}</p>
    <h2>${say("allMoves")}</h2>
    <ol id="all-moves">${moves.map(entry)}</ol>`;
}

export function Review() {
  if (!state.reviewed) return null;
  const asked = state.reviewed.length > state.start && review();
  return html`<section id="review" class="card" aria-label=${say("review")}>
    ${state.start > 0 && html`<p>${say("orderUnknown")}</p>`}
    ${asked?.answer ? html`<${Findings} answer=${asked.answer} />` : asked && !asked.error && html`<${Progress} />`}
  </section>`;
}
