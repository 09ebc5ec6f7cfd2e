"""A file of plain text is a replay, drawings, JSON, a table or lines. Its start shows which."""

import codecs
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from stribe_service.batch.input import delimited, headers, json_stream, lines, paragraphs, text
from stribe_service.batch.input.source import SAMPLE_ITEMS, Source
from stribe_service.batch.items import MAX_ITEM_LENGTH
from stribe_service.batch.reading.records import RecordReader
from stribe_service.batch.spec import BatchSpec

_SAMPLE_LENGTH = 2 * MAX_ITEM_LENGTH


def read(file: IO[bytes], spec: BatchSpec) -> Source:
    encoding = spec.options.encoding
    source = _source(partial(text.text_blocks, file, encoding or "utf-8"), spec)
    if encoding:
        source.choices["encoding"] = codecs.lookup(encoding).name
    return source


def _source(blocks: Callable[[], Iterator[str]], spec: BatchSpec) -> Source:
    def every_line() -> Iterator[str]:
        return text.split_lines(blocks())

    start, reader = "".join(_sample(blocks())), spec.adapter.reader
    if game := reader.replay(start, blocks()):
        return Source(lambda: iter([RecordReader(spec).of_replay(game)]), {"format": "replay"})
    sample = _sample(every_line())
    if not spec.options.position_column and paragraphs.are_drawings(sample, spec):
        return Source(lambda: paragraphs.read(every_line()), {"format": "grids"})
    if json_stream.spans_lines(start):
        records = RecordReader(spec, _sample(json_stream.split(blocks())))
        choices = {"format": "json", **records.choices}
        return Source(lambda: map(records.of_json, json_stream.split(blocks())), choices)
    texts = list(filter(None, map(lines.content, sample)))
    position_of = reader.line_reader([each for each in texts if each[0] != "{"], spec.question)
    if header := headers.find_header(sample, spec, position_of):
        return delimited.read(every_line, sample, header, spec)
    paragraphs.refuse_rows_of_drawings(sample, spec)
    records = RecordReader(spec, objects := [each for each in texts if each[0] == "{"])
    choices = {"format": "jsonl" if objects else "lines", **records.choices}
    return Source(lambda: lines.read(every_line(), position_of, records), choices)


def _sample(pieces: Iterator[str]) -> list[str]:
    taken, length = [], 0
    for piece in pieces:
        taken.append(piece)
        length += len(piece) or text.BLOCK_BYTES  # An empty piece stands for a skipped block.
        if length >= _SAMPLE_LENGTH or len(taken) == SAMPLE_ITEMS:
            break
    return taken
