// A game is a list of lines, each with all its moves from the start. The first is the main line,
// and the others are its variations. The cursor is the `path` of moves to the position shown.

export const startsWith = (line, path) => path.every((move, ply) => line[ply] === move);
export const isSame = (line, path) => line.length === path.length && startsWith(line, path);

export function sharedLength(line, other) {
  const differs = line.findIndex((move, ply) => move !== other[ply]);
  return differs < 0 ? line.length : differs;
}

/** Return the line that stepping forward follows, which is the first that goes on from here. */
export const lineAhead = ({ lines, path }) =>
  lines.find((line) => line.length > path.length && startsWith(line, path)) ?? path;

export const isAtEnd = ({ lines, path }) => lines.some((line) => isSame(line, path));

/** Return the lines with this one among them. */
export const withLine = (lines, added) =>
  lines.some((line) => startsWith(line, added)) ? lines : [...lines, added];

/** Play a move. At the end of a line it extends the line, and elsewhere it starts a variation. */
export function played({ lines, path }, move) {
  const longer = [...path, move];
  const ended = lines.findIndex((line) => isSame(line, path));
  return { lines: ended < 0 ? withLine(lines, longer) : lines.with(ended, longer), path: longer };
}

/** Return each line with the ply at which it leaves all the lines before it. */
export const branches = (lines) =>
  lines.map((line, n) => ({
    line,
    from: Math.max(0, ...lines.slice(0, n).map((earlier) => sharedLength(line, earlier))),
  }));
