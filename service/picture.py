"""A position as SVG. Red discs have a cross and yellow ones a ring, so colour is not needed."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine import Cell, Player, Position
from service.schemas.answers import Evaluation, Move

_CELL = 60
_STRIP = 30
_FILLS = {Player.RED: "#c62828", Player.YELLOW: "#ffd54f"}
_INKS = {Player.RED: "#ffffff", Player.YELLOW: "#3e2723"}
_WINNING_STROKE = 'stroke="#000" stroke-width="7" stroke-linecap="round"'
_THREAT_INKS = {Player.RED: "#c62828", Player.YELLOW: "#7a5c00"}


def score_text(value: Evaluation) -> str:
    return str(value.score) if value.exact else f"{value.min_score}..{value.max_score}"


def svg(position: Position, moves: Sequence[Move], last: Cell | None) -> str:
    """`moves` are the scores to show. Nothing in the picture is text from a client."""
    board, top = position.board, _STRIP if moves else 0
    width, height = board.columns * _CELL, board.rows * _CELL
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-top} {width} '
        f'{top + height + _STRIP}" width="{width}" role="img" aria-labelledby="title desc" '
        'font-family="sans-serif" font-size="15" text-anchor="middle">',
        f'<title id="title">Connect Four on {board}. {_status(position)}</title>',
        f'<desc id="desc">{" ".join(_description(position, moves, last))}</desc>',
        f'<rect y="{-top}" width="{width}" height="{top + height + _STRIP}" fill="#ffffff"/>',
        f'<rect width="{width}" height="{height}" rx="10" fill="#1a4fa0"/>',
        *_holes(position, last),
        *_winning_lines(position),
    ]
    for column in range(1, board.columns + 1):
        parts.append(f'<text x="{_x(column)}" y="{height + 21}" fill="#555">{column}</text>')
    for move in moves:
        weight = "bold" if move.min_score >= max(each.max_score for each in moves) else "normal"
        text = score_text(move)
        parts.append(f'<text x="{_x(move.column)}" y="-10" font-weight="{weight}">{text}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _x(column: int) -> int:
    return column * _CELL - _CELL // 2


def _y(position: Position, row: int) -> int:
    return (position.board.rows - row) * _CELL + _CELL // 2


def _mark(player: Player, ink: str, size: int, dashes: str = "none") -> str:
    style = f'fill="none" stroke="{ink}" stroke-width="{size // 3}" stroke-dasharray="{dashes}"'
    if player is Player.YELLOW:
        return f'<circle r="{size + 2}" {style}/>'
    return f'<path d="M{-size} {-size}L{size} {size}M{-size} {size}L{size} {-size}" {style}/>'


def _holes(position: Position, last: Cell | None) -> Iterator[str]:
    owners = {cell: player for player in Player for cell in position.discs(player)}
    threats = {player: position.threats(player) for player in Player}
    for column in range(1, position.board.columns + 1):
        for row in range(1, position.board.rows + 1):
            owner = owners.get(cell := Cell(column, row))
            shapes = [f'<circle r="24" fill="{_FILLS[owner] if owner else "#ffffff"}"/>']
            shapes += [_mark(owner, _INKS[owner], 10)] if owner else []
            shapes += [_mark(p, _THREAT_INKS[p], 8, "4 2") for p in Player if cell in threats[p]]
            if cell == last:
                shapes.append(
                    '<rect x="-28" y="-28" width="56" height="56" rx="8" fill="none" '
                    'stroke="#ffffff" stroke-width="3"/>'
                )
            place = f"translate({_x(column)} {_y(position, row)})"
            yield f'<g transform="{place}">{"".join(shapes)}</g>'


def _winning_lines(position: Position) -> Iterator[str]:
    cells, reach = position.winning_cells, position.board.connect - 1
    for start, end in combinations(cells, 2):
        across, up = end.column - start.column, end.row - start.row
        if {abs(across), abs(up)} <= {0, reach} and all(
            (start.column + across * n // reach, start.row + up * n // reach) in cells
            for n in range(reach)
        ):
            ends = " ".join(f"{_x(cell.column)},{_y(position, cell.row)}" for cell in (start, end))
            yield f'<polyline points="{ends}" {_WINNING_STROKE}/>'


def _status(position: Position) -> str:
    if position.to_move:
        return f"{position.to_move.title()} to move."
    return f"{position.winner.title()} has won." if position.winner else "The game is a draw."


def _description(position: Position, moves: Sequence[Move], last: Cell | None) -> Iterator[str]:
    def named(cells: Sequence[Cell]) -> str:
        return "; ".join(f"column {column}, row {row}" for column, row in cells)

    owners = sorted((cell, player) for player in Player for cell in position.discs(player))
    for column in range(1, position.board.columns + 1):
        discs = ", ".join(player for cell, player in owners if cell.column == column)
        yield f"Column {column} from the bottom: {discs}." if discs else f"Column {column}: empty."
    if last:
        yield f"Last move: {named([last])}."
    if position.winning_cells:
        yield f"Winning cells: {named(position.winning_cells)}."
    for player in Player:
        if threats := position.threats(player):
            yield f"{player.title()} threatens: {named(threats)}."
    for move in sorted(moves, key=lambda move: move.column):
        score = move.score if move.exact else f"from {move.min_score} to {move.max_score}"
        yield f"Column {move.column} scores {score}."
