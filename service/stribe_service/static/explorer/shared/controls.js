// Both pages are made of these controls.

import { html } from "./html.js";

/**
 * A button that is off keeps its place and its focus. A double click counts once unless it
 * `repeats`. A screen reader says `spoken`, if that is given, in place of what is drawn.
 */
export function Button({ onPress, off = false, repeats = false, spoken, children, ...attributes }) {
  const onClick = (event) => !off && (repeats || event.detail < 2) && onPress();
  return html`<button type="button" aria-disabled=${off} onClick=${onClick} ...${attributes}>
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
