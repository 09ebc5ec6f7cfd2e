"""Rate the hint's levels by matches, and count how often each notices a tactic."""

import random
import statistics
import sys
from itertools import accumulate
from typing import Any

from benchmarks.charts import write_bars
from benchmarks.matches import play
from stribe import Board, Position, Solver
from stribe.connect4.coach.reasons import MISTAKES
from stribe.game import TOP_LEVEL
from stribe_service.match.players import TimeLeft, contestant_maker
from tools.positions import random_position

_LEVELS = range(1, TOP_LEVEL + 1)
_GAMES = 400
_LARGE, _GAMES_ON_LARGE = Board(9, 7), 60
_TACTICS = 300


def against_level_below(level: int, board: Board, games: int, seconds: float) -> dict[str, Any]:
    makers = contestant_maker(f"level:{level}"), contestant_maker(f"level:{level - 1}")
    return play(*makers, board, games, TimeLeft(seconds), seed=level)


def ratings() -> None:
    results = [against_level_below(level, Board(), _GAMES, 1) for level in _LEVELS[1:]]
    found = [*accumulate((each["elo"] for each in results), initial=0.0)]
    print(f"levels on 7x6: ratings {', '.join(f'{each:.0f}' for each in found)}")
    _print_points(Board(), results)
    by_name = {f"level {level}": rating for level, rating in zip(_LEVELS, found, strict=True)}
    write_bars("levels", "Rating on 7x6", by_name, "{:.0f}")


def _print_points(board: Board, results: list[dict[str, Any]]) -> None:
    shares = ", ".join(f"{each['share']:.0%}" for each in results)
    print(f"levels 2 to 10 on {board}, against the one below: {shares}", flush=True)


def tactics() -> None:
    """Count the moves that avoid a threat or an open three, in random positions that have one."""
    solver, rng = Solver(), random.Random(1)
    cases: dict[str, list[tuple[Position, set[int]]]] = {}
    kinds = "a straight threat", "a diagonal threat", "an open three"
    while min(len(cases.get(kind, ())) for kind in kinds) < _TACTICS:
        position = random_position(Board(), rng.randint(5, 20), rng)
        hint = solver.hint(position, 9, 1, evaluate=False)
        losing = {n for n, why in hint.avoid.items() if why[0].code in MISTAKES}
        if hint.reasons[0].code == "stops_open_three":
            cases.setdefault(kinds[2], []).append((position, losing))
        elif hint.reasons[0].code == "blocks_win" and losing:
            is_diagonal = "diagonal" in hint.avoid[min(losing)][0].text
            cases.setdefault(kinds[is_diagonal], []).append((position, losing))
    for kind in kinds:
        shares = (
            statistics.fmean(
                solver.hint(position, level, seed, evaluate=False).column not in losing
                for seed, (position, losing) in enumerate(cases[kind][:_TACTICS])
            )
            for level in _LEVELS[:-1]
        )
        print(f"levels 1 to 9 stop {kind}: {', '.join(f'{s:.0%}' for s in shares)}", flush=True)


def large_board() -> None:
    results = [against_level_below(n, _LARGE, _GAMES_ON_LARGE, 0.1) for n in _LEVELS[1:]]
    _print_points(_LARGE, results)


def main() -> None:
    for part in (ratings, tactics, large_board):
        if part.__name__ in sys.argv or not any(each.isidentifier() for each in sys.argv[1:]):
            part()


if __name__ == "__main__":
    main()
