// A move is entered as its card, and then as whatever the card leaves open.

import { Button } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, sketch, state } from "../shared/store.js";
import {
  chooseCard,
  movesWith,
  pickablePawns,
  play,
  setHand,
  setParts,
  stepsLeft,
} from "./actions.js";
import { facts, isOwnTurn } from "./answers.js";
import { CARDS, journeysOf } from "./notation.js";
import { placeInWords } from "./places.js";

const FACES = { 1: "1/14", 4: "−4", 8: "♥8", T: "10", Q: "12", K: "♥13", H: "♥", S: "⇄" };
const NAMED = "1478KHS";

function Card({ card, ...attributes }) {
  const face = FACES[card] ?? card;
  const name = NAMED.includes(card) ? say(`card${card}`) : undefined;
  return html`<${Button} class="playing-card" spoken=${name} title=${name} ...${attributes}>
    ${face}<//>`;
}

export const isEnteringHand = () => !state.level && facts()?.phase === "deal" && !facts().winner;

export function Hand({ shown }) {
  const entering = isEnteringHand();
  const cards = (entering ? draft.hand : shown.state.hands[state.player]) ?? [];
  const slot = (card, n) => {
    if (!card || card === "X") return html`<span class="playing-card" />`;
    if (entering)
      return html`<${Card} card=${card} onPress=${() => setHand(cards.toSpliced(n, 1))} />`;
    return html`<${Card} card=${card} off=${!isOwnTurn() || !movesWith(card).length}
      aria-pressed=${isOwnTurn() && draft.card === card} onPress=${() => chooseCard(card)} />`;
  };
  return html`<div id="hand" role="group" aria-label=${say("hand")}>
    <span class="note">${say("hand")}</span>${range(4).map((n) => slot(cards[n], n))}
  </div>`;
}

/** The deck has every kind of card, for a dealt hand or for another player's move. */
export function Deck() {
  const hand = draft.hand ?? [];
  const card = (each) =>
    isEnteringHand()
      ? html`<${Card} card=${each} repeats off=${hand.length === 4}
        onPress=${() => setHand([...hand, each])} />`
      : html`<${Card} card=${each} off=${!movesWith(each).length}
        onPress=${() => chooseCard(each)} />`;
  return html`<div id="deck" role="group" aria-label=${say("cards")}>${CARDS.map(card)}</div>`;
}

export const Fold = () =>
  facts()?.moves.some(({ move }) => move === "fold") &&
  html`<div class="row"><${Button} onPress=${() => play("fold")}>${say("fold")}<//></div>`;

/** Return the question that the chosen card leaves open, and its options. */
function openChoice() {
  const { card, parts } = draft;
  const last = parts.at(-1);
  if (card === "7" && last && !last.steps) {
    const pick = (steps) => () => setParts(parts.with(-1, { ...last, steps }));
    const options = range(stepsLeft(parts), 1).map((steps) => ({
      text: steps,
      onTap: pick(steps),
    }));
    return { question: say("howFar"), options };
  }
  if (card === "7" || card === "S") {
    const pawns = pickablePawns();
    // A 7's last pawn must take all the steps that are left.
    const rest = card === "7" && pawns.length === 1 && { steps: stepsLeft(parts) };
    const options = pawns.map((pawn) => ({
      ...pawn,
      text: placeInWords(pawn.colour, pawn.place),
      onTap: () => setParts([...parts, { ...pawn, ...rest }]),
    }));
    const swap = last ? "swapWith" : "swapWhich";
    return { question: say(card === "S" ? swap : "sevenPawn", { n: stepsLeft(parts) }), options };
  }
  const options = movesWith(card).map((move) => {
    const [{ colour, place, target }] = journeysOf(move);
    const text = `${placeInWords(colour, place)} → ${placeInWords(colour, target)}`;
    // The 1/14 can take one pawn to two fields, so there the field is tapped.
    return { colour, place: card === "1" ? target : place, text, onTap: () => play(move.move) };
  });
  return { question: say("whichPawn"), options };
}

export const choiceTargets = () =>
  openChoice()
    .options.filter(({ colour }) => colour)
    .map((option) => ({ ...option, isMarked: true }));

// The card that was pressed is gone, so the keyboard goes on from the question.
const takeFocus = (element) => element?.focus({ preventScroll: true });

export function Choice() {
  const { question, options } = openChoice();
  return html`<div id="choice" role="group" aria-labelledby="question">
    <p id="question" key=${question} tabindex="-1" ref=${takeFocus}>
      ${draft.brokenRule && html`<strong>${say("illegal")}</strong> `}${question}
    </p>
    ${draft.brokenRule && html`<p id="broken-rule" class="note">${draft.brokenRule}</p>`}
    <div class="row">
      ${options.map(
        ({ colour, text, onTap }) => html`
        <${Button} onPress=${onTap}>
          ${
            colour &&
            html`<span class="dot ${colour}" /><span class="unseen">
            ${say(colour)}: </span>`
          }${text}
        <//>`,
      )}
      <${Button} onPress=${() => sketch({ card: undefined })}>${say("cancel")}<//>
    </div>
  </div>`;
}
