"""Reviews and pictures are requested over HTTP and in the terminal."""

import io
import json
import random
from xml.etree import ElementTree

import pygame
import pytest

from stribe import Board, Budget, Position, Solver, StribeError
from tests.reference import coach
from tests.reference.rules import Game
from tests.support.games import EXAMPLE, EXAMPLE_SCORES, random_game

SVG = "{http://www.w3.org/2000/svg}"
PATIENT = {"time_limit_ms": 60_000}


@pytest.mark.parametrize("board", [Board(7, 6), Board(6, 5), Board(5, 4, 3)], ids=str)
def test_a_review_agrees_with_an_analysis_of_each_position(server, board):
    rng, naming = random.Random(2), {"board": str(board), "connect": board.connect, **PATIENT}
    for moves in (str(random_game(board, rng)) for _ in range(4)):
        review = server.get("/v1/review", position=moves, **naming).json()
        assert [ply["column"] for ply in review["moves"]] == list(map(int, moves))
        for played, ply in enumerate(review["moves"]):
            analysis = server.get("/v1/analysis", position=moves[:played], **naming).json()
            scores = {move["column"]: move["score"] for move in analysis["moves"]}
            game, column = Game.of(board, map(int, moves[:played])), ply["column"]
            assert (ply["score"], ply["verdict"]) == (scores[column], coach.verdict(column, scores))
            assert ply["best_moves"] == sorted(analysis["best_moves"])
            assert {r["code"] for r in ply["reasons"]} >= set(coach.reasons(game, column, scores))
            assert ply["is_decision"] == (len(set(map(coach.sign, scores.values()))) > 1)
            is_key = ply["move_number"] in review["summary"]["key_moves"]
            assert ("refutation" in ply) == (is_key or ply["verdict"] in ("mistake", "blunder"))
            if ply["verdict"] in ("mistake", "blunder"):
                worse = Position([*map(int, moves[: played + 1]), *ply["refutation"]], board)
                better = Position([*map(int, moves[:played]), *ply["better_line"]], board)
                assert worse.winner != ply["player"] == (better.winner or ply["player"])
                assert worse.to_move is better.to_move is None


def test_the_summary(server):
    review = server.get("/v1/review", position="44556612123", **PATIENT).json()
    summary = review["summary"]
    turns = [m["move_number"] for m in review["moves"] if m["verdict"] in ("mistake", "blunder")]
    assert summary["turning_point"] == turns[-1]
    worst = max(review["moves"], key=lambda move: (move["severity"], move["move_number"]))
    assert summary["key_moves"][0] == worst["move_number"]


def test_the_terminal_leads_with_the_key_moves(stribe):
    text = stribe("review", "4141424", "--time-limit-ms", 60_000)[1]
    assert text.index("Move 6, yellow in column 2: severity") < text.index("Verdict")


def test_a_mistake_made_twice_is_a_habit(server):
    summary = server.get("/v1/review", position="4455662121", **PATIENT).json()["summary"]
    assert summary["red"]["recurring_mistakes"] == [{"code": "missed_win", "move_numbers": [7, 9]}]


def test_out_of_time_a_review_says_unknown_and_still_sees_the_end(server):
    review = server.get("/v1/review", position="5,5,6,6,7,7,8", board="10x7", time_limit_ms=300)
    first, *_, last = review.json()["moves"]
    assert (first["verdict"], first["score"], last["verdict"]) == ("unknown", None, "best")
    assert not review.json()["search"]["complete"]
    assert review.headers["cache-control"] == "no-store"


def test_a_review_of_a_large_board_estimates_what_it_cannot_prove():
    game = Position.parse("5,1,5,1,6,10", "10x7")
    first, second, *_ = Solver(16, threads=1).review(game, Budget(nodes=2_000_000)).moves
    assert first.likely_verdict in ("best", "inaccuracy")
    assert second.evaluation.chances.loss > 0.5
    assert "Estimated chances" in first.reasons[-1].text


def test_an_estimate_is_sent_and_marked_exactly_where_a_proof_is_missing(server, stribe):
    game = "5,1,5,1,6,10"
    review = server.get("/v1/review", position=game, board="10x7", time_limit_ms=50).json()
    for move in review["moves"]:
        assert ("likely_verdict" in move) == (move["verdict"] == "unknown")
        assert ("chances" in move) == (move["outcome"] == "unknown")
    assert "likely_turning_point" in review["summary"]
    assert "? is an estimate" in stribe("review", game, "--board=10x7", "--time-limit-ms=50")[1]


def test_the_empty_game_has_a_review(server):
    review = server.get("/v1/review").json()
    assert (review["moves"], review["summary"]["red"]["accuracy"]) == ([], None)


@pytest.mark.parametrize(
    ("lang", "word"), [("en", "wins"), ("da", "vinder"), ("nb", "vinner"), ("de", "gewinnt")]
)
def test_a_hint_says_why_in_each_language(server, lang, word):
    hint = server.get("/v1/hint", position="121212", lang=lang).json()
    (reason,) = hint["reasons"]
    assert (reason["code"], len(reason["cells"])) == ("wins_now", 4)
    assert word in reason["text"]
    assert {bad["column"]: bad["reasons"][0]["code"] for bad in hint["avoid"]} == dict.fromkeys(
        range(2, 8), "missed_win"
    )


