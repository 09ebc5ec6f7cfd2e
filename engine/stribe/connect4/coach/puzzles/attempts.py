"""An attempt at a puzzle is right as long as each of its moves wins as fast as any."""

from collections.abc import Sequence
from typing import NamedTuple

from stribe.connect4.board import layout_of
from stribe.connect4.coach.results import Reason
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.coach.task import ScoredMove, explain
from stribe.connect4.position import Position
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import COLUMNS
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import GameOverError, InvalidArgumentError, InvalidPositionError, OutOfTimeError
from stribe.language import Language
from stribe.search import SearchPlan, result_of

_OUT_OF_TIME = "The moves could not be judged within the time limit. Allow more time."


class CheckedAttempt(NamedTuple):
    position: Position
    """The attempt leads to this position. If it is wrong, it ends with its first wrong move."""
    correct: bool
    solved: bool
    reply: int | None
    reasons: tuple[Reason, ...]
    """These say why the wrong move fails."""
    refutation: tuple[int, ...] | None


def check_attempt(
    state: SolverState, puzzle: Position, moves: Sequence[int], language: Language
) -> SearchPlan[CheckedAttempt]:
    """Judge the solver's moves, which alternate with the defender's, and choose the next reply."""
    if not puzzle.to_move:
        raise GameOverError("The game is over, so the position is no puzzle.")
    puzzle._with_moves((*puzzle.moves, *moves))  # An illegal move is refused before any search.
    if len(moves) % 2 == 0:
        raise InvalidArgumentError(
            "moves must have both sides' columns since the puzzle, and end with the solver's own."
        )
    for ply in range(0, len(moves), 2):
        before, column = puzzle._with_moves((*puzzle.moves, *moves[:ply])), moves[ply]
        canonical = CanonicalPosition.of(before)
        result = yield from result_of(Connect4Task(state, canonical, COLUMNS))
        bounds = canonical.to_public_bounds(result.moves)
        best = Bounds.of_best(bounds.values())
        if best.high <= 0:
            raise InvalidPositionError("The position is no puzzle, since no move wins by force.")
        if not (best.exact and bounds[column].exact):
            raise OutOfTimeError(_OUT_OF_TIME)
        if not (correct := bounds[column] == best):
            break

    move = ScoredMove.of(before, bounds, column, always_line=True)
    (explained,) = yield from explain(state, before.board, [move])
    if not explained.line:
        raise OutOfTimeError(_OUT_OF_TIME)
    after, rest = before.play(column), explained.line[1:]
    reasons = () if correct else reasons_of(explained.findings, layout_of(before.board), language)
    reply, solved = next(iter(rest), None), correct and not rest
    return CheckedAttempt(after, correct, solved, reply, reasons, None if correct else rest)
