// The page of Partners is put together and started here.

import { Button } from "../shared/controls.js";
import { Frame } from "../shared/frame.js";
import { html } from "../shared/html.js";
import { languageOf, say } from "../shared/language.js";
import { ask, randomSeed } from "../shared/queries.js";
import { amend, attempt, draft, start, state, whole } from "../shared/store.js";
import { nextStep, switchTo, undo } from "./actions.js";
import { Advice, arrows, Log } from "./advice.js";
import { about, facts, isOwnTurn } from "./answers.js";
import { Editor, editorTargets } from "./editor.js";
import { Choice, choiceTargets, Deck, Fold, Hand, isEnteringHand } from "./entry.js";
import { COLOURS, NEW_GAME, pawnsOf } from "./notation.js";
import { Ring } from "./ring.js";
import { Dealer, Settings } from "./settings.js";

let lastFacts; // The page keeps showing these while the next facts are on their way.

function prompt({ winner, phase, to_move: mover }) {
  if (state.tab !== "play") return say(state.tab === "pawns" ? "doPawns" : "doChoose");
  if (winner) {
    const [first, second] = winner.split("-").map((colour) => say(colour));
    return say("haveWon", { first, second });
  }
  if (phase === "deal") return say(state.level ? "dealing" : "doHand");
  if (mover === state.player) return say(phase === "exchange" ? "doGive" : "doPlay");
  if (state.level) return say("thinking", { player: say(mover) });
  return say(phase === "exchange" ? "doReceive" : "doRecord", { player: say(mover) });
}

function Turn({ shown }) {
  const isRecording =
    !state.level && shown.to_move && (shown.phase === "deal" || shown.to_move !== state.player);
  const isOffered = isRecording || (isOwnTurn() && !state.advises);
  return html`
    <${Hand} shown=${shown} />
    ${
      draft.card && facts()
        ? html`<${Choice} />`
        : html`${isRecording && html`<${Deck} />`}${isOffered && html`<${Fold} />`}`
    }
    ${isEnteringHand() && html`<${Dealer} shown=${shown} />`}
    <div aria-live="polite"><${Advice} /></div>
    <${Log} />`;
}

const Tab = ({ name }) =>
  html`<${Button} aria-pressed=${state.tab === name} onPress=${() => switchTo(name)}>
    ${say(name)}<//>`;

function Table({ shown }) {
  const { tab } = state;
  const pawns = draft.pawns ?? pawnsOf(shown);
  const targets =
    tab === "pawns" ? editorTargets(pawns) : draft.card && facts() ? choiceTargets() : [];
  const mover = tab === "play" && shown.phase !== "deal" && shown.to_move;
  return html`
    <div id="table">
      <p id="status" role="status">${prompt(shown)}</p>
      <${Ring} ...${{ pawns, targets, mover }} arrows=${tab === "play" ? arrows() : []} />
    </div>
    <div id="controls">
      <div class="toolbar">
        <${Tab} name="play" /><${Tab} name="pawns" /><${Tab} name="menu" />
        <${Button} off=${!state.steps} onPress=${undo}>${say("undo")}<//>
      </div>
      <div class="panel" key=${tab} tabindex="0">
        <${{ play: Turn, pawns: Editor, menu: Settings }[tab]} ...${{ shown, pawns }} />
      </div>
    </div>`;
}

function view() {
  lastFacts = facts() ?? lastFacts;
  return html`<${Frame} name="partners">${lastFacts && html`<${Table} shown=${lastFacts} />`}<//>`;
}

const toLink = ({ position, player, level, seed, advises, lang }) => ({
  game: "partners",
  position,
  player,
  ...(level && { level, seed }),
  ...(!advises && { advice: "off" }),
  lang,
});

export async function open(link) {
  const read = async () => (await ask("position", about(link.get("position") ?? ""))).position;
  const position = await read().catch(() => undefined);
  document.title = "stribe: Partners";
  start(
    { view, toLink, nextStep },
    {
      position: position ?? NEW_GAME,
      player: COLOURS.find((colour) => colour === link.get("player")) ?? "red",
      level: whole(link.get("level"), 10),
      seed: link.has("seed") ? whole(link.get("seed"), Number.MAX_SAFE_INTEGER) : randomSeed(),
      advises: link.get("advice") !== "off",
      lang: languageOf(link),
      tab: link.has("position") ? "play" : "menu",
      log: history.state?.log ?? [],
      steps: history.state?.steps ?? 0,
    },
  );
  // A link that failed is asked again, so that the page can say why.
  if (!position) attempt(async () => amend({ position: await read() }));
}
