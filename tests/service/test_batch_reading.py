"""A file is read in the way that fits it, with all that it states, or is refused with advice."""

import json
import random
import re

import pytest

from stribe import Board, Position
from tests.service.test_batch_files import answers, positions, post, refusal
from tests.support.games import random_game, rows_of

ORDERS = {
    "rows-down": lambda rows: rows,
    "rows-up": lambda rows: rows[::-1],
    "columns-down": lambda rows: zip(*rows, strict=True),
    "columns-up": lambda rows: zip(*rows[::-1], strict=True),
}


def games(seed, count, board=Board(), first="red"):  # noqa: B008
    rng = random.Random(seed)
    played = (random_game(board, rng).moves[:-1] for _ in range(count))
    return [Position(moves[: rng.randint(4, len(moves))], board, first) for moves in played]


def flat(game, symbols="012", order="rows-down"):
    return "".join(map("".join, ORDERS[order](rows_of(game, symbols))))


def relative(game):
    """Return the discs of the player to move and of the other, whatever their colours."""
    return game.board, game.discs(game.to_move), game.discs(game.to_move.opponent)


def read(lines):
    games = (
        Position.parse(x["position"], x["board"], first_player=x["first_player"]) for x in lines
    )
    return list(map(relative, games))


@pytest.mark.parametrize("count", [2, 5, 100])
def test_any_order_and_symbols_are_read_right_or_refused(server, count):
    rng, outcomes = random.Random(count), []
    for seed in range(30):
        written = games(seed, count)
        symbols = rng.choice(["012", ".xo", "bxo", ".AB", ".01", "_RB", "201"])
        order = rng.choice([*ORDERS])
        body = "\n".join(flat(game, symbols, order) for game in written)
        response = post(server, body)
        lines = [json.loads(line) for line in response.text.splitlines()]
        outcomes.append(response.is_success and not any("error" in line for line in lines))
        pairs = [(x, game) for x, game in zip(lines, written, strict=False) if "position" in x]
        assert read(x for x, _ in pairs) == [relative(game) for _, game in pairs], body
        named = {"symbols": ",".join(symbols), "cell_order": order}
        assert read(answers(server, body, **named)) == list(map(relative, written))
    assert any(outcomes)
    assert sum(outcomes) > 20 or count < 100


def test_the_reading_that_many_rows_show_is_reported(server):
    body = "\n".join(
        flat(game, ".AB", "columns-up") for game in [Position([4, 4])] * 3 + games(1, 30)
    )
    choices = post(server, body).headers["stribe-input"].split("; ")
    assert {"cell_order=columns-up", "symbols=.,a,b"} <= {*choices}


def test_a_file_can_show_that_yellow_starts(server):
    written = [Position([4, 4], first_player="yellow"), *games(5, 20, first="yellow")]
    assert read(answers(server, "\n".join(map(flat, written)))) == list(map(relative, written))


def test_symbols_that_follow_the_mover_are_not_taken_for_colours(server):
    body = "\n".join(flat(g, ".AB" if g.to_move == "red" else ".BA") for g in games(2, 60))
    assert "symbols=" in refusal(server, body)


def bitboard(game):
    return sum(1 << 7 * (column - 1) + row - 1 for column, row in game.discs(game.to_move))


def test_bitboards_are_refused_with_no_option_to_misread_them(server):
    body = "\n".join(str(bitboard(game)) for game in games(3, 300))
    detail = refusal(server, body)
    assert re.search(r"2\d\d of the first 300 items fail, starting with item 1: Move \d", detail)
    assert "=" not in detail.partition("fail")[2]
    assert len(answers(server, body, skip_bad_items=True)) == 300


def test_games_of_a_larger_board_are_refused(server):
    written = games(4, 300, Board(9, 9))
    body = "\n".join(map(str, written))
    assert "give its size as board" in refusal(server, body)
    assert positions(server, body, board="9x9") == list(map(str, written))


