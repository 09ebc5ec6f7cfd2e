"""Connect Four's rules and an exact solver, as a plain library.

The names in `__all__` are the public interface, and later releases keep them working. Every
submodule, and every name that starts with an underscore, is private.
"""

from engine.budget import Budget
from engine.connect4.analysis import Analysis, Evaluation, Solution
from engine.connect4.geometry import Board, Cell
from engine.connect4.library import Solver
from engine.connect4.position import Position
from engine.errors import (
    DamagedBookError,
    IllegalMoveError,
    InvalidPositionError,
    StribeError,
    UnsupportedBoardError,
)
from engine.game import Outcome, Player, Status

__all__ = [
    "Analysis",
    "Board",
    "Budget",
    "Cell",
    "DamagedBookError",
    "Evaluation",
    "IllegalMoveError",
    "InvalidPositionError",
    "Outcome",
    "Player",
    "Position",
    "Solution",
    "Solver",
    "Status",
    "StribeError",
    "UnsupportedBoardError",
]
