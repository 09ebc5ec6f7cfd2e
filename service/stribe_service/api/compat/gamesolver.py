"""The protocol of connect4.gamesolver.org gives the exact scores of the seven columns."""

from collections.abc import Callable
from functools import partial

from litestar import route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from msgspec import Struct, json

from stribe.errors import GameOverError
from stribe.search import T
from stribe_service.api.openapi.parts import Json, compat_operation, content
from stribe_service.api.requests import JSON, READ, AnyRequest, decode, finish, query_of, sender_of
from stribe_service.api.response_cache import respond
from stribe_service.errors import OverloadedError
from stribe_service.games.backend import Backend
from stribe_service.games.connect4.answers import Analysis
from stribe_service.games.connect4.questions import AnalysisQuestion
from stribe_service.games.registry import ADAPTERS
from stribe_service.search.work import Work

_FULL = 100
_TIME_LIMIT_MS = 10_000


class GamesolverAnswer(Struct):
    """Each of the seven columns has its exact score, or 100 if it is full."""

    pos: str
    score: list[int]


WIRE_TYPES = (GamesolverAnswer,)


def openapi_paths() -> Json:
    summary, moves = "As connect4.gamesolver.org", "Give the columns played on 7x6, counted from 1."
    return {
        "/solve": {
            "get": compat_operation("gamesolver", summary, content(GamesolverAnswer), pos=moves)
        }
    }


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    @route("/solve", http_method=READ)
    async def solve(request: AnyRequest) -> ASGIResponse:
        moves = await decode(request, backend, lambda: dict(query_of(request)).get("pos", ""))
        work = start_analysis(request, backend, moves, _TIME_LIMIT_MS, partial(_encoded, moves))
        await finish(request, backend, work)
        return respond(request.scope, backend, work, JSON, is_repeatable=True)

    return [solve]


def start_analysis(
    request: AnyRequest, backend: Backend, moves: str, ms: int, encode: Callable[[Analysis], T]
) -> Work[T]:
    """Start on the scores of a protocol that has no way to mark one as a bound."""

    def exactly(answer: Analysis) -> T:
        if not answer.search.complete:
            raise OverloadedError("The scores were not all proved in time. Retry soon.")
        return encode(answer)

    limit = min(ms, backend.settings.max_time_limit_ms)
    question = AnalysisQuestion(position=moves, notation="moves", time_limit_ms=limit)
    endpoint = ADAPTERS["connect4"].endpoints["analysis"]
    return backend.start(endpoint, question, exactly, *sender_of(request))


def _encoded(moves: str, answer: Analysis) -> bytes:
    if answer.winner:
        raise GameOverError(f"The game is over: {answer.winner} has won.")
    scores = {move.column: move.min_score for move in answer.moves}
    return json.encode(GamesolverAnswer(moves, [scores.get(n, _FULL) for n in range(1, 8)]))
