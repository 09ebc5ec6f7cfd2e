import { address, ask, movesOf, naming, valueInWords } from "./api.js";
import { drawBoard } from "./board.js";
import { hintView, reviewView } from "./coach.js";
import { capitalised, html } from "./elements.js";

const page = new Proxy({}, { get: (_, id) => document.getElementById(id) });
const OPTIONS = { level: "", side: "yellow", lang: "en" };

let shown; // the facts of the position on the board
let searches = new AbortController(); // about that position
let changes = Promise.resolve();

function report(error) {
  if (error.name !== "AbortError") page.problem.textContent = error.message;
}

/** Changes of position go one at a time, so that quick typing loses no move. */
function change(step) {
  changes = changes.then(step).catch(report);
}

const isOpponentsTurn = () => page.level.value !== "" && shown.to_move === page.side.value;
const after = (moves, game = shown) => ({ ...naming(game), position: moves.join(",") });

async function show(parameters, { keepReview = false } = {}) {
  shown = await ask("position", parameters);
  searches.abort();
  searches = new AbortController();
  page.problem.textContent = page.copied.textContent = "";
  page.hint.hidden = true;
  page.review.hidden ||= !keepReview;
  showSettings();
  draw(shown);
  if (isOpponentsTurn()) reply().catch(report);
  else if (shown.to_move && page.scores.checked) {
    ask("analysis", naming(shown), searches.signal).then(draw, report);
  }
}

function showSettings() {
  if (![...page.size.options].some((option) => option.value === shown.board)) {
    page.size.append(html("option", {}, shown.board));
  }
  page.size.value = shown.board;
  page.connect.value = shown.connect;
  if (document.activeElement !== page.written) page.written.value = shown.position;
  page.undo.ariaDisabled = page["ask-review"].ariaDisabled = !shown.position;
  page["ask-hint"].ariaDisabled = !shown.to_move;
  page.curl.textContent = `curl '${address("analysis", naming(shown))}'`;
  const chosen = Object.keys(OPTIONS).filter((id) => page[id].value !== OPTIONS[id]);
  const options = Object.fromEntries(chosen.map((id) => [id, page[id].value]));
  history.replaceState(null, "", `?${new URLSearchParams({ ...naming(shown), ...options })}`);
}

function draw(answer) {
  drawBoard(page.board, answer);
  const value = answer.evaluation ? `: ${valueInWords(answer.evaluation)}` : "";
  const unknown = answer.evaluation?.outcome === "unknown" ? ", outcome unknown" : "";
  if (answer.to_move) page.status.textContent = `${capitalised(answer.to_move)} to move${value}${unknown}`;
  else page.status.textContent = answer.winner ? `${capitalised(answer.winner)} has won` : "A draw";
}

async function reply() {
  const before = shown;
  const question = { ...naming(shown), level: page.level.value, time_limit_ms: 500 };
  const { column } = await ask("hint", question, searches.signal);
  change(() => shown === before && show(after([...movesOf(shown), column])));
}

function play(column) {
  change(() => {
    if (isOpponentsTurn() || !shown.legal_moves.includes(column)) return;
    return show(after([...movesOf(shown), column]));
  });
}

function undo() {
  change(() => {
    const moves = movesOf(shown);
    const opponentMovedLast = (moves.length % 2 === 1) === (shown.first_player === page.side.value);
    return show(after(moves.slice(0, page.level.value && opponentMovedLast ? -2 : -1)));
  });
}

async function consult(route, view) {
  await changes;
  const lang = page.lang.value;
  const answer = await ask(route, { ...naming(shown), lang }, searches.signal);
  page[route].lastElementChild.replaceChildren(...view(answer, lang));
  page[route].hidden = false;
  return answer;
}

function hint() {
  consult("hint", hintView)
    .then(({ column }) => page.board.children[column - 1].classList.add("hinted"))
    .catch(report);
}

function review() {
  const showBefore = (game) => (number) => {
    page.level.value = "";
    change(() => show(after(movesOf(game).slice(0, number - 1), game), { keepReview: true }));
  };
  consult("review", (game, lang) => reviewView(game, lang, showBefore(game))).catch(report);
}

async function load() {
  const pasted = { position: page.written.value, connect: page.connect.value };
  if (page["from-zero"].checked) pasted.notation = "zero-based";
  // Moves are for the chosen board, but a grid of another size brings its own.
  await show({ ...pasted, board: page.size.value }).catch((error) =>
    error.message.startsWith("The grid") ? show(pasted) : Promise.reject(error),
  );
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    page.copied.textContent = "Copied.";
  } catch {
    prompt("Copy this:", text); // there is no clipboard without HTTPS
  }
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea, select")) return;
  const neighbour = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (/^\d$/.test(event.key)) play(Number(event.key) || 10);
  else if (neighbour && event.target.matches(".column")) event.target[neighbour]?.focus();
  else ({ u: undo, h: hint })[event.key.toLowerCase()]?.();
}

async function start() {
  const { boards } = await ask("games", {});
  page.size.append(...boards.map((board) => html("option", {}, board)));
  for (let level = 1; level <= 10; level++) {
    page.level.append(html("option", { value: level }, `level ${level}`));
  }
  const link = new URLSearchParams(location.search);
  for (const [id, fallback] of Object.entries(OPTIONS)) {
    page[id].value = link.get(id);
    page[id].value ||= fallback;
  }
  const named = ["position", "board", "connect", "notation", "to_move", "first_player"];
  await show([...link].filter(([name]) => named.includes(name))).catch(async (error) => {
    await show({});
    throw error;
  });
}

const newGame = () => change(() => show({ board: page.size.value, connect: page.connect.value }));
const refresh = () => change(() => show(naming(shown), { keepReview: true }));

page.board.onclick = (event) => play(Number(event.target.closest(".column")?.dataset.column));
page.undo.onclick = undo;
page.reset.onclick = page.size.onchange = page.connect.onchange = newGame;
page.level.onchange = page.side.onchange = page.lang.onchange = page.scores.onchange = refresh;
page["ask-hint"].onclick = hint;
page["ask-review"].onclick = review;
page["copy-link"].onclick = () => copy(location.href);
page["copy-curl"].onclick = () => copy(page.curl.textContent);
page.load.onsubmit = (event) => {
  event.preventDefault();
  change(load);
};
document.onkeydown = onKey;
change(start);
