"""Every endpoint of every game adapter becomes a route here. To add one, change the adapter."""

from collections.abc import Iterator

import msgspec
from litestar import Response, route
from litestar.handlers import HTTPRouteHandler
from msgspec import Struct

from stribe_service.api.requests import (
    ASK,
    READ,
    AnyRequest,
    read_question,
    run_handler,
    run_plan,
    while_connected,
)
from stribe_service.api.response_cache import store_response
from stribe_service.api.responses import cache_headers, json_response
from stribe_service.games.backend import Backend
from stribe_service.games.base import PictureEndpoint, RulesEndpoint, SearchEndpoint
from stribe_service.games.pictures import MEDIA_TYPES, png_of
from stribe_service.games.registry import WITH_ROUTES
from stribe_service.schemas.questions import Question
from stribe_service.schemas.search import SearchAnswer


def routes(backend: Backend) -> Iterator[HTTPRouteHandler]:
    for adapter in WITH_ROUTES:
        for name, endpoint in adapter.endpoints.items():
            path = f"{adapter.prefix}/{name}"
            if isinstance(endpoint, RulesEndpoint):
                yield _rules_route(path, endpoint)
            else:
                yield _search_route(path, endpoint, backend)
        for suffix, drawn in adapter.pictures.items():
            yield _picture_route(f"{adapter.prefix}/board.{suffix}", suffix, drawn, backend)


def _rules_route(path: str, endpoint: RulesEndpoint[Question, Struct]) -> HTTPRouteHandler:
    @route(path, http_method=ASK)
    async def rules(request: AnyRequest) -> Response[bytes]:
        question = await read_question(request, endpoint.question)
        return json_response(request, endpoint.handler(question), cacheable=endpoint.cacheable)

    return rules


def _search_route(
    path: str, endpoint: SearchEndpoint[Question, SearchAnswer], backend: Backend
) -> HTTPRouteHandler:
    @route(path, http_method=ASK)
    async def search(request: AnyRequest) -> Response[bytes]:
        question = await read_question(request, endpoint.question)
        answer = await run_handler(request, endpoint.handler, question, backend)
        body = msgspec.json.encode(answer)
        may_keep = endpoint.cacheable and answer.search.complete
        # Only what is asked twice is kept, so that a stream of new positions evicts no proofs.
        if may_keep and answer.search.source == "cache" and request.method != "POST":
            store_response(backend.coordinator.cache, path, request.scope["query_string"], body)
        return json_response(request, body, cacheable=may_keep)

    return search


def _picture_route(
    path: str, suffix: str, endpoint: PictureEndpoint[Question], backend: Backend
) -> HTTPRouteHandler:
    @route(path, http_method=READ)
    async def board(request: AnyRequest) -> Response[bytes]:
        question = await read_question(request, endpoint.question)
        seconds = backend.seconds_for(question)
        picture = await run_plan(
            request, backend, endpoint.handler(question, backend.state), seconds
        )
        headers = cache_headers(request, cacheable=picture.complete)
        drawing = picture.result
        body = (
            await while_connected(request, png_of(drawing)) if suffix == "png" else drawing.encode()
        )
        return Response(body, media_type=MEDIA_TYPES[suffix], headers=headers)

    return board
