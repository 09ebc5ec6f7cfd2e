"""A table may have a column for each cell of the grid. Its header or the rules show which."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from stribe_service.batch.items import Item
from stribe_service.batch.reading import fit
from stribe_service.batch.reading.rows import symbol_of
from stribe_service.batch.reading.table import Table
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError
from stribe_service.games.reader import GRIDS

_ROWS_TRIED = 30
_MAX_LABELS = 4
"""This many columns beside a grid may have its symbols, as those of the winner or the mover do."""
_NUMBERING = re.compile(r"^[a-z](?=[0-9]+$)|[0-9]+")
"""Names such as `cell_7`, `r1c4` and `d1` are alike without these parts."""


def find_cell_columns(table: Table, spec: BatchSpec) -> Sequence[int] | None:
    sizes = spec.adapter.reader.cell_counts(spec.question)
    columns = [list(map(symbol_of, table.cells(n))) for n in range(len(table.names))]
    height = max(map(len, columns))
    rows = [
        [c[n] if c else "" for c in columns] for n in range(0, height, height // _ROWS_TRIED + 1)
    ]
    families = _runs([_NUMBERING.sub("#", key) for key in table.keys if table.has_header])
    named = [family for family in families if len(family) in sizes]
    windows = named or [
        range(first, first + size)
        for run in _runs_of_cells(rows)
        for size in sizes
        if len(run) <= size + _MAX_LABELS
        for first in range(run.start, run.stop - size + 1)
    ]
    ranked = []
    for window in windows[: 3 * _MAX_LABELS]:
        ordered = in_order_of_names(window, table)
        grids = [[row[n] for n in ordered] for row in rows]
        if 2 * sum(spec.shape(grid) in GRIDS for grid in grids) >= len(grids):
            trials = fit.trials([Item({"position": grid}) for grid in grids], spec)
            if len(named) == 1 or not all(trial.fails or not trial.positions for trial in trials):
                ranked.append((min(len(trial.faults) for trial in trials), list(ordered)))
    ranked.sort()
    if ranked[1:] and ranked[1][0] <= 2 * ranked[0][0]:
        raise InvalidRequestError(
            "It is unclear which columns of the table are the grid's cells. Name the first and "
            "the last with cell_columns, by their names or numbers."
        )
    return ranked[0][1] if ranked else None


def in_order_of_names(columns: range, table: Table) -> Sequence[int]:
    """Undo a sorting that has put `cell_10` before `cell_2`, or that has reversed the columns."""
    parts = {n: re.split("([0-9]{1,9})", table.names[n]) for n in columns}
    keys = {n: [int(x) if k % 2 else x for k, x in enumerate(each)] for n, each in parts.items()}
    if any(len(key) == 1 for key in keys.values()):
        return columns
    ordered = sorted(columns, key=keys.__getitem__)
    has_one_number = len({(key[0], *key[2:]) for key in keys.values()}) == 1
    return ordered if has_one_number or ordered == list(reversed(columns)) else columns


def _runs(keys: Sequence[object]) -> Iterator[range]:
    """Yield the ranges of neighbouring columns that have the same key, if it is not false."""
    start = 0
    for key, group in groupby(keys):
        run = range(start, start := start + len(list(group)))
        if key:
            yield run


def _runs_of_cells(rows: Sequence[Sequence[str]]) -> Iterator[range]:
    main = dict(Counter(symbol for row in rows for symbol in row).most_common(3))
    runs = _runs([2 * sum(x in main for x in each) > len(rows) for each in zip(*rows, strict=True)])
    return (run for run in runs if any(len({*row[run.start : run.stop]}) > 1 for row in rows))
