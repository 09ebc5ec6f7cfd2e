"""`stribe merge` joins the outputs of a batch's shards, in the order of the input."""

import argparse
import glob
import sys
from contextlib import ExitStack
from pathlib import Path

from stribe_service.batch.output import files, shards
from stribe_service.batch.output.formats import OutputFormat, named_kind
from stribe_service.cli.options import Commands, UsageError, add_command


def register(commands: Commands) -> None:
    parser = add_command(commands, "merge", "Join the outputs of a batch's shards.")
    parser.add_argument(
        "parts", type=Path, nargs="+", help="Name one file for each shard, or a pattern with *."
    )
    parser.add_argument(
        "--output",
        type=Path,
        required=True,
        help="This file is written if no result is missing. It replaces only other results.",
    )
    parser.set_defaults(run=_merge)


def _merge(options: argparse.Namespace) -> int:
    path: Path = options.output
    options.parts = [match for part in options.parts for match in _matches(part)]
    if path.resolve() in map(Path.resolve, options.parts):
        raise UsageError(f"{path} is one of the parts. Name another output.")
    is_gzip = OutputFormat.of(path).is_gzip
    try:
        replaces = _holds_results(path)
        with ExitStack() as stack:
            parts = {part: stack.enter_context(files.unpacked(part)) for part in options.parts}
            if len(parts) < len(options.parts):
                raise UsageError("A part is named twice. Name each shard once.")
            output = stack.enter_context(files.replacing(path, is_gzip=is_gzip))
            count = shards.merge(parts, output, named_kind(path))
            if replaces and not count:
                raise shards.IncompleteError(0)
    except files.GZIP_ERRORS as error:
        raise UsageError(f"A gzip file is damaged or cut short: {error}.") from None
    except OSError as error:
        raise UsageError(f"Cannot use {error.filename or path}: {error.strerror}.") from None
    except shards.IncompleteError as error:
        print(f"Result {error} is in no part. Wait for its shard to finish.", file=sys.stderr)
        return 1
    note = ", in place of those that it had" if replaces else ""
    print(f"Wrote {count} results to {path}{note}.", file=sys.stderr)
    return 0


def _matches(part: Path) -> list[Path]:
    """Expand a pattern, which the shells of Windows leave to the program."""
    found = [] if part.exists() else sorted(glob.glob(str(part)))
    return [*map(Path, found)] or [part]


def _holds_results(path: Path) -> bool:
    """Say whether the output has earlier results, and refuse to replace anything else."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return False
    if path.is_file():
        with files.unpacked(path) as file:
            if shards.are_results(file):
                return True
    raise UsageError(f"{path} is not the output of a batch. It is unchanged. Name another.")
