"""Play the advice of Partners against other teams, and its levels against each other.

`python -m benchmarks.partners [GAMES] [SAMPLES]` plays the simple teams. With `samples` first it
plays an adviser with 16 times the samples, and with `levels [GAMES]` the levels.
Each seed is played twice, with the teams' seats swapped. Players see only their own cards.
"""

import gc
import math
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from benchmarks.partners_rivals import RIVALS, Player
from stribe.budget import Budget, now
from stribe.game import TOP_LEVEL
from stribe.partners.coach.levels import choose, samples_at
from stribe.partners.dealing import deal
from stribe.partners.match import PartnersMatch, read
from stribe.partners.notation.json_state import Phase
from stribe.partners.rules.board import COLOURS, Team
from stribe.partners.search.observation import observation_of
from stribe.partners.search.task import PartnersTask, loaders
from stribe.runtime.loading import load_kernels

_GAMES = 400
_GAMES_A_LEVEL = 100
_GAMES_A_REPORT = 50
_SAMPLES = 64
_MORE_SAMPLES = 16
_SEARCH_SECONDS = 0.04
"""This leaves room within 100 ms to list the moves of a crowded board."""


@dataclass
class Advised:
    samples: int | None
    level: int = TOP_LEVEL
    seconds_a_move: float | None = _SEARCH_SECONDS
    seconds: list[float] = field(default_factory=list)
    """Each move with a choice took this long, from listing the moves to choosing one."""
    search_seconds: float = 0.0
    playouts: int = 0
    cut_short: int = 0

    def __call__(self, match: PartnersMatch, rng: random.Random) -> str:
        started, seen = now(), PartnersMatch(observation_of(match), match.options)
        if len(seen.legal_moves) == 1:
            return seen.legal_moves[0]
        seed = rng.getrandbits(32)
        task = PartnersTask(seen, self.samples, seed)
        searching, budget = now(), Budget(seconds=self.seconds_a_move)
        stats = task.search(task.initial_result(), budget)
        self.search_seconds += now() - searching
        move = choose(seen, task.ranking(stats), self.level, seed).move
        self.seconds.append(now() - started)
        self.playouts += budget.nodes_spent
        self.cut_short += not task.is_complete(stats)
        return move


def winner(players: dict[Team, Player], seed: int) -> Team:
    match, rng = read(), random.Random(seed)
    while not match.winner:
        if match.phase is Phase.DEAL:
            match = deal(match, seed)
        match = match.play(players[COLOURS[match.state.turn].team](match, rng))
    return match.winner


def _has_won(player: Player, opponent: Player, game: int) -> bool:
    side = list(Team)[game % 2]
    return winner({team: player if team is side else opponent for team in Team}, game // 2) is side


def wins(player: Player, opponent: Player, games: int) -> int:
    return sum(_has_won(player, opponent, game) for game in range(games))


def _share(won: int, games: int) -> str:
    """Write a share with Wilson's 95% interval."""
    z = 1.96
    centre = (won + z * z / 2) / (games + z * z)
    half = z * math.sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return f"{won} of {games}, {won / games:.1%} ({centre - half:.1%} to {centre + half:.1%})"


def _strength(games: int = _GAMES, samples: int = _SAMPLES) -> None:
    for name, opponent in RIVALS.items():
        advised = Advised(samples)
        won = wins(advised, opponent, games)
        print(f"against {name} play, {samples} samples: {_share(won, games)}")
        print(
            f"  {len(advised.seconds)} choices, mean {statistics.fmean(advised.seconds) * 1e3:.1f} "
            f"ms, longest {max(advised.seconds) * 1e3:.0f} ms, {advised.cut_short} cut short, "
            f"{advised.playouts / advised.search_seconds:,.0f} playouts a second",
            flush=True,
        )


def _more_samples(games: int = _GAMES, samples: int = _SAMPLES) -> None:
    """Play on all cores. No move has a time limit, so the load cannot change the result."""
    more, won = samples * _MORE_SAMPLES, 0
    player, opponent = (Advised(each, seconds_a_move=None) for each in (more, samples))
    play = partial(_has_won, player, opponent)
    with ProcessPoolExecutor() as pool:
        for played, has_won in enumerate(pool.map(play, range(games)), 1):
            won += has_won
            if played % _GAMES_A_REPORT == 0 or played == games:
                print(f"{more} samples against {samples}: {_share(won, played)}", flush=True)


def _levels(games: int = _GAMES_A_LEVEL) -> None:
    for level in range(2, TOP_LEVEL + 1):
        advised = Advised(samples_at(level) or _SAMPLES, level)
        won = wins(advised, Advised(samples_at(level - 1), level - 1), games)
        print(f"level {level} against the one below: {_share(won, games)}", flush=True)


def main(*arguments: str) -> None:
    load_kernels(loaders())
    gc.freeze()  # or a full collection of Numba's objects would fall within some move
    if arguments[:1] == ("levels",):
        _levels(*map(int, arguments[1:]))
    elif arguments[:1] == ("samples",):
        _more_samples(*map(int, arguments[1:]))
    else:
        _strength(*map(int, arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
