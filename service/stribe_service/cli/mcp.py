"""`stribe mcp` serves assistants over standard input and output."""

import argparse
import asyncio
import os
import signal
from importlib.util import find_spec

from stribe_service.cli.options import (
    Commands,
    UsageError,
    add_command,
    add_settings,
    local_backend,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "mcp", "Serve assistants by the Model Context Protocol.")
    add_settings(parser, "threads", "table_mb", "books", "max_time_limit_ms")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    if not find_spec("mcp"):
        raise UsageError("This needs the optional extra mcp. Run: pip install 'stribe[mcp]'")
    from stribe_service.assistant.server import serve  # The extra may be missing.

    # The SDK reads its input on a thread that nothing can interrupt, and would wait for that.
    signal.signal(signal.SIGINT, lambda number, _frame: os._exit(128 + number))
    with local_backend(options, limits_time=True) as backend:
        asyncio.run(serve(backend))
    return 0
