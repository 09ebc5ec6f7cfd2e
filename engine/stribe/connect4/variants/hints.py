"""A variant's hint suggests a move at some level of play, and gives the reasons for it."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from stribe.connect4.coach.reasons import Code
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.variants.match import T, VariantMatch
from stribe.connect4.variants.search import SEARCHERS
from stribe.connect4.variants.search.move_bounds import HEURISTIC_UNIT, WIN, VariantMoveBounds
from stribe.connect4.variants.search.task import VariantFixedDepthTask, VariantTask
from stribe.game import TOP_LEVEL, Outcome, seeded_rng, whole_level
from stribe.language import Language, translate
from stribe.search import SearchPlan, result_of

_KEYS = {c: f"variant.reason.{c}" for c in (Code.WINS_NOW, Code.FORCED_WIN, Code.FORCED_LOSS)}
"""The other reasons have the sentences of Connect Four."""


class _VariantLevel(NamedTuple):
    noise: float
    """The noise added to a heuristic score has this standard deviation."""
    mate_horizon: int = 1000
    """A win or a loss is noticed only if it comes within this many plies."""


_LEVELS = {
    1: _VariantLevel(3.0, mate_horizon=1),
    2: _VariantLevel(2.5, mate_horizon=2),
    3: _VariantLevel(1.5, mate_horizon=3),
    4: _VariantLevel(0.8, mate_horizon=4),
    5: _VariantLevel(0.55, mate_horizon=6),
    6: _VariantLevel(0.38),
    7: _VariantLevel(0.25),
    8: _VariantLevel(0.15),
    9: _VariantLevel(0.06),
}


class VariantHintChoice(NamedTuple):
    move: str
    result: VariantMoveBounds
    """The search proved these bounds for the position's moves."""


def choose_hint(
    table: TranspositionTable,
    match: VariantMatch[T],
    level: float,
    seed: int | None,
    *,
    evaluate: bool = True,
) -> SearchPlan[VariantHintChoice]:
    """Choose the move that a player of this level makes in an unfinished game.

    Without `evaluate`, a level below the top searches only as far as it needs to choose.
    """
    rng = seeded_rng(seed, match.state.name)
    if player := _LEVELS.get(whole := whole_level(level, rng)):
        depth = _depth_of(whole, SEARCHERS[type(match.state)].max_level_depth)
        scores = yield from result_of(VariantFixedDepthTask(table, match, depth))
        result = (yield from result_of(VariantTask(table, match, "moves"))) if evaluate else scores
        return VariantHintChoice(_noisy_move(scores, player, rng), result)
    result = yield from result_of(VariantTask(table, match, "position"))
    return VariantHintChoice(rng.choice(result.best_moves), result)


def _depth_of(level: int, max_depth: int) -> int:
    """Spread the search depths evenly, from 1 at level 1 to `max_depth` just below the top."""
    return 1 + (max_depth - 1) * (level - 1) // (TOP_LEVEL - 2)


def _noisy_move(scores: VariantMoveBounds, level: _VariantLevel, rng: random.Random) -> str:
    def noisy_score(move: str) -> float:
        low, high = scores.moves[move]
        end = low if low > 0 else min(high, 0)
        if end and WIN - abs(end) <= level.mate_horizon:
            return end * WIN
        mean = 0 if end else scores.heuristic_scores.get(move, 0)
        return rng.gauss(mean, level.noise * HEURISTIC_UNIT)

    return max(scores.moves, key=noisy_score)


def reasons(result: VariantMoveBounds, move: str, language: Language) -> list[tuple[Code, str]]:
    """Return the code and the sentence of each reason that the move's bounds support."""
    low, high = result.moves[move]
    plies = WIN - (low if low > 0 else -high)
    keys = {code: _KEYS.get(code, f"reason.{code}") for code in _codes(result, move)}
    return [(code, translate(key, language, plies=plies)) for code, key in keys.items()]


def _codes(result: VariantMoveBounds, move: str) -> Iterator[Code]:
    low, high = bounds = result.moves[move]
    others = [each.high for other, each in result.moves.items() if other != move]
    if low > 0:
        yield Code.WINS_NOW if low == WIN - 1 else Code.FORCED_WIN
    if others and max(others) < 0 <= high:
        yield Code.ONLY_MOVE
    if low == result.position.high == 0:
        yield Code.HOLDS_DRAW
    if high < 0 and all(low >= other for other in others):
        yield Code.LONGEST_DEFENCE
    if high < 0:
        yield Code.FORCED_LOSS
    if bounds.outcome is Outcome.UNKNOWN:
        yield Code.UNPROVED
