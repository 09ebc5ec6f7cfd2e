"""The browser tests share these steps."""

import re

import pytest
from playwright.sync_api import expect

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])
on_small_screens = pytest.mark.parametrize("screen", ["phone", "sideways"])


def visit(page, query=""):
    page.goto(f"/?{query}")
    expect(page.locator("#status")).not_to_be_empty()


def button(scope, name):
    """Find the first button whose name starts with these words."""
    return scope.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}(?!\w)")).first


def tap(target, **options):
    """Use a finger on a small screen, and else the mouse."""
    is_small = target.page.viewport_size["width"] < 1000
    (target.tap if is_small else target.click)(**options)


def press(scope, *names):
    for name in names:
        tap(button(scope, name))


def double_tap(page, target, gap_ms):
    """Tap one spot twice, whatever the first tap puts there."""
    expect(target).to_be_enabled()
    box = target.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    is_small = page.viewport_size["width"] < 1000
    for gap in (gap_ms, 1000):
        (page.touchscreen.tap if is_small else page.mouse.click)(*point)
        page.wait_for_timeout(gap_ms)
        page.evaluate(f"tapGap = {gap}")


def open_settings(page):
    if not page.locator("#settings").is_visible():
        press(page, "Menu")


def choose(page, name, value):
    open_settings(page)
    page.locator(f"#{name}").select_option(value)


def paste(page, text):
    open_settings(page)
    page.locator("#written").fill(text)
    press(page, "Load")


def expect_link(page, **patterns):
    for name, pattern in patterns.items():
        expect(page).to_have_url(re.compile(rf"[?&]{name}={pattern}(&|$)"))


def expect_no_link(page, name):
    expect(page).not_to_have_url(re.compile(rf"[?&]{name}="))


def expect_discs(page, count):
    expect(page.locator(".cell.red, .cell.yellow")).to_have_count(count)


def expect_status(page, text):
    expect(page.locator("#status")).to_contain_text(text)
