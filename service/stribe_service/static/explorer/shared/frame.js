// The frame is what surrounds a game: the header, and the message when something fails.

import { Button, Select } from "./controls.js";
import { html } from "./html.js";
import { LANGUAGES, say } from "./language.js";
import { firstError, Refusal } from "./queries.js";
import { amend, draft, hasGame, retry, sketch, state } from "./store.js";
import { lastVisit } from "./visits.js";

/** Return the address of a page as it was left, if it has been visited. */
export function lastAddress(name) {
  const link = lastVisit(name)?.link;
  return link && `?${link}&lang=${state.lang}`;
}

function PageLink({ name, current, children }) {
  if (name === current) return html`<b aria-current="page">${children}</b>`;
  return html`<a href=${lastAddress(name) ?? `?game=${name}&lang=${state.lang}`}>${children}</a>`;
}

function speak(lang) {
  amend({ lang }, draft);
  if (draft.failure) retry(); // The refusal then comes in the new language.
}

export const Frame = ({ name, View }) => html`
  <header>
    <h1>stribe</h1>
    <nav aria-label=${say("pages")}>
      <${PageLink} name="connect4" current=${name}>${say("connect4")}<//>
      <${PageLink} name="partners" current=${name}>Partners<//>
      <a href="docs">API</a>
    </nav>
    <${Select} id="lang" label=${say("language")} value=${state.lang}
      options=${LANGUAGES} onPick=${speak} />
  </header>
  <main class=${name}>
    ${hasGame ? html`<${View} />` : !draft.failure && html`<${Progress} />`}<${Problem} />
  </main>`;

const Cause = ({ error: { message, detail } }) => html`<div>
  <p>${say("refused")} ${message}</p>
  ${detail !== message && html`<details><summary>${say("details")}</summary>${detail}</details>`}
</div>`;

// This is drawn last, when the rest of the page has named its queries.
function Problem() {
  const error = draft.failure?.error ?? firstError();
  if (!error) return html`<div id="problem" role="alert" />`;
  const isRefusal = error instanceof Refusal;
  return html`<div id="problem" role="alert">
    ${isRefusal ? html`<${Cause} error=${error} />` : html`<p>${say("unreachable")}</p>`}
    ${
      isRefusal && draft.failure && error.code !== "out_of_time"
        ? html`<${Button} onPress=${() => sketch({ failure: undefined })}>${say("close")}<//>`
        : html`<${Button} onPress=${retry}>${say("retry")}<//>`
    }
  </div>`;
}

export const Progress = () =>
  html`<div class="progress" role="progressbar" aria-label=${say("searching")}></div>`;
