"""This agent for Kaggle's ConnectX always moves, since the runner takes an error for column 0."""

from codecs import BOM_UTF8
from typing import Annotated, Literal

import msgspec
from litestar import Response, post
from litestar.handlers import HTTPRouteHandler
from msgspec import Meta, Struct, field

from stribe import InvalidPositionError
from stribe.connect4.search.heuristic.clock import GameClock
from stribe.connect4.search.rows import BEST_MOVE
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.unchecked import UncheckedGrid
from stribe.search import SearchPlan
from stribe_service.api.openapi.parts import Json, compat_operation, content
from stribe_service.api.requests import AnyRequest, answer_of, json_response, read_body
from stribe_service.errors import InvalidRequestError, OverloadedError, QuotaExceededError
from stribe_service.games.backend import Backend
from stribe_service.games.connect4 import handlers

_SHARE_OF_FREE_TIME = 0.5
"""The rest of a move's time is left for the network."""
_SHARE_OF_OVERAGE = 0.9

_MAX_CELLS = 1024
_Count = Annotated[int, Meta(ge=1)]


class KaggleConfiguration(Struct):
    """These are the rules of a ConnectX game."""

    columns: _Count = 7
    rows: _Count = 6
    inarow: _Count = 4
    act_timeout: Annotated[float, Meta(ge=0)] = field(default=2, name="actTimeout")


class KaggleObservation(Struct):
    """An observation lists the cells from the top row down, and the side to play."""

    board: Annotated[list[Literal[0, 1, 2]], Meta(max_length=_MAX_CELLS)]
    mark: Literal[1, 2]
    overage: float = field(default=0, name="remainingOverageTime")


class KaggleState(Struct):
    """The agent is shown this state."""

    observation: KaggleObservation


class KaggleRequest(Struct):
    """Kaggle's runner sends this for each move. Other fields are ignored."""

    state: KaggleState
    configuration: KaggleConfiguration = field(default_factory=KaggleConfiguration)


class KaggleAnswer(Struct):
    """The action is a column, counted from 0."""

    action: int


WIRE_TYPES = (KaggleAnswer, KaggleRequest)
_EXAMPLES = {
    "a reply to the first move": {
        "state": {"observation": {"board": [0] * 35 + [0, 0, 0, 1, 0, 0, 0], "mark": 2}},
        "configuration": {"columns": 7, "rows": 6, "inarow": 4},
    }
}


def openapi_paths() -> Json:
    operation = compat_operation("kaggle", "An agent for Kaggle's ConnectX", content(KaggleAnswer))
    body = {"required": True, "content": content(KaggleRequest, _EXAMPLES)}
    return {"/kaggle": {"post": operation | {"requestBody": body}}}


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    @post("/kaggle", status_code=200)
    async def act(request: AnyRequest) -> Response[bytes]:
        grid, clock = _read(await read_body(request))  # A job could be refused.
        seconds = min(clock.most_seconds, backend.settings.max_time_limit_ms / 1000)
        try:
            action = await answer_of(request, backend, _action(grid, backend.state, clock), seconds)
        except (OverloadedError, QuotaExceededError):
            action = _without_search(grid)
        return json_response(KaggleAnswer(action))

    return [act]


def _action(grid: UncheckedGrid, state: SolverState, clock: GameClock) -> SearchPlan[int]:
    canonical, goal = grid.canonical(), BEST_MOVE._replace(move_only=True)
    found = canonical and (yield from handlers.analyse_grid(canonical, goal, state, clock))
    return found.best_move - 1 if found and found.best_move else _without_search(grid)


def _without_search(grid: UncheckedGrid) -> int:
    results = grid.plies_to_result()
    return max(results, key=results.__getitem__, default=0)


def _read(body: bytes) -> tuple[UncheckedGrid, GameClock]:
    try:
        asked = msgspec.json.decode(body.removeprefix(BOM_UTF8), type=KaggleRequest, strict=False)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InvalidRequestError(f"This is not a ConnectX request: {error}.") from None
    rules, seen = asked.configuration, asked.state.observation
    if len(seen.board) != rules.columns * rules.rows:
        raise InvalidPositionError(
            f"The board has {len(seen.board)} cells, and the configuration is "
            f"{rules.columns} columns by {rules.rows} rows."
        )
    overage = seen.overage * _SHARE_OF_OVERAGE if seen.overage > 0 else 0
    clock = GameClock(overage, free=rules.act_timeout * _SHARE_OF_FREE_TIME)
    return UncheckedGrid(seen.board, rules.columns, rules.inarow, seen.mark), clock
