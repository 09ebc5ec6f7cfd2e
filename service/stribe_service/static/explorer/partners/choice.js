// Once its card is chosen, a move is entered as whatever the card leaves open.

import { Button } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import { play, setParts } from "./actions.js";
import { facts, movesWith } from "./answers.js";
import { isOnTrack, journeysOf, stepsLeft } from "./notation.js";
import { placeInWords } from "./places.js";
import { enter } from "./taps.js";

/** Return each pawn that may be picked next for a 7 or a swap. A stack has one for each of its own. */
function pickablePawns() {
  const { card, parts } = state.entry;
  const journeys = movesWith(card).flatMap(journeysOf);
  const canMove = ({ colour, place }) =>
    journeys.some(
      (each) =>
        each.colour === colour && (each.place === place || (card === "7" && isOnTrack(place))),
    );
  const pawns = Object.entries(facts().state.pawns)
    .flatMap(([colour, places]) => places.map((place) => ({ colour, place })))
    .filter(canMove);
  for (const part of parts) pawns.splice(pawns.findIndex(isAt(part)), 1);
  return pawns;
}

const isAt = (field) => (other) => other.colour === field.colour && other.place === field.place;
const distinct = (fields) => fields.filter((each, n) => fields.findIndex(isAt(each)) === n);

function stepsChoice({ parts }) {
  const pick = (steps) => () => setParts(parts.with(-1, { ...parts.at(-1), steps }));
  const options = range(stepsLeft(parts), 1).map((steps) => ({ text: steps, onTap: pick(steps) }));
  return { question: say("howFar"), options };
}

function pawnChoice({ card, parts }) {
  const pawns = pickablePawns();
  // A 7's last pawn must take all the steps that are left.
  const rest = card === "7" && pawns.length === 1 && { steps: stepsLeft(parts) };
  const options = distinct(pawns).map((pawn) => ({
    colour: pawn.colour,
    fields: [pawn],
    text: placeInWords(pawn.colour, pawn.place),
    onTap: () => setParts([...parts, { ...pawn, ...rest }]),
  }));
  const swap = parts.length ? "swapWith" : "swapWhich";
  return { question: say(card === "S" ? swap : "sevenPawn", { n: stepsLeft(parts) }), options };
}

function moveChoice({ card, among }) {
  const moves = movesWith(card).filter(({ move }) => among?.includes(move) ?? true);
  const options = moves.map((listed) => {
    const [{ colour, place, target }] = journeysOf(listed);
    const way = `${placeInWords(colour, place)} → ${placeInWords(colour, target)}`;
    const steps = listed.move.split("f")[1]; // The 1/14 can take one pawn to two fields.
    return {
      colour,
      move: listed.move,
      fields: (steps ? [place, target] : [place]).map((each) => ({ colour, place: each })),
      text: steps ? `${way} (+${steps})` : way,
      onTap: () => play(listed.move),
    };
  });
  return { question: say("whichPawn"), options };
}

/** Return the question that the chosen card leaves open, and its options. */
function openChoice() {
  const { entry } = state;
  if (entry.card === "7" && entry.parts.some(({ steps }) => !steps)) return stepsChoice(entry);
  return "7S".includes(entry.card) ? pawnChoice(entry) : moveChoice(entry);
}

/** Return the fields that can be tapped. One that several moves share leaves the choice of those. */
export function choiceTargets() {
  const { options } = openChoice();
  return distinct(options.flatMap(({ fields = [] }) => fields)).map((field) => {
    const fitting = options.filter(({ fields }) => fields.some(isAt(field)));
    const narrow = () => enter({ among: fitting.map(({ move }) => move) });
    return { ...field, isMarked: true, onTap: fitting.length > 1 ? narrow : fitting[0].onTap };
  });
}

// The card that was pressed is gone, so the keyboard goes on from the question.
const takeFocus = (element) => element?.focus({ preventScroll: true });

const Option = ({ colour, text, onTap }) => html`<${Button} onPress=${onTap}>
  ${colour && html`<span class="dot ${colour}" /><span class="unseen">${say(colour)}: </span>`}
  ${text}
<//>`;

export function Choice() {
  const { question, options } = openChoice();
  return html`<div id="choice" role="group" aria-labelledby="question">
    <p id="question" key=${question} tabindex="-1" ref=${takeFocus}>${question}</p>
    ${
      draft.brokenRule &&
      html`<p role="alert"><strong>${say("illegal")}</strong> ${draft.brokenRule}</p>`
    }
    <div class="row">
      ${options.map((option) => html`<${Option} ...${option} />`)}
      <${Button} onPress=${() => enter({ card: undefined })}>${say("cancel")}<//>
    </div>
  </div>`;
}
