"""This middleware wraps every request, including those that match no route."""

import random
import re
from typing import Any

from litestar.types import ASGIApp, Receive, Send

from stribe.budget import now
from stribe_service.logs import REQUEST_ID, TRACE_ID, BackgroundLogHandler
from stribe_service.metrics import Metrics

ARRIVED = "stribe.arrived"
"""A request's scope holds the time of its arrival under this key."""
CLIENT = "stribe.client"
"""A request's scope holds its client under this key: an API key's bucket, or an IP address."""

PROBES = frozenset({"/healthz", "/readyz", "/metrics"})

_IPV4_IN_IPV6 = "::ffff:"
_ID_HEADER = b"x-request-id"
_PLAIN_ID = re.compile(rb"[\w.:=+/-]{1,128}")
# This is W3C Trace Context. A version after 00 may add fields, and ff is none.
_TRACEPARENT = re.compile(
    rb"(?!ff|00.{54})[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(-.*)?"
)
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_ALLOW_ORIGIN = b"access-control-allow-origin"
_EXPOSED = (
    b"access-control-expose-headers",
    b"Retry-After, Stribe-Input, Stribe-Items, X-Request-ID",
)
_VARY = (b"vary", b"Origin")


class RequestMetricsMiddleware:
    """This middleware gives each request an id, and counts and logs its answer."""

    def __init__(self, app: ASGIApp, metrics: Metrics, log: BackgroundLogHandler) -> None:
        self._app, self._metrics, self._log = app, metrics, log

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        arrived = scope[ARRIVED] = now()
        scope[CLIENT] = scope["client"] and scope["client"][0].removeprefix(_IPV4_IN_IPV6)
        given = dict(scope["headers"]).get(_ID_HEADER, b"")
        request_id = given if _PLAIN_ID.fullmatch(given) else b"%016x" % random.getrandbits(64)
        REQUEST_ID.set(request_id.decode())
        TRACE_ID.set(_trace_id(scope["headers"]))
        status = 500

        async def note_status(message: Any) -> None:
            nonlocal status
            if "status" in message:
                status = message["status"]
                message["headers"] = [*message["headers"], (_ID_HEADER, request_id)]
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            self._record(scope, status, now() - arrived)

    def _record(self, scope: Any, status: int, seconds: float) -> None:
        """Count and log a request, without its path or query, where a client may put anything."""
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route, client = scope.get("path_template") or "other", scope[CLIENT]
        self._metrics.count_request(route, method, status, seconds)
        if self._log.has_probes or (self._log.has_requests and route not in PROBES):
            self._log.write(
                "info",
                "request",
                request_id=REQUEST_ID.get(),
                method=method,
                route=route,
                status=status,
                duration_ms=round(seconds * 1000, 3),
                client=getattr(client, "name", client),
                **({"trace_id": trace_id} if (trace_id := TRACE_ID.get()) else {}),
            )


def _trace_id(headers: list[tuple[bytes, bytes]]) -> str | None:
    """Return the id in a request's `traceparent`. The standard ignores a wrong or repeated one."""
    given = [value for name, value in headers if name == b"traceparent"]
    match = _TRACEPARENT.fullmatch(given[0].strip()) if len(given) == 1 else None
    return match[1].decode() if match else None


class CorsMiddleware:
    """This middleware lets web pages of other origins call the service.

    Litestar's version marks an answer only if the request names an origin. A proxy could then keep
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
