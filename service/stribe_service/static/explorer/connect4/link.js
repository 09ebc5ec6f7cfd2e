// The state is written into the URL and read from it. The game itself has the API's parameters.

import { languageOf } from "../shared/language.js";
import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { whole } from "../shared/store.js";
import { movesOf, NEW_GAMES, question } from "./rules.js";
import { sharedLength, startsWith } from "./tree.js";

const NAMING = `position board connect prefill notation symbols cell_order to_move first_player
  moves full_board powers red_powers yellow_powers`.split(/\s+/);

/** Return a game with these moves. Nobody can step back into the first `start` of them. */
export const gameWith = (setup, moves = [], start = 0) => ({
  setup,
  lines: [moves],
  path: moves,
  start,
  reviewed: null,
  puzzle: 0,
  mayReply: false,
  seed: randomSeed(),
});

export function toLink({ setup, lines, path, start, reviewed, puzzle, level, side, lang, values }) {
  const [main, ...variations] = lines;
  const lineOf = (moves) => lines.findIndex((line) => startsWith(line, moves));
  const written = (line, from = sharedLength(line, main)) => [from, ...line.slice(from)].join(".");
  const options = {
    line: lineOf(path) || undefined,
    ply: path.length < lines[lineOf(path)].length ? path.length : undefined,
    start: start || undefined,
    review: reviewed ? lineOf(reviewed) : undefined,
    puzzle: puzzle || undefined,
    level: level || undefined,
    side: level ? side : undefined,
    values: values ? undefined : "off",
    lang,
  };
  return [
    ...Object.entries(question(setup, main)),
    ...variations.map((line) => ["variation", written(line)]),
    ...Object.entries(options),
  ].filter(([, value]) => value !== undefined);
}

export const preferencesOf = (link) => ({
  level: whole(link.get("level"), 10),
  side: link.get("side") === "red" ? "red" : "yellow",
  values: link.get("values") !== "off",
  lang: languageOf(link),
  tab: "analysis",
});

export async function gameOfLink(link) {
  const named = Object.fromEntries([...link].filter(([name]) => NAMING.includes(name)));
  const { board, ...usual } = NEW_GAMES[link.get("game")] ?? {};
  const game = await readGame({ ...usual, ...(usual.connect && { board }), ...named });
  const lines = [game.path];
  for (const variation of link.getAll("variation")) {
    const [from, ...moves] = variation.split(".");
    const line = [...game.path.slice(0, whole(from, Infinity)), ...moves];
    lines.push(movesOf(await ask("position", question(game.setup, line))));
  }
  const line = lines[whole(link.get("line"), lines.length - 1)];
  const start = game.start || whole(link.get("start"), line.length);
  const ply = link.has("ply") ? Math.max(start, whole(link.get("ply"), line.length)) : line.length;
  const reviewed = (!game.setup.game && lines[Number.parseInt(link.get("review"), 10)]) || null;
  const puzzle = game.setup.game ? 0 : whole(link.get("puzzle"), 10);
  return { ...game, lines, path: line.slice(0, ply), start, reviewed, puzzle };
}

/** Have the service read a position in any notation, and return it as a game. */
export async function readGame(parameters) {
  const facts = await ask("position", parameters);
  const { board, connect, prefill, first_player: first } = facts;
  const moves = movesOf(facts);
  if (facts.game) {
    const { position, to_move, moves: _, ...options } = parameters;
    const isGrid = facts.position === facts.grid;
    return gameWith({ ...options, board, ...(isGrid && { position, to_move }) }, moves);
  }
  const setup = {
    board,
    ...(connect !== 4 && { connect }),
    ...(prefill && { prefill }),
    ...(first !== "red" && { first_player: first }),
  };
  const isPlain = facts.position === (parameters.position ?? "");
  return gameWith(setup, moves, isPlain || (await hasMoveOrder(parameters)) ? 0 : moves.length);
}

/** The service reviews any legal position but a grid, whose moves it has only made up. */
const hasMoveOrder = (parameters) =>
  ask("review", { ...parameters, time_limit_ms: 1 }).then(
    () => true,
    (error) => (error.code === "invalid_request" ? false : Promise.reject(error)),
  );

/** Read pasted text. Moves are for the chosen board, but a grid of another size brings its own. */
export async function readPasted({ board, ...parameters }) {
  const isOtherGrid = await ask("position", { ...parameters, board, lang: "en" }).then(
    () => false,
    (error) => error instanceof Refusal && error.message.startsWith("The grid"),
  );
  return readGame(isOtherGrid ? parameters : { ...parameters, board });
}
