"""The back end of kevinAlbs/Connect4 gives each column a value, and says whether a cell wins.

As in the original, a wrong parameter is answered with a sentence and status 200.
"""

import re
from collections.abc import Callable

from litestar import MediaType, Response, route
from litestar.handlers import HTTPRouteHandler

from stribe import Evaluation, Outcome
from stribe.connect4.scores import plies_to_end
from stribe.connect4.search.rows import COLUMNS
from stribe.connect4.unchecked import UncheckedGrid
from stribe.search import SearchPlan, without_search
from stribe_service.api.openapi.parts import TEXT, Json, compat_operation
from stribe_service.api.requests import (
    ASK,
    JSON,
    NO_STORE,
    AnyRequest,
    answer_of,
    decode,
    json_response,
    query_of,
    read_form,
)
from stribe_service.games.backend import Backend
from stribe_service.games.connect4 import handlers

PREFIX = "/connect4/back-end/index.php"

_COLUMNS = 7
_BOARD = re.compile("[012]{42}([012]{7})?")
_BEYOND_WINS = 10_001
_ESTIMATE_SCALE = 100

_Parameters = dict[str, str]


class _BadParameterError(ValueError):
    """The message of this error is sent as HTML, so it must have none of the client's text."""


WIRE_TYPES = ()


def openapi_paths() -> Json:
    grid = {
        "board_data": "Give 42 or 49 digits from the top row down: 0 is empty, 1 and 2 are discs.",
        "player": "The player is 1, which is the default, or 2.",
    }
    cell = {"i": "Rows count from 0 at the top.", "j": "Columns count from 0 at the left."}
    values = {"type": "object", "additionalProperties": {"type": "integer"}}
    return _path("getMoves", values, grid) | _path("hasWon", {"type": "boolean"}, grid | cell)


def _path(name: str, schema: Json, texts: dict[str, str]) -> Json:
    answer, summary = {JSON: {"schema": schema}, "text/html": TEXT}, f"As kevinAlbs's {name}"
    methods = {
        m: compat_operation(f"{m}_{name}", summary, answer, **texts) for m in ("get", "post")
    }
    return {f"{PREFIX}/{name}": methods}


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    def get_moves(given: _Parameters) -> SearchPlan[dict[str, int]]:
        grid = _grid(given)
        if canonical := grid.canonical():
            found = yield from handlers.analyse_grid(canonical, COLUMNS, backend.state)
            values = {n - 1: _value(each, canonical.empty_cells) for n, each in found.moves.items()}
        else:
            values = {n: _ending(plies) for n, plies in grid.plies_to_result().items()}
        return {str(column): values[column] for column in sorted(values)}

    def has_won(given: _Parameters) -> SearchPlan[bool]:
        grid = _grid(given)
        row, column = (
            _number(given, "i", range(len(grid.cells) // _COLUMNS)),
            _number(given, "j", range(_COLUMNS)),
        )
        return without_search(lambda: grid.makes_line(grid.mover, row, column))

    return [_handler("getMoves", get_moves, backend), _handler("hasWon", has_won, backend)]


def _handler(
    name: str, plan: Callable[[_Parameters], SearchPlan[object]], backend: Backend
) -> HTTPRouteHandler:
    @route(f"{PREFIX}/{name}", http_method=ASK)
    async def handle(request: AnyRequest) -> Response[bytes]:
        form, seconds = await read_form(request), backend.settings.default_time_limit_ms / 1000
        given = await decode(request, backend, lambda: dict(query_of(request)) | form)
        try:
            return json_response(await answer_of(request, backend, plan(given), seconds))
        except _BadParameterError as error:
            sentence = f"Exception thrown: {error}".encode()
            return Response(sentence, status_code=200, media_type=MediaType.HTML, headers=NO_STORE)

    return handle


def _grid(given: _Parameters) -> UncheckedGrid:
    if not _BOARD.fullmatch(cells := given.get("board_data", "")):
        raise _BadParameterError("board_data must be 42 or 49 digits, each 0, 1 or 2.")
    player = _number({"player": "1"} | given, "player", range(1, 3))
    return UncheckedGrid(list(map(int, cells)), _COLUMNS, 4, player)


def _number(given: _Parameters, name: str, allowed: range) -> int:
    if given.get(name) not in [str(number) for number in allowed]:
        raise _BadParameterError(f"{name} must be {allowed[0]} to {allowed[-1]}.")
    return int(given[name])


def _value(evaluation: Evaluation, empty_cells: int) -> int:
    """Return a column's value. A win or loss of unknown distance counts as the slowest possible."""
    if evaluation.outcome is Outcome.WIN:
        return _ending(plies_to_end(evaluation.min_score, empty_cells))
    if evaluation.outcome is Outcome.LOSS:
        return _ending(-plies_to_end(evaluation.max_score, empty_cells))
    return round((evaluation.estimate or 0) * _ESTIMATE_SCALE)


def _ending(plies: int) -> int:
    """Return the value of an ending: 10000 wins with this move, and -9999 loses to the reply."""
    return _BEYOND_WINS * ((plies > 0) - (plies < 0)) - plies
