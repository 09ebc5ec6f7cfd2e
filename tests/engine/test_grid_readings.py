"""A grid has its usual reading or is refused, and options name any other."""

import json
import random
import re

import numpy as np
import pytest

from stribe import Board, InvalidPositionError, Position
from tests.support.games import random_game, rows_of

ORDERS = {
    "rows-down": lambda rows: rows,
    "rows-up": lambda rows: rows[::-1],
    "columns-down": lambda rows: list(zip(*rows, strict=True)),
    "columns-up": lambda rows: list(zip(*rows[::-1], strict=True)),
}
USUAL = [
    ".XO",
    "012",
    "_RY",
    "-xo",
    "eRY",
    "⚪🔴🟡",
    "⬛🔴🔵",
    ("0", "1", "-1"),
    ("0.", "1.", "2."),
]
UNUSUAL = [".@O", ".01", ".AB", ".BW", "~$%", "-*#", ".RB", ("-1", "0", "1"), ("..", "P1", "P2")]


def lines(joiner, before="", after=""):
    return lambda rows: "\n".join(before + joiner.join(row) + after for row in rows)


def ruled(rows):
    rule = "+---" * len(rows[0]) + "+"
    return "\n".join([rule, *(f"| {' | '.join(row)} |\n{rule}" for row in rows)])


def labelled(rows):
    ruler = "  " + " ".join("abcdefghijkl"[: len(rows[0])])
    return "\n".join([ruler, *(f"{len(rows) - n} {' '.join(row)}" for n, row in enumerate(rows))])


DECORATIONS = [
    lines(" "),
    lines(","),
    lines("\t"),
    lines("|", "|", "|"),
    lines(" ", "| ", " |"),
    lines(" ", "// "),
    lines(" ", "[", "]"),
    lines("][", "[", "]"),
    ruled,
    labelled,
    lambda rows: f"Here is the board:\n```\n{lines(' ')(rows)}\n```\nWhat would you play?",
    lambda rows: f"{lines(' ')(rows)}\n{'=' * 13}\n{' '.join(map(str, range(len(rows[0]))))}",
    lambda rows: f"board = [{'; '.join(map(' '.join, rows))}];",
    lambda rows: json.dumps(rows, ensure_ascii=False),
    lambda rows: repr([list(row) for row in rows]),
    lambda rows: repr(np.array(rows)).replace(", dtype='<U1'", "").replace(", dtype='<U2'", ""),
    lambda rows: " ".join(cell for row in rows for cell in row),
    lambda rows: json.dumps([cell for row in rows for cell in row]),
]


def relative(position):
    """Return the board, and the discs of the first and the second player."""
    first = position.first_player
    return position.board, position.discs(first), position.discs(first.opponent)