def picture(server, **parameters):
    response = server.get("/v1/board.svg", **parameters)
    assert response.headers["content-type"].startswith("image/svg+xml")
    return ElementTree.fromstring(response.text)


def test_a_picture_says_everything_in_words(server):
    drawn = picture(server, position=EXAMPLE, scores="true")
    words = drawn.findtext(f"{SVG}desc")
    assert "Yellow to move" in drawn.findtext(f"{SVG}title")
    assert "Last move: column 3, row 1." in words
    assert "Red threatens: column 3, row 6; column 7, row 2." in words
    assert all(f"Column {n} scores {score}." in words for n, score in EXAMPLE_SCORES.items())
    assert len(drawn.findall(f".//{SVG}path")) == 9 + 2  # Red discs and threats have a cross each.


@pytest.mark.parametrize(("moves", "lines"), [("4455667", 1), ("11224455663", 3), ("44", 0)])
def test_a_winning_line_is_drawn_through(server, moves, lines):
    assert len(picture(server, position=moves).findall(f"{SVG}polyline")) == lines


def test_a_picture_of_a_large_board_shows_bounds_as_bounds(server):
    drawn = picture(server, board="12x9", scores="true", time_limit_ms=5)
    assert len(drawn.findall(f"{SVG}g")) == 108
    texts = [text.text for text in drawn.findall(f"{SVG}text")]
    assert sum(".." in text for text in texts) == sum(text[0] == "~" for text in texts[:-1]) == 12
    assert "an estimate" in texts[-1]


def test_a_png_shows_the_discs_the_highlight_and_the_numbers(server):
    response = server.get("/v1/board.png", position="45", highlight="A2")
    image = pygame.image.load(io.BytesIO(response.content))
    assert (response.headers["content-type"], image.get_size()) == ("image/png", (420, 390))
    colours = [image.get_at(point)[:3] for point in ((228, 330), (270, 330), (56, 270))]
    assert colours == [(0xC6, 0x28, 0x28), (0xFF, 0xD5, 0x4F), (0x00, 0xE6, 0x76)]
    assert min(image.get_at((x, y))[0] for x in range(20, 40) for y in range(365, 385)) < 150
    for game in ("popout", "partners"):
        assert server.get(f"/v1/{game}/board.png").content.startswith(b"\x89PNG")


def test_a_board_as_text(server):
    naming = {"position": "223", "board": "4x4", "highlight": "a1, c1"}
    emoji = server.get("/v1/board.txt", style="emoji", **naming).text.splitlines()
    assert emoji[2:4] + emoji[5:] == ["⚪🟡⚪⚪", "🟢🔴🟥⚪", "Yellow to move."]
    assert server.get("/v1/board.txt", **naming).text.splitlines()[3].split() == [
        "*.*",
        "R",
        "*R*",
        ".",
    ]


@pytest.mark.parametrize(("squares", "words"), [("h1", "no square h1"), ("<b>", "not a square")])
def test_a_wrong_highlight_is_refused(server, squares, words):
    assert words in server.get("/v1/board.svg", highlight=squares).json()["detail"]


def test_a_notebook_shows_the_same_picture(server):
    assert Position.parse("4453")._repr_svg_() == server.get("/v1/board.svg", position="4453").text


def test_the_route_the_command_and_the_library_give_one_hint(server, stribe):
    served = server.get("/v1/hint", position="44443", seed=1, **PATIENT).json()
    printed = json.loads(stribe("hint", "44443", "--seed", 1, "--json")[1])
    hint = Solver(table_mb=8).hint(Position.parse("44443"), seed=1)
    assert printed | {"search": None} == served | {"search": None}
    assert (served["line"], served["line"][0]) == (list(hint.line), hint.column)
    assert [reason["text"] for reason in served["reasons"]] == [r.text for r in hint.reasons]
    assert hint.reasons[0].text in stribe("hint", "44443")[1]


def test_a_grid_has_no_last_move(server):
    assert "Last move" not in picture(server, position="7/7/7/7/7/3ry2 r 1").findtext(f"{SVG}desc")


def test_the_command_reviews_as_the_route_does(server, stribe):
    _, printed, _ = stribe("review", "4455667", "--json", "--time-limit-ms", "60000")
    served = server.get("/v1/review", position="4455667", **PATIENT).json()
    assert json.loads(printed) | {"search": None} == served | {"search": None}
    status, text, _ = stribe("review", "4455667", "--lang", "da", "--time-limit-ms", "60000")
    assert (status, text.count("[R]")) == (0, len(Position.parse("4455667").winning_cells))
    assert served["moves"][3]["verdict"] in text
    assert "modstanderen" in text


def test_a_grid_is_not_reviewed(server, stribe):
    grid = "7/7/7/7/7/3ry2 r"
    refused = server.get("/v1/review", position=grid)
    assert (refused.status_code, "needs the moves" in refused.text) == (400, True)
    status, printed, errors = stribe("review", grid)
    assert (status, printed, "needs the moves" in errors) == (2, "", True)
    with pytest.raises(StribeError, match="needs the moves"):
        Solver(8).review(Position.parse(grid).play(4).mirror())
