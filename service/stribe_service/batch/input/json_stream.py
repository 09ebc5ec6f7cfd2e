"""This container has JSON that is not one item a line: an array, or objects that span lines."""

import re
from collections.abc import Iterable, Iterator

from stribe_service.batch.items import MAX_ITEM_LENGTH
from stribe_service.errors import InvalidRequestError

# An escaped quote starts no string, or a line of them would be scanned once for each.
_MARK = re.compile(r'(?<!\\)"(?:[^"\\\n]|\\.)*+(?:"|\\?\Z)|[\[\]{},]')


def spans_lines(start: str) -> bool:
    """Say whether a file with this start is for this reader, rather than JSON Lines."""
    first, _, rest = start.strip().partition("\n")
    if first.startswith("{"):
        return first.strip() == "{" or rest.lstrip().startswith('"')
    depth = sum((mark in "[{") - (mark in "]}") for mark in _MARK.findall(first) if mark != ",")
    return first.startswith("[") and (depth > 0 or not rest)


def split(blocks: Iterable[str]) -> Iterator[str]:
    """Split the items by brackets and strings alone, so that a fault in one affects no other.

    An item that is too long is cut, and an empty string ends each block.
    """
    depth, outer, count, piece = 0, None, 0, ""
    for between, mark in _marks(blocks):
        if mark is None:
            yield ""
            continue
        if outer is None:
            outer = int(mark == "[")
        if len(piece) <= MAX_ITEM_LENGTH:
            piece += between
        depth += (mark in ("[", "{")) - (mark in ("]", "}"))
        opens_array = outer and depth == 1 and mark == "["
        ends_item = depth == 0 or (depth == outer and mark == ",")
        if len(piece) <= MAX_ITEM_LENGTH and not opens_array and not (outer and ends_item):
            piece += mark
        if depth < 0:
            break
        if ends_item:
            if len(piece) > MAX_ITEM_LENGTH or piece.strip(", \t\n"):
                count += 1
                yield piece
            piece = ""
    if depth:
        raise InvalidRequestError(
            f"The JSON's brackets do not match after {count} items. It may have been cut short."
        )


def _marks(blocks: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """Yield each bracket, comma and string, with the text before it. None ends each block."""
    rest = ""
    for block in blocks:
        if len(rest) > 2 * MAX_ITEM_LENGTH:
            raise InvalidRequestError(f"A JSON value has over {MAX_ITEM_LENGTH} characters.")
        rest, done = rest + block, 0
        for match in _MARK.finditer(rest):
            if match.end() == len(rest) and match[0].startswith('"'):
                break  # The string may continue in the next block.
            yield rest[done : match.start()], match[0]
            done = match.end()
        rest = rest[done:]
        yield "", None
    yield rest, ""
