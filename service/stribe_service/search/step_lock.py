"""Long steps run one at a time, so that the event loop has at most one rival for the GIL."""

import threading
import time
from collections.abc import Callable

from stribe.budget import now

_FREE_SECONDS = 0.001
"""A step needs no lock for this long, so the many short ones never wait."""
_HOLD_SECONDS, _PAUSE_SECONDS, _MOST_PAUSE_SECONDS = 0.005, 0.001, 0.02


class StepLock:
    def __init__(self) -> None:
        self.is_loop_behind: Callable[[], bool] = lambda: False
        """While this is true, steps pause and leave the GIL to the event loop."""
        self._lock, self._next_in_line = threading.Lock(), threading.Lock()
        self._own = threading.local()

    def begin(self, *, pause: bool) -> None:
        """Start a job on this thread. A search needs no pause, since it frees the GIL."""
        if pause:
            self._pause()
        self._own.ends = now() + _FREE_SECONDS

    def renew(self) -> None:
        """If this thread's time is up, let a waiting step run, and then take the lock."""
        if now() > self._own.ends:
            self.release()
            with self._next_in_line:  # Without this, the same thread would win every time.
                self._lock.acquire()
            self._pause()
            self._own.is_holder, self._own.ends = True, now() + _HOLD_SECONDS

    def release(self) -> None:
        if vars(self._own).pop("is_holder", False):
            self._lock.release()

    def _pause(self) -> None:
        latest = now() + _MOST_PAUSE_SECONDS
        while self.is_loop_behind() and now() < latest:
            time.sleep(_PAUSE_SECONDS)
