"""A game draws its board as SVG or as text. The PNG is made from the SVG."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

_RASTERISE = sys.executable, "-P", Path(__file__).with_name("rasterise.py")
_LENGTH_BYTES = 4


class _Rasteriser:
    """One process renders every PNG, since the library holds the GIL and would stall the loop."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def __call__(self, svg: str) -> bytes:
        with self._lock:
            if not self._process or self._process.poll() is not None:
                # It ends with its input, and so outlasts a signal to the service's process group.
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(
                    _RASTERISE, stdin=pipe, stdout=pipe, start_new_session=True
                )
            sent, received = self._process.stdin, self._process.stdout
            assert sent
            assert received
            sent.write(json.dumps(svg).encode() + b"\n")
            sent.flush()
            if not (png := received.read(int.from_bytes(received.read(_LENGTH_BYTES)))):
                raise RuntimeError("The process that renders PNG has ended.")
            return png


PICTURE_FORMATS: dict[str, tuple[str, Callable[[str], bytes]]] = {
    "svg": ("image/svg+xml", str.encode),
    "png": ("image/png", _Rasteriser()),
    "txt": ("text/plain", str.encode),
}
"""Each suffix has its media type, and the function that encodes a drawing for it."""
