"""What the routes share: reading a question, watching the client, and writing an answer."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeAlias, TypeVar
from urllib.parse import parse_qsl

import msgspec
from litestar import HttpMethod, MediaType, Request, Response

from service import questions
from service.problems import ClientGoneError, InvalidRequestError, TooLargeError
from service.questions import Q
from service.schemas.questions import MAX_BODY_BYTES

T = TypeVar("T")
AnyRequest: TypeAlias = Request[Any, Any, Any]

READ = (HttpMethod.GET, HttpMethod.HEAD)
ASK = (*READ, HttpMethod.POST)

_LASTING = {"cache-control": "public, max-age=86400"}
_FLEETING = {"cache-control": "no-store"}


async def read_question(request: AnyRequest, kind: type[Q]) -> Q:
    query = request.scope["query_string"]
    if request.method != HttpMethod.POST:
        return questions.from_text(
            kind, parse_qsl(query.decode(errors="replace"), keep_blank_values=True)
        )
    if query:
        raise InvalidRequestError("A POST takes its parameters in the JSON body, not in the query.")
    return questions.from_json(kind, await _read_body(request))


async def while_connected(request: AnyRequest, work: Awaitable[T]) -> T:
    """Cancel the work if the client leaves, which Litestar would not notice."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        interruption.reschedule(0)

    try:
        async with asyncio.timeout(None) as interruption:
            watcher = asyncio.create_task(watch())
            try:
                return await work
            finally:
                watcher.cancel()
    except TimeoutError:
        raise ClientGoneError("The client left before the answer was ready.") from None


def json_response(request: AnyRequest, answer: object, *, lasting: bool) -> Response[bytes]:
    """Browsers and proxies may keep a `lasting` answer to a GET."""
    body = answer if isinstance(answer, bytes) else msgspec.json.encode(answer)
    headers = _LASTING if lasting and request.method != HttpMethod.POST else _FLEETING
    return Response(body, status_code=200, media_type=MediaType.JSON, headers=headers)


async def _read_body(request: AnyRequest) -> bytes:
    declared, body = request.content_length or 0, b""
    while max(declared, len(body)) <= MAX_BODY_BYTES:
        message = await request.receive()
        if message["type"] != "http.request":
            raise ClientGoneError("The client left before its body was read.")
        body += message["body"]
        if not message.get("more_body") and len(body) <= MAX_BODY_BYTES:
            return body
    raise TooLargeError(f"The body is over the limit of {MAX_BODY_BYTES} bytes.")
