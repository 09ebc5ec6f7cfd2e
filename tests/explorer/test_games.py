"""A real browser plays, steps through and loads games, and never loses one."""

import pytest
from playwright.sync_api import expect

from tests.explorer.steps import (
    button,
    choose,
    double_tap,
    expect_discs,
    expect_link,
    expect_status,
    on_both_screens,
    paste,
    press,
    visit,
)
from tests.support.games import EXAMPLE

PARTNERS = "game=partners&position=12-3-h-h_y_23-XXXX-XXXX-XXXX_b1"


@on_both_screens
def test_a_game_is_played_stepped_through_and_varied(page, screen):
    visit(page)
    values = ["loss in 20", "loss in 21", "draw", "win in 21", "draw", "loss in 21", "loss in 20"]
    expect(page.locator(".value")).to_have_text(values)
    double_tap(page, button(page, "Column 4"), 120)
    page.keyboard.type("455663")
    expect_status(page, "Red has won")
    expect(page.locator(".winning")).to_have_count(4)

    press(page, "First position", "Next move")
    page.keyboard.press("ArrowRight")
    expect_link(page, position="4455663", ply="2")
    press(page, "Column 1")
    expect_link(page, position="4455663", variation=r"2\.1", line="1")
    page.reload()
    expect_discs(page, 3)
    if screen == "phone":
        page.locator("#line").select_option(label="Main line")
    press(page.locator("#moves"), "6. Yellow")
    expect_discs(page, 6)
    page.keyboard.press("End")
    expect_status(page, "Red has won")


def test_the_browser_goes_back_a_move_and_back_to_another_board(page):
    visit(page)
    page.locator("#written").fill("my notes")
    press(page, "Column 4", "Column 5")
    expect_link(page, position="45")
    choose(page, "size", "6x5")
    expect(page.locator(".column")).to_have_count(6)
    expect(page.locator("#written")).to_have_value("my notes")
    for discs in (2, 1, 0):
        page.go_back()
        expect_discs(page, discs)
    expect(page.locator(".column")).to_have_count(7)
    page.go_forward()
    expect_discs(page, 1)


@on_both_screens
def test_the_game_and_the_opponent_stay_after_a_review(page):
    visit(page, "position=4455663&level=3")
    press(page, "Review")
    page.locator(".graph .bar").nth(3).click()
    expect_discs(page, 4)
    press(page.locator(".caption"), "4. Yellow: 5")
    expect(page.locator("#all-moves [aria-current=true]")).to_be_in_viewport()
    press(page, "Undo")
    expect_link(page, position="4455663", ply="2", level="3")
    press(page, "Column 1")
    expect_link(page, position="4455663", variation=r"2\.1\.\d", level="3")
    expect(page.locator("#all-moves > li")).to_have_count(7)


@pytest.mark.parametrize("failure", ["refused", "bad gateway"])
def test_a_game_goes_on_when_the_server_is_back(page, failure):
    def fail(route):
        return route.abort() if failure == "refused" else route.fulfill(status=502, body="<p>")

    visit(page, "position=44&level=2")
    page.route("**/v1/**", fail)
    press(page, "Column 3")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.unroute("**/v1/**")
    press(page, "Try again")
    expect_link(page, position=r"443\d")
    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize(
    ("query", "status"),
    [("position=4453&variation=2.1", "Red to move"), (PARTNERS, "Which card did Yellow play?")],
)
def test_a_link_is_kept_while_the_server_is_busy(page, query, status):
    busy = {"status": 503, "code": "overloaded", "detail": "The queue is full."}
    page.route("**/v1/**", lambda route: route.fulfill(status=503, json=busy))
    for load in (lambda: page.goto(f"/?{query}"), page.reload):
        load()
        expect(page.get_by_role("alert")).to_contain_text("Your game is kept.")
        assert page.url.endswith(query)
    page.unroute("**/v1/**")
    press(page, "Try again")
    expect_status(page, status)
    expect_link(page, position=r"(4453|12-3-h-h_y_[^&]*)")


@on_both_screens
def test_an_empty_box_loads_nothing(page):
    visit(page, "position=4453")
    paste(page, " \n")
    expect(page.get_by_role("alert")).to_contain_text("The box is empty.")
    expect_link(page, position="4453")


def test_the_browsers_back_leaves_the_settings_alone(page):
    visit(page, "position=44")
    press(page, "Column 4")
    expect_link(page, position="444")
    page.get_by_label("Show values").uncheck()
    page.locator("#lang").select_option("da")
    page.go_back()
    expect_link(page, position="44", values="off", lang="da")


@pytest.mark.parametrize(
    ("text", "from_zero", "position"),
    [("3342", True, "4453"), ("......\n" * 4 + "..YR.Y", False, r"\d{3}")],
)
def test_loading_twice_gives_the_same_position(page, text, from_zero, position):
    visit(page)
    page.get_by_label("Columns count from 0").set_checked(from_zero)
    paste(page, text)
    expect_link(page, position=position)
    first = page.url
    press(page, "Column 1")
    expect(page).not_to_have_url(first)
    press(page, "Load")
    expect(page).to_have_url(first)
    expect(page.locator("#written")).to_have_value(text)


@on_both_screens
def test_only_the_moves_after_a_grid_are_reviewed(page):
    visit(page)
    paste(page, ".......\n" * 5 + "..XO...")
    expect_discs(page, 2)
    press(page, "Review")
    expect(page.locator("#review")).to_contain_text("move order is unknown")
    expect(page.locator("#review li")).to_have_count(0)
    press(page, "Column 4", "Review")
    page.reload()
    expect(page.locator("#all-moves > li")).to_have_count(1)
    expect(page.locator(".accuracy")).to_contain_text("too little is known")


def test_bad_text_stays_text_and_loses_no_game(page):
    visit(page, "position=44&board=8x7&variation=1.x")
    expect(page.get_by_role("alert")).to_contain_text("That did not work.")
    visit(page, "position=34")
    paste(page, "<img src=x>")
    expect(page.get_by_role("alert")).to_contain_text("That did not work.")
    expect(page.locator("img")).to_have_count(0)
    expect_link(page, position="34")


def test_the_link_and_the_curl_call_can_be_copied(page, server):
    visit(page, f"position={EXAMPLE}")
    copied = []
    for name in ("Copy link", "Copy curl call"):
        press(page, name)
        expect(page.locator("#copied")).to_have_text("Copied.")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied[0] == page.url
    assert server.client.get(copied[1].split("'")[1]).json()["position"] == EXAMPLE
