"""Partners is played through a real server and on the command line."""

import csv
import json
from xml.etree import ElementTree

import pytest

MIDDLE = "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"
LAST = "57.58.59.60-h-54.58.59.60-h_r_37"


def ask(server, route, **fields):
    return server.client.post(f"/v1/partners/{route}", json=fields).json()


def test_a_move_has_its_result_and_its_events(server):
    (move,) = server.get("/v1/partners/position", position="56-h-h-12_r_T").json()["moves"]
    assert (move["move"], move["position"].split("_")[0]) == ("T-r56", "54-h-h-h")
    assert [(event["kind"], event["colour"]) for event in move["events"]] == [
        ("moved", "red"),
        ("bounced", "red"),
        ("captured", "blue"),
    ]


def test_the_state_and_the_line_are_one_position(server):
    answer = ask(server, "position", position=MIDDLE)
    assert answer["state"]["pawns"] == {
        "red": [0, 12],
        "yellow": [5],
        "green": [],
        "blue": [57, 60],
    }
    assert ask(server, "position", position=answer["state"]) == answer
    as_text = server.get("/v1/partners/position", position=json.dumps(answer["state"]))
    assert as_text.json() == answer


def test_a_whole_game_by_hints(server):
    answer = ask(server, "position")
    while answer["status"] == "ongoing":
        position = answer["position"]
        if answer["phase"] == "deal":
            answer = ask(server, "deal", position=position, seed=1)
        else:
            move = ask(server, "hint", position=position, samples=4)["move"]
            answer = ask(server, "position", position=position, moves=move)
    assert all(answer["state"]["pawns"][c] == [57, 58, 59, 60] for c in answer["winner"].split("-"))
    assert ask(server, "hint", position=answer["position"])["code"] == "game_over"
    assert ask(server, "analysis", position=answer["position"])["evaluation"] is None


def test_a_deal_without_a_seed_tells_the_one_that_it_drew(server):
    drawn = ask(server, "deal")
    assert drawn == ask(server, "deal", seed=drawn["seed"]) != ask(server, "deal")


def test_only_a_win_in_this_move_is_exact(server):
    win, other = ask(server, "analysis", position=LAST, samples=50)["moves"]
    assert (win["move"], win["outcome"], win["exact"], win["win_chance"]) == (
        "3-g54",
        "win",
        True,
        1,
    )
    assert (other["outcome"], other["exact"], other["samples"]) == ("unknown", False, 50)
    assert other["win_chance"] < 1


def test_hidden_cards_change_nothing_and_the_cache_serves_both(server):
    asked = {"samples": 100, "seed": 5, "time_limit_ms": 60_000}
    first, second = (
        ask(server, "analysis", position=MIDDLE.replace("XXXX-XXXX-XXXX", hands), **asked)
        for hands in ("2233-5566-99TT", "KKKK-SSS4-777H")
    )
    assert (first["evaluation"], first["best_moves"]) == (
        second["evaluation"],
        second["best_moves"],
    )
    assert second["search"]["source"] == "cache"
    assert server.metric("stribe_search_nodes_total", board="partners") >= 100


def test_time_cuts_the_samples_short(server):
    answer = ask(server, "analysis", position=MIDDLE, samples=100_000, time_limit_ms=20)
    assert 0 < answer["evaluation"]["samples"] < 100_000
    assert not answer["search"]["complete"]


def test_a_hint_has_reasons_in_each_language(server):
    hints = [
        ask(server, "hint", position=LAST, lang=lang, samples=2) for lang in ("en", "da", "nb")
    ]
    assert {hint["reasons"][0]["code"] for hint in hints} == {"wins"}
    assert len({hint["reasons"][0]["text"] for hint in hints}) == 3


@pytest.mark.parametrize(
    ("route", "asked", "code", "cause"),
    [
        ("position", {"position": "12-0-h-h_r_23", "moves": "3-r12"}, "illegal_move", "M5"),
        ("position", {"position": "15-1-h-h_r_2"}, "invalid_position", "field"),
        ("position", {"moves": "fold_" * 1000}, "too_large", "4096"),
        ("deal", {"position": MIDDLE}, "invalid_position", "hands are empty"),
        ("hint", {}, "invalid_position", "deal"),
        ("analysis", {"position": "0-h-h-h_r_XX"}, "invalid_position", "every card of red"),
        ("analysis", {"samples": 0}, "invalid_request", "samples"),
    ],
)
def test_errors(server, route, asked, code, cause):
    problem = ask(server, route, **asked)
    assert problem["code"] == code
    assert cause in problem["detail"]


