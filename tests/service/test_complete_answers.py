"""An answer that says it is complete is the one that unlimited time and no cache would give."""

import random

import pytest

from stribe import Board
from stribe_service.games.base import SearchEndpoint
from stribe_service.games.registry import WITH_ROUTES
from tests.support.games import quiet_position
from tests.support.server import AMPLE_MS, running

_rng = random.Random(1)
GAMES = [
    "122452757115172173734352265751",
    *(quiet_position(Board(), n, _rng) for n in (14, 17, 22)),
]
HAND = "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"
POSITIONS = {
    "connect4": [{"position": str(game)} for game in GAMES],
    "popout": [{"position": "311443242432"}, {"position": "1212", "board": "4x4"}],
    "pop10": [{"position": "rrrrrr-yyyyyy-rrrrrr-yyyyyy---", "to_move": "red"}],
    "powerup": [{"position": "1122"}, {"position": GAMES[0][:28], "powers": "none"}],
    "partners": [{"position": HAND, "samples": 300}],
}
SPECIAL = {
    "/v1/puzzle": [{"seed": seed, "win_in": 5} for seed in range(3)],
    "/v1/puzzle/check": [{"position": "4455", "moves": moves} for moves in ("1", "3", "326")],
}
EXTRAS = {"hint": [{"seed": 1, "level": n} for n in (9, 10)], "analysis": [{}, {"line": True}]}
LIMITS = (1, 1, 2, 2, 4, 4, 10, 10, 10, 10, 10, 10, 30, 30, 100, 300)


def questions(adapter, name):
    fields = adapter.endpoints[name].question.__struct_fields__
    for position in SPECIAL.get(f"{adapter.prefix}/{name}") or POSITIONS[adapter.id]:
        for extra in EXTRAS.get(name, [{}]):
            if extra.keys() <= {*fields}:
                yield position | extra


def essence(answer):
    """Leave out the figures of the search, and which of several best moves a solve names."""
    is_solve = "best_move" in answer and "moves" not in answer
    return answer | {"search": None} | ({"best_move": None, "text": None} if is_solve else {})


@pytest.fixture(scope="module")
def servers():
    with running("--table-mb=32") as polled, running("--table-mb=32", "--cache-mb=0") as fresh:
        yield polled, fresh


@pytest.mark.parametrize(
    ("adapter", "name"),
    [
        pytest.param(adapter, name, id=f"{adapter.id} {name}")
        for adapter in WITH_ROUTES
        for name, endpoint in adapter.endpoints.items()
        if isinstance(endpoint, SearchEndpoint)
    ],
)
def test_polling_with_short_limits_never_makes_an_answer_complete_early(servers, adapter, name):
    (polled, fresh), path, compared = servers, f"{adapter.prefix}/{name}", 0
    for question in questions(adapter, name):
        replies = [polled.get(path, **question, time_limit_ms=limit) for limit in LIMITS]
        replies = [reply for reply in replies if reply.is_success]
        complete = [reply for reply in replies if reply.json()["search"]["complete"]]
        kept = [reply for reply in replies if reply.headers["cache-control"] != "no-store"]
        assert set(kept) <= set(complete)
        if complete:
            wanted = essence(fresh.get(path, **question, time_limit_ms=AMPLE_MS).json())
            assert all(essence(reply.json()) == wanted for reply in complete), question
            compared += 1
    assert compared
