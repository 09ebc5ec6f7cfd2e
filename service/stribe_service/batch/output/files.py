"""An output file is resumed if it exists, and nothing else is ever overwritten."""

import fcntl
import gzip
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from stribe.connect4.search.solver_state import SolverState
from stribe_service.batch.input.compression import GZIP_MARK
from stribe_service.batch.input.parquet import MARK as PARQUET_MARK
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output import parquet
from stribe_service.batch.output.formats import OutputFormat
from stribe_service.batch.output.resume import OutputMismatchError, resume_offset

GZIP_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)

_GZIP_LEVEL = 6


@contextmanager
def resumed(
    path: Path, output_format: OutputFormat, job: BatchJob, state: SolverState
) -> Iterator[tuple[IO[bytes], int]]:
    """Open a plain file for the next result, and say how many results it already has.

    For a packed format that file is `NAME.part`, which is packed if the block ends well.
    """
    plain = path.with_name(f"{path.name}.part") if output_format.is_packed else path
    if is_rerun := output_format.is_packed and path.exists():
        _check_packed(path, job, state)
    with plain.open("a+b") as output:
        fcntl.flock(output, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if is_rerun and not output.tell():
            with unpacked(path) as stored:
                shutil.copyfileobj(stored, output)
        try:
            done, size = resume_offset(output, job, state)
        except OutputMismatchError as error:
            raise OutputMismatchError(plain, error) from None
        if size < os.fstat(output.fileno()).st_size:
            output.truncate(size)
        output.write(b"" if size else job.header)
        yield output, done
        if output_format.is_packed:
            output.seek(0)
            with replacing(path, is_gzip=output_format.is_gzip) as target:
                if output_format.is_gzip:
                    shutil.copyfileobj(output, target)
                else:
                    parquet.write(output, target, job)
            plain.unlink()


@contextmanager
def replacing(path: Path, *, is_gzip: bool = False) -> Iterator[IO[bytes]]:
    """Give a file that takes the path's place once it is whole."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            if is_gzip:
                with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                    yield cast("IO[bytes]", packed)
            else:
                yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unpacked(path: Path) -> IO[bytes]:
    """Open stored results, whether or not they are compressed."""
    return cast("IO[bytes]", gzip.open(path) if starts_with(path, GZIP_MARK) else path.open("rb"))


def starts_with(path: Path, mark: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(mark)) == mark


def _check_packed(path: Path, job: BatchJob, state: SolverState) -> None:
    try:
        if starts_with(path, PARQUET_MARK):
            raise OutputMismatchError("it is a finished Parquet file")
        with unpacked(path) as stored:
            resume_offset(stored, job, state)
    except (OutputMismatchError, *GZIP_ERRORS) as error:
        raise OutputMismatchError(path, error) from None
