"""A hint's level decides how well its column is chosen.

The top level plays from the bounds that the solver proved. The others search to a fixed depth, may
overlook the tactics that they find there, and add random noise to the heuristic scores.
"""

import math
import random
import statistics
from typing import NamedTuple

from stribe.connect4.coach import tactics
from stribe.connect4.coach.threats import ThreatMap, each_cell
from stribe.connect4.kernels.heuristic.scores import UNIT, WIN
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.column_bounds import ColumnBounds
from stribe.connect4.search.heuristic.fixed_depth import DepthScores


class Level(NamedTuple):
    depth: int
    """The search after each move goes this many plies deep, not counting forced moves."""
    noise: float
    """The noise added to a heuristic score has this standard deviation, in log-odds."""
    alertness: float
    """The level notices the plainest threat with these log-odds."""


LEVELS = {
    1: Level(0, 3.0, 1.0),
    2: Level(0, 2.55, 1.9),
    3: Level(0, 2.05, 2.8),
    4: Level(0, 1.55, 3.7),
    5: Level(0, 0.95, 5.0),
    6: Level(1, 0.5, 7.0),
    7: Level(3, 0.31, 8.8),
    8: Level(5, 0.2, 11.0),
    9: Level(8, 0.12, 14.0),
}

# Each of these takes so much from the log-odds of noticing a tactic.
_PER_DOUBLING_OF_PLIES = 2.4
_DIAGONAL, _GAP, _PER_COLUMN_AWAY = 0.9, 0.6, 0.2
_MOST_HIDDEN = _DIAGONAL + _GAP + 11 * _PER_COLUMN_AWAY
_EDGE_AVERSION = 0.25 * UNIT
"""A move whose tactic is overlooked seems this much worse for each column from the centre."""


def best_move(canonical: CanonicalPosition, result: ColumnBounds, rng: random.Random) -> int:
    """Choose, among the best columns, one that leaves the opponent the most ways to go wrong."""
    before = ThreatMap.of(canonical.board, canonical.discs)
    if before.to_block and not before.wins:  # Even if it is too late, a player would block.
        return before.column_of(before.to_block)
    if result.traps:
        ranks = {column: (result.moves[column], traps) for column, traps in result.traps.items()}
        return rng.choice(sorted(n for n in ranks if ranks[n] == max(ranks.values())))
    ranked = result.ranked(canonical.board)
    if result.has_proved_move:
        return max(ranked, key=lambda column: result.moves[column].high)
    if result.position.high < 0 and not result.moves[ranked[0]].exact:
        return ranked[0]  # Proved losses with equal bounds need not be equally good.
    return rng.choice(result.best_among(ranked))


def noisy_move(
    canonical: CanonicalPosition,
    scores: DepthScores,
    level: Level,
    rng: random.Random,
    last_column: int | None = None,
) -> int:
    """Choose a lower level's column. The opponent's last move draws the eye to its column."""
    # One draw serves all columns, since a player overlooks a threat and not a reply to it.
    chance = rng.uniform(1e-9, 1 - 1e-9)
    attention = level.alertness + math.log(chance / (1 - chance))
    before = ThreatMap.of(canonical.board, canonical.discs)

    def is_noticed(column: int, value: int) -> bool:
        plies = plies_to_end(value - WIN if value > 0 else value + WIN, canonical.empty_cells)
        spare = (
            math.inf if plies == 1 else attention - _PER_DOUBLING_OF_PLIES * math.log2(plies / 2)
        )
        return spare > _MOST_HIDDEN or spare > _hiddenness(before, column, plies, last_column)

    def noisy_score(column: int) -> float:
        value: float = scores.values[column]
        if abs(value) >= WIN:
            if is_noticed(column, scores.values[column]):
                return value
            value = average - _EDGE_AVERSION * abs(column - (canonical.board.columns - 1) / 2)
        return rng.gauss(value, level.noise * UNIT)

    average = statistics.fmean([v for v in scores.values.values() if abs(v) < WIN] or [0])
    return max(sorted(scores.values), key=noisy_score)


def _hiddenness(before: ThreatMap, column: int, plies: int, last_column: int | None) -> float:
    """Say how hard it is to see the plainest of the lines that decide a short tactic."""
    position, steps = before.after(column), before.layout.steps
    discs, cells = position.own, position.wins if plies == 2 else 0
    if plies == 3:
        discs, cells = position.other, before.double_threat(column)
    elif plies == 4 and (fork := tactics.next_attack(position, (1,))):
        discs, cells = position.own | fork.square & -fork.square, fork.cells

    def of_cell(cell: int) -> float:
        line = position.line_through(discs, cell)
        is_diagonal = not position.line_through(discs, cell, steps[:2])
        is_gap = line & -line < cell and cell.bit_length() < line.bit_length()
        away = 0 if last_column is None else abs(position.column_of(cell) - last_column)
        return _DIAGONAL * is_diagonal + _GAP * is_gap + _PER_COLUMN_AWAY * away

    return min(map(of_cell, each_cell(cells)), default=_DIAGONAL)