def cases(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        board = rng.choice([Board(), Board(), Board(6, 5), Board(8, 7), Board(10, 7)])
        moves = random_game(board, rng).moves[:-1]  # Nothing shows which way up a full board is.
        yield rng, Position(moves[: rng.randint(6, len(moves))], board), rng.choice(DECORATIONS)


def test_the_usual_way_is_read_with_any_decoration():
    for rng, position, decorated in cases(1, 600):
        text = decorated(rows_of(position, rng.choice(USUAL)))
        assert relative(Position.parse(text)) == relative(position), text


def test_with_its_options_any_way_is_read():
    for rng, position, decorated in cases(2, 600):
        symbols, order = list(rng.choice(USUAL + UNUSUAL)), rng.choice([*ORDERS])
        symbols[1:] = rng.sample(symbols[1:], 2)
        text = decorated(ORDERS[order](rows_of(position, symbols)))
        read = Position.parse(text, symbols=",".join(symbols), cell_order=order)
        assert (relative(read), read.first_player) == (relative(position), "red"), text


def usual_reading(written, board, is_flat):
    """Read cells as the manual says, and return the rows with 0, 1 and 2, or None."""
    meanings = {"1": "1 x r 🔴 1.", "2": "2 o y -1 🟡 🔵 2.", "0": "0 . _ - e b ⚪ ⬛ 0. ~ * #"}
    cells = [cell.lower() for line in written for cell in line]
    values = {cell: int(n) for cell in cells for n in meanings if cell in meanings[n].split()}
    if values.keys() != {*cells} or list(values.values()).count(0) > 1:
        return None
    width = board.columns if is_flat else len(written[0])
    return [[values[cell] for cell in cells[n : n + width]] for n in range(0, len(cells), width)]


def test_a_way_that_is_not_named_is_never_guessed():
    """A grid in another order can be a legal one in the usual order too, and then is that one."""
    read = advised = 0
    for rng, position, decorated in cases(3, 1500):
        symbols, order = list(rng.choice(USUAL + UNUSUAL)), rng.choice([*ORDERS])
        symbols[1:] = rng.sample(symbols[1:], 2)
        written = ORDERS[order](rows_of(position, symbols))
        text, found = decorated(written), None
        try:
            found = Position.parse(text)
        except InvalidPositionError as refusal:
            offers = re.findall(r"(?:legal with|, or) (\S+(?: and \S+)?)(?=, or|\.$)", str(refusal))
        if found:
            is_flat = decorated in DECORATIONS[-2:]
            assert rows_of(found) == usual_reading(written, position.board, is_flat), text
            read += 1
            continue
        options = [dict(pair.split("=") for pair in each.split(" and ")) for each in offers]
        if len(written) > len(written[0]):  # Lines that may be rows or columns need a size too.
            options = [{"cell_order": "rows-down"} | each for each in options]
        named = {relative(Position.parse(text, **each)) for each in options}
        assert len(named) == len(offers), text
        advised += relative(position) in named
    assert (read > 150, advised > 0.8 * (1500 - read)) == (True, True)


def test_a_flat_grid_in_column_order_is_refused_with_its_option():
    text = "".join(map("".join, ORDERS["columns-up"](rows_of(Position.parse("4453"), "012"))))
    with pytest.raises(InvalidPositionError, match=r"legal with cell_order=columns-up\.$"):
        Position.parse(text)


@pytest.mark.parametrize("bottom", [".BBB...", ".e.b...", "..0.x..", "..-x..."])
def test_two_symbols_never_both_mean_empty(bottom):
    with pytest.raises(InvalidPositionError, match="cannot both be the empty cell"):
        Position.parse("......./" * 5 + bottom)


def test_an_impossible_grid_gets_no_advice():
    with pytest.raises(InvalidPositionError) as refusal:
        Position.parse("......./" * 5 + ".BBB...")
    assert "=" not in str(refusal.value)


EVEN = rows_of(Position.parse("45"))


@pytest.mark.parametrize(
    ("written", "board", "to_move"),
    [
        ({"board": EVEN}, "7x6", "red"),
        ({"board": EVEN, "current_player": 2}, "7x6", "yellow"),
        ({"board": EVEN, "Player": "Player 2", "turn": 3}, "7x6", "yellow"),
        ({"board": EVEN, "player": "Ann", "columns": [0, 1]}, "7x6", "red"),
        ({"board": [0] * 40 + [1, 2], "mark": 2, "rows": 7, "cols": 6}, "6x7", "yellow"),
        ({"observation": {"board": EVEN, "mark": 2}, "configuration": {}}, "7x6", "yellow"),
        *(
            (lines("")(rows_of(Position.parse("45"), ".xo")) + f"\n{caption}", "7x6", "yellow")
            for caption in ("O to move", "Player 2 to move", "to_move=O", "O moves next")
        ),
    ],
)
def test_what_stands_beside_a_grid_is_used(written, board, to_move):
    position = Position.parse(written)
    assert (str(position.board), position.to_move, len(position.moves)) == (board, to_move, 2)


@pytest.mark.parametrize(
    ("stated", "options", "cause"),
    [
        ({"player": 0}, {}, "'player' is '0'"),
        ({"player": 1, "to_move": "yellow"}, {}, "'to_move' is 'yellow'"),
        ({"player": 2}, {"to_move": "red"}, "request says red"),
        ({"width": 8, "height": 7}, {}, "The grid is 7x6"),
        ({"width": 8}, {}, "states 8 columns"),
        ({"config": {"rows": 7, "cols": 8}}, {}, "The grid is 7x6"),
        ({"rows": 6, "cols": 7, "size": "8x7"}, {}, "the board is 8x7"),
        ({"board_size": [6, 7]}, {}, "'board_size'"),
    ],
)
def test_a_statement_that_cannot_be_used_is_refused(stated, options, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        Position.parse({"board": EVEN, **stated}, **options)


@pytest.mark.parametrize("symbols", ["", ".,x", ".,x,X", ".,x,o,o", "\udcff,x,o"])
def test_symbols_must_be_three_that_differ(symbols):
    with pytest.raises(InvalidPositionError, match="symbols cannot be"):
        Position.parse("." * 42, symbols=symbols)
