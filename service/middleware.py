"""What surrounds every request, those that match no route included."""

from typing import Any

from litestar.types import ASGIApp, Receive, Send

from engine.budget import now
from service.metrics import Metrics

ARRIVED = "stribe.arrived"
"""The key under which a request's scope holds the time of its arrival."""

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_ALLOW_ORIGIN = b"access-control-allow-origin"
_EXPOSED = (b"access-control-expose-headers", b"Retry-After, Stribe-Items")
_VARY = (b"vary", b"Origin")


class Measure:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        arrived = scope[ARRIVED] = now()
        status = 500

        async def note_status(message: Any) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = scope.get("path_template") or "other"
            self._metrics.count_request(route, method, status, now() - arrived)


class Cors:
    """Lets web pages of other origins call the service.

    Litestar's own marks an answer only when the request names an origin. A proxy could then keep
    an unmarked answer and hand it to a browser, which would refuse it.
    """

    def __init__(self, app: ASGIApp, origins: str) -> None:
        self._app = app
        self._origins = {part.strip().rstrip("/").lower().encode() for part in origins.split(",")}
        self._origins.discard(b"")

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        added = self._headers(scope)

        async def add_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive, add_headers)

    def _headers(self, scope: Any) -> list[tuple[bytes, bytes]]:
        if b"*" in self._origins:
            headers = [(_ALLOW_ORIGIN, b"*"), _EXPOSED]
        elif (origin := dict(scope["headers"]).get(b"origin")) in self._origins:
            headers = [(_ALLOW_ORIGIN, origin), _EXPOSED, _VARY]
        else:
            return [_VARY]
        if scope["method"] == "OPTIONS":
            asked = dict(scope["headers"]).get(b"access-control-request-headers", b"Content-Type")
            headers += [
                (b"access-control-allow-methods", b"GET, HEAD, POST"),
                (b"access-control-allow-headers", asked),
                (b"access-control-max-age", b"86400"),
            ]
        return headers
