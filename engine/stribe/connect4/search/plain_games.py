"""Many lists of moves are read from their text and searched here, with no Python code for each."""

from collections.abc import Sequence

import numpy as np

from stribe.budget import Budget, BudgetTracker
from stribe.connect4.board import Board
from stribe.connect4.kernels.replay import GAME
from stribe.connect4.search.kernel_loading import load_replay, spec_argument
from stribe.connect4.search.rows import Goal, empty_boards
from stribe.connect4.search.solver_state import SolverState


class PlainGames:
    """`games` and `rows` have an entry for each text that `kernels/replay.py` accepts."""

    def __init__(self, state: SolverState, board: Board, goal: Goal, texts: Sequence[str]) -> None:
        self.board, self.goal, self._state, self._started = board, goal, state, 0
        self.book_plies = state.book_plies(board)
        self.text = np.frombuffer(bytearray("".join(texts), "ascii", "replace"), np.uint8)
        ends = np.fromiter(map(len, texts), np.int64, len(texts)).cumsum()
        rows, games = empty_boards(len(texts)), np.zeros(len(texts), GAME)
        count = load_replay()(spec_argument(board), self.text, ends, rows, games)
        self.rows, self.games = rows[:count], games[:count]

    def search(self, budget: Budget, seconds_each: float) -> bool:
        """Try the games that no earlier call reached, and say whether all have been tried."""
        rest, tracker = self.rows[self._started :], BudgetTracker(budget)
        self._started += self._state.prove(
            self.board, rest, self.goal, tracker, seconds_each, helped=False
        )
        return self._started == len(self.rows)
