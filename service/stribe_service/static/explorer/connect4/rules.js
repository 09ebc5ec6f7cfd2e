// This is what the page must know of the games. A `setup` holds the API's parameters for a game's
// start, and only a variant's setup names its `game`. The service judges every move.

export const NEW_GAMES = {
  connect4: { board: "7x6" },
  "five-in-a-row": { board: "9x6", connect: 5, prefill: "ry" },
  popout: { game: "popout", board: "7x6" },
  pop10: { game: "pop10", board: "7x6" },
  powerup: { game: "powerup", board: "7x6" },
};
export const POWERS = ["v", "m", "w", "x"];
export const POP_LETTERS = "ABCDEFGHI";
export const COLUMN_LETTERS = "abcdefghijkl";
const COLOURS = { r: "red", y: "yellow" };

export const other = (player) => (player === "red" ? "yellow" : "red");
export const sizeOf = (board) => board.split("x").map(Number);
const separatorOf = (board) => (sizeOf(board)[0] >= 10 ? "," : "");

export const gameOf = ({ game, board, connect }) =>
  game ?? (board === "9x6" && connect === 5 ? "five-in-a-row" : "connect4");

/** Return the column that a letter pops, or 0 for any other sign. */
export const popped = (sign) => POP_LETTERS.indexOf(sign || "?") + 1;

/** Return a move's signs, which are entered one by one. */
export const signsOf = (setup, move) => (setup.game ? [...move] : [move]);

export const movesOf = ({ played, position, board }) =>
  played ?? (position ? position.split(separatorOf(board)) : []);

/** Return the parameters that name the position after these moves. */
export function question(setup, moves) {
  if (setup.position) return { ...setup, moves: moves.join(".") };
  return { ...setup, position: moves.join(separatorOf(setup.board)) };
}

/** Return who moves after these moves. In Pop 10, a player who keeps a disc moves again. */
export function moverAfter(setup, moves) {
  const keeps = (move) => setup.game === "pop10" && move.length === 1 && popped(move);
  const first = setup.to_move ?? setup.first_player ?? "red";
  return moves.filter((move) => !keeps(move)).length % 2 ? other(first) : first;
}

/** Return each column's colours from the bottom. */
export function stacksOf(facts) {
  if (facts.game) return facts.grid.split("-").map((stack) => [...stack].map((d) => COLOURS[d]));
  const [columns, rows] = sizeOf(facts.board);
  const stacks = Array.from({ length: columns }, () => []);
  const alternating = (first, n) => (n % 2 ? other(first) : first);
  [...(facts.prefill ?? "")].forEach((bottom, side) => {
    for (let row = 0; row < rows; row++) stacks.at(-side).push(alternating(COLOURS[bottom], row));
  });
  for (const [n, column] of movesOf(facts).entries())
    stacks[column - 1].push(alternating(facts.first_player, n));
  return stacks;
}

/** Return the columns that a move drops discs in, and the column that it pops or 0. */
export function effectOf(setup, move = "") {
  const signs = signsOf(setup, move);
  return { drops: signs.map(Number).filter(Boolean), pop: signs.map(popped).find(Boolean) ?? 0 };
}
