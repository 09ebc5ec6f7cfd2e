"""stribe is a library with the rules of Connect Four and an exact solver.

The names in `__all__` are the public interface. Every submodule, and every name that starts with an
underscore, is private.
"""

from stribe.budget import Budget
from stribe.connect4.board import Board, Cell
from stribe.connect4.coach.results import Hint, Puzzle, Reason, Review
from stribe.connect4.position import Position
from stribe.connect4.results import Analysis, Chances, Evaluation, ScoreTable, Solution
from stribe.connect4.solver import Solver
from stribe.errors import (
    DamagedBookError,
    GameOverError,
    IllegalMoveError,
    InvalidArgumentError,
    InvalidPositionError,
    OutOfTimeError,
    StribeError,
    UnsupportedBoardError,
)
from stribe.game import Outcome, Player, Status

__all__ = [
    "Analysis",
    "Board",
    "Budget",
    "Cell",
    "Chances",
    "DamagedBookError",
    "Evaluation",
    "GameOverError",
    "Hint",
    "IllegalMoveError",
    "InvalidArgumentError",
    "InvalidPositionError",
    "OutOfTimeError",
    "Outcome",
    "Player",
    "Position",
    "Puzzle",
    "Reason",
    "Review",
    "ScoreTable",
    "Solution",
    "Solver",
    "Status",
    "StribeError",
    "UnsupportedBoardError",
]
