"""Uvicorn's parser is given one request at a time, and only for a moment at a time.

Left alone, it would parse and hold every request that a client sends ahead, and it would drop the
body of a request that offers to upgrade the protocol.
"""

import asyncio
import re
from typing import cast

import httptools
from uvicorn.protocols.http.flow_control import HIGH_WATER_LIMIT, FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from stribe.budget import now

_MAX_PIECE_BYTES = 2**11
_BURST_SECONDS = 0.002
# A head ends in a blank line, and so does a chunked body. Its start may have been parsed already.
_BLANK_LINE = re.compile(rb"\A\r?\n|\n\r\n")


class _BacklogFlowControl(FlowControl):
    """Uvicorn resumes reading whenever a handler waits. That must not fill the backlog."""

    def __init__(self, transport: asyncio.Transport, backlog: bytearray) -> None:
        super().__init__(transport)
        self._backlog = backlog

    def resume_reading(self) -> None:
        if len(self._backlog) <= HIGH_WATER_LIMIT:
            super().resume_reading()


class _OneWrite:
    """Uvicorn sends an answer's head and its body apart, and each wakes the client."""

    def __init__(self, cycle: RequestResponseCycle) -> None:
        self._cycle, self._transport, self._head = cycle, cycle.transport, b""
        self.close, self.is_closing = cycle.transport.close, cycle.transport.is_closing

    def write(self, data: bytes) -> None:
        if self._cycle.expected_content_length and not self._head:
            self._head = data
        else:
            # Joining them would copy a static file for each client that is slow to read it.
            self._transport.writelines((self._head, data))
            self._cycle.transport = self._transport


class FramingProtocol(HttpToolsProtocol):
    """Bytes wait in the backlog until the request before them has been answered."""

    _body_left = 0
    _is_received = False
    _next_burst: asyncio.Handle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.backlog = bytearray()
        self.flow = _BacklogFlowControl(transport, self.backlog)

    def data_received(self, data: bytes) -> None:
        self.backlog += data
        if not self._next_burst:
            self._parse_backlog()
        if len(self.backlog) > HIGH_WATER_LIMIT:
            self.flow.pause_reading()

    @property
    def is_answering(self) -> bool:
        """Say whether a whole request has arrived, and its answer is not yet complete."""
        return self._is_received and not self.cycle.response_complete

    def parse(self, piece: bytes) -> None:
        """Parse some bytes, which do not reach past the end of a head or a body."""
        super().data_received(piece)

    def on_message_begin(self) -> None:
        self._is_received = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if not self._should_upgrade():
            self._body_left = int(dict(self.headers).get(b"content-length", 0))
            super().on_headers_complete()
            if self.scope["method"] != "HEAD":
                self.cycle.transport = cast("asyncio.Transport", _OneWrite(self.cycle))

    def on_body(self, body: bytes) -> None:
        self._body_left = max(self._body_left - len(body), 0)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._should_upgrade():
            self._is_received = True
            super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.backlog and not self._next_burst:
            self._next_burst = self.loop.call_soon(self._resume)

    def handle_websocket_upgrade(self) -> None:
        """Decline any upgrade. The parser has stopped, so a new one reads the head without it."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s:%s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        super().data_received(b"\r\n".join([*lines, b"", b""]))

    def _should_upgrade(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

    def _resume(self) -> None:
        self._next_burst = None
        self._parse_backlog()
        unread = self.cycle.body if self.cycle and not self.cycle.response_complete else b""
        if len(unread) <= HIGH_WATER_LIMIT and not self.transport.is_closing():
            self.flow.resume_reading()

    def _parse_backlog(self) -> None:
        backlog, pause_at = self.backlog, now() + _BURST_SECONDS
        while backlog and not self.is_answering and not self.transport.is_closing():
            if now() > pause_at:
                self._next_burst = self.loop.call_soon(self._resume)
                return
            size = self._body_left or _MAX_PIECE_BYTES
            if not self._body_left and (end := _BLANK_LINE.search(backlog, 0, size)):
                size = end.end()
            piece = bytes(backlog[:size])
            del backlog[:size]
            self.parse(piece)
