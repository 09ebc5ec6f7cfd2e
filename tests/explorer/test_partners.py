"""Partners is played at a real table, and against three computers."""

import re

import pytest
from playwright.sync_api import expect

from tests.explorer.steps import (
    expect_link,
    expect_status,
    on_both_screens,
    press,
    visit,
)


def tap_field(page, quarter, number):
    page.locator(f"#ring > g.{quarter}:has(.spot) .spot").nth(number).click(force=True)


def record(page, player, *names):
    expect_status(page, f"did {player} play")
    press(page.locator("#deck"), names[0])
    press(page, *names[1:])


@on_both_screens
def test_a_round_at_a_real_table(page):
    visit(page, "game=partners")
    press(page, "At a real table", "Set pawns")
    tap_field(page, "red", 12)
    press(page, "Yellow")
    tap_field(page, "yellow", 3)
    page.get_by_label("Pawn 2").select_option(label="6 after Green")
    press(page, "Done")
    expect_link(page, position="12-3.20-h-h_r_e-e-e-e_b1")

    press(page.locator("#deck"), "5", "2", "9", "10")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"Pass the \d+ to your partner"))
    press(page.locator("#hand"), "2")
    expect_status(page, "did your partner give")
    press(page.locator("#deck"), "3")
    expect(page.locator("#hand button")).to_have_text(["5", "9", "10", "3"])
    expect(page.locator("#advice strong")).to_contain_text("from field 12 after the red start")
    expect(page.locator("#advice strong")).to_be_in_viewport(ratio=1)
    expect(page.locator(".arrow.advised")).to_have_count(1)
    press(page.locator("#hand"), "9")

    record(page, "Yellow", "6", "Yellow: 6 after Green")
    record(page, "Green", "Heart")
    expect_status(page, "did Blue play")
    press(page, "No move")
    expect_link(page, position="21-3.26-0-h_r_5T3-XXX-[2X]{3}-e_b1")
    expect(page.locator(".arrow.past")).to_have_count(2)
    page.reload()
    press(page, "Undo")
    expect_status(page, "did Blue play")


def test_a_seven_and_a_swap_are_entered_in_any_order(page):
    visit(page, "game=partners&position=12-3.5-9-h_y_23-XXXX-XXXX-XXXX_b1")
    record(page, "Yellow", "7", "Yellow: 5 after Yellow")
    press(page.locator("#choice"), "1", "Yellow: 3 after Yellow")
    expect_link(page, position=r"12-6\.9-9-h_g_.*")
    press(page, "Undo")
    record(page, "Yellow", "7", "Yellow: 3 after Yellow")
    press(page.locator("#choice"), "7")
    expect_link(page, position=r"12-5\.10-9-h_g_.*")
    record(page, "Green", "Swap")
    tap_field(page, "green", 9)
    tap_field(page, "red", 12)
    expect_link(page, position=r"37-5\.10-40-h_b_.*")


@pytest.mark.parametrize(
    "pawns",
    ["40.58.59.60-30.58.59.60-59.60-59.60", pytest.param("h-h-h-h", marks=pytest.mark.slow)],
)
def test_a_game_with_three_computers_is_played_to_its_end(page, pawns):
    page.add_init_script("const wait = setTimeout; setTimeout = (run) => wait(run)")
    visit(page, "game=partners")
    press(page, "With three computers")
    expect_status(page, "Choose a card to pass")
    page.goto(page.url.replace("h-h-h-h", pawns))
    # A script follows the advice, since a test's own clicks would take most of the time.
    page.evaluate("setInterval(() => document.querySelector('#advice button')?.click(), 5)")
    expect(page.locator("#status")).to_contain_text("have won", timeout=240_000)
