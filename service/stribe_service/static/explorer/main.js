// The URL says which of the two pages to start.

import { Frame } from "./shared/frame.js";
import { html } from "./shared/html.js";
import { languageOf } from "./shared/language.js";
import { start } from "./shared/store.js";

const link = new URLSearchParams(location.search);
const name = link.get("game") === "partners" ? "partners" : "connect4";
const { page } = await import(`./${name}/page.js`);
const view = () => html`<${Frame} name=${name} View=${page.View} />`;
start({ ...page, name, view }, link, languageOf(link));
