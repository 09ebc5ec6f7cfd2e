"""An attempt at a puzzle is right as long as each of its moves wins as fast as any.

Any other position, such as that before a review's key move, is a puzzle of one move. That is right
if it gives next to nothing away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from stribe.connect4.board import layout_of
from stribe.connect4.coach.best_play import ScoredMove, best_lines
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.puzzles.finding import WIN_IN
from stribe.connect4.coach.results import Reason
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.coach.severity import CASUAL_LEVEL, expected_points, severity_of
from stribe.connect4.coach.verdicts import changes_outcome
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import COLUMNS
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import GameOverError, InvalidArgumentError, OutOfTimeError
from stribe.language import Language
from stribe.search import SearchPlan, result_of

_OUT_OF_TIME = "The moves could not be judged within the time limit. Allow more time."
_FORGIVEN_SEVERITY = 0.05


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
        bounds, best = canonical.to_public_bounds(result.moves), result.position
        is_mate = best.low > 0 and plies_to_end(best.low, canonical.empty_cells) < 2 * WIN_IN[-1]
        points = expected_points(result, canonical.empty_cells, CASUAL_LEVEL)
        severity = severity_of(points, canonical.to_internal_column(column))
        if severity is None or (is_mate and not (best.exact and bounds[column].exact)):
            raise OutOfTimeError(_OUT_OF_TIME)
        is_good = severity <= _FORGIVEN_SEVERITY and not changes_outcome(bounds, column)
        if not ((correct := bounds[column] == best if is_mate else is_good) and is_mate):
            break

    move = ScoredMove(bitboards_of(before), column - 1, bounds[column])
    line = (yield from best_lines(state, before.board, [move])).get(move)
    if is_mate and not line:
        raise OutOfTimeError(_OUT_OF_TIME)
    after, rest = before.play(column), line and line[1:]
    findings = () if correct else Coach.of(before, bounds).findings(move.column)
    reasons, reply = reasons_of(findings, layout_of(before.board), language), rest and rest[0]
    solved = correct and not (is_mate and rest)
    return CheckedAttempt(after, correct, solved, reply or None, reasons, None if correct else rest)
