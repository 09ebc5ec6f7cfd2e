"""What each column of a table holds is settled here, from its header and its first rows."""

import difflib
import re
from collections.abc import Sequence

from stribe_service import params
from stribe_service.batch.items import POSITION_NAMES, Item
from stribe_service.batch.reading import fit
from stribe_service.batch.reading.cell_columns import find_cell_columns, in_order_of_names
from stribe_service.batch.reading.rows import Columns
from stribe_service.batch.reading.table import Table
from stribe_service.batch.spec import BatchSpec
from stribe_service.batch.spreadsheets import position_in
from stribe_service.errors import InvalidRequestError
from stribe_service.games.reader import GRIDS, Shape
from stribe_service.games.registry import ADAPTERS

_LABEL = re.compile(r"[-+]?[0-9]{1,2}(?:\.0+)?")
_SIZE = re.compile(r"[0-9]+ ?[x\N{MULTIPLICATION SIGN}] ?[0-9]+", re.IGNORECASE)
_COMMON_WORDS = ("line", "symbols", "cell_order", "level", "seed", "lang", "board")
"""A column with such a name is the user's own, unless it has values of that parameter."""
_OWN_OUTPUT = {"index", "position", "error_code", "format_version"}
_GAME_WORD = re.compile("move|seq|hist|opening|game$")
_RATING_DIGITS = 4
"""Numbers of up to this length are not taken for moves, unless their name has a word above."""
_LONG_WORD = re.compile(r"\S{12,}")


def choose_columns(table: Table, spec: BatchSpec) -> Columns:
    options, named = spec.options, next((n for n in POSITION_NAMES if n in table.keys), None)
    ignored = {table.index_of(name, "ignore_columns") for name in spec.ignored}
    position: int | Sequence[int]
    if options.cell_columns:
        position = in_order_of_names(table.range_of(options.cell_columns), table)
    elif options.position_column:
        position = table.index_of(options.position_column, "position_column")
    else:
        position = _find_position(table, named, ignored, spec)
    taken = [position] if isinstance(position, int) else position
    played = [table.index_of(x, "played_column") for x in [options.played_column] if x]
    free = [n for n in range(len(table.names)) if n not in {*taken, *ignored, *played}]
    for index in (n for n in free if table.keys[n] in ("game", "variant")):
        if games := (ADAPTERS.keys() - {spec.adapter.id}) & {*map(str.lower, table.values(index))}:
            raise InvalidRequestError(f"The table has games of {min(games)}. Name that as game.")
    stated = [n for n in free if spec.may_state(table.names[n])]
    stated = [n for n in stated if spec.states(table.names[n], table.values(n))]
    parameters = _parameters(table, [n for n in free if n not in stated], spec)
    if not named and "board" in spec.item_names:  # The header, if any, is not written for us.
        others = [n for n in free if n not in (*stated, *parameters.values())]
        sizes = [
            n for n in others if table.values(n) and all(map(_SIZE.fullmatch, table.values(n)))
        ]
        found = [("board", n) for n in sizes] + [("id", 0)] * (0 in others and 0 not in sizes)
        parameters = dict(found) | parameters
    return Columns(
        table.names,
        position,
        id=parameters.pop("id", None),
        parameters=parameters | dict(zip(["played"], played, strict=False)),
        stated={table.names[n]: n for n in stated},
        kept={name: table.index_of(name, "keep") for name in spec.kept},
        error_code=table.keys.index("error_code") if set(table.keys) >= _OWN_OUTPUT else None,
    )


