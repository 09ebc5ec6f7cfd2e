"""The protocol of ludolab.net scores every move, and puts the one to play first and highest."""

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler
from msgspec import Struct

from stribe.game import TOP_LEVEL
from stribe_service import params
from stribe_service.api.compat.gamesolver import start_analysis
from stribe_service.api.openapi.parts import SCHEMAS, Json, compat_operation, parameter
from stribe_service.api.requests import (
    JSON,
    READ,
    AnyRequest,
    answer_of,
    decode,
    finish,
    json_response,
    query_of,
)
from stribe_service.games.backend import Backend
from stribe_service.games.connect4 import handlers
from stribe_service.games.connect4.questions import HintQuestion

_TIME_LIMIT_MS = 3000
_LIFT = 0.5
"""This lifts the chosen move above the best one. No true score has a fraction."""


class LudolabMove(Struct):
    """The move is a column, counted from 1. A score with a fraction only marks the move to play."""

    move: str
    score: float


WIRE_TYPES = (LudolabMove,)


def openapi_paths() -> Json:
    answer = {JSON: {"schema": {"type": "array", "items": {"$ref": f"{SCHEMAS}LudolabMove"}}}}
    moves = "Give the columns played on 7x6, counted from 1."
    operation = compat_operation("ludolab", "As ludolab.net", answer, position=moves)
    default = f"A missing or blank level means {TOP_LEVEL}."
    level = {"type": "integer", "minimum": 1, "maximum": TOP_LEVEL, "description": default}
    operation["parameters"].append(parameter("level", level) | {"allowEmptyValue": True})
    return {"/solve/connect4": {"get": operation}}


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    @route("/solve/connect4", http_method=READ)
    async def solve(request: AnyRequest) -> Response[bytes]:
        query = await decode(request, backend, lambda: dict(query_of(request)))
        moves, level = query.get("position", ""), query.get("level", "").strip() or TOP_LEVEL
        fields = {"position": moves, "notation": "moves", "level": level, "evaluate": False}
        hint = params.from_fields(HintQuestion, fields)
        work = start_analysis(request, backend, moves, _TIME_LIMIT_MS, lambda answer: answer)
        answer = await finish(request, backend, work)
        chosen = answer.best_move
        if chosen and hint.level < TOP_LEVEL:
            plan = handlers.hint(hint, backend.state)
            chosen = (await answer_of(request, backend, plan, work.context.seconds)).column
        scores = {move.column: float(move.min_score) for move in answer.moves}
        if chosen and scores[chosen] < max(scores.values()):
            scores[chosen] = max(scores.values()) + _LIFT
        columns = sorted(scores, key=lambda column: column != chosen)
        reply = [LudolabMove(str(column), scores[column]) for column in columns]
        return json_response(reply)

    return [solve]
