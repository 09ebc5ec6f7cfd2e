// The URL says which of the two pages to start.

const link = new URLSearchParams(location.search);
const folder = link.get("game") === "partners" ? "partners" : "connect4";
const { open } = await import(`./${folder}/page.js`);
open(link);
