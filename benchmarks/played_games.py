"""Measure batches, HTTP and arrays on positions from played games, beside another stribe."""

import asyncio
import json
import subprocess
import time
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.client import ask_all
from benchmarks.compare import OTHER, OURS, medians, programs
from stribe import Position, Solver
from stribe.connect4.search.rows import Precision
from tests.support.server import AMPLE_MS, clean_environment, running

PLAYED = Path(__file__).with_name("played.txt")
"""These 4,000 positions of 7x6 come from games between the hint's levels 4 to 9."""

_ROUNDS = 5


def _batch_rate(program: str, threads: int, *flags: str) -> float:
    """Return items a second. The clock starts at the first line, to leave out the start-up."""
    command = [program, "batch", str(PLAYED), f"--threads={threads}", *flags]
    environment, lines, times = clean_environment(), [], []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as batch:
        assert batch.stdout
        for line in batch.stdout:
            lines.append(line)
            times.append(time.perf_counter())
    assert all(json.loads(line)["search"]["complete"] for line in lines)
    return len(lines) / (times[-1] - times[0])


def _http_rate(program: str) -> float:
    positions = PLAYED.read_text().split()
    with running(command=(program, "serve", "--port", "0")) as server:
        began = time.perf_counter()
        replies = asyncio.run(
            ask_all(server.url, "/v1/analysis", positions, time_limit_ms=AMPLE_MS)
        )
        seconds = time.perf_counter() - began
    assert all(b'"complete":true' in reply.body for reply in replies)
    return len(positions) / seconds


def _array_rate(precision: Precision) -> float:
    grids = np.array([Position.parse(line).to_array() for line in PLAYED.read_text().split()])
    solver = Solver(threads=2)
    solver.prepare("7x6")
    began = time.perf_counter()
    assert not solver.analyse_many(grids, precision=precision).errors
    return len(grids) / (time.perf_counter() - began)


def main() -> None:
    stribes, measures = programs(), {}
    for name, program in stribes.items():
        measures["batch, two threads", name] = partial(_batch_rate, program, 2)
        measures["batch, one thread", name] = partial(_batch_rate, program, 1)
        measures["batch of outcomes", name] = partial(
            _batch_rate, program, 2, "--precision=outcome"
        )
        measures["HTTP, eight connections", name] = partial(_http_rate, program)
    measures["array", OURS] = partial(_array_rate, "score")
    measures["array of outcomes", OURS] = partial(_array_rate, "outcome")
    rates = medians(measures, _ROUNDS)
    for (work, name), rate in rates.items():
        other = rates.get((work, OTHER)) if name == OURS else None
        gain = f", {rate / other:.2f} times the other's" if other else ""
        print(f"played games, {work}, {name}: {rate:.0f}/s{gain}")
    for name in stribes:
        scaling = rates["batch, two threads", name] / rates["batch, one thread", name]
        print(f"played games, {name}: a batch's second thread gains {scaling:.2f}")


if __name__ == "__main__":
    main()
