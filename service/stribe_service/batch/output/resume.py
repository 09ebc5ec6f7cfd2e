"""An interrupted batch resumes after the results that its output file already holds."""

from dataclasses import replace
from typing import IO

from stribe.connect4.search.solver_state import SolverState
from stribe_service.batch.asked import difference
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import split_records, stored_fields
from stribe_service.batch.output.version_1 import Version1Check


class OutputMismatchError(ValueError):
    """The file holds something other than the start of this batch's output."""


def with_stored_header(job: BatchJob, output: IO[bytes]) -> BatchJob:
    """A CSV file of version 1 keeps its columns to the end."""
    output.seek(0)
    if job.csv and output.read(len((old := job.csv.as_version_1()).header)) == old.header:
        return replace(job, csv=old)
    return job


def resume_offset(output: IO[bytes], job: BatchJob, state: SolverState) -> tuple[int, int]:
    """Check that the stored results are this batch's, and return their number and size in bytes.

    Only a record that an interruption cut short may follow them.
    """
    output.seek(0)
    if not job.header.startswith((start := output.read(len(job.header))).rstrip(b"\r")):
        raise OutputMismatchError("it has other columns, so it comes from other options")
    count, size, old = 0, len(start) if start == job.header else 0, Version1Check(job, state)
    for record, is_whole in split_records(output, as_csv=bool(job.csv)):
        number = job.shard[count] if count < len(job.shard) else -1
        opening = (b"%d," if job.csv else b'{"index":%d,') % number
        if number < 0 or not opening.startswith(record[: len(opening)]):
            raise OutputMismatchError(
                f"its line {count + 1} is not a result of this batch or shard"
            )
        if not is_whole:
            break
        asked = stored_fields(record, job.csv).get("asked")
        if asked and asked != job.asked:
            differs = difference(str(asked), job.asked)
            raise OutputMismatchError(f"it was asked with other options or input, namely {differs}")
        if not asked and not old.agrees(number, record):
            raise OutputMismatchError(f"its result {number} comes from another input or options")
        count, size = count + 1, size + len(record)
    if old.lacks_lines:
        raise OutputMismatchError("it has no lines of play, so it seems written without --line")
    return count, size
