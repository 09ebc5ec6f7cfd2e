"""The variants through a real server, and on the command line."""

import csv
import json
import re
from unittest.mock import ANY
from xml.etree import ElementTree

import pytest

from stribe import Position
from stribe_service.batch.output.records import CsvWriter, table_fields
from stribe_service.batch.spec import BatchSpec
from stribe_service.games.registry import ADAPTERS
from tests.support.games import DATA

FIVE = {"board": "9x6", "connect": 5}
TENTH = {"position": "rrrr-yyry-yryr-yyry-yryr-yyry-yr", "to_move": "red"}
WINS = [
    ("popout", {"position": "311443242432"}, "C"),
    ("pop10", TENTH, "A"),
    ("powerup", {"position": "r-r-yy-r---", "to_move": "red", "powers": "v"}, "v3"),
]
UNDECIDED = [("popout", "1"), ("pop10", "1234567" * 3), ("powerup", "")]


def batch(server, body, **parameters):
    response = server.client.post("/v1/batch", params=parameters, content=body)
    return [json.loads(line) for line in response.text.splitlines()]


def test_every_route_of_the_catalog_answers(server):
    games = server.get("/v1/games").json()["games"]
    assert {"five-in-a-row", "popout", "pop10", "powerup", "shots"} < {g["id"] for g in games}
    for game in games:
        for path in set(game["routes"]) - {"/v1/batch"}:
            quick = {"time_limit_ms": 5} if path.endswith(("solve", "analysis", "hint")) else {}
            asked = next(iter(ADAPTERS[game["id"]].examples.values()))
            asked = game["parameters"] if path.endswith("deal") else asked | game["parameters"]
            own = {"/v1/puzzle": {}, "/v1/puzzle/check": {"position": "4455", "moves": "3"}}
            asked = own.get(path, asked)
            assert server.get(path, **asked, **quick).is_success, path


@pytest.mark.parametrize(("game", "position", "move"), WINS)
def test_a_win_at_once(server, game, position, move):
    answer = server.get(f"/v1/{game}/analysis", **position, time_limit_ms=20).json()
    exact = {"outcome": "win", "exact": True, "plies_to_end": 1}
    exact |= dict.fromkeys(("score", "min_score", "max_score"), 999)
    assert (answer["evaluation"], answer["moves"][0]) == (
        exact,
        exact | {"move": move, "text": ANY},
    )
    assert sorted(each["move"] for each in answer["moves"]) == sorted(answer["legal_moves"])
    for level in (1, 9, 10):
        asked = position | {"level": level, "lang": "da", "time_limit_ms": 20}
        hint = server.client.post(f"/v1/{game}/hint", json=asked).json()
        assert (hint["move"], hint["reasons"][0]["text"]) == (move, "Trækket vinder spillet.")
    after = server.get(f"/v1/{game}/analysis", **position, moves=move).json()
    assert (after["winner"], after["to_move"], after["evaluation"]) == ("red", None, None)
    assert server.get(f"/v1/{game}/hint", **position, moves=move).json()["code"] == "game_over"


@pytest.mark.parametrize(("game", "position"), UNDECIDED)
def test_what_is_not_proved_is_unknown_with_an_estimate(server, game, position):
    answer = server.get(f"/v1/{game}/analysis", position=position, time_limit_ms=30).json()
    value = answer["evaluation"]
    assert (value["outcome"], value["score"], answer["search"]["complete"]) == (
        "unknown",
        None,
        False,
    )
    assert -1 < value["estimate"] < 1
    assert max(value["max_score"], -value["min_score"]) == 999 - value["depth"]
    assert server.metric("stribe_searches_total", board=game, result="unfinished")


@pytest.mark.parametrize(("game", "position"), UNDECIDED)
def test_a_seed_repeats_a_level_and_others_vary(server, game, position):
    def move(seed):
        asked = {"position": position, "level": 2, "seed": seed, "time_limit_ms": 5}
        return server.get(f"/v1/{game}/hint", **asked).json()["move"]

    moves = list(map(move, range(8)))
    assert moves == list(map(move, range(8)))
    assert len(set(moves)) > 1


@pytest.mark.parametrize(
    ("asked", "move", "codes", "told"),
    [
        ({"position": "44234233422111"}, "3", ["forced_win"], "within 17 moves"),
        ({"position": "442342334221111"}, "A", ["longest_defence", "forced_loss"], "within 20"),
        ({"position": "121212", "moves": ["7"]}, "2", ["wins_now"], "wins"),
        ({"board": "4x4"}, None, ["holds_draw"], "draw"),
    ],
)
def test_a_hint_says_what_is_proved(server, asked, move, codes, told):
    hint = server.client.post("/v1/popout/hint", json={"time_limit_ms": 60_000} | asked).json()
    assert [reason["code"] for reason in hint["reasons"]] == codes
    assert move in (None, hint["move"])
    assert told in hint["reasons"][-1]["text"]


