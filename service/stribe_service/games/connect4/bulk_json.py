"""This kernel writes solutions and analyses as JSON, straight from the rows of their searches.

It must write what the handlers' answers encode to. `test_batch_bulk.py` compares the two.
"""

from typing import Any

import numpy as np

from stribe.connect4.kernels.job import POSITION
from stribe.connect4.scores import plies_to_end
from stribe.runtime.jit import subroutine

FORMAT = np.dtype(
    [
        (name, np.int64)
        for name in ("columns", "rows", "connect", "every_column", "outcome_only", "book_plies")
    ],
    align=True,
)

_ZERO, _MINUS, _COMMA, _NUMBER = b"0-,%"
_NONE = (0,)

_plies_to_end = subroutine(plies_to_end)


def most_bytes(columns: int, rows: int) -> int:
    """Return an upper limit on the length of an answer."""
    return 700 + 150 * columns + 51 * columns * rows


@subroutine
def _put(out: Any, at: int, text: Any, numbers: Any = _NONE) -> int:
    """Write the text with the next number in place of each `%`, and return where it ends."""
    used = 0
    for byte in text:
        if byte != _NUMBER:
            out[at], at = byte, at + 1
            continue
        number, used, unit = numbers[used], used + 1, 1
        out[at], at, number = _MINUS, at + (number < 0), abs(number)
        while unit * 10 <= number:
            unit *= 10
        while unit:
            out[at], at, unit = _ZERO + number // unit % 10, at + 1, unit // 10
    return at


@subroutine
def _close(out: Any, at: int, text: Any) -> int:
    """Write the text that ends a list, over the comma after its last item."""
    return _put(out, at - (out[at - 1] == _COMMA), text)


@subroutine
def _cells(out: Any, at: int, form: Any, rows_by_column: Any) -> int:
    for column in range(form.columns):
        for row in range(form.rows):
            if rows_by_column[column] >> row & 1:
                at = _put(out, at, b'{"column":%,"row":%},', (column + 1, row + 1))
    return at


@subroutine
def _facts(out: Any, at: int, form: Any, game: Any, moves: Any) -> int:
    at = _put(out, _put(out, at, b'{"position":"'), moves)
    at = _put(out, at, b'","board":"%x%","connect":%', (form.columns, form.rows, form.connect))
    at = _put(out, at, b',"first_player":"red","status":"ongoing","to_move":')
    at = _put(out, at, b'"yellow"' if game.plies & 1 else b'"red"')
    at = _put(out, at, b',"winner":null,"winning_cells":[],"legal_moves":[')
    for column in range(form.columns):
        if game.is_open[column]:
            at = _put(out, at, b"%,", (column + 1,))
    at = _cells(out, _close(out, at, b'],"threats":{"red":['), form, game.red_threats)
    at = _cells(out, _close(out, at, b'],"yellow":['), form, game.yellow_threats)
    return _close(out, at, b"]},")


@subroutine
def _evaluation(out: Any, at: int, low: int, high: int, empty_cells: int) -> int:
    at = _put(out, at, b'"outcome":')
    at = _put(out, at, b'"win"' if low > 0 else b'"loss"' if high < 0 else b'"draw"')
    if low == high:
        text = b',"exact":true,"score":%,"min_score":%,"max_score":%,"plies_to_end":%},'
        return _put(out, at, text, (low, low, low, _plies_to_end(low, empty_cells)))
    text = b',"exact":false,"score":null,"min_score":%,"max_score":%,"plies_to_end":null'
    at = _put(out, at, text, (low, high))
    return _put(out, at, b',"estimate":%.0},', (1 if low > 0 else -1,))


@subroutine
def _public(form: Any, game: Any, column: int) -> int:
    return int(form.columns - column if game.mirrored else column + 1)


@subroutine
def _rank(form: Any, game: Any, row: Any, ranked: Any) -> int:
    """List the legal columns as `ColumnBounds.ranked` would, and return their number."""
    count = 0
    for column in range(form.columns):
        if game.is_open[_public(form, game, column) - 1]:
            low, high = np.int64(row.low[column]), np.int64(row.high[column])
            value = low * 256 + high if low > 0 else high * 256 + low
            key, place = (abs(2 * column + 1 - form.columns) - value * 16) * 16 + column, count
            while place and ranked[place - 1] > key:
                ranked[place], place = ranked[place - 1], place - 1
            ranked[place], count = key, count + 1
    for place in range(count):
        ranked[place] &= 15
    return count


@subroutine
def _analysis(out: Any, at: int, form: Any, game: Any, row: Any, ranked: Any) -> int:
    empty_cells, best = form.columns * form.rows - game.plies, ranked[0]
    low, high = np.int64(row.low[best]), np.int64(row.high[best])
    for column in ranked:
        low, high = max(low, row.low[column]), max(high, row.high[column])
    at = _evaluation(out, at, low, high, empty_cells)
    at = _put(out, at, b'"best_move":%,"best_moves":[', (_public(form, game, best),))
    for column in ranked:
        score = row.low[column]
        if np.sign(score) == np.sign(low) if form.outcome_only else score == low:
            at = _put(out, at, b"%,", (_public(form, game, column),))
    at = _close(out, at, b'],"moves":[')
    for column in ranked:
        at = _put(out, at, b'{"column":%,', (_public(form, game, column),))
        at = _evaluation(
            out, at, np.int64(row.low[column]), np.int64(row.high[column]), empty_cells
        )
    return _close(out, at, b"],")


def write_answers(form: Any, text: Any, games: Any, rows: Any, out: Any, ends: Any) -> None:
    """Write the answer of each settled row to `out`, and its end at its game's index in `ends`."""
    at, ranked = 0, np.empty(form.columns, np.int64)
    for game, row in zip(games, rows):  # noqa: B905 (Numba knows no `strict`)
        if not row.settled:
            continue
        at = _facts(out, at, form, game, text[game.start : game.end])
        at = _put(out, at, b'"evaluation":{')
        if form.every_column:
            at = _analysis(out, at, form, game, row, ranked[: _rank(form, game, row, ranked)])
        else:
            low, high = np.int64(row.low[POSITION]), np.int64(row.high[POSITION])
            at = _evaluation(out, at, low, high, form.columns * form.rows - game.plies)
            at = _put(out, at, b'"best_move":%,', (_public(form, game, np.int64(row.column)),))
        if form.outcome_only:
            at = _put(out, at, b'"precision":"outcome",')
        at = _put(out, at, b'"search":{"source":')
        at = _put(out, at, b'"book"' if game.plies < form.book_plies else b'"search"')
        whole, part = divmod((row.nanoseconds + 500) // 1000, 1000)
        figures = row.nodes, whole, part // 100, part // 10 % 10, part % 10
        at = _put(out, at, b',"nodes":%,"elapsed_ms":%.%%%,"complete":true}}', figures)
        ends[game.index] = at
