"""Play the hints of Pop 10 and Power Up, at 100 ms a move, against a look-ahead of one turn.

That opponent wins in this turn if it can. Otherwise it sees the best reply: it gives no win away if
it need not, and in Pop 10 it keeps the most discs less those of the reply. It picks among equals by
chance. Its rules are the tests' plain reference.
"""

import asyncio
import math
import random
import sys
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from stribe_service import params
from stribe_service.games.backend import Backend
from stribe_service.games.registry import ADAPTERS
from stribe_service.settings import Settings
from tests.reference import variants as plain

_MILLISECONDS = 100
_OPENING_LENGTH, _MAX_LENGTH = 4, 1000
_STARTS = {"pop10": plain.Pop10(), "powerup": plain.PowerUp()}


def _turns(game: Any) -> Iterator[tuple[list[str], Any]]:
    """Yield every way to play on until the other player moves, and where it leads."""
    pending, seen = [([], game)], set()  # type: ignore[var-annotated]
    while pending:
        moves, before = pending.pop()
        for move, after in before.moves().items():
            if after.mover != game.mover or after.winner:
                yield [*moves, move], after
            elif after not in seen:
                seen.add(after)
                pending.append(([*moves, move], after))


def _lead(game: Any, player: str) -> float:
    if game.winner:
        return math.inf if game.winner == player else -math.inf
    kept: str = getattr(game, "kept", "")
    return 2 * kept.count(player) - len(kept)


def _one_turn_ahead(game: Any, rng: random.Random) -> list[str]:
    turns = list(_turns(game))
    rng.shuffle(turns)
    turns.sort(key=lambda turn: -_lead(turn[1], game.mover))
    best, chosen = -math.inf, turns[0][0]
    for moves, after in turns:
        if (lead := _lead(after, game.mover)) <= best:  # no reply adds to it
            break
        worst = min((_lead(end, game.mover) for _, end in _turns(after)), default=lead)
        if worst > best:
            best, chosen = worst, moves
    return chosen


async def _result(backend: Backend, name: str, seed: int) -> str:
    adapter, game, rng, ours = ADAPTERS[name], _STARTS[name], random.Random(seed), "ry"[seed % 2]
    asked: Any = adapter.position_endpoint.question
    played = ""
    while adapter.read(asked(position=played)).legal_moves:
        if game.mover == ours:
            moves = [await _hint(backend, name, played, seed=seed)]
        else:
            moves = _one_turn_ahead(game, rng)
        for move in moves:
            game, played = game.moves()[move], played + move
    return "drawn" if not game.winner else "won" if game.winner == ours else "lost"


async def _hint(backend: Backend, name: str, played: str, **options: int) -> str:
    hinting = ADAPTERS[name].endpoints["hint"]
    question = params.from_fields(
        hinting.question, {"position": played, "time_limit_ms": _MILLISECONDS, **options}
    )
    move: str = await backend.ask(hinting, question, attrgetter("move"))
    return move


async def _top_levels(backend: Backend, name: str, seed: int) -> str:
    """Play level 10 against level 9, after some moves of level 1 so that the games differ."""
    adapter, game, played, ours = ADAPTERS[name], _STARTS[name], "", "ry"[seed % 2]
    asked: Any = adapter.position_endpoint.question
    while len(played) < _MAX_LENGTH and adapter.read(asked(position=played)).legal_moves:
        level = 1 if len(played) < _OPENING_LENGTH else 9 + (game.mover == ours)
        move = await _hint(backend, name, played, level=level, seed=seed // 2, evaluate=False)
        game, played = game.moves()[move], played + move
    return "drawn" if not game.winner else "won" if game.winner == ours else "lost"


async def _play(games: int, *names: str) -> None:
    backend = Backend(Settings(threads=1, cache_mb=0))  # so that no game builds on another's search
    for name in names or _STARTS:
        backend.prepare(ADAPTERS[name].loaders())
        results = Counter([await _result(backend, name, seed) for seed in range(games)])
        print(f"{name}: {dict(results)} of {games} games, colours alternating", flush=True)
        results = Counter([await _top_levels(backend, name, seed) for seed in range(games // 5)])
        print(f"{name}, level 10 against level 9: {dict(results)}", flush=True)
    backend.close()


def main(games: str = "200", *names: str) -> None:
    asyncio.run(_play(int(games), *names))


if __name__ == "__main__":
    main(*sys.argv[1:])
