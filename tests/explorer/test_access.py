"""Every screen works in each language, by keyboard, and by axe-core's rules for screen readers."""

import re

import pytest
from playwright.sync_api import expect

from tests.explorer.steps import (
    button,
    on_small_screens,
    press,
    visit,
)
from tests.support.programs import node_modules

ROUND = "game=partners&position=0.12-5-h-57.60_{}_H7S2-XXXX-XXXX-XXXX_b1"
SCREENS = [
    ("position=17171&variation=2.4&review=0", ["Hint"], "#hint li"),
    ("position=17171&review=0", ["Show the refutation"], "#board.shown"),
    ("board=12x9&position=6,7", [], ".value:not(:empty)"),
    ("position=4455&start=4&puzzle=2", ["Column 1"], "#puzzle .loss"),
    ("position=9", [], "#problem p"),
    ("position=44&variation=1.3", ["Menu"], "#theme"),
    ("game=pop10&position=127635417632541374526213765417365427153426", ["Pop 1"], ".trial"),
    ("game=powerup&position=1223", ["Bomb", "Column 4", "Pop 2"], ".trial .popped"),
    ("game=partners", [], "#player"),
    ("game=partners", ["Set pawns"], "#editor"),
    ("game=partners", ["At a real table"], "#dealers"),
    ("game=partners", ["At a real table", "Join a round"], "#round"),
    (ROUND.format("r"), ["7"], "#advice"),
    (ROUND.format("y"), [], "#deck"),
]


@pytest.mark.parametrize(("screen", "scheme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_nothing_and_the_page_fits(page, scheme):
    axe = (node_modules() / "axe-core/axe.min.js").read_text()
    page.emulate_media(color_scheme=scheme)
    for query, buttons, ready in SCREENS:
        visit(page, query)
        press(page, *(name for name in buttons if name != "Menu" or scheme == "dark"))
        expect(page.locator(ready).first).to_be_visible()
        page.evaluate(axe)
        found = page.evaluate("axe.run()")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], query
        size = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
        assert size[0] == page.viewport_size["width"], query
        # On a phone, a variant's buttons leave no room for the panel, so that page scrolls.
        may_scroll = scheme == "dark" and page.locator("#stage.variant").count()
        assert may_scroll or size[1] == page.viewport_size["height"], query


def test_the_keyboard_alone_plays_a_move(page):
    visit(page, "position=121212")
    column = button(page, "Column 1")
    expect(column).to_have_accessible_name("Column 1 (a): Red, Red, Red. win in 1")
    for _ in range(4):
        page.keyboard.press("Tab")
    expect(button(page, "Skip to the board")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text(re.compile("Red: Column 1.*has won", re.S))
    expect(column).to_be_focused()


def test_tab_reaches_the_settings_early_and_a_hints_move_keeps_the_focus(page):
    visit(page, "position=4414147&review=0")
    expect(page.locator("#all-moves")).to_be_visible()
    for _ in range(5):
        page.keyboard.press("Tab")
    expect(page.locator("#game")).to_be_focused()
    press(page, "Hint")
    button(page, "Play this move").press("Enter")
    expect(page.locator("#results")).to_be_focused()


@on_small_screens
def test_values_are_whole_on_small_screens(page):
    fits = """values => values.every((value) => [...value.children].every((part) => {
      const [inner, outer] = [part, value.parentElement.closest("button")].map(
        (each) => each.getBoundingClientRect());
      return inner.top >= outer.top && inner.left >= outer.left && inner.right <= outer.right;
    }))"""
    for language, loss in [("da", "tab om 20"), ("de", "Verlust in 20")]:
        visit(page, f"lang={language}")
        expect(page.locator(".value").first).to_have_text(loss)
        assert page.locator(".value").evaluate_all(fits), language
        expect(page.locator(".toolbar").last).to_be_in_viewport(ratio=1)


def test_the_language_changes_the_whole_page(page):
    visit(page, "position=121212")
    press(page, "Hint")
    page.locator("#lang").select_option("de")
    expect(page.locator("#hint")).to_contain_text("Der Zug vollendet eine Reihe")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert not re.search(r"\b(the|move|game|Red|win)\b", page.locator("body").inner_text())


def test_the_docs_page_runs_the_batch_example(page):
    page.goto("/docs#/connect4/post_batch")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"position":"121212"')
