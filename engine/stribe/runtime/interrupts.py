"""Python notices Ctrl-C only on its main thread, and only while that is in no kernel."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from stribe.budget import Budget, T

_POLL_SECONDS = 0.1
"""On Windows, a wait with no limit cannot be interrupted."""


@cache
def _searching_thread(_process_id: int) -> ThreadPoolExecutor:
    """It is always the same thread, since each has its own local table. A fork needs a new one."""
    return ThreadPoolExecutor(1, "search")


def interruptibly(search: Callable[[], T], budget: Budget) -> T:
    """Run a search so that Ctrl-C cancels its budget, and raises `KeyboardInterrupt` at once."""
    if threading.current_thread() is not threading.main_thread():
        return search()
    future = _searching_thread(os.getpid()).submit(search)
    try:
        while not future.done():
            with suppress(TimeoutError):
                future.exception(_POLL_SECONDS)
    except BaseException:
        budget.cancel()
        raise
    return future.result()
