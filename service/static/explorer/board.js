import { movesOf, valueInWords } from "./api.js";
import { html, svg } from "./elements.js";

const MARKS = {
  red: (kind) => svg("path", { class: kind, d: "M-9 -9L9 9M-9 9L9 -9" }),
  yellow: (kind) => svg("circle", { class: kind, r: 11 }),
};

/** Each column is a button. `answer` is the facts of a position, or its analysis. */
export function drawBoard(element, answer) {
  const [columns, rows] = answer.board.split("x").map(Number);
  const moves = movesOf(answer);
  const players = answer.first_player === "red" ? ["red", "yellow"] : ["yellow", "red"];
  // The buttons stay, so that the keyboard's focus does.
  while (element.children.length > columns) element.lastChild.remove();
  while (element.children.length < columns) element.append(html("button"));

  [...element.children].forEach((button, index) => {
    const column = index + 1;
    const discs = moves.flatMap((move, ply) => (move === column ? [players[ply % 2]] : []));
    const move = answer.moves?.find((each) => each.column === column);
    const value = move ? valueInWords(move) : "";
    const best = move?.exact && move.score === answer.evaluation.score;
    const cells = Array.from({ length: rows }, (_, above) => {
      const row = rows - above;
      const isLast = moves.at(-1) === column && row === discs.length;
      return drawCell(answer, { column, row }, discs[row - 1], isLast);
    });
    button.className = "column";
    button.dataset.column = column;
    button.ariaDisabled = !answer.legal_moves.includes(column);
    button.ariaLabel = `Column ${column}: ${discs.join(", ") || "empty"}. ${value}`;
    button.replaceChildren(
      html("span", { class: `value ${move?.outcome ?? ""} ${best ? "best" : ""}` }, value),
      ...cells,
      html("span", { class: "note" }, column),
    );
  });
}

function drawCell(answer, { column, row }, owner, isLast) {
  const isIn = (cells) => cells.some((cell) => cell.column === column && cell.row === row);
  const threats = Object.keys(MARKS).filter((player) => isIn(answer.threats[player]));
  const kinds = ["cell", owner, isLast && "last", isIn(answer.winning_cells) && "winning"];
  return html(
    "span",
    { class: kinds.filter(Boolean).join(" ") },
    svg(
      "svg",
      { viewBox: "-24 -24 48 48" },
      svg("circle", { class: "hole", r: 24 }),
      ...(owner ? [MARKS[owner]("mark")] : threats.map((player) => MARKS[player]("threat"))),
    ),
  );
}
