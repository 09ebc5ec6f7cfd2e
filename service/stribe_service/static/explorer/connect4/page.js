// The explorer's page is put together here.

import { Button } from "../shared/controls.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { amend, draft, sketch, state } from "../shared/store.js";
import { nextStep, showPanel } from "./actions.js";
import { analysis, facts } from "./answers.js";
import { Board } from "./board.js";
import { ExpectedLine, Hint, Puzzle } from "./coach.js";
import { onKey } from "./keys.js";
import { blank, fromLink, toLink } from "./link.js";
import { MoveList } from "./moves.js";
import { Review } from "./review.js";
import { gameOf, POWERS } from "./rules.js";
import { GameSettings, LoadForm, PuzzleButton, PuzzleSettings, Share } from "./settings.js";
import { Status } from "./status.js";
import { Toolbar } from "./toolbar.js";

function PowersLeft({ player }) {
  const letters = facts()?.[`${player}_powers`];
  const left = letters === "none" ? [] : POWERS.filter((power) => letters?.includes(power));
  return (
    letters &&
    html`<p>
    <span class="dot ${player}" />
      ${say(player)}: ${left.map((power) => say(power)).join(", ") || "–"}
  </p>`
  );
}

function Rules() {
  const { setup } = state;
  const game = gameOf(setup);
  return html`<section id="rules" class="card">
    <h2>${say("rules")}: ${say(game)}</h2>
    <p>${say(`${game}Rules`, { n: setup.connect ?? 4 })}</p>
    ${
      game === "powerup" &&
      html`
      <ul>${POWERS.map((power) => html`<li>${say(`${power}Does`)}</li>`)}</ul>
      <h2>${say("powersLeft")}</h2>
      <${PowersLeft} player="red" /><${PowersLeft} player="yellow" />`
    }
  </section>`;
}

function Legend() {
  const { answer, isRunning } = analysis();
  const isFinal = isRunning || draft.longer || !answer || answer.search.complete;
  const marks = [
    state.setup.game ? "variantLegend" : "legend",
    "barLegend",
    answer?.moves.some(({ outcome }) => outcome === "unknown") && "estimateLegend",
    "marksLegend",
  ].filter(Boolean);
  return (
    state.values &&
    !state.puzzle &&
    html`<section id="legend" class="card">
    <h2>${say("values")}</h2>
    <ul class="note">${marks.map((name) => html`<li>${say(name)}</li>`)}</ul>
    <${Button} off=${Boolean(isFinal)} onPress=${() => sketch({ longer: true })}>
      ${say("searchLonger")}<//>
  </section>`
  );
}

function MenuButton() {
  const isOpen = state.tab === "menu";
  function toggle() {
    amend({ tab: isOpen ? "analysis" : "menu" }, draft);
    if (!isOpen) showPanel("settings");
  }
  return html`<${Button} id="menu" aria-pressed=${isOpen} onPress=${toggle}>${say("menu")}<//>`;
}

const toBoard = () => document.querySelector(".column")?.focus();

// The settings come first, so that a long game or review does not lie before them for Tab.
const View = () => html`
  <${Button} id="skip" onPress=${toBoard}>${say("toBoard")}<//>
  <${MenuButton} />
  <div id="settings" class="panel" data-tab=${state.tab}>
    <${GameSettings} /><${PuzzleSettings} /><${LoadForm} /><${Share} />
  </div>
  <div id="stage" class=${state.setup.game ? "variant" : ""}><${Status} /><${Board} />
    <${Toolbar} /></div>
  <${MoveList} />
  <div id="results" class="panel" data-tab=${state.tab} tabindex="0" data-takes-lost-focus>
    <div aria-live="polite"><${Hint} /><${Puzzle}><${PuzzleButton} /><//></div>
    <${Review} /><${ExpectedLine} /><${Rules} /><${Legend} />
  </div>`;

addEventListener("keydown", onKey);

const settings = ["level", "side", "values", "difficulty", "theme", "tab"];

export const page = { View, toLink, fromLink, blank, settings, nextStep };