def test_a_proof_is_cached(server):
    asked = {"position": "44234233422111", "full_board": "pop", "time_limit_ms": 60_000}
    first, second = (server.get("/v1/popout/solve", **asked).json() for _ in range(2))
    assert first["evaluation"]["plies_to_end"] == second["evaluation"]["plies_to_end"] == 17
    assert second["search"]["source"] == "cache"


def test_shots_says_which_threats_are_playable(server):
    answer = server.get("/v1/shots/position", position="yr-yr-rr----", moves="y7y7y7").json()
    assert answer["threats"] == {
        "red": [{"column": 4, "row": 2, "playable": False}],
        "yellow": [{"column": 7, "row": 4, "playable": True}],
    }
    assert answer["pieces_left"] == {"red": 8, "yellow": 7}
    assert server.get("/v1/shots/analysis").status_code == 404


@pytest.mark.parametrize(
    ("path", "asked", "code", "cause"),
    [
        ("popout/position", {"position": "4D"}, "illegal_move", "yellow bottom disc"),
        ("popout/position", {"fullboard": "pop"}, "invalid_request", "'full_board'?"),
        ("popout/position", {"moves": "1A" * 3000}, "too_large", "limit is 4096"),
        ("pop10/analysis", {"board": "8x7"}, "unsupported_board", "7x6 only"),
        ("shots/position", {"edition": "x"}, "invalid_request", "'frenzy'"),
        ("position", {"prefill": "ry"}, "unsupported_board", "connect=5"),
    ],
)
def test_errors(server, path, asked, code, cause):
    problem = server.get(f"/v1/{path}", **asked).json()
    assert problem["code"] == code
    assert cause in problem["detail"]


def test_a_prefill_is_part_of_every_classic_answer(server):
    asked = FIVE | {"position": "223344", "time_limit_ms": 100}
    ry, yr = (server.get("/v1/analysis", **asked, prefill=p).json() for p in ("ry", "yr"))
    assert (ry["prefill"], ry["best_move"], ry["evaluation"]["score"]) == (
        "ry",
        5,
        (42 + 2 - 7) // 2,
    )
    assert yr["evaluation"]["max_score"] < 18
    for prefill, score in (("ry", 18), ("yr", None)):
        game = FIVE | {"position": "2233445", "prefill": prefill, "time_limit_ms": 100}
        assert server.get("/v1/review", **game).json()["moves"][-1]["score"] == score


def test_a_picture_labels_drops_and_pops(server):
    asked = {"position": "311443242432", "scores": "true", "time_limit_ms": 50}
    picture = ElementTree.fromstring(server.get("/v1/popout/board.svg", **asked).text)
    bold = [each.text for each in picture if each.get("font-weight") == "bold"]
    assert bold[-2:] == ["C", "W1"]
    kept = ElementTree.fromstring(server.get("/v1/pop10/board.svg", **TENTH).text)
    assert "Kept: red 9, yellow 7." in "".join(kept.itertext())


@pytest.mark.parametrize(
    "body",
    [
        "44D\n---ry---\n",
        "# games\r\n4 4 D\r\n\r\n'---ry---",
        "id;moves\na;44D\nb;---ry---\n",
        'position,moves\n4,"4,D"\n---ry---,\n',
        '["44D", {"position": "---ry---"}]',
    ],
)
def test_a_batch_in_each_format(server, body):
    first, second = batch(server, body, game="popout", what="position", to_move="yellow")
    assert (first["position"], second["grid"]) == ("44D", "---ry---")


def test_a_row_without_a_header_is_not_taken_for_moves(server):
    assert "header" in batch(server, "1,44D", game="popout")[0]["error"]["detail"]


def test_a_batch_may_mix_games(server):
    items = ["121212", {"game": "powerup", "position": "1122"}, {"game": "shots"}, {"game": "go"}]
    classic, power, race, unknown = batch(server, json.dumps(items), time_limit_ms=20)
    assert (classic["best_move"], power["best_move"], race["supply"]) == (1, "x34", 12)
    assert "'popout'" in unknown["error"]["detail"]
    assert batch(server, "", game="shots", what="solve")[0]["detail"].endswith(
        "Set `what` to position."
    )


def test_a_batch_writes_csv_and_goes_on_with_it(stribe, tmp_path):
    source, output = tmp_path / "games.txt", tmp_path / "out.csv"
    source.write_text("33445\n4D\n")
    command = ("batch", source, "--game", "popout", "--output", output)
    assert stribe(*command)[0] == 0
    lost, wrong = csv.DictReader(output.read_text("utf-8-sig").splitlines())
    assert (lost["score"], lost["grid"], wrong["error_code"]) == (
        "-998",
        "'--ry-ry-r--",
        "illegal_move",
    )
    assert "after 2 that were done" in stribe(*command)[2]
    assert "other options" in stribe(*command, "--full-board", "pop")[2]


