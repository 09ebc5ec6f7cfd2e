"""Connections get limits here: on their number, on their memory, and on how slow they may be."""

import asyncio
import math
import select
import sys
from typing import ClassVar

import msgspec

from stribe.budget import now
from stribe_service import errors
from stribe_service.api import problems
from stribe_service.api.framing import FramingProtocol
from stribe_service.api.middleware import PROBES
from stribe_service.settings import Settings

KEEP_ALIVE_SECONDS = 620
"""A proxy should close an idle connection first. Traefik waits 90 s, and Google's 600 s."""

MAX_HEAD_BYTES = 65_536
MAX_HEADERS = 256
MAX_CONNECTIONS = 2048
MAX_BUFFERED_BYTES = 48 * 2**20
"""Past this total of unanswered requests and unread answers, only small ones are kept."""

_SMALL_BYTES = 2**14
_BYTES_PER_HEADER = 200
_MOST_OF_A_BODY = 2**18
"""A longer body is a batch, which is streamed, or a static file, which all connections share."""

_SLOWEST_BYTES_A_SECOND = 8192
_READ_TIMEOUT_FACTOR = 30
_PROBE_REQUESTS = tuple(f"GET {path} ".encode() for path in PROBES)


def protocol_for(settings: Settings) -> "type[LimitedProtocol]":
    headers = {
        "connection": "close",
        "content-type": problems.MEDIA_TYPE,
        "cache-control": "no-store",
    }
    if settings.cors_origins.strip() == "*":
        headers |= {
            "access-control-allow-origin": "*",
            "access-control-expose-headers": "Retry-After",
        }
    values = {"timeout": settings.request_timeout_seconds, "refusal_headers": headers}
    return type(LimitedProtocol.__name__, (LimitedProtocol,), values)


