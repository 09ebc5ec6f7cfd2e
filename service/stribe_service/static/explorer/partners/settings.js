// These cards start a game, say who deals, and give the rules.

import { Button, Checkbox, Select } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { amend, draft, sketch, state } from "../shared/store.js";
import { newGame, step } from "./actions.js";
import { beforeDeal, COLOURS } from "./notation.js";

const USUAL_LEVEL = 5;
const colours = () => COLOURS.map((colour) => [colour, say(colour)]);

export function Dealer({ shown }) {
  const { dealer = "blue", deal = 1 } = shown.state;
  const set = (...who) => amend({ position: beforeDeal(state.position, ...who) }, draft);
  return html`<div class="fields">
    <${Select} id="dealer" label=${say("dealer")} value=${dealer} options=${colours()}
      onPick=${(picked) => set(picked, deal)} />
    <${Select} id="deal" label=${say("deal")} value=${deal}
      options=${range(3, 1).map((n) => [n, `${n}/3`])}
      onPick=${(picked) => set(dealer, picked)} />
  </div>`;
}

export function Settings({ shown }) {
  const level = draft.level ?? (state.level || USUAL_LEVEL);
  const player = draft.player ?? state.player;
  const { dealer = "blue", deal = 1 } = shown.state;
  const dealAgain = () =>
    step({ position: beforeDeal(state.position, dealer, deal), log: [], tab: "play" });
  return html`
    <section class="card">
      <h2>${say("newGame")}</h2>
      <div class="fields">
        <${Select} id="player" label=${say("yourColour")} value=${player} options=${colours()}
          onPick=${(picked) => sketch({ player: picked })} />
        <${Button} class="primary" onPress=${() => newGame(player, 0)}>${say("atTable")}<//>
        <${Select} id="level" label=${say("computers")} value=${level}
          options=${range(10, 1).map((n) => [n, say("level", { n })])}
            onPick=${(picked) => sketch({ level: picked })} />
        <${Button} class="primary" onPress=${() => newGame(player, level)}>
          ${say("withComputers")}<//>
      </div>
    </section>
    <section class="card">
      <h2>${say("thisGame")}</h2>
      <${Checkbox} label=${say("showAdvice")} checked=${state.advises}
        onToggle=${(advises) => amend({ advises })} />
      ${!state.level && html`<${Button} onPress=${dealAgain}>${say("dealAgain")}<//>`}
    </section>
    <section class="card">
      <h2>${say("rules")}</h2>
      ${["rulesGoal", "rulesRound", "rulesCards", "rulesPawns"].map(
        (name) => html`<p>
        ${say(name)}</p>`,
      )}
    </section>`;
}
