"""The files that people bring are read right or refused, and each in one way throughout."""

import gzip
import io
import json
import random

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from stribe import Board, Position
from stribe_service.batch.input.source import SAMPLE_ITEMS
from stribe_service.schemas.questions import MAX_BATCH_BYTES
from tests.support.games import DATA, random_game, rows_of

INPUTS = DATA / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text())
SIZES = {"zero-one-discs.txt": "9x7", "numpy-floats-6x5.txt": "6x5"}
SAVED_AS = {
    "as it is": str.encode,
    "by Notepad": lambda text: text.replace("\r", "").replace("\n", "\r\n").encode("utf-8-sig"),
    "as UTF-16": lambda text: text.encode("utf-16"),
    "with no last line end": lambda text: text.rstrip("\r\n").encode(),
    "with gzip": lambda text: gzip.compress(text.encode()),
}
_rng = random.Random(5)
GAMES = [Position(random_game(Board(), _rng).moves[:-1]) for _ in range(12)]


def grid_of(answer):
    if "position" not in answer:
        return None
    position = Position.parse(answer["position"], Board.parse(answer["board"]))
    return rows_of(position)


def post(server, body, **options):
    return server.client.post("/v1/batch", params={"what": "position", **options}, content=body)


def answers(server, body, **options):
    response = post(server, body, **options)
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def positions(server, body, **options):
    return [line.get("position") for line in answers(server, body, **options)]


def refusal(server, body, **options):
    response = post(server, body, **options)
    assert response.status_code in (400, 413), response.text
    return response.json()["detail"]


def are_the_games(lines):
    return list(map(grid_of, lines)) == list(map(rows_of, GAMES))


def cells(game, symbols="012"):
    return [cell for row in rows_of(game, symbols) for cell in row]


def grid_after(server, case, moves):
    if case.get("game"):
        return server.get(f"/v1/{case['game']}/position", position=moves).json()["grid"]
    return rows_of(Position.parse(moves, case["size"]))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_that_people_bring(server, name):
    case, text = EXPECTED[name], (INPUTS / name).read_bytes().decode()
    given = {key: case[key] for key in ("board", "game") if key in case}
    case = {"size": case.get("board") or SIZES.get(name, "7x6")} | case
    games = [case["expect"]] if case["route"] == "position" else case["expect"]
    wanted = [game if game is None else grid_after(server, case, game) for game in games]
    for way, saved in SAVED_AS.items():
        for options in ({}, *filter(None, [case.get("read_with")])):
            if case["route"] == "batch":
                response = post(server, saved(text), **given, **options)
            elif way in ("as it is", "by Notepad", "with no last line end"):
                question = {"position": saved(text).decode(), **given, **options}
                response = server.client.post("/v1/position", json=question)
            lines = [json.loads(line) for line in response.text.splitlines()]
            found = [line.get("grid") or grid_of(line) for line in lines]
            if options or case["unaided"] == "read":
                assert found == wanted, way
            elif response.is_success:
                assert all(f in (w, None) for f, w in zip(found, wanted, strict=True)), way
            else:
                assert all(option in response.text for option in case.get("read_with", ())), way


def test_the_choices_are_reported(server, stribe):
    path = INPUTS / "grid-and-label.csv"
    choices = post(server, path.read_bytes()).headers["stribe-input"].split("; ")
    assert {"position_column=State", "cell_order=rows-down", "symbols=0,1,2"} <= {*choices}
    assert "position_column=State" in stribe("batch", path, "--what", "position")[2]


def test_a_name_stays_text_in_the_header(server):
    body = f'"Æ; x=1",y\n{"".join(cells(GAMES[0]))},1\n'
    assert "position_column=%C3%86%3B%20x%3D1;" in post(server, body).headers["stribe-input"]


def test_a_later_row_that_contradicts_the_first_ones_is_an_error(server):
    grid = "".join(cells(GAMES[0]))
    assert positions(server, "3340\n" * SAMPLE_ITEMS + "33\n47\n")[-3:] == ["4451", "44", None]
    assert positions(server, "4457\n" * SAMPLE_ITEMS + f"30\n{grid}\n")[-3:] == ["4457", None, None]
    upside_down = "".join(
        cell for row in rows_of(Position.parse("4453445"), "012")[::-1] for cell in row
    )
    assert positions(server, f"{grid}\n" * 20 + upside_down)[-1] is None
    assert positions(server, f"{grid}\n" * 20 + f"12\n{upside_down}")[-2:] == ["12", None]
    assert positions(server, upside_down) == [None]
    assert positions(server, "44\n" * SAMPLE_ITEMS + grid, notation="auto")[-1]


