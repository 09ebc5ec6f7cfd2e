"""Estimate how much winning chance the Partners adviser loses to sampling error.

`python -m benchmarks.partners_regret [GAMES]` draws choices from the adviser's games against
itself. A move's regret is how far a much longer search, on other deals, rates it below the best.
"""

import math
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.partners import Advised, winner
from stribe.budget import Budget
from stribe.partners.match import PartnersMatch
from stribe.partners.rules.board import Team
from stribe.partners.search.statistics import MoveEstimate, t_percentile
from stribe.partners.search.task import DEFAULT_SAMPLES, PartnersTask

_GAMES = 30
_CHOICES_A_GAME = 10
_SAMPLES = (64, 1024, DEFAULT_SAMPLES)
_REFERENCE_SAMPLES = 16 * DEFAULT_SAMPLES


def _choices(game: int) -> list[PartnersMatch]:
    """Return every position of a game that has more than one legal move."""
    adviser, choices = Advised(_SAMPLES[0], seconds_a_move=None), []

    def player(match: PartnersMatch, rng: random.Random) -> str:
        if len(match.legal_moves) > 1:
            choices.append(match)
        return adviser(match, rng)

    winner(dict.fromkeys(Team, player), game)
    return choices


def _ranking(match: PartnersMatch, samples: int) -> tuple[MoveEstimate, ...]:
    task = PartnersTask(match, samples, seed=samples)
    return task.ranking(task.search(task.initial_result(), Budget()))


def _regrets(game: int) -> list[float]:
    """Estimate one team's regret over a whole game, for each number of samples."""
    choices, totals = _choices(game), dict.fromkeys(_SAMPLES, 0.0)
    for match in random.Random(game).sample(choices, _CHOICES_A_GAME):
        chances = {each.move: each.win_chance for each in _ranking(match, _REFERENCE_SAMPLES)}
        for samples in _SAMPLES:
            totals[samples] += max(chances.values()) - chances[_ranking(match, samples)[0].move]
    return [total / _CHOICES_A_GAME * len(choices) / len(Team) for total in totals.values()]


def main(games: int = _GAMES) -> None:
    with ProcessPoolExecutor() as pool:
        columns = zip(*pool.map(_regrets, range(games)), strict=True)
    for samples, regrets in zip(_SAMPLES, columns, strict=True):
        error = t_percentile(games - 1) * statistics.stdev(regrets) / math.sqrt(games)
        print(f"{samples} samples lose {statistics.fmean(regrets):.2%} ± {error:.2%} a game")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
