"""The tools and benchmarks use these functions to make random positions worth searching."""

import random

from stribe import Board, Position
from stribe.budget import Budget, BudgetTracker
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.position import bitboards_of
from stribe.connect4.search.rows import Goal, rows_of
from stribe.connect4.search.searcher import Searcher


def safe_moves(position: Position) -> list[int]:
    """Return the moves that neither end the game nor let the opponent win at once."""
    children = {column: position.play(column) for column in position.legal_moves}
    return [n for n, child in children.items() if child.to_move and not _can_win(child)]


def _can_win(position: Position) -> bool:
    threats = position.threats(position.to_move) if position.to_move else ()
    return any(row == position.moves.count(column) + 1 for column, row in threats)


def random_position(board: Board, plies: int, rng: random.Random) -> Position:
    """Play random safe moves, with a bias towards the centre that varies from game to game."""
    position, bias = Position((), board), rng.uniform(1, 2)
    while len(position.moves) < plies and (moves := safe_moves(position)):
        weights = [bias ** -abs(column - (board.columns + 1) / 2) for column in moves]
        position = position.play(rng.choices(moves, weights)[0])
    return position


def outcome_of(position: Position, table: TranspositionTable, nodes: int) -> int | None:
    """Return 1, 0 or -1 for the player to move, or None if `nodes` nodes do not prove it."""
    rows, searcher = (
        rows_of([bitboards_of(position)]),
        Searcher(position.board, table, BudgetTracker(Budget(nodes=nodes))),
    )
    searcher.prove(rows, Goal(every_column=False, outcome_only=True))
    low, high = rows["low"][0, POSITION], rows["high"][0, POSITION]
    return 1 if low > 0 else -1 if high < 0 else 0 if low == high else None
