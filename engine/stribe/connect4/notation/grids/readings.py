"""A grid's cells have the usual reading, unless the caller names other symbols or another order.

Other readings are tried only to say, in a refusal, which options would make the grid legal.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from itertools import chain, product
from typing import Any, TypeVar, get_args

from stribe.connect4.board import Board
from stribe.connect4.notation import stated
from stribe.connect4.notation.grids.symbols import legend_of, other_symbols
from stribe.connect4.notation.parsed import (
    ParsedCells,
    ParsedGrid,
    check_rectangle,
    is_expected_size,
    split_flat,
)
from stribe.connect4.notation.spec import CellOrder, PositionSpec
from stribe.errors import InvalidPositionError, StribeError
from stribe.language import Message, joined

T = TypeVar("T")


def read_cells(
    cells: ParsedCells,
    spec: PositionSpec,
    rules: Callable[[ParsedGrid, PositionSpec], T],
    identity: Callable[[T], Hashable],
) -> T:
    """Return what a game's `rules` make of the grid. `identity` tells their results apart."""

    def read(**options: Any) -> T:
        named = _with_statements(cells, spec._replace(**options))
        return rules(_grid(cells, named), named)

    def legal_options(by_column: bool = False) -> str:
        legal: dict[Hashable, str] = {}
        for options in other_readings(cells, Counter(chain(*cells.lines)), spec):
            with suppress(StribeError):
                if not by_column or options.get("cell_order", "").startswith("columns"):
                    words = joined("list.and", map("=".join, options.items()))
                    legal.setdefault(identity(read(**options)), words)
        return joined("list.alternatives", legal.values())

    check_rectangle(cells.lines)
    try:
        found = read()
    except StribeError as error:
        if not (advice := legal_options()):
            raise
        raise InvalidPositionError(
            Message("error.other reading", fault=error, options=advice)
        ) from error
    count, length = len(cells.lines), len(cells.lines[0])
    is_sideways = count != length and not spec.board and is_expected_size(count, length, None)
    if is_sideways and cells.usual_order == "rows-down" and (advice := legal_options(True)):
        raise InvalidPositionError(
            f"The grid's {count} lines may be rows or columns. Pass board={length}x{count} for "
            f"rows, or {advice}."
        )
    return found


def other_readings(
    cells: ParsedCells, counts: Counter[str], spec: PositionSpec
) -> Iterator[dict[str, str]]:
    """Yield the options of each other way to read such cells, where the caller has named none."""
    count, length = len(cells.lines), len(cells.lines[0])
    orders = get_args(CellOrder)
    if spec.cell_order:
        orders = ()
    elif count > 1 and not is_expected_size(count, length, spec.board):
        orders = orders[:2]
    by_order = [{"cell_order": order} for order in orders if order != cells.usual_order]
    by_symbols = [{"symbols": each} for each in ([] if spec.symbols else other_symbols(counts))]
    pairs = product([{}, *by_symbols], [{}, *by_order])
    return filter(None, (symbols | order for symbols, order in pairs))


def _grid(cells: ParsedCells, spec: PositionSpec) -> ParsedGrid:
    legend = legend_of(Counter(chain(*cells.lines)), spec.symbols)
    order = spec.cell_order or cells.usual_order
    lines = [[legend[symbol] for symbol in line] for line in cells.lines]
    if len(lines) == 1:
        lines = split_flat(lines[0], spec.board, by_column=order.startswith("columns"))
    rows = list(zip(*lines, strict=True)) if order.startswith("columns") else lines
    return ParsedGrid(rows[::-1] if order.endswith("up") else rows)


def _with_statements(cells: ParsedCells, spec: PositionSpec) -> PositionSpec:
    record = {name: v for name, v in (cells.record or {}).items() if stated.is_statement(name, v)}
    if not record:
        return spec
    options = stated.stated_options(record, spec.board or Board(), spec.symbols)
    options["connect"] = int(options.get("connect", spec.connect))
    if size := options.get("board", spec.board):
        options["board"] = Board.parse(str(size), options["connect"])
    for name in options.keys() - {"connect"}:
        if (given := getattr(spec, name)) not in (None, options[name]):
            raise InvalidPositionError(
                f"The position says that {name} is {options[name]}, and the request says {given}."
            )
    return spec._replace(**options)
