"""A game draws its board as SVG or as text. The PNG is made from the SVG."""

import json
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from subprocess import PIPE, Popen

from stribe.budget import checkpoint

_RASTERISE = sys.executable, "-P", Path(__file__).with_name("rasterise.py")
_LENGTH_BYTES = 4
_PAUSE_SECONDS = 0.002


class _Rasteriser:
    """One process renders every PNG, since the library holds the GIL and would stall the loop."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._lock = threading.Lock()

    def __call__(self, svg: str) -> bytes:
        while not self._lock.acquire(timeout=_PAUSE_SECONDS):
            checkpoint()
        try:
            return self._render(svg)
        finally:
            self._lock.release()

    def _render(self, svg: str) -> bytes:
        if not self._process or self._process.poll() is not None:
            # It ends with its input, and so outlasts a signal to the service's process group.
            self._process = Popen(_RASTERISE, stdin=PIPE, stdout=PIPE, start_new_session=True)
        sent, received = self._process.stdin, self._process.stdout
        assert sent
        assert received
        sent.write(json.dumps(svg).encode() + b"\n")
        sent.flush()
        length = int.from_bytes(received.read(_LENGTH_BYTES))
        if not 0 < length == len(png := received.read(length)):
            raise RuntimeError("The process that renders PNG has ended.")
        return png


PICTURE_FORMATS: dict[str, tuple[str, Callable[[str], bytes]]] = {
    "svg": ("image/svg+xml", str.encode),
    "png": ("image/png", _Rasteriser()),
    "txt": ("text/plain", str.encode),
}
"""Each suffix has its media type, and the function that encodes a drawing for it."""
