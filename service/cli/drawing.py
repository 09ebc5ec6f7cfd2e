"""A position and its analysis as plain text."""

from collections.abc import Sequence

from engine import Cell, Outcome, Player, Position, Status
from service.picture import score_text
from service.schemas.answers import Analysis, Move

_LETTERS = {Player.RED: "R", Player.YELLOW: "Y"}
_VERBS = {Outcome.WIN: "wins", Outcome.LOSS: "loses", Outcome.DRAW: "draws"}


def draw(position: Position, last: Cell | None, answer: Analysis) -> str:
    return "\n".join([*board_lines(position, last, answer.moves), "", *_summary(answer)])


def board_lines(position: Position, last: Cell | None, moves: Sequence[Move]) -> list[str]:
    """The board, with each column's number and score below it."""
    columns, heights = range(1, position.board.columns + 1), range(position.board.rows, 0, -1)
    red, yellow = (set(position.threats(player)) for player in Player)
    marks = dict.fromkeys(red, "+") | dict.fromkeys(yellow, "~") | dict.fromkeys(red & yellow, "#")
    discs = {cell: letter for side, letter in _LETTERS.items() for cell in position.discs(side)}
    marks |= discs | ({last: f"({discs[last]})"} if last else {})
    marks |= {cell: f"[{discs[cell]}]" for cell in position.winning_cells}
    rows = [[marks.get(Cell(n, row), ".") for n in columns] for row in heights]
    rows.append([str(column) for column in columns])
    if moves:
        scores = {move.column: score_text(move) for move in moves}
        rows.append([scores.get(column, "full") for column in columns])
    width = max(len(text) for row in rows for text in row) // 2 * 2 + 3
    lines = ["".join(text.center(width) for text in row).rstrip() for row in rows]
    return lines + (["", "Threats: + red, ~ yellow, # both."] if red | yellow else [])


def _summary(answer: Analysis) -> list[str]:
    if answer.status is Status.DRAW:
        return ["The game is a draw."]
    if answer.evaluation is None:
        return [f"{str(answer.winner).capitalize()} has won."]
    value, mover = answer.evaluation, str(answer.to_move).capitalize()
    result = f"and {_VERBS[value.outcome]}" if value.outcome in _VERBS else "with outcome unknown"
    distance = f", {value.plies_to_end} more to play" if value.exact else ""
    label = "Best" if value.exact else "Suggested"
    lines = [
        f"{mover} moves {result} (score {score_text(value)}{distance}).",
        f"{label}: column {' or '.join(map(str, answer.best_moves))}.",
    ]
    if isinstance(answer.line, list):
        lines.append(f"Best play: {' '.join(map(str, answer.line))}")
    if not answer.search.complete:
        lines.append("Time ran out: a..b are proven bounds. Raise --time-limit-ms for more.")
    return lines
