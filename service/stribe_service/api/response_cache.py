"""An answer that may be kept gets a header that says so, and this process keeps its bytes too.

The cache of proofs spares a repeated request its search. This spares it the rest as well: routing,
reading the position, ranking the moves and encoding them cost far more than the HTTP exchange.
"""

from typing import Any

from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive

from stribe_service.api.auth import ApiKeys
from stribe_service.api.events import wants_events
from stribe_service.api.middleware import CLIENT
from stribe_service.api.requests import JSON, NO_STORE
from stribe_service.games.backend import Backend, StoredResponse
from stribe_service.search.quota import TokenBucket
from stribe_service.search.work import Work

_OBJECT_BYTES = 200


def respond(
    scope: Any, backend: Backend, work: Work[bytes], media_type: str, *, is_repeatable: bool
) -> ASGIResponse:
    """Send the work's answer. This alone decides whether anyone may keep it."""
    body = work.result()
    if not (is_repeatable and work.complete and scope["method"] != "POST"):
        return _Answer(body, media_type, NO_STORE["cache-control"])
    # Only what is asked twice is kept here, so that a stream of new positions evicts nothing.
    if work.source == "cache" and not work.nodes and media_type == JSON:
        size = len(body) + len(scope["query_string"]) + _OBJECT_BYTES
        backend.responses.put((scope["path"], scope["query_string"]), StoredResponse(body, size))
    return _Answer(body, media_type, _for_a_day(scope))


class _Answer(ASGIResponse):
    """This skips Litestar's work on headers and cookies, which takes as long as an easy search."""

    def __init__(self, body: bytes, media_type: str, cache_control: str) -> None:
        self.body, charset = body, "; charset=utf-8" * media_type.startswith("text/")
        self._headers = [
            (b"cache-control", cache_control.encode()),
            (b"content-type", (media_type + charset).encode()),
            (b"content-length", b"%d" % len(body)),
            (b"vary", b"Accept"),
        ]

    async def __call__(self, _scope: Any, _receive: Receive, send: Any) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self._headers})
        await send({"type": "http.response.body", "body": self.body})


def _for_a_day(scope: Any) -> str:
    """No proxy may keep an answer that needed a key."""
    has_key = isinstance(scope[CLIENT], TokenBucket)
    return "private, max-age=86400" if has_key else "public, max-age=86400"


class ResponseCacheMiddleware:
    """This middleware sends what `respond` has stored. All else goes on to the router."""

    def __init__(self, app: ASGIApp, backend: Backend, api_keys: ApiKeys) -> None:
        self._app, self._api_keys = app, api_keys
        self._responses, self._hits = backend.responses, backend.metrics.cache_hits

    async def __call__(self, scope: Any, receive: Receive, send: Any) -> None:
        is_read = scope.get("method") in ("GET", "HEAD")
        stored = is_read and self._responses.get((scope["path"], scope["query_string"]))
        if not stored or wants_events(scope) or not self._api_keys.admit(scope):
            await self._app(scope, receive, send)
            return
        self._hits.inc()
        scope["path_template"] = scope["path"]
        await _Answer(stored.body, JSON, _for_a_day(scope))(scope, receive, send)
