// These cards choose the game and the opponent, load a position and share it.

import { Button, Checkbox, Select } from "../shared/controls.js";
import { Progress } from "../shared/frame.js";
import { html, range } from "../shared/html.js";
import { say } from "../shared/language.js";
import { address } from "../shared/queries.js";
import { amend, draft, sketch, state } from "../shared/store.js";
import { currentRules, load, newGame, newPuzzle, playOn } from "./actions.js";
import { catalog } from "./answers.js";
import { gameOf, NEW_GAMES, POP_LETTERS, question, sizeOf } from "./rules.js";

const PREFILLS = ["none", "ry", "yr", "rr", "yy"];
const PUZZLE_LENGTHS = ["2", "3", "4–5", "6–7", "8–10"];
const THEMES = [
  "quiet_move",
  "forcing_sequence",
  "double_threat",
  "open_three",
  "stacked_threats",
  "seven",
  "zugzwang",
];
const named = (names) => names.map((name) => [name, say(name)]);
const plain = (values) => values.map((value) => [value, value]);

function boardsOf(game) {
  const fits = (board) => game !== "popout" || sizeOf(board)[0] <= POP_LETTERS.length;
  return [...new Set([...(catalog()?.boards ?? []), state.setup.board])].filter(fits);
}

export function GameSettings() {
  const { setup, level, side, values } = state;
  const game = gameOf(setup);
  const restart = (name) => (value) => newGame({ ...currentRules(), [name]: value });
  const levels = [[0, say("nobody")], ...range(10, 1).map((n) => [n, say("level", { n })])];
  return html`<section class="card">
    <h2 class="unseen">${say("game")}</h2>
    <div class="fields">
      <${Select} id="game" label=${say("game")} value=${game}
        options=${named(Object.keys(NEW_GAMES))}
        onPick=${(id) => newGame(NEW_GAMES[id])} />
      <${Button} onPress=${() => newGame(currentRules())}>${say("newGame")}<//>
      <${Select} id="level" label=${say("computer")} value=${level} options=${levels}
        onPick=${(picked) => playOn({ level: picked })} />
      <${Select} id="side" label=${say("computerPlays")} value=${side}
        options=${named(["red", "yellow"])}
        onPick=${(picked) => playOn({ side: picked })} />
      ${
        ["connect4", "popout"].includes(game) &&
        html`
        <${Select} id="size" label=${say("board")} value=${setup.board}
          options=${plain(boardsOf(game))}
          onPick=${restart("board")} />`
      }
      ${
        game === "connect4" &&
        html`
        <${Select} id="connect" label=${say("inARow")} value=${setup.connect ?? 4}
          options=${plain(range(4, 3))} onPick=${restart("connect")} />`
      }
    </div>
    ${
      game === "five-in-a-row" &&
      html`
      <${Select} id="prefill" label=${say("prefill")} value=${setup.prefill ?? "none"}
        options=${named(PREFILLS)} onPick=${restart("prefill")} />`
    }
    <${Checkbox} label=${say("showValues")} checked=${values}
      onToggle=${(on) => amend({ values: on })} />
  </section>`;
}

export const PuzzleButton = () =>
  html`<${Button} off=${draft.isFindingPuzzle || !catalog()} onPress=${newPuzzle}>
    ${say("newPuzzle")}<//>`;

export function PuzzleSettings() {
  const lengths = PUZZLE_LENGTHS.map((n, index) => [
    index + 1,
    `${say("win")} ${say("inMoves", { n })}`,
  ]);
  // Not every theme has puzzles of every length, so a new theme leaves the length open.
  return html`<section class="card">
    <h2>${say("puzzles")}</h2>
    <div class="fields">
      <${Select} id="theme" label=${say("theme")} value=${state.theme}
        options=${[["", say("any")], ...named(THEMES)]}
        onPick=${(theme) => amend({ theme, difficulty: 0 })} />
      <${Select} id="difficulty" label=${say("difficulty")} value=${state.difficulty}
        options=${[[0, say("any")], ...lengths]} onPick=${(difficulty) => amend({ difficulty })} />
    </div>
    <div class="row"><${PuzzleButton} /></div>
    ${draft.isFindingPuzzle && html`<${Progress} />`}
  </section>`;
}

// The form holds its own text, so nothing that happens to the game can change it.
export function LoadForm() {
  const { game } = state.setup;
  function onSubmit(event) {
    event.preventDefault();
    const { position, to_move, notation } = Object.fromEntries(new FormData(event.target));
    const isGrid = /^[-ry\s]+$|[0/[]|\S\s*\n\s*\S/i.test(position);
    load({ position, ...(game ? isGrid && { to_move } : { notation }) });
  }
  return html`<form class="card" onSubmit=${onSubmit}>
    <div class="field">
      <label for="written">${say("paste")}</label>
      <textarea id="written" name="position" rows="2" spellcheck=${false} autocapitalize="off" />
    </div>
    <div class="row">
      <button>${say("load")}</button>
      ${
        game
          ? html`<label key="turn" class="check">${say("gridTurn")} <select name="to_move">
            ${["red", "yellow"].map(
              (player) => html`<option value=${player}>
              ${say(player)}</option>`,
            )}
          </select></label>`
          : html`<label key="zero" class="check">
            <input type="checkbox" name="notation" value="zero-based" />${say("fromZero")}
          </label>`
      }
    </div>
  </form>`;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    sketch({ isCopied: true });
  } catch {
    prompt(say("copyThis"), text); // There is no clipboard without HTTPS.
  }
}

export function Share() {
  const curl = `curl '${address("analysis", question(state.setup, state.path))}'`;
  return html`<section class="card">
    <h2>${say("share")}</h2>
    <div class="row">
      <${Button} onPress=${() => copy(location.href)}>${say("copyLink")}<//>
      <${Button} onPress=${() => copy(curl)}>${say("copyCurl")}<//>
    </div>
    <p id="copied" class="note" aria-live="polite">${draft.isCopied && say("copied")}</p>
    <p class="note">${say("keys")}</p>
  </section>`;
}
