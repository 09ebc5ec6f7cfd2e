"""This container has drawings of several lines, with empty lines between them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from stribe_service.batch.items import MAX_ITEM_LENGTH, Item, too_long
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError
from stribe_service.games.reader import GRIDS, Shape

_PARAGRAPHS_TRIED = 4
_LINES_TRIED = 12
_CAPTION = re.compile(r"\W*+[^\W\d]{2,20}[ :].*|\W*+0?\W*+1\W*+2\W*+3\W*+4.*")
"""A line that starts with a word, or that numbers the columns, is no item if it stands alone."""


def are_drawings(sample: Sequence[str], spec: BatchSpec) -> bool:
    """Say whether most of the first paragraphs are drawings. A comment may have one among lines."""
    texts = list(islice(filter(None, _paragraphs(sample)), _PARAGRAPHS_TRIED))
    found = [text for text in map(str.strip, texts) if _is_drawing(text, spec)]
    share = 1 if any(text.startswith("#") for text in found) else 0.5
    return len(found) >= share * len(texts) > 0


def refuse_rows_of_drawings(sample: Sequence[str], spec: BatchSpec) -> None:
    """Refuse lines that are the rows of drawings, since some would pass for whole positions."""
    lines = list(islice((x for x in sample if x.strip() and x[0] not in "#{"), _LINES_TRIED))
    is_drawing = spec.shape("".join(lines)) in (Shape.DRAWING, Shape.ODD_DRAWING)
    if is_drawing and not all(spec.shape(line) in GRIDS for line in lines):
        raise InvalidRequestError(
            "The lines seem to be the rows of grids. Put an empty line between grids, and give "
            "board if their size is unusual."
        )


def read(lines: Iterable[str]) -> Iterator[Item | None]:
    for text in _paragraphs(lines):
        item = too_long() if len(text) > MAX_ITEM_LENGTH else Item({"position": text})
        yield item if text else None


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Yield each paragraph but a caption, and an empty string for every other line."""
    text = ""
    for line in chain(lines, ["\n"]):
        if line.isspace():
            yield "" if _CAPTION.fullmatch(text.strip()) else text
            text = ""
        else:
            text += line if len(text) <= MAX_ITEM_LENGTH else ""
            yield ""


def _is_drawing(text: str, spec: BatchSpec) -> bool:
    in_container = text.startswith("{") or '"' in text.partition("[")[0]  # It is JSON or a table.
    is_block = "\n" in text or text.startswith("[")
    return is_block and not in_container and spec.shape(text) is Shape.DRAWING
