"""A client that accepts server-sent events gets each better answer while the search runs."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from litestar import Request
from litestar.response.base import ASGIResponse
from litestar.types import Receive

from stribe_service.api.requests import LANGUAGE, sender_of, while_connected
from stribe_service.errors import ClientGoneError, to_problem
from stribe_service.games.backend import Backend
from stribe_service.games.base import Endpoint
from stribe_service.schemas.questions import Question

EVENTS = "text/event-stream"

_SECONDS_BETWEEN = 0.25
_SILENT_SECONDS = 10
"""After this long a comment is sent, so that no proxy takes the connection to be idle."""
_HEADERS = [
    (b"content-type", EVENTS.encode()),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # Otherwise nginx holds the events back.
]


def wants_events(scope: Any) -> bool:
    accepted = (value.lower() for name, value in scope["headers"] if name == b"accept")
    return scope["method"] != "HEAD" and any(EVENTS.encode() in value for value in accepted)


class EventStream(ASGIResponse):
    """The response begins with its first event, so an error before that has its usual status."""

    def __init__(self, backend: Backend, endpoint: Endpoint, question: Question) -> None:
        self._backend, self._endpoint, self._question = backend, endpoint, question
        self._has_begun = False

    async def __call__(self, scope: Any, receive: Receive, send: Any) -> None:
        request = Request[Any, Any, Any](scope, receive)
        try:
            await while_connected(request, self._send_answers(request, send))
        except Exception as error:
            if not self._has_begun:
                raise
            if not isinstance(error, ClientGoneError):
                problem = msgspec.json.encode(to_problem(error, scope[LANGUAGE]))
                await self._send(send, b"event: error\ndata: %b" % problem)
        await send({"type": "http.response.body", "body": b""})

    async def _send_answers(self, request: Request[Any, Any, Any], send: Any) -> None:
        loop, news, latest, sent = asyncio.get_running_loop(), asyncio.Event(), b"", b""

        def on_progress(answer: bytes) -> None:
            nonlocal latest
            latest = answer
            if _without_figures(answer) != sent:
                loop.call_soon_threadsafe(news.set)

        asked = self._endpoint, self._question, msgspec.json.encode
        work = self._backend.start(*asked, *sender_of(request), on_progress)
        search = asyncio.create_task(self._backend.coordinator.run(work))
        search.add_done_callback(lambda _search: news.set())
        try:
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _SILENT_SECONDS)
                if search.done():
                    break
                is_new, sent = _without_figures(latest) != sent, _without_figures(latest)
                news.clear()
                await self._send(send, b"data: %b" % latest if is_new else b":")
                await asyncio.wait([search], timeout=_SECONDS_BETWEEN)
            search.result()
            await self._send(send, b"data: %b" % work.result())
        finally:
            search.cancel()

    async def _send(self, send: Any, event: bytes) -> None:
        if not self._has_begun:
            self._has_begun = True
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        await send({"type": "http.response.body", "body": event + b"\n\n", "more_body": True})


def _without_figures(answer: bytes) -> bytes:
    """More nodes and time alone are no news."""
    return answer.rpartition(b',"search":')[0]
