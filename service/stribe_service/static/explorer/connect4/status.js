// The status says whose turn it is, what they must do, and how the game stands.

import { Progress } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import { movesFrom, previewed } from "./actions.js";
import { analysis, facts, factsAfter, isComputersTurn } from "./answers.js";
import { moverAfter, other, popped } from "./rules.js";
import { estimateInWords, valueInWords } from "./values.js";

function ending({ game, winner, played }) {
  if (winner) return say("hasWon", { player: say(winner) });
  const isRepetition = ["popout", "pop10"].includes(game) && played.at(-1) !== "q";
  return say(isRepetition ? "repeated" : "drawn");
}

function headline(shown) {
  const mover = shown.to_move;
  if (!mover) return ending(shown);
  if (isComputersTurn()) return say("thinking", { player: say(mover) });
  const value = analysis().answer?.evaluation;
  const turn = say("toMove", { player: say(mover) });
  return value && value.outcome !== "unknown" ? `${turn}: ${valueInWords(value)}` : turn;
}

/** Tell the player of a variant what to do next. */
function instruction(shown) {
  const [first, second] = draft.signs ?? [];
  if (previewed()) {
    const text = factsAfter([...state.path, previewed()]).answer?.last_move_text;
    return text && `${say("preview")} ${text}`;
  }
  if (popped(first))
    return say(movesFrom([first, `${popped(first)}`]).length ? "doReturnHere" : "doReturn");
  if (second) return say(first === "m" ? "doBombPop" : "doSecondDisc");
  if (first) return say(`${first}Does`);
  if (shown.game !== "pop10") return say(`${shown.game}Do`);
  if (shown.phase === "setup") return say("doFill");
  return say(movesFrom(["p"]).length ? "doPass" : "doPop");
}

function lastMove(shown) {
  if (state.path.length <= state.start) return "";
  const player = say(moverAfter(state.setup, state.path.slice(0, -1)));
  return `${player}: ${shown.last_move_text ?? say("column", { n: state.path.at(-1) })}`;
}

function detail(shown) {
  if (state.shownLine && !draft.signs?.length)
    return html`<strong>${say(`${state.shownLine.kind}Shown`)}</strong>`;
  if (shown.game) return shown.to_move && !isComputersTurn() && instruction(shown);
  const value = analysis().answer?.evaluation;
  return value?.outcome === "unknown" && estimateInWords(value);
}

function ChanceBar() {
  const { answer, isRunning } = analysis();
  if (isRunning || isComputersTurn()) return html`<${Progress} />`;
  if (!answer) return null;
  const chances = answer.evaluation.chances ?? { [answer.evaluation.outcome]: 1 };
  const shares = {
    [answer.to_move]: chances.win,
    neither: chances.draw,
    [other(answer.to_move)]: chances.loss,
  };
  return html`<div class="chances">
    ${["red", "neither", "yellow"].map(
      (name) => html`<span class=${name}
      style=${{ flexGrow: shares[name] ?? 0 }} />`,
    )}
  </div>`;
}

export function Status() {
  const shown = facts();
  return html`
    <div id="summary" role="status" tabindex="0">
      ${
        shown &&
        html`
        ${
          !draft.signs?.length &&
          html`<p id="last-move" class=${shown.game ? "note" : "unseen"}>
          ${lastMove(shown)}</p>`
        }
        <p id="status"><span class="dot ${shown.to_move ?? shown.winner ?? ""}" />
          ${headline(shown)}</p>
        <p id="detail" class="note">${detail(shown)}</p>`
      }
    </div>
    <div id="gauge"><${ChanceBar} /></div>`;
}