@pytest.mark.parametrize("body", ["33210\n334\n", "330\n340\n33\n", "330\n447\n" * 5])
def test_doubtful_counting_is_refused(server, body):
    assert "notation=zero-based" in refusal(server, body)


@pytest.mark.parametrize(
    "rounded", ["55466554422442600", "5.54666E+16", "4E+20", "5546655442244262.0"]
)
def test_a_rounded_number_is_named(server, rounded):
    lines = answers(server, "position\n4453\n" + f"{rounded}\n" * 5, skip_bad_items=True)
    assert lines[0]["position"] == "4453"
    assert "spreadsheet" in lines[1]["error"]["detail"]
    assert "zero-based" not in lines[1]["error"]["detail"]


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_our_own_error_rows_are_no_positions(server, stribe, tmp_path, name):
    (tmp_path / "in").write_text("id,position\na,-\nb,9\nc,1212121\nd,121212\n")
    stribe("batch", tmp_path / "in", "--line", "--output", tmp_path / name)
    assert positions(server, (tmp_path / name).read_bytes()) == ["", None, "1212121", "121212"]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{commas}"),
        ("", "{commas},-1"),
        ("", "{commas},5"),
        ("", "{stacks}"),
        ("", "game {n},{commas},win"),
        ("", "{n};{flat};{label}"),
        (",".join(map(str, range(43))), "{commas},{label}"),
        ("moves," + ",".join(f"r{n // 7}c{n % 7}" for n in range(42)), "{label},{commas}"),
        (";".join(f"c{n}" for n in range(42)), "{decimal_commas}"),
        ("pos,board", "{label},{flat}"),
        ("Best,Drawing", '{label},"{drawn}"'),
        ("sep=,\nNumber,Sequence,Winner", "{n},{moves},{label}"),
        ("", "{drawn}\n"),
        ("My games\n", "Game {n}\n\n{drawn}\n\n1 2 3 4 5 6 7\n"),
        ("state,action", '"{printed}",{label}'),
        ("", "{spaces} {n}"),
        ("", "{hashes}"),
        ("history,moves", "{moves},{length}"),
        ("", '{{"grid": [{commas}], "note": {label}}}'),
    ],
)
def test_the_positions_are_found_among_labels(server, header, row):
    rows = [
        row.format(
            n=n,
            label=n % 2 + 1,
            moves=game,
            stacks="".join(
                f"{''.join(c)}." for c in zip(*rows_of(game, ("", "x", "o"))[::-1], strict=True)
            ),
            length=len(game.moves),
            printed=np.array(rows_of(game)),
            spaces=" ".join(cells(game)),
            hashes="".join(cells(game, "#xo")),
            flat="".join(cells(game)),
            commas=",".join(cells(game)),
            decimal_commas=";".join(cells(game, ("0,0", "1,0", "-1,0"))),
            drawn="\n".join(map("".join, rows_of(game, ".xo"))),
        )
        for n, game in enumerate(GAMES)
    ]
    assert are_the_games(answers(server, "\n".join([header, *rows])))


def test_a_label_is_not_answered_in_place_of_an_unreadable_position(server):
    assert "position_column" in refusal(server, "red,yellow,move\n4432406249472,8864812498944,3\n")
    assert "position_column" in refusal(server, f"{'AbCd' * 8},3\n{'dCbA' * 8},4\n")


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("game,opening,elo\n1,dde,1523\n2,aab,1432\n", "position_column"),
        ("game_id,player,move\ng1,red,4\ng1,yellow,4\n", "position_column"),
        ("game,ply,column\n1,1,4\n1,2,4\n", "position_column"),
        (";;;;;;\n" * 5 + ";2;;1;;;1\n", "position_column"),
        ((".......\n" * 5 + "...xo..\n") * 3, "empty line"),
        (("Game\n" + ".......\n" * 5 + "...xo..\n") * 3, "empty line"),
    ],
)
def test_lines_that_only_look_like_games_are_refused(server, body, advice):
    assert advice in refusal(server, body)


def test_a_grid_in_a_comment_is_no_item(server):
    assert positions(server, "# .......\n" * 5 + "# ...xo..\n\n44\n45\n") == ["44", "45"]


def test_columns_are_named_by_name_or_number(server):
    body = "before,after\n44,445\n"
    assert "position_column" in refusal(server, "before,after\n441,4415\n")
    assert [positions(server, body, position_column=n) for n in ("After", 1)] == [["445"], ["44"]]
    assert "'before', 'after'" in refusal(server, body, position_column="now")
    assert positions(server, '{"now": "44", "x": 1}', position_column="now") == ["44"]
    table = "\n".join(",".join(cells(game) + cells(GAMES[0])) for game in GAMES)
    assert "cell_columns" in refusal(server, table)
    assert are_the_games(answers(server, table, cell_columns="1:42"))


