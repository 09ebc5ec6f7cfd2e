"""A report gives a match's result for its first player, and the grades of both."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args

from stribe_service.grades import GradedMove, totals
from stribe_service.match.games import PlayedGame
from stribe_service.match.players import Fault

_Z_95 = 1.96


class Elo(NamedTuple):
    difference: float
    low: float
    high: float


def elo_of(points: Sequence[float]) -> Elo:
    """Return the difference with Wilson's 95% interval.

    So that a clean sweep is finite, it is rated as if half a point had gone the other way.
    """
    count, margin = len(points), min(0.5 / len(points), 0.25)
    share = min(max(sum(points) / count, margin), 1 - margin)
    # Draws vary less than wins and losses, so with them the same games say more.
    variance = share * (1 - share)
    spread = _Z_95**2 / count * max(1 - points.count(0.5) / (count + 2) / (4 * variance), 0.25)
    centre, half = share + spread / 2, math.sqrt(spread * variance + spread**2 / 4)
    shares = share, (centre - half) / (1 + spread), (centre + half) / (1 + spread)
    return Elo(*(round(400 * math.log10(each / (1 - each)), 1) for each in shares))


def report_of(games: Sequence[PlayedGame], names: Sequence[str]) -> dict[str, Any]:
    points = [game.points for game in games]
    results = dict(zip(("wins", "draws", "losses"), map(points.count, (1, 0.5, 0)), strict=True))
    elo = dict(zip(("elo", "elo_low", "elo_high"), elo_of(points), strict=True))
    players = [_player(games, place, name) for place, name in enumerate(names)]
    return {"games": len(games), **results, **elo, "players": players}


def _player(games: Sequence[PlayedGame], place: int, name: str) -> dict[str, Any]:
    grades = sum((game.grades[game.colours[place]] for game in games), Counter[GradedMove]())
    lost = [(g.number, f) for g in games if (f := g.forfeit) and f.player is g.colours[place]]
    counts = {fault: sum(f.fault == fault for _, f in lost) for fault in get_args(Fault)}
    firsts = {f.fault: f"Game {number + 1}: {f.detail}" for number, f in reversed(lost)}
    return {"name": name, **totals(grades), "forfeits": counts, "first_forfeits": firsts}


def report_lines(report: dict[str, Any]) -> Iterator[str]:
    first, second = (_printable(player["name"]) for player in report["players"])
    result = "{wins} won, {draws} drawn and {losses} lost of {games}".format_map(report)
    yield f"{first} against {second}: {result}."
    yield "Elo {elo:+.0f}, with a 95% interval from {elo_low:+.0f} to {elo_high:+.0f}.".format_map(
        report
    )
    for name, player in zip((first, second), report["players"], strict=True):
        kept = (
            "{keeps_outcome:.0%} of {decisions} decisions" if player["decisions"] else "no decision"
        )
        unproved = "; {unknown_outcomes} moves are not proved" * bool(player["unknown_outcomes"])
        yield f"{name} kept the outcome in {(kept + unproved).format_map(player)}."
        for fault, detail in player["first_forfeits"].items():
            count = player["forfeits"][fault]
            yield f"  It lost {count} by {fault.replace('_', ' ')}. {_printable(detail)}"


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)
