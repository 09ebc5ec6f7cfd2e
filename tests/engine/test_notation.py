import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stribe import Board, InvalidPositionError, Position, StribeError
from stribe.connect4.board import ALL_BOARDS
from stribe.connect4.notation import detect
from stribe.connect4.notation.moves import write_moves
from stribe.connect4.notation.spec import PositionSpec

boards = st.sampled_from(ALL_BOARDS)


def read_moves(text, board, notation="auto"):
    return detect.read(PositionSpec(text, board, notation=notation))[1].columns


@pytest.mark.parametrize(
    "text",
    [
        "4453",
        "4,4,5,3",
        "4 4 5 3",
        "4-4-5-3",
        "4;4;5;3",
        " 4, 4 ,5\t3,\r\n",
        "\ufeff4453\n",
        "4–4–5–3",
    ],
)
def test_moves_as_people_type_them(text):
    assert read_moves(text, Board()) == [4, 4, 5, 3]


@pytest.mark.parametrize(
    ("text", "size", "notation", "moves"),
    [
        ("", "7x6", "auto", []),
        ("-", "7x6", "auto", []),
        ("4104", "10x7", "auto", [4, 10, 4]),
        ("1101", "10x7", "auto", [1, 10, 1]),
        ("11", "10x7", "auto", [1, 1]),
        ("11", "11x7", "auto", [11]),
        ("12 1 10", "12x7", "auto", [12, 1, 10]),
        ("303", "7x6", "zero-based", [4, 1, 4]),
        ("109", "10x7", "zero-based", [2, 1, 10]),
        ("10,0", "11x7", "zero-based", [11, 1]),
    ],
)
def test_reading(text, size, notation, moves):
    assert read_moves(text, Board.parse(size), notation) == moves


@pytest.mark.parametrize(
    ("text", "size", "cause"),
    [
        ("403", "7x6", "notation=zero-based"),
        ("3103", "7x6", "notation=zero-based"),
        ("4,0", "10x7", "notation=zero-based"),
        ("100", "10x7", "notation=zero-based"),
        ("44a3", "7x6", "'a' at character 3"),
        ("4٤", "7x6", "character 2"),
        ("4,,5", "7x6", "Move 2 is missing"),
        ("-1", "7x6", "Move 1 is missing"),
        ("4453 21", "7x6", "all must be"),
        ("4453", "11x7", "separate the moves"),
        ("44", "12x7", "separate the moves"),
    ],
)
def test_unreadable_moves_are_told_the_cause(text, size, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        read_moves(text, Board.parse(size))


def test_an_unknown_notation_is_not_taken_for_the_default():
    with pytest.raises(InvalidPositionError, match="zero-based"):
        Position.parse("33", notation="zero_based")


@given(boards, st.data())
def test_the_canonical_form_reads_back(board, data):
    moves = data.draw(st.lists(st.integers(1, board.columns), max_size=15))
    assert read_moves(write_moves(moves, board), board) == moves


@given(st.text("0123456789,; -") | st.text(), boards, st.sampled_from(["auto", "zero-based"]))
def test_any_text_is_read_or_refused_by_name(text, board, notation):
    with contextlib.suppress(StribeError):
        position = Position.parse(text, board, notation)
        assert Position.parse(str(position), board) == position
