"""This container is CSV or TSV as spreadsheets save them, ARFF, or lines of words."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from stribe_service.batch.input.headers import Header, first_lines
from stribe_service.batch.input.lines import content
from stribe_service.batch.input.source import Source
from stribe_service.batch.items import MAX_ITEM_LENGTH, Item, too_long
from stribe_service.batch.reading.columns import choose_columns
from stribe_service.batch.reading.table import MAX_COLUMNS, Table
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError

_FORMATS = {"\t": "tsv", " ": "lines"}
_LONGEST_QUOTE = 2 * MAX_ITEM_LENGTH


def read(
    lines: Callable[[], Iterable[str]], sample: list[str], header: Header, spec: BatchSpec
) -> Source:
    rows: list[list[str]] = []
    with suppress(InvalidRequestError):  # The sample may end inside a quote.
        start = sample[: header.lines_above] + first_lines(sample[header.lines_above :])
        rows.extend(row[:MAX_COLUMNS] for row, _ in _rows(start, header) if any(row))
    width = max(map(len, rows), default=1)
    table = Table(header.names or width, lambda n: ["".join(row[n : n + 1]) for row in rows])
    columns = choose_columns(table, spec)
    # Between spaces, a missing word would silently move the others into its column.
    counts = Counter(sum(map(bool, row)) for row in rows)
    words = next((n for n, count in counts.items() if 3 * count > 2 * len(rows)), 0)

    def items() -> Iterator[Item | None]:
        for cells, length in _rows(lines(), header):
            if len(table.names) == 1 and cells[1:]:  # A delimiter is then part of the position.
                cells = [header.delimiter.join(cells).strip(header.delimiter)]
            if length > MAX_ITEM_LENGTH + 1:
                yield too_long()
            elif header.delimiter == " " and 0 < sum(map(bool, cells)) < words:
                yield Item(InvalidRequestError("The line has fewer words than the others."))
            else:
                yield columns.item(cells, length) if any(cells) else None

    kind = "arff" if header.is_arff else _FORMATS.get(header.delimiter, "csv")
    return Source(items, {"format": kind, **columns.choices})


def _rows(text: Iterable[str], header: Header) -> Iterator[tuple[list[str], int]]:
    """Yield each row's cells, and the length of its text."""
    length = 0

    def measured() -> Iterator[str]:
        nonlocal length
        for line in islice(text, header.lines_above, None):
            if length > _LONGEST_QUOTE:
                raise csv.Error(f"a row goes on for over {_LONGEST_QUOTE} characters")
            length += len(line)
            is_cut = len(line) > MAX_ITEM_LENGTH + 1  # Its closing quote may be lost.
            starts_row = not header.names and length == len(line)
            is_comment = line[:1] == "%" if header.is_arff else starts_row and not content(line)
            yield "\n" if is_cut or is_comment else line

    rows = csv.reader(
        measured(),
        delimiter=header.delimiter,
        quotechar="'" if header.is_arff else '"',
        strict=True,
        skipinitialspace=True,
    )
    try:
        for row in rows:
            yield [cell.strip() for cell in row], length
            length = 0
    except csv.Error as error:
        raise InvalidRequestError(
            f"The table is unreadable at line {header.lines_above + rows.line_num}: {error}. "
            "Look for a quote that is not closed."
        ) from None