class LimitedProtocol(FramingProtocol):
    """The server calls `close_if_expired` regularly, which costs less than a timer each."""

    timeout: float
    refusal_headers: dict[str, str]
    _total_buffered: ClassVar[int] = 0
    _buffered = _head_bytes = _body_bytes = 0
    _bytes_without_body = 0
    """This counts the bytes of a head, or of the trailers that may follow a chunked body."""
    _due = _read_due = math.inf
    _has_begun = _in_body = _is_surplus = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(_SMALL_BYTES)
        if len(self.connections) > MAX_CONNECTIONS:
            self._make_room()
        self._due = now() + self.timeout

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.backlog.clear()
        LimitedProtocol._total_buffered -= self._buffered

    def data_received(self, data: bytes) -> None:
        if self._is_surplus and not data.startswith(_PROBE_REQUESTS):
            self._has_begun = True
            fault = f"All {MAX_CONNECTIONS} connections are in use. Retry soon."
            self._refuse(errors.OverloadedError(fault))
        else:
            super().data_received(data)
            self._check_memory()

    def parse(self, piece: bytes) -> None:
        if not self._body_left:
            room = MAX_HEAD_BYTES - self._bytes_without_body
            piece, self.backlog[:0] = piece[:room], piece[room:]
            self._bytes_without_body += len(piece)
        super().parse(piece)
        too_many = len(self.headers or ()) > MAX_HEADERS
        if too_many or self._bytes_without_body == MAX_HEAD_BYTES:
            limit = f"{MAX_HEADERS} headers" if too_many else f"{MAX_HEAD_BYTES} bytes"
            self._refuse(
                errors.HeadTooLargeError(f"The URL and headers are over the limit of {limit}.")
            )
        elif self._is_large:  # A later burst is parsed outside `data_received`.
            self._check_memory()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._due, self._has_begun = now() + self.timeout, True
        self._head_bytes = self._body_bytes = 0

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:  # No handler starts, and `parse` then refuses it.
            return
        super().on_headers_complete()
        if not self._should_upgrade():
            self._head_bytes, self._bytes_without_body = self._bytes_without_body, 0
            self._in_body = True

    def on_body(self, body: bytes) -> None:
        if len(self.headers) > MAX_HEADERS:
            return
        super().on_body(body)
        self._bytes_without_body = 0
        if not self.cycle.response_complete:  # A body that was refused earns no more time.
            self._body_bytes = min(self._body_bytes + len(body), _MOST_OF_A_BODY)
            self._due = min(self._due + len(body) / _SLOWEST_BYTES_A_SECOND, now() + self.timeout)

    def on_message_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            return
        super().on_message_complete()
        if not self._should_upgrade():
            self._bytes_without_body, self._has_begun, self._in_body = 0, False, False
            self._due = now() + KEEP_ALIVE_SECONDS if self.cycle.response_complete else math.inf

    def on_response_complete(self) -> None:
        self._due = min(self._due, now() + KEEP_ALIVE_SECONDS)
        super().on_response_complete()
        self._body_bytes, self.cycle.body = 0, bytearray()
        if self._is_large:
            self._count_buffered()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._read_due = now() + self.timeout * _READ_TIMEOUT_FACTOR
        if self._count_buffered() > MAX_BUFFERED_BYTES:
            self.transport.abort()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._read_due = math.inf
        self._count_buffered()

    def close_if_expired(self) -> None:
        if self._read_due < now() or (self.flow.read_paused and self._has_hung_up()):
            self.transport.abort()
        elif self._due < now() and self.flow.read_paused:  # The delay is then ours.
            self._due = now() + self.timeout
        elif self._due < now():
            self._refuse(errors.TooSlowError("The request arrived too slowly."))

    @property
    def _is_large(self) -> bool:
        return self._buffered > _SMALL_BYTES

    def _has_hung_up(self) -> bool:
        """Ask the system, since the event loop does not watch a socket that it is not reading."""
        if sys.platform == "win32" or self.transport.is_closing():  # Windows has no `poll`.
            return False
        poll = select.poll()
        poll.register(self.transport.get_extra_info("socket"), getattr(select, "POLLRDHUP", 0))
        return bool(poll.poll(0))

    def _count_buffered(self) -> int:
        """Bring this connection's share up to date, and return the total of all connections."""
        if self in self.connections:
            request = self._head_bytes + self._bytes_without_body + self._body_bytes
            request += len(self.headers or ()) * _BYTES_PER_HEADER
            answer = min(self.transport.get_write_buffer_size(), _MOST_OF_A_BODY)
            buffered = request + len(self.backlog) + answer
            LimitedProtocol._total_buffered += buffered - self._buffered
            self._buffered = buffered
        return LimitedProtocol._total_buffered

    def _check_memory(self) -> None:
        if self._count_buffered() > MAX_BUFFERED_BYTES and self._is_large:
            self._refuse(errors.OverloadedError("Too many large requests are open. Retry soon."))

    def _make_room(self) -> None:
        """Close the idle connection that would expire first. With none, this one is surplus."""
        others = (each for each in self.connections if isinstance(each, LimitedProtocol))
        idle = [each for each in others if each._due < math.inf and not each._has_begun]
        if oldest := min(idle, key=lambda each: each._due, default=None):
            oldest._due = math.inf
            oldest.transport.abort()
        self._is_surplus = not oldest or oldest._is_surplus

    def _refuse(self, error: errors.ServiceError) -> None:
        """Send the error, unless it could be taken for another request's answer, and hang up."""
        has_cycle = self._in_body or self.is_answering
        may_answer = not self.cycle.response_started if has_cycle else self._has_begun
        if may_answer and not self.transport.is_closing():
            body = msgspec.json.encode(problem := errors.to_problem(error))
            headers = {**self.refusal_headers, **error.headers}
            lines = [f"HTTP/1.1 {problem.status} {problem.title}", *map(": ".join, headers.items())]
            head = "\r\n".join([*lines, f"content-length: {len(body)}", "", ""])
            self.transport.write(head.encode() + body)
        if has_cycle:
            self.cycle.disconnected = True
        self.backlog.clear()
        self.transport.close()
