// Both pages are made of these controls.

import { html } from "./html.js";

const DOUBLE_TAP = { ms: 500, pixels: 20 };
let lastTap = { time: -Infinity };

/**
 * Say whether a click is the second half of a double tap. The first half may have put something
 * else under the finger, so this goes by place and time. Two taps on what `repeats` both count.
 */
export function isSecondTap({ detail, clientX: x, clientY: y }, repeats = false) {
  if (!detail) return false; // A key made this click.
  const time = performance.now();
  const isSecond =
    time - lastTap.time < DOUBLE_TAP.ms &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels &&
    !(repeats && lastTap.repeats);
  if (!isSecond) lastTap = { x, y, time, repeats };
  return isSecond;
}

/**
 * A button that is off keeps its place and its focus, and a press on it runs `onRefused`. A screen
 * reader says `spoken`, if that is given, in place of what is drawn.
 */
export function Button({ onPress, onRefused, off = false, repeats, spoken, children, ...rest }) {
  const onClick = (event) => isSecondTap(event, repeats) || (off ? onRefused : onPress)?.();
  return html`<button type="button" aria-disabled=${off} onClick=${onClick} ...${rest}>
    ${
      spoken
        ? html`<span class="unseen">${spoken}</span><span class="drawn" aria-hidden="true">
          ${children}</span>`
        : children
    }
  </button>`;
}

/** The options are pairs of a value and its text. */
export function Select({ id, label, value, options, onPick }) {
  const onChange = (event) => onPick(options[event.target.selectedIndex][0]);
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} value=${value} onChange=${onChange}>
      ${options.map(([each, text]) => html`<option value=${each}>${text}</option>`)}
    </select>
  </div>`;
}

export function Checkbox({ label, checked, onToggle }) {
  return html`<label class="check">
    <input type="checkbox" checked=${checked} onChange=${() => onToggle(!checked)} />${label}
  </label>`;
}
