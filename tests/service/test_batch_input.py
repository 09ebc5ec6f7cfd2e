"""A batch's file gives the same items however it was saved."""

import io
import json
from itertools import pairwise, product

import pytest
from msgspec import UNSET

from stribe_service.batch.input import text as decoding
from stribe_service.batch.input.detect import open_input
from stribe_service.batch.items import MAX_ITEM_LENGTH
from stribe_service.batch.output.version_1 import position_answer
from stribe_service.batch.reading.table import MAX_COLUMNS
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import InvalidRequestError, TooLargeError

UCI = ",".join("b" * 12 + "xobbbb" + "xoxoxo" + "b" * 18) + ",win"


def read(text, saved_as="utf-8", **options):
    """Each item's moves or error code, after its id if it has one."""
    found, spec = [], BatchSpec.of({"board": "7x6", **options}.items())
    opened = open_input(io.BytesIO(text.encode(saved_as)), spec)
    for item in filter(None, opened.items()):
        answer = position_answer(item, opened.spec)
        value = getattr(answer, "code", None) or answer.position
        found.append(value if item.id is UNSET else (item.id, value))
    return found


@pytest.mark.parametrize(
    "text",
    [
        "4453\n121\n",
        "\n# games\n4453\n\n  121  ",
        "4453 -2\n121 3\n",
        "4453\t-2\n121\t3\n",
        "4453 -2 -3,x,1,0,0,0,0\n121 3 1,2,3,4,5,6,7\n",
        "4453 -2 470 1\n121 3 84 0.066\n",
        "moves score nodes\n4453 -2 470\n121 3 84\n",
        "4 4 5 3 -2\n1 2 1 3\n",
        "4,4,5,3\n1,2,1\n",
        "4 4 5 3\n1 2 1\n",
        '"4,4,5,3"\n"1,2,1"\n',
        "4453;;\n;;\n121;;\n",
        "4453,-2\n121,3\n",
        "4453.0\n'121\n",
        "d1,d2,e1,c1\na1,b1,a2\n",
        "position\n4453\n121\n",
        "Moves\n4,4,5,3\n1,2,1\n",
        "position,score\n4453,-2\n121,3\n",
        "sep=;\nMy games;\n\nNote; Position \nfirst;4453\n;\nsecond;121\n",
        "board\tposition\ttime limit ms\n7x6\t4453\t\n7X6\t121\t5\n",
        '["4453", "121"]',
        '[\n {"position": "4453"},\n [1, 2, 1]\n]\n',
        '{"position": "4453"}\n{"position": [1, 2, 1], "line": true}\n',
        '{\n "position": "4453"\n}\n{\n "position": "121"\n}',
        '[4, 4, 5, 3]\n"121"\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_same_two_positions(text, encoding):
    for line_end in ("\n", "\r\n", "\r"):
        assert read(text.replace("\n", line_end), encoding) == ["4453", "121"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("[]", []),
        ("- 1\n4 -1\n7 2\n", ["", "4", "7"]),
        ("4 4 5\n7 2\n", ["445", "72"]),
        ("7 2\n", ["invalid_position"]),
        ("4 4 5 3 1-0\n4 4 5 1 0-1\n", ["invalid_position"] * 2),
        ("5 9 3\n8 4 3\n", ["illegal_move"] * 2),
        ("4 1 470 2\n44 -1 84 1\n", ["4", "44"]),
        ("1 4 2\n14 4 -1\n", ["1", "14"]),
        ("1 4 2\n2 4 -1\n3 3 1\n", ["invalid_position"] * 3),
        ("1 4 2\n4 4\n44 5 3\n3 3 1 2\n", ["142", "44", "invalid_position", "3312"]),
        ("4,4,5\n4,9,4\nhello, you\n4", ["445", "illegal_move", "invalid_position", "4"]),
        (f"{UCI}\n{UCI}\n", ["44334444"] * 2),
        ("1,4453\n2,121\n", [("1", "4453"), ("2", "121")]),
        ("a;4453;7x6\nb;4,10;10x7\n", [("a", "4453"), ("b", "4,10")]),
        (
            'id,position\n"a,\nb","4,4"\nc,4,4\nd,\n',
            [("a,\nb", "44"), ("c", "invalid_request"), ("d", "invalid_request")],
        ),
        ("position;note\n4,45544E+20;\n", ["invalid_position"]),
        (
            '{"id": 7, "position": "4"}\n{"id": "x", "bord": 1}\n{"position":\n4',
            [(7, "4"), ("x", "invalid_request"), "invalid_request", "4"],
        ),
        (
            '["4", {"position": oops}, 44, "],"]',
            ["4", "invalid_request", "invalid_request", "invalid_position"],
        ),
        (json.dumps({"board": [0] * 41 + [1], "mark": 2}), ["7"]),
        pytest.param("4" * (3 * MAX_ITEM_LENGTH) + "\n4", ["too_large", "4"], id="long line"),
        pytest.param(json.dumps([[4] * MAX_ITEM_LENGTH, "4"]), ["too_large", "4"], id="long item"),
        pytest.param(
            f"id,position\n{'a' * (MAX_ITEM_LENGTH - 2)},44444\nb,4",
            ["too_large", ("b", "4")],
            id="long row",
        ),
    ],
)
def test_items(text, expected):
    assert read(text, skip_bad_items="true") == expected


def test_ten_columns_with_scores():
    assert read("4,10,4 -2\n10 3\n", board="10x7") == ["4,10,4", "10"]


def test_json_may_break_between_blocks_anywhere(monkeypatch):
    text = json.dumps([{"id": 'a\\"],{', "position": "44"}, [4], "5"])
    for size in range(4, 16):
        monkeypatch.setattr(decoding, "BLOCK_BYTES", size)
        assert read(text) == [('a\\"],{', "44"), "4", "5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["4", "5"', "cut short"),
        ("position,bord\n4,8x7\n", "Did you mean 'board'"),
        ("4453,121\n4454,122\n", "Add a header"),
        ('id,position\n"a,4\nb,5\n', "quote"),
        ("a,b\n" + ("0," * 41 + "1,2\n") * 3, "unclear"),
        ("PK\x03\x04", "workbook"),
        ("4\x004\x00", "not text"),
    ],
)
def test_a_fault_that_spoils_the_whole_file(text, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        read(text)


def test_a_header_has_a_limit_on_its_columns():
    names = ["position", *(f"c{n}" for n in range(1, MAX_COLUMNS))]
    assert read(",".join(names) + ",,,\n4453") == ["4453"]
    with pytest.raises(TooLargeError, match="2048 columns"):
        read(",".join(names) + ",more\n4453")


@pytest.mark.parametrize(
    ("start", "filler", "end"),
    [
        (b"", b"\n", b""),
        (b"", b"# a comment\n", b""),
        (b"", b"\xc3\xa6", b""),
        (b"position,id\n", b",\n", b""),
        (b"[\n", b",", b"]"),
        (b"[\n[", b"[],", b"]]"),
    ],
)
def test_no_step_of_the_reader_takes_much_of_a_file(start, filler, end):
    file = io.BytesIO(start + filler * (2**19 // len(filler)) + end)
    items = open_input(file, BatchSpec.of([])).items()
    offsets = [0, *(file.tell() for _ in items), len(file.getvalue())]
    assert max(after - before for before, after in pairwise(offsets)) < 2**18


def test_a_wide_table_with_no_header_is_judged_by_many_rows():
    openings = ["".join(moves) for n in (1, 2, 3) for moves in product("1234567", repeat=n)]
    assert read("".join(f"{each}{',0,1,-1' * 14}\n" for each in openings)) == openings


def test_a_long_quoted_row_spoils_only_itself():
    assert read('position,note\n4,"' + "a line\n" * 10_000 + '"\n5,') == ["too_large", "5"]
