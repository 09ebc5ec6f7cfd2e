// The board is a ring, turned so that the player's start is at the bottom.

import { isSecondTap } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { COLOURS, HOME, INNERMOST, isOnTrack, QUARTER, START, TRACK } from "./notation.js";
import { placeInWords } from "./places.js";

const HALF = 172;
const RING = 158;
const GOAL_STEP = 22;
const REACH = 22; // A tap counts for the nearest field within this distance.
const SHAPES = {
  red: "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0",
  yellow: "M0-12L12 0L0 12L-12 0Z",
  green: "M-8.5-8.5h17v17h-17Z",
  blue: "M0-12L11.5 8.5H-11.5Z",
};

function polar(colour, radius, degrees = 0) {
  const seat = COLOURS.indexOf(colour) - COLOURS.indexOf(state.player);
  const angle = ((90 * (seat + 1) + degrees) * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** Return the middle of a place. Each quarter has room for a start before its fields. */
function pointOf(colour, place) {
  if (place === HOME) return polar(colour, 110, 28);
  if (place > TRACK) return polar(colour, RING - (place - TRACK) * GOAL_STEP);
  const slot = place === START ? 0 : place + Math.floor((place - 1) / QUARTER);
  return polar(colour, RING, (slot * 90) / (QUARTER + 1));
}

const at = ([x, y]) => `translate(${x} ${y})`;

function Quarter({ colour }) {
  const field = (place, n) => html`<g transform=${at(pointOf(colour, place))}
    class=${isOnTrack(place) ? "spot" : "spot own"}><circle r=${isOnTrack(place) ? 7.8 : 9} /><text>
      ${n}</text></g>`;
  return html`<g class=${colour}>
    <circle class="home" r="27" transform=${at(pointOf(colour, HOME))} />
    ${field(START, "♥")}
    ${range(QUARTER, 1).map((n) => field(n, n))}
    ${range(4, 1).map((n) => field(TRACK + n, n))}
  </g>`;
}

function Pawns({ colour, places }) {
  return places.map((place, n) => {
    const [x, y] = pointOf(colour, place);
    const point = place === HOME ? [x + (n % 2 ? 10 : -10), y + (n < 2 ? -10 : 10)] : [x, y];
    const stacked = place === HOME ? 1 : places.filter((each) => each === place).length;
    return html`<g class="pawn ${colour}"
      transform="${at(point)} scale(${place === HOME ? 0.8 : 1})">
      <path d=${SHAPES[colour]} />${stacked > 1 && html`<text>${stacked}</text>`}
    </g>`;
  });
}

/** An arrow bends toward the middle, so that it leaves the fields between its ends in view. */
function Arrow({ colour, place, target, kind }) {
  const [from, to] = [pointOf(colour, place), pointOf(colour, target)];
  const bend = from.map((each, n) => (each + to[n]) * 0.33);
  const length = Math.hypot(bend[0] - to[0], bend[1] - to[1]) || 1;
  const tip = to.map((each, n) => each + ((bend[n] - each) * 13) / length);
  return html`<path class="arrow ${kind} ${colour}" d="M${from}Q${bend} ${tip}"
    marker-end="url(#${kind})" />`;
}

/** Return the one of these places that a tap was meant for, if any. */
function nearest(event, places) {
  const toBoard = event.currentTarget.getScreenCTM().inverse();
  const tap = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const distance = ({ colour, place }) => {
    const [x, y] = pointOf(colour, place);
    return Math.hypot(x - tap.x, y - tap.y);
  };
  return places
    .filter((each) => distance(each) < REACH)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export const everyPlace = (colour) => range(INNERMOST + 1).map((place) => ({ colour, place }));

/** Each of the `targets` is a place with an `onTap`. Buttons offer the same without a pointer. */
export function Ring({ pawns, arrows, targets, mover }) {
  const described = COLOURS.map(
    (c) => `${say(c)}: ${pawns[c].map((p) => placeInWords(c, p)).join(", ")}`,
  );
  const onClick = (event) => isSecondTap(event) || nearest(event, targets)?.onTap();
  return html`<svg id="ring" viewBox="${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}" role="img"
    aria-label=${described.join(". ")} onClick=${onClick}>
    ${["advised", "past"].map(
      (kind) => html`
      <marker id=${kind} viewBox="0 0 6 6" refX="3" refY="3" markerWidth="3.5" markerHeight="3.5"
        orient="auto">
        <path d="M0 0L6 3L0 6Z" />
      </marker>`,
    )}
    <circle class="table" r=${HALF - 1} />
    ${COLOURS.map((colour) => html`<${Quarter} colour=${colour} />`)}
    ${
      mover &&
      html`<g class="pawn ${mover}" transform="scale(1.6)"><path
      d=${SHAPES[mover]} /></g>`
    }
    ${arrows.map((arrow) => html`<${Arrow} ...${arrow} />`)}
    ${COLOURS.map((colour) => html`<${Pawns} colour=${colour} places=${pawns[colour]} />`)}
    ${targets
      .filter((each) => each.isMarked)
      .map(
        ({ colour, place }) =>
          html`<circle class="target" r="14" transform=${at(pointOf(colour, place))} />`,
      )}
  </svg>`;
}
