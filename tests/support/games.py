"""The tests take their known and random positions from here."""

import os
import random
from collections.abc import Sequence
from pathlib import Path

from stribe import Board, Cell, Player, Position
from stribe_service.cli.scored_positions import Case, read_cases

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
PUBLIC_SETS = Path(os.environ.get("POSITION_SETS", ROOT.parent / "shared" / "data"))

EXAMPLE = "55466554422442623"
EXAMPLE_SCORES = {1: -4, 2: 0, 3: -4, 4: -4, 5: 0, 6: -7, 7: -12}


def known_cases(board: Board) -> list[Case]:
    return read_cases(DATA / str(board) / "columns.txt", board)


def random_game(board: Board, rng: random.Random) -> Position:
    position = Position((), board)
    while position.legal_moves:
        position = position.play(rng.choice(position.legal_moves))
    return position


def rows_of(position: Position, symbols: Sequence[object] = (0, 1, 2)) -> list[list[object]]:
    """Return the grid, top row first, with these symbols for empty, red and yellow."""
    pairs = zip(Player, symbols[1:], strict=True)
    discs = {cell: symbol for player, symbol in pairs for cell in position.discs(player)}
    columns, rows = range(1, position.board.columns + 1), range(position.board.rows, 0, -1)
    return [[discs.get(Cell(column, row), symbols[0]) for column in columns] for row in rows]


def quiet_position(board: Board, plies: int, rng: random.Random) -> Position:
    """Return a random game that never offers a win. It may be shorter than `plies`."""
    stack, longest = [Position((), board)], Position((), board)
    for _ in range(4 * plies):
        if not stack or len(longest.moves) == plies:
            break
        position = stack.pop()
        longest = max(longest, position, key=lambda found: len(found.moves))
        children = [c for c in map(position.play, position.legal_moves) if _is_quiet(c)]
        # Few threats keep a game alive. The noise keeps some on the board.
        stack += sorted(children, key=lambda child: rng.uniform(0, 3) - _threat_count(child))
    return longest


def _threat_count(position: Position) -> int:
    return sum(len(position.threats(player)) for player in Player)


def _is_quiet(position: Position) -> bool:
    if position.to_move is None:
        return False
    threats = position.threats(position.to_move)
    return all(row != position.moves.count(column) + 1 for column, row in threats)