@pytest.mark.parametrize("arranged", [sorted, reversed])
def test_cells_follow_the_numbers_in_their_names(server, arranged):
    names = list(arranged([f"cell_{n}" for n in range(42)]))
    rows = [[cells(game)[int(name[5:])] for name in names] for game in GAMES]
    assert are_the_games(answers(server, "\n".join(map(",".join, [names, *rows]))))


def test_a_row_number_is_not_taken_for_moves_with_an_impossible_score(server):
    for body in ("1\t44\n2\t38\n", "1 4453\n2 4454\n"):
        assert "position_column" in refusal(server, body)
    assert positions(server, "1 4453\n2 44\n", position_column=2) == ["4453", "44"]


def test_a_missing_cell_is_not_an_empty_one(server):
    rows = [",".join(cells(game)) for game in GAMES]
    body = "\n".join([",".join(f"c{n}" for n in range(42)), *rows, rows[0][:-2], rows[0][1:]])
    assert positions(server, body)[-2:] == [None, None]


def test_kept_values_come_back_with_answers_and_errors(server):
    lines = answers(server, "Model,position,n\na,4,1\nb,9,2\n", keep="Model, n")
    assert [line["extra"] for line in lines] == [{"Model": "a", "n": "1"}, {"Model": "b", "n": "2"}]
    assert answers(server, '{"position": "4", "n": [1], "o": 2}', keep="n")[0]["extra"] == {
        "n": [1]
    }
    for body in ("position\n4", "4", '{"position": "4"}'):
        assert "'n'" in refusal(server, body, keep="n")


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), file := io.BytesIO())
    return file.getvalue()


BOARDS = np.array(list(map(rows_of, GAMES)))


@pytest.mark.parametrize(
    "array",
    [
        BOARDS,
        BOARDS.astype(">f4").reshape(-1, 42),
        np.asfortranarray(np.where(BOARDS == 2, -1, BOARDS).astype(np.int8)),
        BOARDS[:, None],
        np.array(list(map(str, GAMES))),
        np.array(list(map(str, GAMES)), dtype="S"),
    ],
    ids=["rows", "flat", "Fortran", "one plane", "text", "bytes"],
)
def test_an_array(server, array):
    assert are_the_games(answers(server, npy(array)))


def test_an_array_of_three_planes_needs_its_notation(server):
    body = npy(np.stack([BOARDS[:, ::-1] == n for n in (1, 2, 0)], axis=1))
    assert "notation=openspiel-egocentric" in refusal(server, body)
    assert are_the_games(answers(server, body, notation="openspiel"))


def test_one_board_is_one_item(server):
    for body in (npy(BOARDS[0]), json.dumps(BOARDS[0].tolist(), indent=1), str(BOARDS[0])):
        assert list(map(grid_of, answers(server, body))) == [rows_of(GAMES[0])]


@pytest.mark.parametrize(
    "columns",
    [
        {"moves": [list(game.moves) for game in GAMES]},
        {"label": [1] * len(GAMES), "state": BOARDS.tolist()},
        {f"cell_{n}": column.astype(float) for n, column in enumerate(BOARDS.reshape(-1, 42).T)},
    ],
    ids=["moves", "nested", "cells"],
)
def test_a_parquet_table(server, columns):
    assert are_the_games(answers(server, parquet(**columns)))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (lambda: npy(np.array([{}], dtype=object)), "pickle"),
        (lambda: npy(BOARDS)[:-1], "cut short"),
        (lambda: npy(np.arange(84).reshape(2, 42) % 7), "does not hold boards"),
        (lambda: npy(np.zeros((3, 2, 6, 7))), "does not hold boards"),
        (lambda: parquet(moves=pa.array([44531237.0], pa.float32())), "rounded"),
        (lambda: gzip.compress(b"44\n" * 99)[:-5], "cut short"),
        (lambda: gzip.compress(b" " * (MAX_BATCH_BYTES + 1), 1), "unpacked"),
        (lambda: parquet(position=["44"])[:-5], "unreadable"),
        (
            lambda: parquet(position=pa.DictionaryArray.from_arrays([0] * 1200, ["4" * 60_000])),
            "unpacked",
        ),
    ],
)
def test_a_binary_file_that_is_refused(server, body, cause):
    assert cause in refusal(server, body())
