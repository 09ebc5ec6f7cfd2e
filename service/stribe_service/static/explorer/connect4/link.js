// The state is written into the URL and read from it. The game itself has the API's parameters.

import { ask, Refusal, randomSeed } from "../shared/queries.js";
import { whole } from "../shared/store.js";
import { movesOf, NEW_GAMES, question } from "./rules.js";
import { gamePath, lineWith, sharedLength } from "./tree.js";

const NAMING = `position board connect prefill notation symbols cell_order to_move first_player
  moves full_board powers red_powers yellow_powers`.split(/\s+/);

/** Return a game with these moves. Nobody can step back into the first `start` of them. */
export const gameWith = (setup, moves = [], start = 0) => ({
  setup,
  lines: [moves],
  line: 0,
  path: moves,
  playedTo: moves,
  shownLine: null,
  start,
  reviewed: null,
  puzzle: 0,
  source: null,
  seed: randomSeed(),
});

export function toLink(state) {
  const { setup, lines, line, start, reviewed, puzzle, level, side, values } = state;
  const [main, ...variations] = lines;
  const ply = gamePath(state).length;
  const written = (moves, from = sharedLength(moves, main)) =>
    [from, ...moves.slice(from)].join(".");
  const options = {
    line: line || undefined,
    ply: ply < lines[line].length ? ply : undefined,
    start: start || undefined,
    review: reviewed ? lineWith(state, reviewed) : undefined,
    puzzle: puzzle || undefined,
    level: level || undefined,
    side: level ? side : undefined,
    values: values ? undefined : "off",
  };
  return [
    ...Object.entries(question(setup, main)),
    ...variations.map((moves) => ["variation", written(moves)]),
    ...Object.entries(options),
  ].filter(([, value]) => value !== undefined);
}

export const blank = (link) => ({
  ...gameWith(NEW_GAMES.connect4),
  level: whole(link.get("level"), 10),
  side: link.get("side") === "red" ? "red" : "yellow",
  values: link.get("values") !== "off",
  difficulty: 1,
  theme: "",
  tab: "analysis",
});

export async function fromLink(link) {
  const named = Object.fromEntries([...link].filter(([name]) => NAMING.includes(name)));
  const { board, prefill, ...usual } = NEW_GAMES[link.get("game")] ?? {};
  // Moves are played between full outer columns only if the link says so.
  const outer = !link.has("position") && { prefill };
  const game = await readGame({ ...usual, ...(usual.connect && { board, ...outer }), ...named });
  const lines = [game.path];
  for (const variation of link.getAll("variation")) {
    const [from, ...moves] = variation.split(".");
    const line = [...game.path.slice(0, whole(from, Infinity)), ...moves];
    lines.push(movesOf(await ask("position", question(game.setup, line))));
  }
  const line = whole(link.get("line"), lines.length - 1);
  const moves = lines[line];
  const start = game.start || whole(link.get("start"), moves.length);
  const ply = Math.max(start, whole(link.get("ply") ?? moves.length, moves.length));
  const reviewed = (!game.setup.game && lines[Number.parseInt(link.get("review"), 10)]) || null;
  const puzzle = game.setup.game ? 0 : whole(link.get("puzzle"), 10);
  const cursor = { line, path: moves.slice(0, ply), playedTo: moves };
  return { ...blank(link), ...game, lines, ...cursor, start, reviewed, puzzle };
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
    (error) => error instanceof Refusal && error.detail.startsWith("The grid"),
  );
  return readGame(isOtherGrid ? parameters : { ...parameters, board });
}
