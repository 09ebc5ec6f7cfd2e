"""Measure the share of a batch's processor time that cannot run on several cores at once.

All time outside the kernels is counted, once the first items have settled how the file is read.
Some of that frees the interpreter's lock too, so the share is an upper limit.
"""

import asyncio
import os
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from unittest import mock

from benchmarks.played_games import PLAYED
from stribe.connect4.search import kernel_loading, plain_games
from stribe.runtime.jit import Kernel
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import CsvWriter
from stribe_service.batch.runner import results
from stribe_service.batch.spec import BatchSpec
from stribe_service.games.backend import Backend
from stribe_service.games.connect4 import bulk
from stribe_service.settings import Settings

_ROUNDS = 5
_kernel_seconds: list[float] = []


def _timed(load: Callable[[], Kernel]) -> Callable[[], Kernel]:
    loaded = load()

    def kernel(*arguments: object) -> object:
        began, result = time.thread_time(), loaded(*arguments)
        _kernel_seconds.append(time.thread_time() - began)
        return result

    return lambda: kernel


async def _write(backend: Backend, job: BatchJob) -> None:
    with open(os.devnull, "wb") as output:  # noqa: ASYNC230
        async for chunk in results(backend, job):
            output.write(chunk.text)


def _share(precision: str, *, as_csv: bool) -> float:
    spec = BatchSpec.of([("precision", precision)])
    with closing(Backend(Settings(threads=2))) as backend, PLAYED.open("rb") as file:
        backend.prepare([*spec.adapter.loaders(spec.question), *bulk.LOADERS])
        _kernel_seconds.clear()
        job = BatchJob.of(file, spec)
        job = replace(job, csv=CsvWriter(job.spec, job.asked)) if as_csv else job
        began = time.process_time()
        sum(1 for _ in job.input.entries())  # The items are counted before a batch starts.
        asyncio.run(_write(backend, job))
        return 1 - sum(_kernel_seconds) / (time.process_time() - began)


def main() -> None:
    kernel_loading.kernels_for.cache_clear()
    with (
        mock.patch.object(kernel_loading, "load_schedule", _timed(kernel_loading.load_schedule)),
        mock.patch.object(plain_games, "load_replay", _timed(kernel_loading.load_replay)),
        mock.patch.object(bulk, "load_writer", _timed(bulk.load_writer)),
    ):
        for precision, kind in (
            ("score", "JSON Lines"),
            ("outcome", "JSON Lines"),
            ("score", "CSV"),
        ):
            shares = [_share(precision, as_csv=kind == "CSV") for _ in range(_ROUNDS)]
            print(
                f"batch of {precision}s as {kind}: {statistics.median(shares):.1%} under the lock"
            )


if __name__ == "__main__":
    main()
