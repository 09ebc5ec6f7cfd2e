"""The questions that can be asked of a position, and the solver that answers them."""

from collections.abc import Hashable
from enum import Enum, auto

from engine.budget import Budget, Meter
from engine.connect4.analysis import (
    Analysis,
    Solution,
    evaluate_column,
    evaluate_position,
    merit,
    ranked_columns,
)
from engine.connect4.geometry import MAIN_BOARDS, Board
from engine.connect4.position import Position
from engine.connect4.proof import Proof
from engine.connect4.solver import schedule
from engine.connect4.solver.kernels import Searcher, kernels_for
from engine.connect4.solver.table import Table
from engine.game import Status

# The end of a budget is kept for the depth-limited search.
_GUESS_SHARE = 0.1
_GUESS_SECONDS = 0.05

_LABELS = {board: str(board) for board in MAIN_BOARDS}


class Goal(Enum):
    POSITION = auto()
    COLUMNS = auto()
    LINE = auto()


class Solver:
    """Solves positions of any board on one table. Any number of threads may share a solver.

    >>> Solver(table_mb=8).solve(Position.parse("121212")).evaluation.score
    18
    """

    def __init__(self, table_mb: int = 256) -> None:
        self._table = Table(table_mb)

    def prepare(self, *boards: Board) -> None:
        """Load or compile these boards' kernels now, so that no budget is spent on it later."""
        for board in boards:
            kernels_for(board)

    def solve(self, position: Position, budget: Budget | None = None) -> Solution:
        """The position's score and one best move, or what the budget allowed to be proved."""
        inquiry = Inquiry(self, position, Goal.POSITION)
        return inquiry.solution(inquiry.search(inquiry.evident(), budget or Budget()))

    def analyse(
        self, position: Position, budget: Budget | None = None, *, line: bool = False
    ) -> Analysis:
        """The score of every legal move and, with `line`, best play to the end."""
        inquiry = Inquiry(self, position, Goal.LINE if line else Goal.COLUMNS)
        return inquiry.analysis(inquiry.search(inquiry.evident(), budget or Budget()))


class Inquiry:
    """Connect Four's side of `engine.game.Inquiry`.

    Of a position and its mirror image, proofs are always about the same one.
    """

    def __init__(self, solver: Solver, position: Position, goal: Goal) -> None:
        self.goal = goal
        self._table = solver._table
        self._board = board = position.board
        self._over = position.status is not Status.ONGOING
        self._empty_cells = board._bits.cell_count - len(position.moves)
        discs = position._discs
        self._mirrored = discs.mirror_own + discs.mirror_mask < discs.own + discs.mask
        self._discs = discs.mirrored() if self._mirrored else discs

    @property
    def key(self) -> Hashable:
        return self._board, self._discs.own + self._discs.mask

    @property
    def label(self) -> str:
        return _LABELS.get(self._board, "other")

    def evident(self) -> Proof:
        return Proof({}) if self._over else Proof.nothing(self._board, self._discs)

    def is_answered_by(self, findings: Proof) -> bool:
        if self._over:
            return True
        if self.goal is Goal.POSITION:
            return findings.position.exact
        return not findings.open_columns and (self.goal is Goal.COLUMNS or bool(findings.line))

    def search(self, known: Proof, budget: Budget) -> Proof:
        if self._over:
            return known
        board, discs = self._board, self._discs
        searcher = Searcher(board, self._table, Meter(budget, _GUESS_SHARE, _GUESS_SECONDS))
        prove = schedule.prove_position if self.goal is Goal.POSITION else schedule.prove_columns
        proof = prove(searcher, discs, known)
        if self.is_answered_by(proof):
            return proof
        searcher.meter = Meter(budget)
        if proof.open_columns:
            return schedule.guess_columns(searcher, discs, proof)
        return schedule.prove_line(searcher, discs, proof, ranked_columns(board, proof)[0])

    def solution(self, proof: Proof) -> Solution:
        if self._over:
            return Solution(None, None, complete=True)
        best = ranked_columns(self._board, proof)[0]
        evaluation = evaluate_position(proof, best, self._empty_cells)
        return Solution(evaluation, self._shown(best), self.is_answered_by(proof))

    def analysis(self, proof: Proof) -> Analysis:
        ranked, solution = ranked_columns(self._board, proof), self.solution(proof)
        best = [column for column in ranked if merit(proof, column) == merit(proof, ranked[0])]
        line = (() if self._over else proof.line) if self.goal is Goal.LINE else None
        return Analysis(
            solution.evaluation,
            solution.best_move,
            solution.complete,
            moves={self._shown(n): evaluate_column(proof, n, self._empty_cells) for n in ranked},
            best_moves=tuple(map(self._shown, best)),
            line=None if line is None else tuple(map(self._shown, line)),
        )

    def _shown(self, column: int) -> int:
        return self._board.columns - column if self._mirrored else column + 1