def test_the_picture(server):
    response = server.get("/v1/partners/board.svg", position=MIDDLE)
    assert response.headers["content-type"].startswith("image/svg+xml")
    assert "Partners" in "".join(ElementTree.fromstring(response.text).itertext())


def test_a_batch_takes_lines_and_states(server):
    state = json.dumps(ask(server, "position", position=LAST)["state"])
    options = {"game": "partners", "samples": 2, "seven_short_win": "true"}
    lines = server.client.post("/v1/batch", params=options, content=f"{LAST}\n{state}\n").text
    best = [json.loads(line)["best_moves"] for line in lines.splitlines()]
    assert best == [["3-g54", "7-g54f3"]] * 2


def test_the_commands(stribe, tmp_path):
    assert "3-g54    wins" in stribe("analyse", LAST, "--game", "partners", "--samples", 9)[1]
    (source := tmp_path / "positions.csv").write_text(f"id;position\na;{LAST}\n")
    command = ("batch", source, "--game", "partners", "--output", tmp_path / "out.csv")
    stribe(*command)
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["id"], row["best_move"], row["exact"]) == ("a", "'3-g54", "true")
    assert "after 1 that were done" in stribe(*command)[2]


@pytest.mark.parametrize("hand", ["HTS2", "h t s 2", "H, 10, S, 2", ["H", "T", "S", "2"]])
def test_a_round_starts_from_the_cards_that_a_player_holds(server, hand):
    dealt = ask(server, "deal", position="12-5-h-h_r_e-e-e-e_b2", hand=hand, player="green")
    assert dealt["position"] == "12-5-h-h_xg_XXXX-XXXX-HTS2-XXXX_b2"
    assert ask(server, "hint", position=dealt["position"], samples=2)["reasons"]
    # Blue, red and yellow give next, and only the partner's card is seen.
    gifts = "give-2_give-X_give-K_give-X"
    for gift in gifts.split("_"):
        dealt = ask(server, "position", position=dealt["position"], moves=gift)
    assert (dealt["state"]["hands"]["green"], dealt["to_move"]) == (list("HTSK"), "red")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hand": "H7S2"}, "hand and player go together"),
        ({"player": "red"}, "hand and player go together"),
        ({"hand": "H7S2", "player": "red", "seed": 1}, "Give only one"),
        ({"hand": "H7S", "player": "red"}, "has 3 cards"),
        ({"hand": "H7SX", "player": "red"}, "is not a card"),
        ({"hand": "H7S2", "player": "red", "position": MIDDLE}, "all hands are empty"),
    ],
)
def test_a_wrong_hand_is_refused(server, fields, cause):
    assert cause in ask(server, "deal", **fields)["detail"]


def test_the_gifts_of_a_real_table_may_be_sent_together(server):
    dealt = ask(server, "deal", hand="HTS2", player="green")["position"]
    after = ask(server, "position", position=dealt, moves="give-K_give-X_give-2_give-X")
    assert after["state"]["hands"]["green"] == list("HTSK")


@pytest.mark.parametrize("route", ["position", "analysis", "hint"])
def test_every_move_is_put_in_words(server, route):
    answer = ask(server, route, position="h-h-h-h_r_H", lang="da")
    text = "Spil hjertet. Sæt en af de røde brikker på startfeltet."
    assert [move["text"] for move in answer["moves"]] == [answer.get("text", text)] == [text]


def test_possible_moves_are_described_on_request(server):
    position = "12-5-h-h_y_H7S2-XXXX-XXXX-XXXX_b1"
    assert ask(server, "position", position=position)["moves"] == []
    answer = ask(server, "position", position=position, describe_possible=True)
    assert [move["move"] for move in answer["moves"]] == answer["possible_moves"] != []
    for move in answer["moves"]:
        played = ask(server, "position", position=position, moves=move["move"])
        assert played["position"] == move["position"]
