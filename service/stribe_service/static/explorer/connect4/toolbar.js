// These buttons stand under the board. They keep their places whatever the position.

import { Button } from "../shared/controls.js";
import { classes, html } from "../shared/html.js";
import { say } from "../shared/language.js";
import { draft, state } from "../shared/store.js";
import * as act from "./actions.js";
import { facts } from "./answers.js";
import { offerOf, Value } from "./board.js";
import { POWERS } from "./rules.js";
import { steppedLine } from "./tree.js";

const OTHER_SIGNS = { popout: ["q"], pop10: ["p"], powerup: POWERS };
const ICONS = {
  toStart: "M5 4v12M16 4l-7 6 7 6",
  back: "M13 4l-7 6 7 6",
  forward: "M7 4l7 6-7 6",
  cancel: "M5 5l10 10m0-10L5 15",
  toEnd: "M15 4v12M4 4l7 6-7 6",
};

function SignButton({ sign }) {
  const offer = offerOf(sign);
  const pressed = POWERS.includes(sign) ? draft.signs?.[0] === sign : undefined;
  return html`<${Button} class=${classes({ hinted: offer.isHinted })} off=${offer.off}
    aria-pressed=${pressed} onPress=${() => act.enter(sign)}>${say(sign)} <${Value}
      offer=${offer} /><//>`;
}

function Kept() {
  const kept = facts()?.kept;
  return html`<span id="kept" class="note">${kept && say("kept", kept)}</span>`;
}

function VariantButtons({ game }) {
  const move = act.previewed();
  return html`<div class="toolbar signs">
    ${game === "pop10" && html`<${Kept} />`}
    ${OTHER_SIGNS[game].map((sign) => html`<${SignButton} sign=${sign} />`)}
    ${
      game === "powerup" &&
      html`
      <${Button} class=${move && "primary"} off=${!move} onPress=${() => act.play(move)}>
        ${say("playIt")}<//>`
    }
    ${
      game !== "popout" &&
      html`<${IconButton} name="cancel" off=${!draft.signs?.length} onPress=${act.cancel} />`
    }
  </div>`;
}

function IconButton({ name, off, onPress }) {
  return html`<${Button} class="icon" repeats off=${off} aria-label=${say(name)} title=${say(name)}
    onPress=${onPress}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>
  <//>`;
}

export function Toolbar() {
  const { setup, lines, line, path, start, puzzle, shownLine } = state;
  const { moves, from } = steppedLine(state);
  const [atStart, atEnd] = [path.length <= from, path.length === moves.length];
  const canUndo = shownLine || draft.signs?.length || path.length > start;
  return html`
    ${setup.game && html`<${VariantButtons} game=${setup.game} />`}
    <div class="toolbar">
      <${IconButton} name="toStart" onPress=${act.toStart} off=${atStart} />
      <${IconButton} name="back" onPress=${act.back} off=${atStart} />
      <${IconButton} name="forward" onPress=${act.forward} off=${atEnd} />
      <${IconButton} name="toEnd" onPress=${act.toEnd} off=${atEnd} />
      <${Button} repeats off=${!canUndo} onPress=${act.undo}>${say("undo")}<//>
      <${Button} off=${facts()?.to_move === null} onPress=${act.askHint}>${say("hint")}<//>
      ${
        !setup.game &&
        html`
        <${Button} off=${!lines[line].length || puzzle > 0} onPress=${act.askReview}>${say("review")}<//>`
      }
    </div>`;
}
