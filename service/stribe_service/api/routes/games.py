"""Every endpoint of every game adapter becomes a route here. To add one, change the adapter."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from litestar import route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from stribe_service.api.events import EventStream, wants_events
from stribe_service.api.requests import (
    ASK,
    JSON,
    LANGUAGE,
    READ,
    AnyRequest,
    finish,
    read_question,
    sender_of,
)
from stribe_service.api.response_cache import respond
from stribe_service.games.backend import Backend
from stribe_service.games.base import Endpoint
from stribe_service.games.pictures import PICTURE_FORMATS
from stribe_service.games.registry import WITH_ROUTES


def routes(backend: Backend) -> Iterator[HTTPRouteHandler]:
    for adapter in WITH_ROUTES:
        for name, endpoint in adapter.endpoints.items():
            yield _route(f"{adapter.prefix}/{name}", endpoint, JSON, msgspec.json.encode, backend)
        for suffix, drawn in adapter.pictures.items():
            yield _route(
                f"{adapter.prefix}/board.{suffix}", drawn, *PICTURE_FORMATS[suffix], backend
            )


def _route(
    path: str, endpoint: Endpoint, media_type: str, encode: Callable[[Any], bytes], backend: Backend
) -> HTTPRouteHandler:
    kind = endpoint.route_question

    @route(path, http_method=ASK if media_type == JSON else READ)
    async def answer(request: AnyRequest) -> ASGIResponse:
        question: Any = await read_question(request, backend, kind)
        scope: Any = request.scope
        scope[LANGUAGE] = question.lang
        if endpoint.is_live and wants_events(scope):
            return EventStream(backend, endpoint, question)
        work = backend.start(endpoint, question, encode, *sender_of(request))
        await finish(request, backend, work)
        return respond(request.scope, backend, work, media_type, is_repeatable=endpoint.cacheable)

    return answer
