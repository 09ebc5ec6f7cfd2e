// A card is tapped in the player's hand, or in a deck that has one of each kind.

import { Button } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import { chooseCard } from "./actions.js";
import { facts, isOwnTurn, movesWith } from "./answers.js";
import { CARDS } from "./notation.js";
import { explain } from "./obstacles.js";

const FACES = { 1: "1/14", 4: "−4", 8: "♥8", T: "10", Q: "12", K: "♥13", H: "♥", S: "⇄" };
const NAMED = "1478KHS";

const nameOf = (card) => (NAMED.includes(card) ? say(`card${card}`) : undefined);
const faceOf = (card) => FACES[card] ?? card;

const Card = ({ card, ...attributes }) =>
  html`<${Button} class="playing-card" spoken=${nameOf(card)} title=${nameOf(card)}
    ...${attributes}>${faceOf(card)}<//>`;

/** A card that cannot be played is greyed, and a tap on it says why. */
function PlayedCard({ card, isInTurn = true, ...attributes }) {
  const off = !isInTurn || !movesWith(card).length;
  return html`<${Card} ...${{ card, off, ...attributes }} onPress=${() => chooseCard(card)}
    onRefused=${() => facts() && explain(card, isInTurn)} />`;
}

function Slots({ cards, draw }) {
  const slot = (n) =>
    CARDS.includes(cards[n]) ? draw(cards[n], n) : html`<span class="playing-card" />`;
  return html`<div id="hand" role="group" aria-label=${say("hand")}>
    <span class="note">${say("hand")}</span>${range(4).map(slot)}
  </div>`;
}

const Kinds = ({ draw }) =>
  html`<div id="deck" role="group" aria-label=${say("cards")}>${CARDS.map(draw)}</div>`;

export function Hand({ shown }) {
  const draw = (card) => html`<${PlayedCard} card=${card} isInTurn=${isOwnTurn()}
    aria-pressed=${isOwnTurn() && state.entry.card === card} />`;
  return html`<${Slots} cards=${shown.state.hands[state.player] ?? []} draw=${draw} />`;
}

/** Another player's card is recorded here. */
export const Deck = () => html`<${Kinds} draw=${(card) => html`<${PlayedCard} card=${card} />`} />`;

/** A tap on the deck adds a card to the hand, and a tap on the hand takes one away. */
export function HandEntry({ cards, onChange }) {
  const held = (card, n) =>
    html`<${Card} card=${card} onPress=${() => onChange(cards.toSpliced(n, 1))} />`;
  const offered = (card) => html`<${Card} card=${card} repeats off=${cards.length === 4}
    onPress=${() => onChange([...cards, card])} />`;
  return html`<${Slots} cards=${cards} draw=${held} /><${Kinds} draw=${offered} />`;
}

export function Obstacles() {
  const { card, sentences } = draft.obstacles ?? {};
  const inView = (element) => element?.scrollIntoView({ block: "nearest" });
  return html`<div id="obstacles" aria-live="polite">${
    card &&
    html`<p class="card" ref=${inView} key=${card}>
      <strong>${say("cannotPlay", { card: faceOf(card) })}</strong> ${sentences.join(" ")}</p>`
  }</div>`;
}
