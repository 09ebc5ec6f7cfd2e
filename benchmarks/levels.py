"""Rate the hint's levels by a round robin on 7x6, and play neighbours on the large boards."""

import asyncio
from itertools import combinations
from operator import attrgetter

import numpy as np

from benchmarks.charts import write_bars
from stribe import Board, Player, Position
from stribe.connect4.board import MAIN_BOARDS
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe_service.games.backend import Backend
from stribe_service.games.connect4.questions import HintQuestion
from stribe_service.games.registry import ADAPTERS
from stribe_service.settings import Settings

_LEVELS = range(1, 11)
_GAMES_OF_NEIGHBOURS = 100
_GAMES = 10
_GAMES_ON_LARGE_BOARDS, _SECONDS_ON_LARGE_BOARDS = 60, 0.1
_STANDARD = Board()


async def _reds_points(
    backend: Backend, red: int, yellow: int, seed: int, board: Board = _STANDARD
) -> float:
    game = Position((), board)
    while game.to_move:
        level = red if game.to_move is Player.RED else yellow
        seconds = _SECONDS_ON_LARGE_BOARDS if level == _LEVELS[-1] and board != _STANDARD else 1
        question = HintQuestion(
            position=str(game),
            board=str(board),
            level=level,
            seed=seed,
            evaluate=False,
            time_limit_ms=round(seconds * 1000),
        )
        hinting = ADAPTERS["connect4"].endpoints["hint"]
        game = game.play(await backend.ask(hinting, question, attrgetter("column")))
    return {Player.RED: 1, None: 0.5, Player.YELLOW: 0}[game.winner]


async def _points() -> dict[tuple[int, int], float]:
    """Return each level's points against each other level. Colours alternate."""
    backend, points = Backend(Settings()), {}
    backend.prepare(kernel_loaders([Board()]))
    for low, high in combinations(_LEVELS, 2):
        seeds = range((_GAMES_OF_NEIGHBOURS if high == low + 1 else _GAMES) // 2)
        as_red = await asyncio.gather(*[_reds_points(backend, high, low, s) for s in seeds])
        against = await asyncio.gather(*[_reds_points(backend, low, high, s) for s in seeds])
        points[high, low] = sum(as_red) + len(seeds) - sum(against)
        points[low, high] = 2 * len(seeds) - points[high, low]
    backend.close()
    return points


def _ratings(points: dict[tuple[int, int], float]) -> dict[int, float]:
    """Fit Bradley and Terry's model by Zermelo's iteration, on the Elo scale with level 1 at 0."""
    wins = np.array([[points.get((a, b), 0) for b in _LEVELS] for a in _LEVELS])
    strength = np.ones(len(_LEVELS))
    for _ in range(20_000):
        strength = wins.sum(1) / ((wins + wins.T) / (strength[:, None] + strength)).sum(1)
    return dict(zip(_LEVELS, 400 * np.log10(strength / strength[0]), strict=True))


async def _neighbours_on(board: Board) -> None:
    backend, shares = Backend(Settings()), []
    backend.prepare(kernel_loaders([board]))
    for level in _LEVELS[1:]:
        points = 0.0
        for seed in range(_GAMES_ON_LARGE_BOARDS // 2):
            as_red, against = await asyncio.gather(
                _reds_points(backend, level, level - 1, seed, board),
                _reds_points(backend, level - 1, level, seed, board),
            )
            points += as_red + 1 - against
        shares.append(f"{points / _GAMES_ON_LARGE_BOARDS:.0%}")
    backend.close()
    print(f"levels 2 to 10 on {board}, against the one below: {', '.join(shares)}", flush=True)


def main() -> None:
    for board in MAIN_BOARDS[2:]:
        asyncio.run(_neighbours_on(board))
    points = asyncio.run(_points())
    ratings = _ratings(points)
    for level in _LEVELS[1:]:
        share = points[level, level - 1] / _GAMES_OF_NEIGHBOURS
        print(f"level {level}: rating {ratings[level]:.0f}, {share:.0%} against the one below")
    by_name = {f"level {level}": rating for level, rating in ratings.items()}
    write_bars("levels", "Rating on 7x6", by_name, "{:.0f}")


if __name__ == "__main__":
    main()
