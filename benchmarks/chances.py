"""Check the estimated chances on each board, against proved outcomes and published results."""

import numpy as np

from stribe import Budget, Chances, Outcome, Player, Position
from stribe.connect4.published import EMPTY_BOARDS
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.calibration import chances_within
from stribe.connect4.search.rows import BEST_MOVE
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from tools.sample_outcomes import STARTS, proved_positions

_NODES, _NODES_FOR_THE_START = 2000, 200_000
_WINNERS = Player.RED, None, Player.YELLOW


def _chances(state: SolverState, position: Position, nodes: int) -> Chances | None:
    """Return the chances of an unproved position, also on a board where callers get none."""
    task = Connect4Task(state, CanonicalPosition.of(position), BEST_MOVE)
    known = task.search(task.initial_result(), Budget(nodes=nodes))
    if known.position.outcome is not Outcome.UNKNOWN:
        return None
    return chances_within(max(map(known.likely_score, known.moves)), known.position, *task.scale)


def check(name: str) -> None:
    state = SolverState(16, 1)
    pairs = [(_chances(state, each, _NODES), true) for each, true in proved_positions(name)]
    stated = np.array([chances for chances, _ in pairs if chances])
    true = np.eye(3)[[outcome for chances, outcome in pairs if chances]]
    brier, blind = (np.square(guess - true).sum(1).mean() for guess in (stated, true.mean(0)))
    line = f"chances, {name}: Brier score {brier:.2f} of {len(true)}, and {blind:.2f} blind"
    start = _chances(SolverState(16, 1), STARTS[name], _NODES_FOR_THE_START)
    for board, winner, _ in EMPTY_BOARDS:
        if start and board == STARTS[name].board:
            line += f"; the empty board's result gets {start[_WINNERS.index(winner)]:.0%}"
    print(line, flush=True)


def main() -> None:
    for name in STARTS:
        check(name)


if __name__ == "__main__":
    main()
