"""`/v1/batch` reads its whole body before it answers, so a client need not do both at once."""

import logging
import tempfile
from collections.abc import Hashable
from contextlib import aclosing, suppress
from email.message import Message
from typing import IO, Any
from urllib.parse import quote

from litestar import Request, post
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Send

from stribe_service.api.requests import (
    AnyRequest,
    body_chunks,
    decode,
    query_of,
    sender_of,
    while_connected,
)
from stribe_service.batch.job import BatchJob
from stribe_service.batch.runner import results
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import (
    ClientGoneError,
    InvalidRequestError,
    NotReadyError,
    OverloadedError,
)
from stribe_service.games.backend import Backend
from stribe_service.schemas.questions import MAX_BATCH_BYTES
from stribe_service.search.scheduler import RequestContext

MEDIA_TYPE = "application/x-ndjson"
ITEM_COUNT = "stribe-items"
INPUT_CHOICES = "stribe-input"

_MOST_BATCHES = 16
_MOST_OF_ONE_CLIENT = 8
_BYTES_IN_MEMORY = 2**20
_LONGEST_CHOICE = 100
_LONGEST_TYPE = 300

_log = logging.getLogger("stribe")

_Bodies = dict[IO[bytes], Hashable]
"""The body of each running batch maps to its client."""


class _Stream(ASGIResponse):
    """This response streams a batch. Litestar's would end a failed stream as if it were whole."""

    def __init__(
        self, backend: Backend, job: BatchJob, body: IO[bytes], open_bodies: _Bodies
    ) -> None:
        super().__init__()
        self._backend, self._job, self._body, self._open_bodies = backend, job, body, open_bodies

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        try:
            with suppress(ClientGoneError, NotReadyError):
                await while_connected(Request(scope, receive), self._send_all(send))
        finally:
            del self._open_bodies[self._body]
            self._body.close()
            self._job.input.close()

    async def _send_all(self, send: Any) -> None:
        job, client = self._job, self._open_bodies[self._body]
        headers = {"content-type": MEDIA_TYPE, "cache-control": "no-store", ITEM_COUNT: job.total}
        headers[INPUT_CHOICES] = "; ".join(
            f"{name}={quote(value[:_LONGEST_CHOICE], safe=',:@', errors='replace')}"
            for name, value in job.input.choices.items()
        )
        encoded = [(name.encode(), str(value).encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": 200, "headers": encoded})
        async with aclosing(results(self._backend, job, client)) as chunks:
            async for chunk in chunks:
                await send({"type": "http.response.body", "body": chunk.text, "more_body": True})
        await send({"type": "http.response.body", "body": b""})


def _parameters(request: AnyRequest) -> list[tuple[str, str]]:
    """Return the query's parameters. The body's charset is its `encoding`, unless that is given."""
    pairs, header = query_of(request), Message()
    header["content-type"] = request.headers.get("content-type", "")[:_LONGEST_TYPE]
    if header.get_content_maintype() == "multipart":
        raise InvalidRequestError(
            "The body is a multipart form. Send the file itself as the body, as with "
            "curl --data-binary @FILE, and give the parameters in the query."
        )
    charset = header.get_content_charset()
    is_used = charset not in (None, "", "binary") and "encoding" not in dict(pairs)
    return [*pairs, ("encoding", str(charset))] if is_used else pairs


async def _job_of(
    request: AnyRequest, backend: Backend, body: IO[bytes], spec: BatchSpec
) -> BatchJob:
    try:
        async for chunk in body_chunks(request, MAX_BATCH_BYTES):
            body.write(chunk)
        body.flush()
        context = RequestContext(seconds=0, batch=object(), client=sender_of(request)[1])
        opening = backend.call(lambda: BatchJob.of(body, spec, is_upload=True), context)
        return await while_connected(request, opening)
    except OSError as error:
        _log.warning("A batch's body cannot be stored: %s.", error.strerror)
        raise OverloadedError(
            "The service has no room on its disk for this batch. Retry soon, or send parts of "
            "under 1 MiB."
        ) from None


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    open_bodies: _Bodies = {}

    @post("/v1/batch", status_code=200)
    async def batch(request: AnyRequest) -> ASGIResponse:
        spec = await decode(request, backend, lambda: BatchSpec.of(_parameters(request)))
        backend.seconds_for(spec.question)
        _, client = sender_of(request)
        own = sum(other == client for other in open_bodies.values())
        if len(open_bodies) >= _MOST_BATCHES or own >= _MOST_OF_ONE_CLIENT:
            raise OverloadedError(
                f"{len(open_bodies)} batches are running already, {own} of them yours. Retry soon."
            )
        body = tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 (the stream closes it)
        open_bodies[body] = client
        try:
            job = await _job_of(request, backend, body, spec)
        except BaseException:
            del open_bodies[body]
            with suppress(OSError):  # Closing tries again to write what a full disk refused.
                body.close()
            raise
        return _Stream(backend, job, body, open_bodies)

    return [batch]
