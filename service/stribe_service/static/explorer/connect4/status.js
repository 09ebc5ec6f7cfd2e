// The status says whose turn it is, what they must do, and how the game stands.

import { Progress } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { percent, say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import { movesFrom, previewed } from "./actions.js";
import { analysis, facts, factsAfter, isComputersTurn } from "./answers.js";
import { moverAfter, other, popped } from "./rules.js";
import { valueInWords } from "./values.js";

function headline({ to_move: mover, winner }) {
  if (!mover) return winner ? say("hasWon", { player: say(winner) }) : say("drawn");
  if (isComputersTurn()) return say("thinking", { player: say(mover) });
  const value = analysis().answer?.evaluation;
  const turn = say("toMove", { player: say(mover) });
  return value && value.outcome !== "unknown" ? `${turn}: ${valueInWords(value)}` : turn;
}

/** Tell the player of a variant what to do next. */
function instruction(shown) {
  const [first, second] = draft.signs ?? [];
  if (previewed()) return factsAfter([...state.path, previewed()]).answer?.last_move_text;
  if (popped(first)) return say("doReturn");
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

function estimate() {
  const value = analysis().answer?.evaluation;
  if (value?.outcome !== "unknown") return "";
  if (!value.chances) return `${say("unproved")} ${valueInWords(value)}`;
  const shares = Object.entries(value.chances).map(
    ([name, chance]) => `${say(name)} ${percent(chance)}`,
  );
  return `${say("unproved")} ${shares.join(", ")}`;
}

function ChanceBar() {
  const { answer, isRunning } = analysis();
  if (isRunning || isComputersTurn()) return html`<${Progress} />`;
  if (!answer) return null;
  const { outcome, chances = { [outcome]: 1 } } = answer.evaluation;
  const shares = {
    [answer.to_move]: chances.win,
    drawn: chances.draw,
    [other(answer.to_move)]: chances.loss,
  };
  return html`<div class="chances">
    ${["red", "drawn", "yellow"].map(
      (name) => html`<span class=${name}
      style=${{ flexGrow: shares[name] ?? 0 }} />`,
    )}
  </div>`;
}

export function Status() {
  const shown = facts();
  const isActing = shown?.game && shown.to_move && !isComputersTurn();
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
        <p id="detail" class="note">${shown.game ? isActing && instruction(shown) : estimate()}</p>`
      }
    </div>
    <div id="gauge"><${ChanceBar} /></div>`;
}
