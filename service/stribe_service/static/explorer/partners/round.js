// At a real table the page is told who deals, and how a round stands that it has not followed.

import { Button, Select } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { setHand, setPosition, switchTo } from "./actions.js";
import { HandEntry } from "./cards.js";
import { beforeDeal, CARDS, COLOURS, inRound } from "./notation.js";
import { enter } from "./taps.js";

/** Nothing is chosen until the player chooses. */
function ColourSelect({ id, value = "", onPick }) {
  const options = [...(value ? [] : [["", "?"]]), ...COLOURS.map((each) => [each, say(each)])];
  return html`<${Select} label=${say(id)} ...${{ id, value, options, onPick }} />`;
}

const DealSelect = ({ value, onPick }) => html`<${Select} id="deal" label=${say("deal")}
  options=${range(3, 1).map((n) => [n, `${n}/3`])} ...${{ value, onPick }} />`;

export function NewRound({ shown }) {
  const { dealer, deal = state.entry.deal ?? 1 } = shown.state;
  const set = (...who) => enter({}, { position: beforeDeal(state.position, ...who) });
  const choice = (colour) => html`<${Button} onPress=${() => set(colour, deal)}>
    <span class="dot ${colour}" />${say(colour)}<//>`;
  return html`
    ${
      dealer
        ? html`<${HandEntry} cards=${state.entry.hand ?? []} onChange=${setHand} />`
        : html`<div id="dealers" class="toolbar">${COLOURS.map(choice)}</div>`
    }
    <div class="fields">
      ${dealer && html`<${ColourSelect} id="dealer" value=${dealer} onPick=${(c) => set(c, deal)} />`}
      <${DealSelect} value=${deal} onPick=${(n) => (dealer ? set(dealer, n) : enter({ deal: n }))} />
    </div>
    <div class="row"><${Button} onPress=${() => switchTo("round")}>${say("joinRound")}<//></div>`;
}

/** Return the round as the position has it. Before a deal, everybody is about to hold four cards. */
function roundOf({ phase, to_move: mover, state: { hands, dealer, deal = 1 } }) {
  const held = phase === "play" ? hands : {};
  return {
    cards: held[state.player]?.filter((card) => CARDS.includes(card)) ?? state.entry.hand ?? [],
    counts: Object.fromEntries(COLOURS.map((colour) => [colour, held[colour]?.length ?? 4])),
    turn: phase === "play" ? (mover ?? undefined) : undefined,
    dealer,
    deal,
  };
}

export function RoundEditor({ shown }) {
  const round = state.entry.round ?? roundOf(shown);
  const { cards, counts, turn, dealer, deal } = round;
  const set = (name) => (value) => enter({ round: { ...round, [name]: value } });
  const handOf = (colour) =>
    colour === state.player ? cards.join("") : "X".repeat(counts[colour]);
  const save = () => setPosition(inRound(state.position, COLOURS.map(handOf), round));
  const count = (colour) => html`<${Select} id="count-${colour}" value=${counts[colour]}
    label=${say("cardsOf", { player: say(colour) })} options=${range(5).map((n) => [n, n])}
    onPick=${(n) => set("counts")({ ...counts, [colour]: n })} />`;
  return html`<section id="round">
    <${HandEntry} cards=${cards} onChange=${set("cards")} />
    <div class="fields">
      ${COLOURS.filter((colour) => colour !== state.player).map(count)}
      <${ColourSelect} id="turn" value=${turn} onPick=${set("turn")} />
      <${ColourSelect} id="dealer" value=${dealer} onPick=${set("dealer")} />
      <${DealSelect} value=${deal} onPick=${set("deal")} />
    </div>
    <div class="row">
      <${Button} class=${turn && dealer && "primary"} off=${!turn || !dealer} onPress=${save}>
        ${say("save")}<//>
      ${!(turn && dealer) && html`<span class="note">${say("needsTurn")}</span>`}
    </div>
  </section>`;
}
