"""The classic game: `/v1/position`, `/v1/solve` and `/v1/analysis`."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from litestar import Response, route
from litestar.handlers import HTTPRouteHandler

from service.analyst import Analyst, Occasion, facts_of
from service.middleware import ARRIVED
from service.routes.exchange import ASK, AnyRequest, ask, json_response, read_question
from service.routes.repeats import Repeats
from service.schemas.answers import Analysis, Solution
from service.schemas.questions import (
    AnalysisQuestion,
    PositionQuestion,
    SolveQuestion,
)

S = TypeVar("S", bound=SolveQuestion)


def routes(analyst: Analyst) -> list[HTTPRouteHandler]:
    @route("/v1/position", http_method=ASK)
    async def position(request: AnyRequest) -> Response[bytes]:
        question = await read_question(request, PositionQuestion)
        return json_response(request, facts_of(question), lasting=True)

    def searching(
        path: str, kind: type[S], answer: Callable[[S, Occasion], Awaitable[Solution | Analysis]]
    ) -> HTTPRouteHandler:
        repeats = Repeats(analyst, path)

        @route(path, http_method=ASK)
        async def search(request: AnyRequest) -> Response[bytes]:
            scope: Any = request.scope
            query, arrived, in_url = (
                scope["query_string"],
                scope[ARRIVED],
                scope["method"] != "POST",
            )
            if in_url and (body := repeats.recall(query, arrived)):
                return json_response(request, body, lasting=True)
            question = await read_question(request, kind)
            result = await ask(request, answer, question)
            body = msgspec.json.encode(result)
            # Only what is asked twice is kept, so that a stream of new positions evicts no proofs.
            if in_url and result.search.source == "cache":
                repeats.keep(query, body)
            return json_response(request, body, lasting=result.search.complete)

        return search

    return [
        position,
        searching("/v1/solve", SolveQuestion, analyst.solve),
        searching("/v1/analysis", AnalysisQuestion, analyst.analysis),
    ]
