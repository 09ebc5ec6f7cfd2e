// The frame is what surrounds a game: the header, and the message when something fails.

import { Button, Select } from "./controls.js";
import { html } from "./html.js";
import { LANGUAGES, say } from "./language.js";
import { firstError, Refusal } from "./queries.js";
import { amend, draft, retry, sketch, state } from "./store.js";

export function Frame({ name, children }) {
  const current = (page) => (page === name ? "page" : undefined);
  return html`
    <header>
      <h1>stribe</h1>
      <nav aria-label=${say("pages")}>
        <a href="?lang=${state.lang}" aria-current=${current("connect4")}>${say("connect4")}</a>
        <a href="?game=partners&lang=${state.lang}" aria-current=${current("partners")}>Partners</a>
        <a href="docs">API</a>
      </nav>
      <${Select} id="lang" label=${say("language")} value=${state.lang}
        options=${LANGUAGES} onPick=${(lang) => amend({ lang }, draft)} />
    </header>
    <main class=${name}>${children}<${Problem} /></main>`;
}

// This is drawn last, when the rest of the page has named its queries.
function Problem() {
  const error = draft.failure?.error ?? firstError();
  const isRefusal = error instanceof Refusal;
  return html`<div id="problem" role="alert">
    ${
      error &&
      html`
      <p>${isRefusal ? `${say("refused")} ${error.message}` : say("unreachable")}</p>
      ${
        isRefusal && draft.failure
          ? html`<${Button} onPress=${() => sketch({ failure: undefined })}>${say("close")}<//>`
          : html`<${Button} onPress=${retry}>${say("retry")}<//>`
      }`
    }
  </div>`;
}

export const Progress = () =>
  html`<div class="progress" role="progressbar" aria-label=${say("searching")}></div>`;
