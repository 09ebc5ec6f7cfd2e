"""A job is a whole batch: its input, what it asks, and how its results are written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import msgspec
from msgspec import UNSET

from stribe.budget import checkpoint
from stribe_service.batch.asked import asked_of
from stribe_service.batch.input.detect import BatchInput, open_input
from stribe_service.batch.items import ItemResult, NumberedItem, PlainItems
from stribe_service.batch.output.records import CsvWriter, json_line, json_lines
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
            for entry in opened.entries():
                checkpoint()
                total += len(entry) if isinstance(entry, list) else entry is not None
        except BaseException:
            opened.close()
            raise
        return BatchJob(opened, total, range(total), asked_of(opened))

    @property
    def spec(self) -> BatchSpec:
        return self.input.spec

    def items(self) -> Iterator[NumberedItem | None]:
        """Yield the shard's items with their indexes, and None for each step that gives none."""
        number = 0
        for item in self.input.items():
            yield (number, item) if item and number in self.shard else None
            number += item is not None

    def plain_items(self) -> Iterator[PlainItems | NumberedItem | None]:
        """Yield what `items` does, but the plain items in the form that bulk searches take."""
        number, shard = 0, self.shard
        for entry in self.input.entries():
            if isinstance(entry, list):
                skipped = len(range(shard.start, number, shard.step))
                numbers = shard[skipped : len(range(shard.start, number + len(entry), shard.step))]
                positions = entry[numbers.start - number :: shard.step][: len(numbers)]
                size = sum(map(len, positions))
                yield PlainItems([*numbers], positions, {}, size) if numbers else None
                number += len(entry)
                continue
            if not (entry and number in shard):
                yield None
            elif entry.is_plain:
                labelled = {number: entry} if entry.id is not UNSET or entry.extra else {}
                yield PlainItems([number], [str(entry.position)], labelled, entry.size)
            else:
                yield number, entry
            number += entry is not None

    @property
    def header(self) -> bytes:
        return self.csv.header if self.csv else b""

    def written(self, result: ItemResult) -> bytes:
        if self.csv:
            return self.csv.row(result, self.total)
        return json_line(result, self.total, self.asked)

    def written_from_json(self, items: PlainItems, places: range, answers: list[bytes]) -> bytes:
        """Write the results of the items in these places, whose answers are JSON already."""
        if not self.csv:
            numbers = items.numbers[places.start : places.stop]
            return json_lines(numbers, items.labelled, answers, self.total, self.asked)
        decoded = map(msgspec.json.Decoder(self.spec.endpoint.answer).decode, answers)
        pairs = zip(map(items.at, places), decoded, strict=True)
        results = (ItemResult(n, item.id, answer, item.extra) for (n, item), answer in pairs)
        return b"".join(map(self.written, results))
