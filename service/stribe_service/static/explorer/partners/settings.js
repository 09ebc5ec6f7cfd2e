// These cards start a game, change the one that is played, and give the rules.

import { Button, Checkbox, Select } from "../shared/controls.js";
import { lastAddress } from "../shared/frame.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { amend, draft, sketch, state } from "../shared/store.js";
import { newGame, setPosition, switchTo } from "./actions.js";
import { beforeDeal, COLOURS, NEW_GAME } from "./notation.js";

const USUAL_LEVEL = 5;
const RULES = ["rulesGoal", "rulesRound", "rulesCards", "rulesPawns"];

export const isBlank = () => state.position === NEW_GAME && !state.entry.pawns;

function NewGame() {
  const level = draft.level ?? (state.level || USUAL_LEVEL);
  const player = draft.player ?? state.player;
  return html`<section class="card">
    <h2>${say("newGame")}</h2>
    <div class="fields">
      <${Select} id="player" label=${say("yourColour")} value=${player}
        options=${COLOURS.map((colour) => [colour, say(colour)])}
        onPick=${(picked) => sketch({ player: picked })} />
      <${Button} class="primary" onPress=${() => newGame(player, 0)}>${say("atTable")}<//>
      <${Select} id="level" label=${say("computers")} value=${level}
        options=${range(10, 1).map((n) => [n, say("level", { n })])}
        onPick=${(picked) => sketch({ level: picked })} />
      <${Button} class="primary" onPress=${() => newGame(player, level)}>
        ${say("withComputers")}<//>
    </div>
  </section>`;
}

function ThisGame({ shown: { dealer, deal } }) {
  const dealAgain = () => setPosition(beforeDeal(state.position, dealer, deal));
  return html`<section class="card">
    <h2>${say("thisGame")}</h2>
    <${Checkbox} label=${say("showAdvice")} checked=${state.advises}
      onToggle=${(advises) => amend({ advises })} />
    ${
      !state.level &&
      html`<div class="row">
        <${Button} onPress=${dealAgain}>${say("dealAgain")}<//>
        <${Button} onPress=${() => switchTo("round")}>${say("editRound")}<//>
      </div>`
    }
  </section>`;
}

export function Settings({ shown }) {
  const resumed = isBlank() && lastAddress("partners");
  return html`
    ${resumed && html`<p class="card"><a href=${resumed}>${say("resume")}</a></p>`}
    <${NewGame} /><${ThisGame} shown=${shown.state} />
    <section class="card">
      <h2>${say("rules")}</h2>
      ${RULES.map((name) => html`<p>${say(name)}</p>`)}
    </section>`;
}
