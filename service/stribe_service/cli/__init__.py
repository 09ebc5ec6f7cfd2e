"""The `stribe` command exits with 0 on success, 1 on a wrong result and 2 on bad input."""

import gc
import io
import logging
import os
import re
import sys
from collections.abc import Sequence

from stribe import StribeError
from stribe_service import VERSION
from stribe_service.cli import ask, batch, bench, book, match, mcp, merge, puzzle, serve
from stribe_service.cli.options import CommandParser, UsageError
from stribe_service.errors import ServiceError, SettingError

_NO_FLAG = re.compile(r"(?:-[ry]*){3,}|-[0-9.]*,.*")
_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:  # The process is our own.
        gc.freeze()  # No collection need walk the modules again.
        _write_utf_8()
    parser = CommandParser(prog="stribe", description="Solve Connect Four exactly.")
    parser.add_argument("--version", action="version", version=f"stribe {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (serve, ask, puzzle, batch, merge, match, bench, book, mcp):
        module.register(commands)
    given = sys.argv[1:] if arguments is None else arguments
    # A space keeps a grid or symbols that start with a hyphen from being taken for a flag.
    options = parser.parse_args(
        [f" {each}" if _NO_FLAG.fullmatch(each) else each for each in given]
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except (StribeError, ServiceError, SettingError, UsageError) as error:
        print(f"stribe: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try again at its exit to write what is left.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has closed the pipe.
            return _BROKEN_PIPE
        print(f"stribe: Cannot go on: {error.strerror or error}.", file=sys.stderr)
        return _BAD_INPUT
    return status


def _write_utf_8() -> None:
    """Write the same bytes everywhere. Windows would give a pipe its own code page and CRLF."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors, newline="\n")