def _find_position(
    table: Table, named: str | None, ignored: set[int], spec: BatchSpec
) -> int | Sequence[int]:
    """A grid is surely a position. Small numbers may be labels, whatever their column is called."""
    index = None if named is None else table.index_of(named, "position_column")
    if index is not None and not _are_labels(table.values(index)):
        return index
    values = {n: table.values(n) for n in range(len(table.names)) if n not in ignored}
    found: list[int | Sequence[int]] = [n for n in values if _most(values[n], GRIDS, spec)]
    found += filter(None, [find_cell_columns(table, spec)])
    if not found and index is not None:  # A column called moves may count those of another.
        counted = (n for n in values if [str(len(x)) for x in values[n]] == values.get(index))
        return next((n for n in counted if named == "moves" and len({*values[index]}) > 1), index)
    if len(found := found or list(_columns_of_moves(table, values, spec))) != 1:
        raise InvalidRequestError(
            "It is unclear which column of the table has the positions. A row must have a whole "
            "position, and not one move of a game. Add a header row that calls its column "
            "position, or name it with position_column. If each cell of a grid has a column, "
            "name the first and the last with cell_columns."
        )
    return found[0]


def _columns_of_moves(table: Table, values: dict[int, list[str]], spec: BatchSpec) -> list[int]:
    """Return the columns that may hold moves. Scores, ratings and row numbers look like games."""
    found = [n for n in values if _most(values[n], {Shape.MOVES}, spec)]
    longest = {n: max(map(len, values[n]), default=0) for n in values}
    # Beside a long word that cannot be read, shorter numbers are more likely its labels.
    words = [longest[n] for n in values if any(map(_LONG_WORD.fullmatch, values[n][:1]))]
    found = [n for n in found if 2 * longest[n] >= max(words, default=0)]
    if table.has_header:
        found = [
            n for n in found if longest[n] > _RATING_DIGITS or _GAME_WORD.search(table.keys[n])
        ]
    if table.has_header or len(found) > 1:
        found = [n for n in found if not _are_labels(values[n]) and _are_legal(values[n], spec)]
    return found


def _most(values: Sequence[str], shapes: frozenset[Shape] | set[Shape], spec: BatchSpec) -> bool:
    return 2 * sum(spec.shape(value) in shapes for value in values) > len(values)


def _are_labels(values: Sequence[str]) -> bool:
    return bool(values) and all(map(_LABEL.fullmatch, values))


def _are_legal(values: Sequence[str], spec: BatchSpec) -> bool:
    trials = fit.trials([Item(position_in(value)) for value in values], spec)
    return any(len(trial.positions) >= 3 * len(trial.faults) for trial in trials)


def _parameters(table: Table, free: Sequence[int], spec: BatchSpec) -> dict[str, int]:
    """Return the columns that are named as parameters, and refuse a name that seems misspelt."""
    known = {"id", *spec.item_names} - {"position"}
    unused = known.intersection(spec.adapter.default_endpoint.question.__struct_fields__)
    unused, found = unused.difference(table.keys, POSITION_NAMES), {}
    for index, key in ((n, table.keys[n]) for n in free):
        if key in found:
            raise InvalidRequestError(f"The table's header has {key[:40]!r}. It is there twice.")
        if key in known and (key not in _COMMON_WORDS or _may_be(key, table.values(index), spec)):
            found[key] = index
        for name in () if key in known else difflib.get_close_matches(key[:40], unused, 1, 0.8):
            if table.values(index) and _may_be(name, table.values(index), spec):
                raise InvalidRequestError(
                    f"The table's header has {key[:40]!r}. Did you mean {name!r}? If not, name "
                    "it in ignore_columns."
                )
    return found


def _may_be(name: str, values: Sequence[str], spec: BatchSpec) -> bool:
    """Say whether most of a column's first values are ones that the parameter takes."""
    return not values or 2 * sum(_takes(name, each, spec) for each in values[:5]) > len(values[:5])


def _takes(name: str, value: str, spec: BatchSpec) -> bool:
    try:
        params.from_fields(type(spec.question), {name: value})
    except InvalidRequestError:
        return False
    is_grid = name == "board" and not _SIZE.fullmatch(value) and spec.shape(value) in GRIDS
    return not is_grid and (name != "symbols" or value.count(",") == 2)
