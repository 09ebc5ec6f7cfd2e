// The page of Partners is put together here.

import { Button } from "../shared/controls.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { newGame, nextStep, play, switchTo } from "./actions.js";
import { Advice, arrows } from "./advice.js";
import { advice, facts, isOwnTurn } from "./answers.js";
import { Deck, Hand, Obstacles } from "./cards.js";
import { Choice, choiceTargets } from "./choice.js";
import { Editor, editorTargets } from "./editor.js";
import { blank, fromLink, toLink } from "./link.js";
import { Correction, Log } from "./log.js";
import { pawnsOf } from "./notation.js";
import { Ring } from "./ring.js";
import { NewRound, RoundEditor } from "./round.js";
import { isBlank, Settings } from "./settings.js";
import { undo } from "./taps.js";

let lastFacts; // The page keeps showing these while the next facts are on their way.

function prompt({ winner, phase, to_move: mover, state: { dealer } }) {
  if (state.tab === "menu") return say("doChoose");
  if (state.tab !== "play") return say(state.tab === "pawns" ? "doPawns" : "doRound");
  if (winner) {
    const [first, second] = winner.split("-").map((colour) => say(colour));
    return say("haveWon", { first, second });
  }
  if (phase === "deal") return say(state.level ? "dealing" : dealer ? "doHand" : "doDealer");
  if (mover === state.player) return say(phase === "exchange" ? "doGive" : "doPlay");
  if (state.level) return say("thinking", { player: say(mover) });
  return say(phase === "exchange" ? "doReceive" : "doRecord", { player: say(mover) });
}

const isChoosing = () => state.tab === "play" && state.entry.card && facts();

const Fold = () =>
  facts()?.moves.some(({ move }) => move === "fold") &&
  html`<div id="fold"><${Button} onPress=${() => play("fold")}>${say("fold")}<//></div>`;

function Entry({ shown }) {
  if (shown.winner)
    return html`<${Button} class="primary" onPress=${() => newGame(state.player, state.level)}>
      ${say("newGame")}<//>`;
  if (!state.level && shown.phase === "deal") return html`<${NewRound} shown=${shown} />`;
  const isRecording = !state.level && shown.to_move !== state.player;
  const mayFold = isRecording || (isOwnTurn() && !advice());
  // What is tapped next comes first, since a phone shows little more.
  return html`
    ${!isRecording && html`<${Hand} shown=${shown} />`}
    ${isChoosing() ? html`<${Choice} />` : isRecording && html`<${Deck} />`}
    <${Obstacles} />
    ${mayFold && !isChoosing() && html`<${Fold} />`}
    ${isRecording && html`<${Hand} shown=${shown} />`}`;
}

const Turn = ({ shown }) => html`
  <${Correction} shown=${shown} /><${Entry} shown=${shown} />
  <div aria-live="polite"><${Advice} /></div>
  <${Log} shown=${shown} />`;

const PANELS = { play: Turn, pawns: Editor, round: RoundEditor, menu: Settings };

const Tab = ({ name }) =>
  html`<${Button} aria-pressed=${state.tab === name} onPress=${() => switchTo(name)}>
    ${say(name)}<//>`;

function View() {
  lastFacts = facts() ?? lastFacts;
  if (!lastFacts) return null;
  const [shown, { tab }] = [lastFacts, state];
  const pawns = state.entry.pawns ?? pawnsOf(shown);
  const targets = tab === "pawns" ? editorTargets(pawns) : isChoosing() ? choiceTargets() : [];
  const mover = tab === "play" && shown.phase !== "deal" && shown.to_move;
  // A new key starts the panel at its top, where the next entry is made.
  return html`
    <div id="table">
      <p id="status" role="status">${prompt(shown)}</p>
      <${Ring} ...${{ pawns, targets, mover }} arrows=${tab === "play" ? arrows() : []} />
    </div>
    <div id="controls">
      <div class="toolbar">
        <${Tab} name="play" /><${Tab} name="pawns" /><${Tab} name="menu" />
        <${Button} repeats off=${!state.beforeTaps.length} onPress=${undo}>${say("undo")}<//>
      </div>
      <div class="panel" key="${tab} ${state.later.length}" tabindex="0" data-takes-lost-focus>
        <${PANELS[tab]} ...${{ shown, pawns }} />
      </div>
    </div>`;
}

document.title = "stribe: Partners";

export const page = { View, toLink, fromLink, blank, isBlank, settings: ["advises"], nextStep };
