// The editor sets the pawns as they stand on a real board, by taps or from lists.

import { Button, Select } from "../shared/controls.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { state } from "../shared/store.js";
import { switchTo } from "./actions.js";
import { COLOURS, HOME, INNERMOST } from "./notation.js";
import { placeInWords } from "./places.js";
import { everyPlace } from "./ring.js";
import { enter } from "./taps.js";

const editedColour = () => state.entry.colour ?? state.player;

function place(pawns, n, where) {
  const colour = editedColour();
  if (n >= 0) enter({ pawns: { ...pawns, [colour]: pawns[colour].with(n, where) } });
}

/** A tap sends the colour's pawn on that field home, or else brings one there from home. */
export function editorTargets(pawns) {
  const own = pawns[editedColour()];
  const toggle = (field) =>
    own.includes(field)
      ? place(pawns, own.indexOf(field), HOME)
      : place(pawns, own.indexOf(HOME), field);
  return everyPlace(editedColour()).map((each) => ({ ...each, onTap: () => toggle(each.place) }));
}

export function Editor({ pawns }) {
  const colour = editedColour();
  const places = range(INNERMOST + 2, HOME).map((each) => [each, placeInWords(colour, each)]);
  return html`<section id="editor">
    <div class="toolbar">
      ${COLOURS.map(
        (each) => html`
        <${Button} aria-pressed=${each === colour} onPress=${() => enter({ colour: each })}>
          <span class="dot ${each}" />${say(each)}
        <//>`,
      )}
      <${Button} class="primary" onPress=${() => switchTo("play")}>${say("save")}<//>
    </div>
    <div class="fields">
      ${pawns[colour].map(
        (each, n) => html`
        <${Select} id="pawn-${n + 1}" label=${say("pawn", { n: n + 1 })} value=${each}
          options=${places}
          onPick=${(picked) => place(pawns, n, picked)} />`,
      )}
    </div>
  </section>`;
}
