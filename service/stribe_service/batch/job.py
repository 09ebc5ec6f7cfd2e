"""A job is a whole batch: its input, what it asks, and how its results are written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from stribe.budget import checkpoint
from stribe_service.batch.asked import asked_of
from stribe_service.batch.input.detect import BatchInput, open_input
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.output.records import CsvWriter, json_line
from stribe_service.batch.spec import BatchSpec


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
    def of(file: IO[bytes] | Path, spec: BatchSpec, *, is_upload: bool = False) -> "BatchJob":
        """Count the file's items, so that an unreadable file is refused before any search."""
        opened, total = open_input(file, spec, is_upload=is_upload), 0
        try:
            for item in opened.items():
                checkpoint()
                total += item is not None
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
