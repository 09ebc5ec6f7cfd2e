"""The page explains a position: estimates, hints, reviews and puzzles."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.explorer.steps import (
    expect_link,
    expect_status,
    on_both_screens,
    open_settings,
    press,
    visit,
)


def test_a_large_board_shows_progress_and_estimates(page):
    visit(page, "board=10x7&position=10")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".value").first).to_have_text(re.compile(r"^≈\d+%$"))
    expect(page.locator("#detail")).to_have_text(re.compile(r"^Estimate: win \d+%, draw"))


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
def test_a_review_lists_every_verdict_and_plays_its_lines(page, server):
    moves = server.get("/v1/review", position="1717171").json()["moves"]
    visit(page, "position=1717171")
    press(page, "Review")
    expect(page.locator(".graph")).to_be_in_viewport(ratio=1)
    expect(page.locator(".verdict strong")).to_have_text([move["verdict"] for move in moves])
    texts = [reason["text"] for move in moves for reason in move["reasons"]]
    expect(page.locator("#review .reasons li")).to_have_text(texts)
    press(page, "Show the refutation")
    expect_link(page, variation=".".join(map(str, [1, *moves[0]["refutation"]])), ply="2")
    press(page.locator("li.inaccuracy"), "Show a better move")
    expect_link(page, position="1717171", line="2")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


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
    press(page, "Try again")
    expect(page.locator("#moves [aria-current=true]")).to_have_count(0)
