"""The routes use these functions to read a request, and to wait for work while its client does."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from typing import Any, TypeAlias
from urllib.parse import parse_qsl

import msgspec
from litestar import HttpMethod, Request, Response
from litestar.enums import RequestEncodingType
from litestar.types import HTTPRequestEvent

from stribe.search import SearchPlan, T, without_search
from stribe_service import params
from stribe_service.api.middleware import ARRIVED, CLIENT
from stribe_service.errors import ClientGoneError, InvalidRequestError, NotReadyError, TooLargeError
from stribe_service.games.backend import Backend
from stribe_service.params import Q
from stribe_service.schemas.questions import MAX_BODY_BYTES
from stribe_service.search.scheduler import RequestContext
from stribe_service.search.work import Work

AnyRequest: TypeAlias = Request[Any, Any, Any]

READ = (HttpMethod.GET, HttpMethod.HEAD)
ASK = (*READ, HttpMethod.POST)
JSON = "application/json"
NO_STORE = {"cache-control": "no-store"}

_SMALL_BYTES = 1024
"""Parameters of up to this size are decoded on the event loop."""
_UNWATCHED_SECONDS = 0.02
_MAX_FORM_BYTES = 4096
_SHUT_DOWN = "This process has shut down. Ask another."
"""The server cancels a handler only when its time to shut down has run out."""
LANGUAGE = "stribe.language"
"""Under this key, a request's scope has the language in which a problem is written."""


def query_of(request: AnyRequest) -> list[tuple[str, str]]:
    query = request.scope["query_string"].decode(errors="replace")
    return parse_qsl(query, keep_blank_values=True)


def sender_of(request: AnyRequest) -> tuple[float, Hashable]:
    """Return the time at which a request arrived, and its client."""
    scope: Any = request.scope
    return scope[ARRIVED], scope[CLIENT]


async def read_question(request: AnyRequest, backend: Backend, kind: type[Q]) -> Q:
    if request.method != HttpMethod.POST:
        return await decode(request, backend, lambda: params.from_text(kind, query_of(request)))
    if request.scope["query_string"]:
        raise InvalidRequestError("A POST takes its parameters in the JSON body, not in the query.")
    body = await read_body(request)
    return await decode(request, backend, lambda: params.from_json(kind, body), body)


async def decode(
    request: AnyRequest, backend: Backend, function: Callable[[], T], body: bytes = b""
) -> T:
    """Call a function that decodes the query or the body, as a job if they are large."""
    if len(request.scope["query_string"]) + len(body) <= _SMALL_BYTES:
        return function()
    seconds = backend.settings.default_time_limit_ms / 1000
    return await answer_of(request, backend, without_search(function), seconds)


async def answer_of(
    request: AnyRequest, backend: Backend, plan: SearchPlan[T], seconds: float
) -> T:
    """Return the answer of a plan that is no endpoint's."""
    arrived, client = sender_of(request)
    work = Work(plan, RequestContext(seconds, arrived, None, client), lambda answer: answer)
    return await finish(request, backend, work)


async def finish(request: AnyRequest, backend: Backend, work: Work[T]) -> T:
    """Run the work for as long as the client waits, and return its result."""
    if not work.is_done:
        await while_connected(request, backend.coordinator.run(work))
    return work.result()


def json_response(answer: object) -> Response[bytes]:
    """Send a small answer that nobody may keep."""
    return Response(msgspec.json.encode(answer), status_code=200, media_type=JSON, headers=NO_STORE)


async def while_connected(request: AnyRequest, work: Awaitable[T]) -> T:
    """Cancel the work if the client leaves, which Litestar would not notice."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        interruption.reschedule(0)

    def start_watching() -> None:
        watchers.append(asyncio.create_task(watch()))

    # Most work ends sooner, and a timer costs less than a task.
    watchers: list[asyncio.TimerHandle | asyncio.Task[None]] = []
    watchers.append(asyncio.get_running_loop().call_later(_UNWATCHED_SECONDS, start_watching))
    try:
        async with asyncio.timeout(None) as interruption:
            try:
                return await work
            finally:
                watchers[-1].cancel()
    except TimeoutError:
        raise ClientGoneError("The client left before the answer was ready.") from None
    except asyncio.CancelledError:
        raise NotReadyError(_SHUT_DOWN) from None


async def read_body(request: AnyRequest, most_bytes: int = MAX_BODY_BYTES) -> bytes:
    return b"".join([chunk async for chunk in body_chunks(request, most_bytes)])


async def read_form(request: AnyRequest) -> dict[str, str]:
    """Read a multipart form. Any other body is taken to be URL-encoded, whatever its type."""
    body = await read_body(request, _MAX_FORM_BYTES)
    if request.content_type[0] != RequestEncodingType.MULTI_PART:
        return dict(parse_qsl(body.decode(errors="replace")))

    async def replay() -> HTTPRequestEvent:
        return {"type": "http.request", "body": body, "more_body": False}

    try:
        form = await Request(request.scope, replay).form()
    except (UnicodeError, LookupError):
        raise InvalidRequestError("A field of the form is not text. Send it as UTF-8.") from None
    return {
        name: value if isinstance(value, str) else (await value.read()).decode(errors="replace")
        for name, value in form.multi_items()
    }


async def body_chunks(request: AnyRequest, most_bytes: int) -> AsyncIterator[bytes]:
    declared, size = request.content_length or 0, 0
    while declared <= most_bytes:
        try:
            message = await request.receive()
        except asyncio.CancelledError:
            raise NotReadyError(_SHUT_DOWN) from None
        if message["type"] != "http.request":
            raise ClientGoneError("The client left before its body was read.")
        if (size := size + len(message["body"])) > most_bytes:
            break
        yield message["body"]
        if not message.get("more_body"):
            return
    raise TooLargeError(f"The body is over the limit of {most_bytes} bytes.")
