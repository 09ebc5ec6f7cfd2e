"""The page tells the game that was played from a line that is only shown."""

import re

from playwright.sync_api import expect

from tests.explorer.steps import (
    button,
    expect_discs,
    expect_link,
    expect_no_link,
    expect_status,
    on_both_screens,
    on_small_screens,
    paste,
    press,
    visit,
)


@on_both_screens
def test_a_refutation_is_followed_to_its_end_and_left(page, server):
    refutation = server.get("/v1/review", position="44141474").json()["moves"][2]["refutation"]
    assert refutation[0] == 4, "It must start as the game does."
    visit(page, "position=44141474&review=0")
    press(page.locator("#all-moves > li").nth(2), "Show the refutation")
    press(page, "Next move")
    expect(page.locator("#last-move")).to_have_text(f"Red: Column {refutation[1]}")
    expect(page.locator("#detail")).to_have_text("The refutation, not your game")
    press(page, "Last position")
    expect_discs(page, 3 + len(refutation))
    expect_status(page, "Yellow has won")
    press(page, "Back to the game")
    expect_discs(page, 8)
    expect_link(page, position="44141474")
    expect_no_link(page, "variation")


@on_both_screens
def test_undo_takes_a_move_back_for_good(page):
    visit(page)
    page.keyboard.type("441")
    expect_discs(page, 3)
    page.keyboard.type("u5566")
    expect_link(page, position="445566")
    press(page, "Review", "First position", *["Next move"] * 3)
    expect(page.locator("#last-move")).to_have_text("Red: Column 5")
    expect(page.locator("#all-moves > li")).to_have_count(6)
    expect_no_link(page, "variation")


@on_both_screens
def test_best_play_and_moves_tried_in_it_are_no_part_of_the_game(page):
    visit(page, "position=4453")
    press(page, "Hint", "Show best play", "Column 7", "Column 7")
    expect(page.locator("#detail")).to_contain_text("Moves that you try out")
    expect_discs(page, 7)
    press(page, "Undo", "Review")
    expect(page.locator("#all-moves > li")).to_have_count(4)


@on_small_screens
def test_a_variation_is_chosen_and_stepping_stays_on_it(page):
    visit(page, "position=4455&variation=2.1.2&variation=2.1.7.7")
    expect(page.locator("#line")).to_be_in_viewport(ratio=1)
    page.locator("#line").select_option(label="Variation 2")
    expect(page.locator("#moves [aria-current=true]")).to_be_in_viewport()
    press(page, "First position", *["Next move"] * 4)
    expect(page.locator("#last-move")).to_have_text("Yellow: Column 7")
    page.reload()
    expect_link(page, line="2", ply="4")


@on_both_screens
def test_the_computer_plays_only_in_the_game_itself(page):
    visit(page, "position=17&review=0&level=10")
    press(page, "Show a better move")
    expect_status(page, "Yellow to move")
    press(page, "Back to the game")
    paste(page, ".......\n" * 5 + "...X...")
    expect_link(page, position="4")
    expect_status(page, "Yellow to move")
    press(page, "Let the computer move")
    expect_link(page, position=r"4\d")


@on_both_screens
def test_the_computer_moves_again_after_its_first_move_is_undone(page):
    visit(page, "level=10&side=red")
    expect_link(page, position="4")
    with page.expect_navigation(url=re.compile("position=&")):
        press(page, "Undo")
    expect_link(page, position="4")
    expect(button(page, "Column 1")).to_be_enabled()
    expect_status(page, "Yellow to move")
