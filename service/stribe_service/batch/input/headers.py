"""The first lines of a text show whether it is a table, and what its delimiter and header are."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from stribe_service.batch.input.lines import content
from stribe_service.batch.items import MAX_ITEM_LENGTH, POSITION_NAMES
from stribe_service.batch.reading.table import MAX_COLUMNS
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, TooLargeError
from stribe_service.games.reader import GRIDS, LineReader, Shape

_DELIMITERS = "|\t;,"
_TITLE_LINES = 20
_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 1024
_WIDE = 16
"""A row with this many cells may have one for each cell of a grid."""

_NAME = re.compile(r"(?!.*[0-9]{3}).*[^\W\d_].*|#")
_ARFF_START = re.compile(r"\s*@relation\s", re.IGNORECASE)
_ARFF_NAME = re.compile(r"""\s*@attribute\s+('[^']*'|"[^"]*"|\S+)""", re.IGNORECASE)

_Shapes = Callable[[str], Shape | None]


class Header(NamedTuple):
    delimiter: str
    names: list[str] | None = None
    lines_above: int = 0
    """The rows start after this many lines."""
    is_arff: bool = False


def find_header(sample: list[str], spec: BatchSpec, position_of: LineReader) -> Header | None:
    """Return None if each line is one item, and otherwise the table's header, even a blank one."""

    @cache
    def line_shape(line: str) -> Shape | None:
        found = (text := content(line)) and position_of(text)
        return spec.shape(found) if isinstance(found, str) else None

    header = _of_arff(sample) or _by_name(sample, spec, line_shape)
    return header or _by_content(_with_quotes_closed(first_lines(sample)), spec, line_shape)


def first_lines(sample: list[str]) -> list[str]:
    """Return the lines that a table is judged by. They have a bounded number of distinct cells."""
    distinct: set[str] = set()
    for count, line in enumerate(sample[:_SAMPLE_ROWS], 1):
        distinct.update(re.split(f"[{_DELIMITERS}]", line))
        if len(distinct) > _SAMPLE_CELLS:
            return sample[: max(count, 2)]
    return sample[:_SAMPLE_ROWS]


def _of_arff(sample: list[str]) -> Header | None:
    if not _ARFF_START.match(next((x for x in sample if x.strip() and x[0] != "%"), "")):
        return None
    end = next((n for n, line in enumerate(sample, 1) if line.strip().lower() == "@data"), None)
    if not end:
        raise InvalidRequestError(f"The ARFF file has no @data in its first {len(sample)} lines.")
    names = [match[1].strip("'\"") for match in map(_ARFF_NAME.match, sample[:end]) if match]
    return Header(",", names, end, is_arff=True)


def _by_name(sample: list[str], spec: BatchSpec, line_shape: _Shapes) -> Header | None:
    """Find a header by the name of its column of positions."""
    given = spec.options.position_column or (spec.options.cell_columns or "").partition(":")[0]
    wanted = {given.strip().lower()} if given and not given.isdigit() else set(POSITION_NAMES)
    for number, line in enumerate(sample[:_TITLE_LINES], 1):
        if line.lstrip().startswith("{"):
            break
        for delimiter in sorted(_DELIMITERS, key=line.count)[::-1]:
            names = _cells(line.lstrip("#"), delimiter)
            if wanted.intersection(map(str.lower, names)):
                if any(names[MAX_COLUMNS:]) or len(line) > MAX_ITEM_LENGTH + 1:
                    raise TooLargeError(
                        f"The table's header is over the limit of {MAX_COLUMNS} columns "
                        f"or {MAX_ITEM_LENGTH} characters."
                    )
                return Header(delimiter, names[:MAX_COLUMNS], number)
        words, below = line.split(), "".join(sample[number : number + 1]).split()
        if len(words) == len(below) > 1 and words[0].lower() in wanted and below[0][2:]:
            return Header(" ", words, number)
        if line_shape(line):
            break
    return None


def _by_content(lines: list[str], spec: BatchSpec, line_shape: _Shapes) -> Header | None:
    filled, options, shape = list(filter(content, lines)), spec.options, cache(spec.shape)
    if any(line.lstrip().startswith("{") for line in filled) or not filled:
        return None
    is_asked = bool(options.position_column or options.cell_columns or options.played_column)
    split = {d: [row for line in filled if (row := _row(line, d))] for d in f"{_DELIMITERS} "}
    number = re.fullmatch("[0-9]{1,4}", options.position_column or "")
    cells = slice(int(number[0]) - 1, int(number[0])) if number else slice(None)
    # Unless the caller names a column, words are split only to find a grid.
    scores = {
        d: sum(_score(row[cells], shape, d != " " or is_asked) for row in rows)
        for d, rows in split.items()
    }
    delimiter = max(split, key=lambda d: (scores[d], bool(split[d])))
    if not (rows := split[delimiter]) or (delimiter == " " and not (scores[" "] or is_asked)):
        name, below = content(filled[0]), content("".join(filled[1:2]))
        if name.isidentifier() and not shape(name) and below[_WIDE:] and line_shape(below) in GRIDS:
            return Header(",", [name], lines.index(filled[0]) + 1)
        return Header(" ") if options.position_column else None
    are_items = not is_asked and 2 * sum(map(bool, map(line_shape, filled))) >= len(filled)
    above = lines[: next(n for n, line in enumerate(lines, 1) if _row(line, delimiter))]
    header = Header(delimiter, rows[0], "".join(above).count("\n"))
    if rows[1:] and len(set(names := list(filter(None, rows[0])))) == len(names):
        if len(names) >= _WIDE and _has_few_symbols(rows[1]):
            return header
        if all(_is_name(name, shape) for name in names) and not any(map(line_shape, above)):
            numbers_moves = len({name.rstrip("0123456789") for name in names}) == 1
            return None if are_items and (numbers_moves or len({*map(len, rows)}) > 1) else header
    is_table = is_asked or (scores[delimiter] and 2 * len(rows) > len(filled) and not are_items)
    return Header(delimiter) if is_table else None


def _score(row: list[str], shape: _Shapes, counts_moves: bool) -> int:
    """Say how well a delimiter isolates a position: a grid is best, then its cells, then moves."""
    if (has_grid := any(shape(cell) in GRIDS for cell in row)) or _has_few_symbols(row):
        return MAX_ITEM_LENGTH + has_grid
    return counts_moves * max((len(cell) for cell in row if shape(cell)), default=0)


def _has_few_symbols(row: list[str]) -> bool:
    most = sum(count for _, count in Counter(row).most_common(3))
    return len(row) >= _WIDE and most > 0.75 * len(row)


def _is_name(cell: str, shape: _Shapes) -> bool:
    return len(cell) < 100 and bool(_NAME.fullmatch(cell)) and not shape(cell)


def _with_quotes_closed(sample: list[str]) -> list[str]:
    """Join the lines of each row that has a line break inside quotes."""
    rows: list[str] = []
    is_open = False
    for line in sample:
        rows.append(rows.pop() + line if is_open else line)
        is_open ^= line.count('"') % 2 == 1
    return rows if len(rows) > is_open and len(rows[-1]) <= MAX_ITEM_LENGTH else sample


def _row(line: str, delimiter: str) -> list[str]:
    """Return a line's cells, or none if it is no row: fewer than two are filled, or too many."""
    cells = _cells(line, delimiter) if content(line) else []
    is_row = sum(map(bool, cells)) > 1 and not any(cells[MAX_COLUMNS:])
    return cells[:MAX_COLUMNS] if is_row else []


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # A stray quote has joined several lines.
        return []
    return [cell.strip() for cell in row]
