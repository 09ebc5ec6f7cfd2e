"""The service logs one line for each event, as JSON or as text.

A thread does the writing, so that a reader who falls behind holds up no request.
"""

import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import msgspec

from stribe_service.settings import Settings

REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)
TRACE_ID: ContextVar[str | None] = ContextVar("trace_id", default=None)

_MOST_WAITING = 20_000
_PAUSE_SECONDS = 0.02
_FLUSH_SECONDS = 2


class BackgroundLogHandler(logging.Handler):
    """This handler queues lines for its thread. When too many wait, it drops the oldest."""

    def __init__(self, settings: Settings, secrets: Iterable[str]) -> None:
        super().__init__()
        self.has_requests = settings.access_log and settings.log_level in ("debug", "info")
        self.has_probes = settings.log_level == "debug"
        self._level = settings.log_level.upper()
        self._as_text = settings.log_format == "text" or (
            settings.log_format == "auto" and sys.stderr.isatty()
        )
        self._secrets = sorted((secret.encode() for secret in secrets), key=len, reverse=True)
        self._waiting: deque[dict[str, Any]] = deque(maxlen=_MOST_WAITING)
        self._ended = threading.Event()

    def write(self, level: str, message: str, **fields: Any) -> None:
        self._waiting.append({"time": time.time(), "level": level, "message": message, **fields})

    def emit(self, record: logging.LogRecord) -> None:
        trace = record.exc_info and logging.Formatter().formatException(record.exc_info)
        fields = {"request_id": REQUEST_ID.get(), "trace_id": TRACE_ID.get(), "exception": trace}
        fields["version"] = getattr(record, "version", None)
        known = {name: value for name, value in fields.items() if value}
        self.write(record.levelname.lower(), record.getMessage(), **known)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        root, writer = logging.getLogger(), threading.Thread(target=self._work, daemon=True)
        others, root.handlers = root.handlers, [self]
        logging.getLogger("stribe").setLevel(self._level)
        writer.start()
        try:
            yield
        finally:
            root.handlers = others
            self._ended.set()
            writer.join(_FLUSH_SECONDS)

    def _work(self) -> None:
        while not self._ended.wait(_PAUSE_SECONDS) or self._waiting:
            text = b"".join(self._line(self._waiting.popleft()) for _ in range(len(self._waiting)))
            for secret in self._secrets if text else ():
                text = text.replace(secret, b"[secret]")
            if text:
                # Unlike `os.write`, `open` knows how to give a Windows console UTF-8.
                with suppress(OSError), open(2, "wb", closefd=False) as standard_error:
                    standard_error.write(text)

    def _line(self, event: dict[str, Any]) -> bytes:
        moment = event["time"] = datetime.fromtimestamp(event["time"], UTC)
        event["message"] = event["message"].encode(errors="backslashreplace").decode()
        if trace := event.get("exception"):
            event["exception"] = trace.encode(errors="backslashreplace").decode()
        if not self._as_text:
            return msgspec.json.encode(event) + b"\n"
        _, level, message, *values = event.values()
        fields = [f"{name}={value}" for name, value in zip(list(event)[3:], values, strict=True)]
        return f"{' '.join([f'{moment:%R %T}', level.upper(), message, *fields])}\n".encode()
