"""A user's file is decoded here, in blocks that are small enough to handle in one step."""

import codecs
import io
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO

import webencodings

from stribe.budget import checkpoint
from stribe_service.batch.items import MAX_ITEM_LENGTH
from stribe_service.errors import InvalidRequestError

BLOCK_BYTES = 2**13

_ADVICE = "Save it as UTF-8, or name its `encoding`, which for Excel is usually windows-1252."


def text_blocks(file: IO[bytes], encoding: str = "utf-8") -> Iterator[str]:
    """Yield the text with every line end as a newline. A byte-order mark overrides `encoding`."""
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)  # This refuses codecs that are not for text.
    except (LookupError, ValueError):
        raise InvalidRequestError(f"The encoding {encoding[:40]!r} is unknown.") from None
    named = webencodings.Encoding(encoding, codecs.lookup(encoding))
    decoder = webencodings.IncrementalDecoder(named, errors="strict")
    lines = io.IncrementalNewlineDecoder(decoder, translate=True)
    file.seek(0)
    try:
        for data in iter(partial(file.read, BLOCK_BYTES), b""):
            checkpoint()
            if "\0" in (block := lines.decode(data)):
                raise UnicodeError
            yield block
        yield lines.decode(b"", final=True)
    except UnicodeError:
        raise InvalidRequestError(
            f"Within its first {file.tell()} bytes, the input is not text in "
            f"{decoder.encoding.name}. {_ADVICE}"
        ) from None


def split_lines(blocks: Iterable[str]) -> Iterator[str]:
    """Yield the lines. One that is too long is cut, and each further block of it gives ""."""
    line, skipping = "", False
    for block in blocks:
        *ends, rest = block.split("\n")
        for end in ends:
            if not skipping:
                yield f"{line}{end}\n"
            line, skipping = "", False
        if skipping:
            yield ""
        elif len(line := line + rest) > MAX_ITEM_LENGTH + 1:
            yield line
            line, skipping = "", True
    if line:
        yield line
