"""An output file is resumed if it exists, and nothing else is ever overwritten."""

import gzip
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from stribe.connect4.search.solver_state import SolverState
from stribe_service.batch.input.compression import GZIP_MARK
from stribe_service.batch.input.parquet import MARK as PARQUET_MARK
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output import parquet
from stribe_service.batch.output.formats import OutputFormat
from stribe_service.batch.output.resume import (
    OutputMismatchError,
    resume_offset,
    with_stored_header,
)

GZIP_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)

_GZIP_LEVEL = 6


@contextmanager
def resumed(
    path: Path, output_format: OutputFormat, job: BatchJob, state: SolverState
) -> Iterator[tuple[IO[bytes], int, BatchJob]]:
    """Open a plain file for the next result. Give its count of results, and the job that suits it.

    For a packed format that file is `NAME.part`, which is packed if the block ends well.
    """
    from filelock import lock_descriptor  # The other commands start sooner without it.

    plain = path.with_name(f"{path.name}.part") if output_format.is_packed else path
    is_rerun = output_format.is_packed and path.exists()
    is_finished = is_rerun and _is_finished(path, job, state) and output_format.is_gzip
    with open(plain, "a+b", opener=_opener_like(path)) as output:
        if not lock_descriptor(output.fileno(), blocking=False):
            raise BlockingIOError
        if is_rerun and not output.tell():
            with unpacked(path) as stored:
                shutil.copyfileobj(stored, output)
        try:
            done, size = resume_offset(output, job := with_stored_header(job, output), state)
        except OutputMismatchError as error:
            raise OutputMismatchError(plain, error) from None
        if size < os.fstat(output.fileno()).st_size:
            output.truncate(size)
        output.write(b"" if size else job.header)
        yield output, done, job
        if output_format.is_packed and not is_finished:
            output.seek(0)
            with replacing(path, is_gzip=output_format.is_gzip) as target:
                if output_format.is_gzip:
                    shutil.copyfileobj(output, target)
                else:
                    parquet.write(output, target, job)
    if output_format.is_packed:
        plain.unlink(missing_ok=True)  # Windows deletes only a file that is closed.


@contextmanager
def replacing(path: Path, *, is_gzip: bool = False) -> Iterator[IO[bytes]]:
    """Give a file that replaces the path's once it is whole. Its mode and any link to it stay."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.draft")
    try:
        with open(draft, "wb", opener=_opener_like(path)) as file:
            if is_gzip:
                with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                    yield cast("IO[bytes]", packed)
            else:
                yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _opener_like(path: Path) -> Callable[[str, int], int]:
    """A new file that holds a copy of private results must be private from the start."""
    mode = path.stat().st_mode & 0o666 | 0o600 if path.exists() else 0o666
    return lambda name, flags: os.open(name, flags, mode)


def unpacked(path: Path) -> IO[bytes]:
    """Open stored results, whether or not they are compressed."""
    return cast("IO[bytes]", gzip.open(path) if starts_with(path, GZIP_MARK) else path.open("rb"))


def starts_with(path: Path, mark: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(mark)) == mark


def _is_finished(path: Path, job: BatchJob, state: SolverState) -> bool:
    """Check the results under a packed name, and say whether they are all there and compressed."""
    try:
        if starts_with(path, PARQUET_MARK):
            raise OutputMismatchError("it is a finished Parquet file")
        with unpacked(path) as stored:
            done, size = resume_offset(stored, with_stored_header(job, stored), state)
    except (OutputMismatchError, *GZIP_ERRORS) as error:
        raise OutputMismatchError(path, error) from None
    return done == len(job.shard) and size >= len(job.header) and starts_with(path, GZIP_MARK)