@pytest.mark.parametrize(
    ("good", "bad", "status"), [(0, 1, 200), (3, 2, 200), (2, 2, 400), (0, 2, 400)]
)
def test_half_and_at_least_two_must_fail(server, good, bad, status):
    assert post(server, "44\n" * good + "?\n" * bad).status_code == status


def test_the_command_refuses_before_it_writes(stribe, tmp_path):
    (tmp_path / "in").write_text("44\n9\n8\n")
    command = ("batch", tmp_path / "in", "--what=position", "--output", tmp_path / "out")
    assert (stribe(*command)[0], (tmp_path / "out").exists()) == (2, False)
    assert "3 items; 2 with an error" in stribe(*command, "--skip-bad-items")[2]


def as_csv(records):
    return "\n".join(",".join(map(str, row)) for row in (records[0], *map(dict.values, records)))


def as_json_lines(records):
    return "\n".join(map(json.dumps, records))


CONTAINERS = [as_csv, as_json_lines, lambda records: json.dumps(records, indent=1)]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(
    "names", ["rows cols", "Height Width", "num_rows numColumns", "config.rows nb_cols"]
)
@pytest.mark.parametrize("key", ["position", "moves"])
def test_a_stated_size_is_used(server, container, names, key):
    rows, columns = names.split()
    body = container([{key: "4453", rows: 7, columns: 8}, {key: "4453", rows: 5, columns: 6}])
    assert [line["board"] for line in answers(server, body)] == ["8x7", "6x5"]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(
    ("name", "sides"),
    [("player", (1, 2)), ("current_player", "xo"), ("Turn", ("Color.RED", "Player O"))],
)
def test_a_stated_mover_is_used(server, container, name, sides):
    grid = flat(Position.parse("45"), ".xo")
    body = container([{"grid": grid, name: side} for side in sides])
    assert [line["to_move"] for line in answers(server, body)] == ["red", "yellow"]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("stated", [{"player": "black"}, {"player": 2}, {"cols": 9}, {"size": 9}])
def test_a_statement_that_does_not_fit_is_refused_until_it_is_ignored(server, container, stated):
    body, (name,) = container([{"moves": "44", **stated}] * 2), stated
    assert {name, "ignore_columns"} <= {*re.findall(r"\w+", refusal(server, body))}
    assert positions(server, body, ignore_columns=name) == ["44"] * 2


@pytest.mark.parametrize("container", CONTAINERS)
def test_names_and_counts_state_nothing(server, container):
    records = [{"moves": "4453"[:n], "player": "Ann", "turn": n + 2, "size": 90} for n in (1, 2, 3)]
    records[0]["turn"] = 1
    assert positions(server, container(records)) == ["4", "44", "445"]


@pytest.mark.parametrize("container", CONTAINERS)
def test_players_may_be_numbered_from_0(server, container):
    written = games(6, 12)
    body = container([{"grid": flat(g), "player": int(g.to_move == "yellow")} for g in written])
    assert read(answers(server, body)) == list(map(relative, written))
    assert "players=0,1, or players=1,0" in refusal(server, body, game="popout")
    lines = answers(server, body, game="popout", players="0,1")
    assert [line["to_move"] for line in lines] == [game.to_move for game in written]


def test_a_column_that_some_positions_disprove_is_trusted_for_none(server):
    """It has the player who moved last, which fits whenever the counts are equal."""
    written = [Position.parse(moves) for moves in ("45", "4", "4536", "34", "12")]
    written.append(Position.parse("444"))
    body = as_csv([{"grid": flat(game), "player": game.to_move.opponent} for game in written])
    for options in ({}, {"skip_bad_items": True}):
        assert "ignore_columns" in refusal(server, body, **options)


