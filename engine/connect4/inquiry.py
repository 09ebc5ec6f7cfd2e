"""The questions that can be asked of a position."""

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
from engine.connect4.geometry import MAIN_BOARDS
from engine.connect4.position import Position
from engine.connect4.proof import Proof
from engine.connect4.resources import Resources
from engine.connect4.solver import schedule
from engine.connect4.solver.kernels import book_for
from engine.crew import Team
from engine.game import Status

# The end of a budget is kept for the depth-limited search: a share, but at most so many seconds.
_GUESS_RESERVE = 0.1, 0.05
_GUESS_RESERVE_IF_FAR = 0.6, 0.1
_FAR_EMPTY_CELLS = 43
"""With this many, a proof in a short time is unlikely unless the end is near."""

_LABELS = {board: str(board) for board in MAIN_BOARDS}


class Goal(Enum):
    POSITION = auto()
    COLUMNS = auto()
    LINE = auto()


class Inquiry:
    """Connect Four's side of `engine.game.Inquiry`.

    Of a position and its mirror image, proofs are always about the same one.
    """

    def __init__(self, resources: Resources, position: Position, goal: Goal) -> None:
        self.goal = goal
        self._resources = resources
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

    @property
    def is_in_book(self) -> bool:
        books = self._resources.books.get(self._board, ())
        return not self._over and book_for(books, self._discs.mask.bit_count() + 1) is not None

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
        reserve = _GUESS_RESERVE_IF_FAR if self._empty_cells >= _FAR_EMPTY_CELLS else _GUESS_RESERVE
        searcher = self._resources.searcher(board, Meter(budget, *reserve))
        prove = schedule.prove_position if self.goal is Goal.POSITION else schedule.prove_columns

        def assist(own_budget: Budget) -> None:
            helper = self._resources.searcher(board, Meter(own_budget))
            helper.share()
            prove(helper, discs, known, lambda: None)

        def call_for_help() -> None:
            if team.invite(assist):
                searcher.share()

        with Team(self._resources.crew, searcher.meter) as team:
            proof = prove(searcher, discs, known, call_for_help)
        if self.is_answered_by(proof):
            return proof
        searcher = self._resources.searcher(board, Meter(budget))
        if proof.open_columns:
            return schedule.guess_columns(
                searcher, discs, proof, best_only=self.goal is Goal.POSITION
            )
        return schedule.prove_line(searcher, discs, proof, ranked_columns(board, proof)[0])

    def solution(self, proof: Proof) -> Solution:
        return self._solution(proof, ranked_columns(self._board, proof))

    def _solution(self, proof: Proof, ranked: list[int]) -> Solution:
        if self._over:
            return Solution(None, None, complete=True)
        evaluation = evaluate_position(proof, ranked[0], self._empty_cells)
        return Solution(evaluation, self._shown(ranked[0]), self.is_answered_by(proof))

    def analysis(self, proof: Proof) -> Analysis:
        ranked = ranked_columns(self._board, proof)
        solution = self._solution(proof, ranked)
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