def test_a_table_of_version_1_keeps_its_header_and_a_new_one_only_adds_to_it():
    for line in (DATA / "formats/batch-v1-headers.txt").read_text().splitlines():
        game, what, header = line.split()
        spec = BatchSpec.of([("game", game), ("what", what)])
        assert ",".join(CsvWriter(spec, "asked").as_version_1().fields) == header
        assert ",".join(table_fields(spec)).startswith(f"{header},")


AFTER_A_POP = Position.parse("4455").to_array()
AFTER_A_POP[-1, 0] = 2


@pytest.mark.parametrize(
    "written",
    [
        {"position": AFTER_A_POP.tolist()},
        {"position": "".join(map(str, AFTER_A_POP.ravel()))},
        {"position": "\n".join(" ".join(".XO"[n] for n in row) for row in AFTER_A_POP)},
        {"position": "".join(".12"[n] for n in AFTER_A_POP.ravel())},
        {"position": "7/7/7/7/3yy2/y2rr2"},
        {"position": AFTER_A_POP[::-1].T.tolist(), "cell_order": "columns-up"},
        {"position": "".join("-AB"[n] for n in AFTER_A_POP.ravel()), "symbols": "-,A,B"},
    ],
)
@pytest.mark.parametrize("game", ["popout", "powerup", "shots"])
def test_a_grid_may_be_written_as_in_connect_four(server, game, written):
    mover = {} if game == "shots" else {"to_move": "yellow"}
    answer = server.client.post(f"/v1/{game}/position", json=written | mover).json()
    assert (answer["grid"], answer.get("to_move")) == ("y---ry-ry--", mover.get("to_move"))


def test_a_variants_grid_is_not_guessed_and_its_moves_are_no_grid(server):
    def ask(position):
        return server.client.post("/v1/popout/position", json={"position": position}).json()

    assert "cell_order=rows-up" in ask(AFTER_A_POP[::-1].tolist())["detail"]
    assert "Pass to_move" in ask(AFTER_A_POP.tolist())["detail"]
    assert ask({"board": AFTER_A_POP.tolist(), "player": 2})["to_move"] == "yellow"
    moves = "1212121" + "A"
    assert "after the end" in ask(".".join(moves * 4))["detail"]


def test_analyse_takes_a_game(stribe):
    assert (
        " x34  win in 1" in stribe("analyse", "1122", "--game", "powerup", "--time-limit-ms", 20)[1]
    )
    assert "Pieces left: red 9" in stribe("analyse", "r2r3r4", "--game", "shots")[1]
    assert "red 11" in stribe("analyse", "---ry---", "--game", "shots")[1]
    five = stribe("analyse", "2233445", "--game", "five-in-a-row", "--prefill", "ry")
    assert "Red has won." in five[1]
    assert "no parameter 'powers'" in stribe("analyse", "4", "--powers", "v")[2]


FILLED = "127635417632541374526213765417365427153426"


@pytest.mark.parametrize(
    ("game", "position", "move", "words"),
    [
        ("popout", "12", "A", "Pop your disc from the bottom of column 1."),
        ("popout", "12", "3", "Drop a disc in column 3."),
        ("powerup", "12", "v2", "Drop the anvil in column 2. It clears the column"),
        ("powerup", "12", "m4B", "bomb in column 4. Then pop the opponent's disc from the bottom"),
        ("powerup", "12", "w45", "wall in column 4. Then drop a plain disc in column 5."),
        ("powerup", "1122", "x34", "double disc in column 3. Then drop a plain disc in column 4."),
        ("pop10", FILLED, "D", "It is in a line, so you keep it. Then move again."),
        ("pop10", FILLED, "A1", "It is in no line, so drop it back in column 1."),
    ],
)
def test_moves_are_put_in_words(server, game, position, move, words):
    analysis = server.get(f"/v1/{game}/analysis", position=position, time_limit_ms=1).json()
    text = {each["move"]: each["text"] for each in analysis["moves"]}[move]
    assert words in text
    after = {"position": position, "moves": move}
    told = server.get(f"/v1/{game}/position", **after).json()["last_move_text"]
    assert told.startswith(text.split()[0] + "ped ")
    assert re.findall(r"column \d", told) == re.findall(r"column \d", text)
    assert server.get(f"/v1/{game}/position", **after, lang="de").json()["last_move_text"] != told


@pytest.mark.parametrize("route", ["solve", "hint"])
def test_the_move_to_play_is_put_in_words(server, route):
    answer = server.get(f"/v1/popout/{route}", position="311443242432", lang="da").json()
    assert answer["text"] == "Tag din brik ud af bunden af kolonne 3."
