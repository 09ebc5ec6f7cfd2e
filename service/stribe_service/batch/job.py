"""A job is a whole batch: its input, what it asks, and how its results are written."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from stribe.budget import now
from stribe_service.batch.asked import asked_of
from stribe_service.batch.bursts import BURST_SECONDS, burst
from stribe_service.batch.input.detect import BatchInput, open_input
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.output.records import CsvWriter, json_line
from stribe_service.batch.spec import BatchSpec

_opener = ThreadPoolExecutor(1, "batch-input")
"""Unpacking and looking ahead cannot pause. With one thread, the loop waits least for the GIL."""


@dataclass(frozen=True)
class BatchJob:
    input: BatchInput
    total: int
    shard: range
    """The job answers the items with these indexes."""
    asked: str
    csv: CsvWriter | None = None
    """Without this, the results are JSON Lines."""

    @staticmethod
    async def of(file: IO[bytes] | Path, spec: BatchSpec, *, is_upload: bool = False) -> "BatchJob":
        """Count the file's items, so that an unreadable file is refused before any search."""
        opening = _opener.submit(open_input, file, spec, is_upload=is_upload)
        opened = await asyncio.wrap_future(opening)
        try:
            total = await _count(opened.items())
        except BaseException:
            opened.close()
            raise
        return BatchJob(opened, total, range(total), asked_of(opened))

    @property
    def spec(self) -> BatchSpec:
        return self.input.spec

    def items(self) -> Iterator[tuple[int, Item] | None]:
        """Yield the shard's items with their indexes, and None for each step that gives none."""
        number = 0
        for item in self.input.items():
            yield (number, item) if item and number in self.shard else None
            number += item is not None

    @property
    def header(self) -> bytes:
        return self.csv.header if self.csv else b""

    def written(self, result: ItemResult) -> bytes:
        if self.csv:
            return self.csv.row(result, self.total)
        return json_line(result, self.total, self.asked)


async def _count(items: Iterator[Item | None]) -> int:
    total = 0
    while True:
        async with burst():
            pause_at = now() + BURST_SECONDS
            for item in items:
                total += item is not None
                if now() > pause_at:
                    break
            else:
                return total