@pytest.mark.parametrize("line", ["{n},{spaced}", "{spaced}\t{n}", "{n}\t{spaced}", "{commas};{n}"])
def test_a_number_beyond_another_separator_is_no_move(server, line):
    written = [str(game) for game in games(7, 10)]
    rows = [line.format(n=1, spaced=" ".join(each), commas=",".join(each)) for each in written]
    assert positions(server, "\n".join(rows)) == written


def test_a_solvers_line_for_the_empty_board_is_no_move(server):
    body = " 1 20 3\n4 -1 470 1\n44 1 22 3\n45 1 2 3\n"
    for options in ({}, {"position_column": 1}):
        assert positions(server, body, **options) == [None, "4", "44", "45"]


def test_zeros_that_fill_up_rows_are_no_column(server):
    assert "zero-based" not in refusal(server, "4,4,5,3,0,0\n3,3,4,0,0,0\n4,4,0,0,0,0\n")


def test_a_table_of_another_game_is_refused(server):
    assert "games of popout" in refusal(server, "game,position\npopout,44\n")


def test_one_column_of_grids_may_have_any_name(server):
    assert positions(server, f"board\n{flat(Position.parse('44'))}") == ["44"]


def test_a_size_in_a_records_settings_is_used(server):
    body = json.dumps({"config": {"rows": 7, "columns": 8, "inarow": 5}, "moves": "48"})
    assert [(x["board"], x["connect"]) for x in answers(server, body)] == [("8x7", 5)]


def test_single_moves_are_not_called_a_misspelt_parameter(server):
    detail = refusal(server, json.dumps([{"move_id": n, "col": 4} for n in range(5)]))
    assert ("not one move of a game" in detail, "to_move" in detail) == (True, False)
    assert "Did you mean 'position'" in refusal(server, '{"postion": "4"}\n' * 2)


@pytest.mark.parametrize("separator", [" ", "  ", "\t"])
def test_position_column_counts_the_words_of_a_line(server, separator):
    body = "# the reply and the game\n3 4,4\n 2 4,5,1 \n".replace(" ", separator).replace(
        "\t2", "2"
    )
    assert positions(server, body, position_column=2) == ["44", "451"]
    assert positions(server, "44\n45\n", position_column=1) == ["44", "45"]


NAMES = ["Łukasz", "Jørgen", "Jærgen", "Жора", "ÿ" * 20_000]


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-be",
        "cp1252",
        "cp1250",
        "cp1251",
        "cp850",
        "mac-roman",
    ],
)
def test_an_encoding_that_is_not_named_is_read_right_or_refused(server, encoding):
    for name in (
        name for name in NAMES if name.encode(encoding, "ignore").decode(encoding) == name
    ):
        body = ("id,position\n" + "a,4\n" * 5000 + f"{name},4\n").encode(encoding)
        if encoding in ("utf-8", "utf-8-sig", "utf-16"):
            assert answers(server, body)[-1]["id"] == name
        else:
            assert re.search("`encoding`.*windows-1252", refusal(server, body))
        assert answers(server, body, encoding=encoding)[-1]["id"] == name


def test_a_byte_order_mark_comes_before_encoding_and_that_before_the_charset(server):
    def first_id(saved_as, charset, **options):
        response = server.client.post(
            "/v1/batch",
            params={"what": "position", **options},
            content="id,position\nŁukasz,4".encode(saved_as),
            headers={"content-type": f'text/csv; Charset="{charset}"'},
        )
        return response.json().get("id") or response.json()["detail"]

    assert first_id("cp1250", "windows-1250") == "Łukasz"
    assert first_id("cp1250", "utf-8", encoding="cp1250") == "Łukasz"
    assert first_id("utf-16", "utf-8", encoding="cp1250") == "Łukasz"
    assert all("unknown" in first_id("utf-8", name) for name in ("latin-99", "zlib"))


def test_a_multipart_upload_is_refused(server):
    response = server.client.post("/v1/batch", files={"file": ("games.txt", b"44\n45\n46\n47\n")})
    assert (response.status_code, "--data-binary" in response.text) == (400, True)
