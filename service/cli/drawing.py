"""A position and its analysis as plain text."""

from engine import Cell, Outcome, Player, Position, Status
from service.schemas.answers import Analysis, Evaluation

_LETTERS = {Player.RED: "R", Player.YELLOW: "Y"}
_VERBS = {Outcome.WIN: "wins", Outcome.LOSS: "loses", Outcome.DRAW: "draws"}


def draw(position: Position, answer: Analysis) -> str:
    """The board, with each column's number and score below it, and a summary."""
    board = position.board
    columns = range(1, board.columns + 1)
    discs = {cell: letter for side, letter in _LETTERS.items() for cell in position.discs(side)}
    discs |= {cell: f"[{discs[cell]}]" for cell in position.winning_cells}
    rows = [[discs.get(Cell(n, row), ".") for n in columns] for row in range(board.rows, 0, -1)]
    rows.append([str(column) for column in columns])
    if answer.moves:
        scores = {move.column: _score(move) for move in answer.moves}
        rows.append([scores.get(column, "full") for column in columns])
    width = max(len(text) for row in rows for text in row) // 2 * 2 + 3
    grid = ["".join(text.center(width) for text in row).rstrip() for row in rows]
    return "\n".join([*grid, "", *_summary(answer)])


def _score(value: Evaluation) -> str:
    return str(value.score) if value.exact else f"{value.min_score}..{value.max_score}"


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
        f"{mover} moves {result} (score {_score(value)}{distance}).",
        f"{label}: column {' or '.join(map(str, answer.best_moves))}.",
    ]
    if isinstance(answer.line, list):
        lines.append(f"Best play: {' '.join(map(str, answer.line))}")
    if not answer.search.complete:
        lines.append("Time ran out: a..b are proven bounds. Raise --time-limit-ms for more.")
    return lines
