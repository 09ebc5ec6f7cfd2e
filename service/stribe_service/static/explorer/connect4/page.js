// The explorer's page is put together and started here.

import { Button } from "../shared/controls.js";
import { Frame } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { amend, attempt, draft, sketch, start, state } from "../shared/store.js";
import { nextStep } from "./actions.js";
import { analysis, facts } from "./answers.js";
import { Board } from "./board.js";
import { Hint, Puzzle } from "./coach.js";
import { onKey } from "./keys.js";
import { gameOfLink, gameWith, preferencesOf, toLink } from "./link.js";
import { MoveList } from "./moves.js";
import { Review } from "./review.js";
import { gameOf, NEW_GAMES, POWERS } from "./rules.js";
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
  return (
    state.values &&
    !state.puzzle &&
    html`<section class="card">
    <h2>${say("values")}</h2>
    <p class="note">${say(state.setup.game ? "variantLegend" : "legend")}</p>
    <${Button} off=${Boolean(isFinal)} onPress=${() => sketch({ longer: true })}>
      ${say("searchLonger")}<//>
  </section>`
  );
}

function MenuButton() {
  const isOpen = state.tab === "menu";
  const toggle = () => amend({ tab: isOpen ? "analysis" : "menu" }, draft);
  return html`<${Button} id="menu" aria-pressed=${isOpen} onPress=${toggle}>${say("menu")}<//>`;
}

const view = () => html`<${Frame} name="connect4">
  <div id="stage" class=${state.setup.game ? "variant" : ""}><${Status} /><${Board} />
    <${Toolbar} /></div>
  <div id="side-panel" data-tab=${state.tab}>
    <${MoveList} /><${MenuButton} />
    <div id="results" class="panel" tabindex="0">
      <div aria-live="polite"><${Hint} /><${Puzzle}><${PuzzleButton} /><//></div>
      <${Review} /><${Rules} /><${Legend} />
    </div>
    <div id="settings" class="panel"><${GameSettings} /><${PuzzleSettings} /><${LoadForm} />
      <${Share} /></div>
  </div>
<//>`;

export async function open(link) {
  const linked = gameOfLink(link);
  const game = await linked.catch(() => undefined);
  start(
    { view, toLink, nextStep },
    { ...preferencesOf(link), ...(game ?? gameWith(NEW_GAMES.connect4)) },
  );
  // A link that failed is asked again, so that the page can say why.
  if (!game) attempt(async () => amend(await gameOfLink(link)));
  addEventListener("keydown", onKey);
}
