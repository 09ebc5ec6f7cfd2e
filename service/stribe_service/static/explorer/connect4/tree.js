// A game is a list of `lines`, each with all its moves from the start. The first is the main line,
// and the others are its variations. `line` is the number of the chosen one, and the cursor is the
// `path` of moves to the position on the board.
//
// A `shownLine`, such as a refutation, is no part of the game. It has a `kind`, its `moves`, the ply
// `from` which it goes its own way, and the cursor to go `back` to. The `path` is then on it.

export const startsWith = (line, path) => path.every((move, ply) => line[ply] === move);
export const isSame = (line, path) => line.length === path.length && startsWith(line, path);

export function sharedLength(line, other) {
  const differs = line.findIndex((move, ply) => move !== other[ply]);
  return differs < 0 ? line.length : differs;
}

/** Return the `moves` that stepping follows, and the ply `from` which it does. */
export const steppedLine = ({ lines, line, start, shownLine }) =>
  shownLine ?? { moves: lines[line], from: start };

/** Return the cursor in the game itself. */
export const gamePath = ({ path, shownLine }) => shownLine?.back ?? path;

/** Return the number of a line that starts with these moves. The chosen line comes first. */
export const lineWith = ({ lines, line }, moves) =>
  startsWith(lines[line], moves) ? line : lines.findIndex((each) => startsWith(each, moves));

/** Make the chosen line end with these moves. A variation with no move of its own goes. */
export function endedAt({ lines, line }, path) {
  const changed = lines.with(line, path);
  const kept = changed.filter(
    (each, n) => !changed.slice(0, n).some((earlier) => startsWith(earlier, each)),
  );
  const chosen = kept.includes(path)
    ? kept.indexOf(path)
    : kept.findIndex((each) => startsWith(each, path));
  return { lines: kept, line: chosen, path };
}

/** Play a move. At the end of the chosen line it extends that, and elsewhere it is a variation. */
export function played(game, move) {
  const { lines, line } = game;
  const path = [...game.path, move];
  if (isSame(lines[line], game.path)) return endedAt(game, path);
  const known = lineWith(game, path);
  return known < 0 ? { lines: [...lines, path], line: lines.length, path } : { line: known, path };
}

/** Return each line with the ply at which it leaves all the lines before it. */
export const branches = (lines) =>
  lines.map((moves, n) => ({
    moves,
    from: Math.max(0, ...lines.slice(0, n).map((earlier) => sharedLength(moves, earlier))),
  }));
