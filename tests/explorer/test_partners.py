"""Partners is played at a real table, and against three computers."""

import re

import pytest
from playwright.sync_api import expect

from tests.explorer.steps import (
    button,
    double_tap,
    expect_link,
    expect_status,
    on_both_screens,
    press,
    tap,
    visit,
)


def tap_field(page, quarter, number):
    tap(page.locator(f"#ring > g.{quarter}:has(.spot) .spot").nth(number), force=True)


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
    expect_status(page, "Who deals this round?")
    press(page.locator("#dealers"), "Blue")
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
    press(page, "Undo", "Undo", "Undo")
    press(page.locator("#choice"), "Yellow: 3 after Yellow", "7")
    expect_link(page, position=r"12-5\.10-9-h_g_.*")
    record(page, "Green", "Swap")
    tap_field(page, "green", 9)
    tap_field(page, "red", 12)
    expect_link(page, position=r"37-5\.10-40-h_b_.*")


@on_both_screens
def test_a_seven_on_a_stack_asks_for_its_steps(page):
    visit(page, "game=partners&player=red&position=h-0.0-h-h_y_235-XXXX-XXXX-XXXX_b1")
    record(page, "Yellow", "7")
    tap_field(page, "yellow", 0)
    expect(page.locator("#question")).to_have_text("How many steps?")
    press(page.locator("#choice"), "3")
    tap_field(page, "yellow", 0)
    expect_link(page, position=r"h-3\.4-h-h_g_.*")


@on_both_screens
def test_a_tap_that_fits_two_moves_leaves_the_choice(page):
    visit(page, "game=partners&position=h-1.14-h-h_y_235-XXXX-XXXX-XXXX_b1")
    record(page, "Yellow", "1 or 14")
    options = page.locator("#choice button:has(.dot)")
    expect(options).to_have_count(4)
    tap_field(page, "yellow", 1)
    expect(options).to_contain_text(["(+1)", "(+14)"])
    press(page, "Undo")
    tap_field(page, "green", 1)  # One pawn gets here with 14 steps, and the other with 1.
    expect(options).to_have_count(2)
    press(page.locator("#choice"), "Yellow: 14 after Yellow")
    expect_link(page, position=r"h-1\.15-h-h_g_.*")


@on_both_screens
@pytest.mark.parametrize("gap_ms", [120, 400])
def test_a_double_tap_on_a_card_moves_one_player(page, gap_ms):
    visit(page, "game=partners&position=h-3-3-3_y_235-XXXX-XXXX-XXXX_b1")
    double_tap(page, button(page.locator("#deck"), "6"), gap_ms)
    record(page, "Green", "2")
    expect_link(page, position="h-9-5-3_b_.*")


@on_both_screens
def test_undo_takes_back_one_tap_and_a_reload_loses_none(page):
    visit(page, "game=partners")
    press(page, "At a real table", "Set pawns")
    for number in (3, 7, 11):
        tap_field(page, "red", number)
    press(page, "Undo")
    page.reload()
    press(page, "Done")
    expect_link(page, position=r"3\.7-h-h-h_.*")
    press(page.locator("#dealers"), "Blue")
    press(page.locator("#deck"), "5", "2", "9")
    press(page, "Undo")
    expect(page.locator("#hand button")).to_have_text(["5", "2"])

    tap(page.get_by_role("link", name="Connect Four"))
    tap(page.get_by_role("link", name="Partners"))
    expect(page.locator("#hand button")).to_have_text(["5", "2"])
    visit(page, "game=partners")
    tap(page.get_by_role("link", name="Resume the last game"))
    expect(page.locator("#hand button")).to_have_text(["5", "2"])


@on_both_screens
def test_an_earlier_move_or_discard_is_corrected_and_the_later_ones_stay(page):
    visit(page, "game=partners&position=3-3-3-3_y_235-XXXX-XXXX-XXXX_b1")
    record(page, "Yellow", "6")
    expect_status(page, "did Green play")
    press(page, "No move")
    record(page, "Blue", "2")
    press(page.locator(".record", has_text="Yellow: Played"), "Correct")
    record(page, "Yellow", "9")
    expect_link(page, position="3-12-3-5_r_235-XXX-e-XXX_b1")
    press(page.locator(".record", has_text="Green:"), "Correct")
    record(page, "Green", "5")
    expect_link(page, position="3-12-8-5_r_235-XXX-XXX-XXX_b1")


@on_both_screens
def test_a_round_is_joined_midway(page):
    visit(page, "game=partners&position=3-3-3-3_r_e-e-e-e")
    press(page, "Join a round")
    press(page.locator("#deck"), "5", "9")
    for name, value in [("yellow", "2"), ("green", "3"), ("blue", "3")]:
        page.locator(f"#count-{name}").select_option(value)
    expect(button(page, "Done")).to_be_disabled()
    page.locator("#turn").select_option("green")
    page.locator("#dealer").select_option("blue")
    press(page, "Done")
    expect_link(page, position="3-3-3-3_g_59-XX-XXX-XXX_b1")


@on_both_screens
def test_a_greyed_card_says_why(page):
    visit(page, "game=partners&position=12-0-h-h_r_52H-XXX-XXX-XXX_b1")
    tap(button(page.locator("#hand"), "5"), force=True)
    reason = page.locator("#obstacles p")
    expect(reason).to_contain_text("The way is blocked, since yellow has a pawn on its start.")
    expect(reason).to_be_in_viewport()


def test_a_link_to_a_game_with_computers_shows_only_the_players_cards(page, browser):
    visit(page, "game=partners")
    press(page, "With three computers")
    expect_status(page, "Choose a card to pass")
    expect_link(page, position=r"h-h-h-h_xr_[^X-]{4}-XXXX-XXXX-XXXX_b1")
    with browser.new_context(locale="en") as context:
        (other := context.new_page()).goto(page.url)
        expect_status(other, "Choose a card to pass")
        assert other.url == page.url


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
    press(page, "New game")
    expect_link(page, position="h-h-h-h_.*", level="5")
