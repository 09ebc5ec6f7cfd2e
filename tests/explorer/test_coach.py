"""The page explains a position: estimates, hints, reviews and puzzles."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from stribe.connect4.coach.puzzles.themes import Theme
from tests.explorer.steps import (
    choose,
    expect_discs,
    expect_link,
    expect_no_link,
    expect_status,
    on_both_screens,
    on_small_screens,
    open_settings,
    press,
    visit,
)

GAME = "44141474"


def test_a_large_board_shows_estimates_while_the_search_runs(page):
    with page.expect_response("**/v1/analysis*") as asked:
        visit(page, "board=10x7&position=10")
    assert asked.value.headers["content-type"] == "text/event-stream"
    expect(page.locator("#expected h2")).to_have_text("The expected line, an estimate")
    press(page, "Search longer")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".value").first).to_have_text(re.compile("^≈"))
    press(page, "Show this line")
    expect(page.locator("#detail")).to_have_text("The expected line, an estimate")
    expect_discs(page, 2)
    expect_link(page, position="10")


def with_analysis(page, server, changes):
    """Answer for 8x7 after column 3 with two moves, both unproved and changed like this."""
    answer = server.get("/v1/analysis", board="8x7", position="3", time_limit_ms=1).json()
    unproved = {"outcome": "unknown", "exact": False, "chances": None}
    moves = [answer["moves"][0] | unproved | {"column": n} | changes[n] for n in changes]
    answer |= {"moves": moves, "evaluation": moves[0], "best_moves": [moves[0]["column"]]}
    page.route("**/v1/analysis*", lambda route: route.fulfill(json=answer))
    visit(page, "board=8x7&position=3")


def test_a_likely_draw_looks_better_than_a_likely_loss(page, server):
    draw = {"win": 0.006, "draw": 0.898, "loss": 0.096}
    loss = {"win": 0.08, "draw": 0.12, "loss": 0.8}
    changes = {1: {"chances": draw, "estimate": -0.04}, 2: {"chances": loss, "estimate": -0.5}}
    with_analysis(page, server, changes)
    expect(page.locator(".value:not(:empty)")).to_have_text(["≈0.0", "≈-0.5"])
    expect(page.locator("#detail")).to_have_text("Estimate: win 1%, draw 89%, loss 10%")
    for bar, chances in zip(page.locator(".outcomes").all(), [draw, loss], strict=False):
        for name, chance in chances.items():
            width = bar.locator(f".{name}").bounding_box()["width"]
            assert width / bar.bounding_box()["width"] == pytest.approx(chance, abs=0.01)
    gauge, drawn = (page.locator(each).bounding_box() for each in (".chances", ".neither"))
    assert drawn["width"] / gauge["width"] == pytest.approx(draw["draw"], abs=0.01)
    expect(page.locator("#legend")).to_contain_text("a draw in grey")
    expect(page.locator(".column").nth(3).locator(".label")).to_have_text(["4", "d"])


def test_an_estimate_without_chances_shows_none(page, server):
    with_analysis(page, server, {1: {"estimate": 0.31}, 2: {"estimate": -0.6}})
    expect(page.locator(".value:not(:empty)")).to_have_text(["≈+0.3", "≈-0.6"])
    expect(page.locator("#legend")).to_contain_text("≈ marks an estimate")
    expect(page.locator(".outcomes span:visible, .chances span:visible")).to_have_count(0)


@on_both_screens
def test_a_hint_is_in_view_and_lights_its_squares(page):
    visit(page, "position=121212&lang=da")
    places = [each.bounding_box() for each in page.locator("#stage button").all()]
    press(page, "Tip")
    expect(page.locator("#hint")).to_contain_text(re.compile("Spil kolonne 1.*vinder.*Undgå", re.S))
    expect(page.locator("#hint .reason").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".lit")).to_have_text(["a4", "a3", "a2", "a1"])
    press(page, "Et træk på a4 vinder")
    expect(page.locator(".lit")).to_have_text(["a4"])
    press(page, "Spil dette træk")
    expect_status(page, "Rød har vundet")
    assert [each.bounding_box() for each in page.locator("#stage button").all()] == places


@on_both_screens
def test_a_review_leads_with_the_key_moves_and_lists_every_verdict(page, server):
    review = server.get("/v1/review", position=GAME).json()
    moves, summary = review["moves"], review["summary"]
    visit(page, f"position={GAME}")
    press(page, "Review")
    keys = [moves[number - 1] for number in summary["key_moves"]]
    expect(page.locator("#key-moves .verdict")).to_contain_text(
        [re.compile(rf"^\s*{move['move_number']}\..*costs ≈0\.\d\d") for move in keys]
    )
    shown = page.locator("#key-moves .severity").first
    expect(shown).to_be_in_viewport(ratio=1)
    assert float(shown.inner_text().split("≈")[1]) == pytest.approx(keys[0]["severity"], abs=0.006)
    for player, line in zip(["red", "yellow"], page.locator(".accuracy").all(), strict=True):
        percent = int(line.inner_text().removeprefix("accuracy ≈").removesuffix("%"))
        assert percent / 100 == pytest.approx(summary[player]["accuracy"], abs=0.006)
    expect(page.locator("#all-moves .judged")).to_have_text([move["verdict"] for move in moves])
    texts = [reason["text"] for move in moves for reason in move["reasons"]]
    expect(page.locator("#all-moves .reasons li")).to_have_text(texts)


def test_a_reviews_tally_and_graph_include_estimates(page, server):
    review = server.get("/v1/review", position="445").json()
    unproved = {"outcome": "unknown", "verdict": "unknown", "likely_verdict": "blunder"}
    review["moves"][2] |= unproved | {"chances": None, "estimate": -0.8, "severity": None}
    page.route("**/v1/review*", lambda route: route.fulfill(json=review))
    visit(page, "position=445&review=0")
    expect(page.locator(".tally").first).to_have_text("1 × best, ≈1 × blunder")
    expect(page.locator(".bar .likely")).to_have_text("??")
    expect(page.locator(".bar .yellow.open")).to_be_visible()


@on_small_screens
def test_stepping_through_a_review_keeps_the_verdict_in_view(page):
    visit(page, f"position={GAME}&review=0&lang=da")
    expect(page.locator("#all-moves")).to_be_visible()
    for name, step in [("Forrige træk", range(len(GAME) - 1, 0, -1)), ("Næste træk", [2, 3])]:
        for number in step:
            press(page, name)
            verdict = page.locator("#all-moves .verdict").nth(number - 1)
            expect(verdict).to_have_attribute("aria-current", "true")
            expect(verdict).to_be_in_viewport(ratio=0.95)


@on_both_screens
def test_a_key_move_is_played_as_a_puzzle(page):
    visit(page, "position=4141424&review=0")
    press(page.locator("#key-moves"), "Try it as a puzzle")
    expect(page.locator("#puzzle")).to_contain_text("Yellow is to move. Find a good move.")
    expect_discs(page, 5)
    press(page, "Column 2")
    expect(page.locator("#puzzle")).to_contain_text("not the solution")
    press(page, "Try again", "Column 4")
    expect(page.locator("#puzzle")).to_contain_text("Solved!")
    page.reload()
    press(page, "Back to the review")
    expect_link(page, position="4141424", review="0")
    expect_no_link(page, "puzzle")


def test_a_puzzle_is_asked_for_by_its_theme(page):
    visit(page)
    choose(page, "theme", "forcing_sequence")
    with page.expect_response("**/v1/puzzle?*") as asked:
        press(page, "New puzzle")
    assert "forcing_sequence" in asked.value.json()["themes"]
    expect_link(page, position=asked.value.json()["position"])


def test_the_menu_has_every_theme(page):
    visit(page)
    options = page.locator("#theme option").evaluate_all("all => all.map((each) => each.value)")
    assert options == ["", *Theme]


@on_both_screens
def test_a_puzzle_is_failed_and_then_solved(page, server):
    visit(page)
    open_settings(page)
    press(page, "New puzzle")
    expect(page.locator("#puzzle")).to_contain_text("wins in 2 moves")
    expect(page.locator(".value:not(:empty)")).to_have_count(0)

    def ranked():
        position = parse_qs(urlsplit(page.url).query)["position"][0]
        return [m["column"] for m in server.get("/v1/analysis", position=position).json()["moves"]]

    right, *_, wrong = ranked()
    press(page, f"Column {right}")
    expect(page.locator("#puzzle")).to_contain_text("Right.")
    expect(page.locator("#moves button")).to_have_count(2)
    press(page, f"Column {ranked()[0]}")
    expect(page.locator("#puzzle")).to_contain_text("Solved!")
    press(page, "First position", f"Column {wrong}")
    expect(page.locator("#puzzle")).to_contain_text("not the solution")
    press(page, "Show the refutation")
    expect(page.locator("#detail")).to_contain_text("The refutation")
    expect(page.locator(".value:not(:empty)")).to_have_count(0)
    press(page, "Try again")
    expect(page.locator("#puzzle")).to_have_text(re.compile(r"Find them\.\s*$"))
    expect(page.locator("#moves [aria-current=true]")).to_have_count(0)
    expect_no_link(page, "variation")
