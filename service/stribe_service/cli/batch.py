"""`stribe batch` answers a file as the batch route does, without a server."""

import argparse
import asyncio
import io
import os
import shlex
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import aclosing, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from stribe_service.batch.job import BatchJob
from stribe_service.batch.output import files
from stribe_service.batch.output.formats import KINDS, OutputFormat
from stribe_service.batch.output.records import CsvWriter
from stribe_service.batch.output.resume import OutputMismatchError
from stribe_service.batch.output.summary import SUMMARISED, BatchSummary, group_columns, is_summary
from stribe_service.batch.runner import results
from stribe_service.batch.spec import BatchSpec
from stribe_service.cli.options import (
    Commands,
    UsageError,
    add_command,
    add_settings,
    add_shard,
    local_backend,
    progress_bar,
)
from stribe_service.cli.parameters import add_game_parameters, parameters_of
from stribe_service.games.backend import Backend

_LONGEST_SUMMARY = 2**28


def register(commands: Commands) -> None:
    parser = add_command(commands, "batch", "Answer every position in a file.")
    parser.add_argument(
        "file",
        help="Read lines, a table, JSON, a .npy array or a replay, with or without gzip, or a "
        "folder of Parquet files. - is standard input.",
    )
    add_game_parameters(parser, for_batch=True)
    parser.add_argument(
        "--output",
        type=Path,
        help="Write this file, or resume it. A name that ends in .gz is compressed.",
    )
    parser.add_argument(
        "--format",
        choices=KINDS,
        help="The default is the format that the output's name ends in, or else jsonl.",
    )
    parser.add_argument(
        "--no-spreadsheet-guard",
        action="store_true",
        help="Write CSV for programs, with no apostrophes before text and no byte-order mark.",
    )
    parser.add_argument(
        "--summary", type=Path, metavar="FILE", help="Write the totals of grade or review as JSON."
    )
    parser.add_argument(
        "--group-by",
        metavar="COLUMN",
        help="Give the summary's totals for each value of this column or key, which is then kept. "
        "With red,yellow or other columns of names, each player gets their moves of both colours.",
    )
    add_shard(parser)
    add_settings(parser, "threads", "table_mb", "cache_mb", "books")
    parser.set_defaults(run=_batch)


def _batch(options: argparse.Namespace) -> int:
    if group_by := group_columns(options.group_by):
        options.keep = ",".join([options.keep or "", *group_by])
    spec = BatchSpec.of(parameters_of(options))
    output_format = OutputFormat.of(options.output, options.format)
    _check_summary(options, spec)
    with _input(options.file) as file:
        job = BatchJob.of(file, spec)
        print(f"Reading the input with {_described(job)}.", file=sys.stderr)
        job = replace(job, shard=job.shard[options.shard.number :: options.shard.total])
        if output_format.kind == "csv":
            guard = not options.no_spreadsheet_guard
            job = replace(job, csv=CsvWriter(job.spec, job.asked, guard=guard))
        with (
            closing(job.input),
            local_backend(options) as backend,
            _output(options.output, output_format, job, backend) as (output, done, job),
        ):
            summary = BatchSummary(job, group_by) if options.summary else None
            if summary and done:
                output.seek(len(job.header))
                summary.add(output)
            errors = asyncio.run(_answer(backend, job, output, done, summary))
            if summary:
                with files.replacing(options.summary) as target:
                    target.write(summary.encoded())
    resumed = f", after {done} that were done before" if done else ""
    count = len(job.shard) - done
    print(f"Answered {count} items{resumed}; {errors} with an error.", file=sys.stderr)
    return 0


def _check_summary(options: argparse.Namespace, spec: BatchSpec) -> None:
    """Refuse before any work a summary that could not be written after it."""
    path: Path | None = options.summary
    if not path:
        if options.group_by:
            raise UsageError("--group-by needs --summary.")
    elif spec.what not in SUMMARISED:
        raise UsageError("--summary needs --what grade or --what review.")
    elif len(group_columns(options.group_by)) > 2:
        raise UsageError("--group-by takes one column, or the two that name red and yellow.")
    elif options.output and path.resolve() == options.output.resolve():
        raise UsageError("--summary and --output must be different files.")
    elif not os.access(path.parent, os.W_OK):
        raise UsageError(f"Cannot write {path}: its folder is missing or read-only.")
    elif path.exists() and not _may_replace(path):
        raise UsageError(f"{path} is not a summary. It is unchanged. Delete it, or name another.")


def _may_replace(summary: Path) -> bool:
    size = summary.stat().st_size
    is_small_file = summary.is_file() and size <= _LONGEST_SUMMARY
    return is_small_file and (not size or is_summary(summary.read_bytes()))


def _described(job: BatchJob) -> str:
    return ", ".join(
        f"{name}={shlex.quote(value) if value.isprintable() else ascii(value)}"
        for name, value in job.input.choices.items()
    )


async def _answer(
    backend: Backend, job: BatchJob, output: IO[bytes], done: int, summary: BatchSummary | None
) -> int:
    """Write the results that are still missing, and return how many of them are errors."""
    errors, rest = 0, replace(job, shard=job.shard[done:])
    with progress_bar("Answering", done, len(job.shard), hidden=output.isatty()) as advance:
        async with aclosing(results(backend, rest, prepare=backend.prepare)) as chunks:
            async for chunk in chunks:
                output.write(chunk.text)
                output.flush()
                if summary:
                    summary.add(io.BytesIO(chunk.text))
                errors += chunk.errors
                advance(chunk.results)
    return errors


class _InputFile(io.FileIO):
    """The input is read more than once, so a change to it would give answers about other items."""

    def __init__(self, file: str | int) -> None:
        super().__init__(file, closefd=isinstance(file, str))
        self._opened = self._state()

    def seekable(self) -> bool:
        """Windows would say that a pipe can seek."""
        return stat.S_ISREG(os.fstat(self.fileno()).st_mode)

    def readinto(self, buffer: Any) -> int | None:
        count = super().readinto(buffer)
        if self.seekable() and self._state() != self._opened:
            raise UsageError("The input changed while it was being read. Run the batch again.")
        return count

    def _state(self) -> tuple[int, int]:
        status = os.fstat(self.fileno())
        return status.st_size, status.st_mtime_ns


@contextmanager
def _input(name: str) -> Iterator[IO[bytes] | Path]:
    """Open the input, unless it is a folder. A pipe is copied first."""
    if name != "-" and os.path.isdir(name):
        yield Path(name)
        return
    try:
        source = io.BufferedReader(_InputFile(sys.stdin.fileno() if name == "-" else name))
    except OSError as error:
        raise UsageError(f"Cannot read {name}: {error.strerror}.") from None
    with source, tempfile.SpooledTemporaryFile(2**20) as copy:
        if not source.seekable():
            shutil.copyfileobj(source, copy)
        yield source if source.seekable() else copy


@contextmanager
def _output(
    path: Path | None, output_format: OutputFormat, job: BatchJob, backend: Backend
) -> Iterator[tuple[IO[bytes], int, BatchJob]]:
    """Open the output for the next result. Give its count of results, and the job that suits it."""
    if path is None:
        sys.stdout.buffer.write(job.header)
        yield sys.stdout.buffer, 0, job
        return
    try:
        with files.resumed(path, output_format, job, backend.state) as opened:
            yield opened
    except OutputMismatchError as error:
        name, cause = error.args
        raise UsageError(
            f"Cannot resume {name}: {cause}. It is unchanged. Delete it, or name another."
        ) from None
    except BlockingIOError:
        raise UsageError(f"Another stribe is writing {path}.") from None
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror or 'it is not a file'}.") from None
