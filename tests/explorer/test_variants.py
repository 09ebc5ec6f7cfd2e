"""The variants can be played without knowing their notation."""

import re

import pytest
from playwright.sync_api import expect

from tests.explorer.steps import (
    choose,
    expect_discs,
    expect_link,
    expect_status,
    on_both_screens,
    press,
    visit,
)

FILLED = "127635417632541374526213765417365427153426"


@on_both_screens
def test_popout_has_a_button_for_each_pop(page):
    visit(page)
    choose(page, "game", "popout")
    expect(page.locator("#size option")).to_have_text(["6x5", "7x6", "8x7", "9x7"])
    press(page, "Column 3")
    page.keyboard.type("11443242432")
    press(page, "Pop 3 win in 1")
    expect_status(page, "Red has won")
    expect(page.locator(".popped")).to_have_accessible_name(re.compile("^Column 3"))


@on_both_screens
def test_pop10_says_whether_a_disc_is_kept_and_what_comes_next(page):
    visit(page, f"game=pop10&position={FILLED}")
    press(page, "Pop 1")
    expect(page.locator("#detail")).to_contain_text("so drop it back in its own.")
    press(page, "Cancel", "Pop 4")
    expect(page.locator("#last-move")).to_contain_text("so it was kept. That earned another move.")
    expect(page.locator("#kept")).to_have_text("Kept: red 1, yellow 0")
    press(page, "Pop 1")
    expect(page.locator("#detail")).to_contain_text("Drop it back in another column.")
    press(page, "Column 4")
    expect_status(page, "Yellow to move")
    expect_link(page, position=f"{FILLED}DA4")


def test_the_pop10_opponent_takes_all_of_its_turn(page):
    visit(
        page, "game=pop10&position=rrrr-yyry-yryr-yyry-yryr-yyry-yr&to_move=red&level=10&side=red"
    )
    expect_status(page, "Red has won")
    expect(page.locator("#kept")).to_contain_text("red 10")


@pytest.mark.parametrize("screen", ["desktop", "phone", "sideways"])
def test_a_power_is_shown_before_it_is_played(page):
    visit(page, "game=powerup&position=1122")
    press(page, "Hint")
    expect(page.locator("#hint strong")).to_contain_text("Drop the double disc in column")
    expect(page.locator("#hint strong")).to_be_in_viewport()
    press(page, "Anvil", "Column 1")
    expect(page.locator("#detail")).to_contain_text("column 1")
    expect_discs(page, 3)
    press(page, "Cancel")
    expect_discs(page, 4)
    press(page, "Double", "Column 3", "Column 4")
    expect(page.locator(".trial .last")).to_have_count(2)
    expect_link(page, position="1122")
    press(page, "Play it")
    expect_link(page, position="1122x34")
    expect_status(page, "Red has won")


def test_the_computers_move_is_marked_and_said(page):
    visit(page, "game=powerup&position=1122&level=10&side=red")
    expect(page.locator("#last-move")).to_contain_text("Red: Dropped the double disc")
    expect(page.locator(".last")).to_have_count(2)


def test_five_in_a_row_names_its_outer_columns(page):
    visit(page)
    choose(page, "game", "five-in-a-row")
    expect(page.locator("#prefill option:checked")).to_have_text(
        "Full: red lowest on the left, yellow on the right"
    )
    expect_discs(page, 12)
    press(page, "Column 2")
    page.keyboard.type("233445")
    expect(page.locator(".winning")).to_have_count(5)
    visit(page, "game=five-in-a-row&position=19")
    expect_discs(page, 2)


def test_popout_says_that_a_draw_is_by_repetition_and_h_gives_a_hint(page):
    visit(page, "game=popout&position=12AB12A")
    page.keyboard.press("H")
    expect(page.locator("#hint strong")).to_be_visible()
    press(page, "Pop 2")
    expect_status(page, "Drawn by threefold repetition")
