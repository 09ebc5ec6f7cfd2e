"""The browser tests share these steps."""

import re

import pytest
from playwright.sync_api import expect

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])


def visit(page, query=""):
    page.goto(f"/?{query}")
    expect(page.locator("#status")).not_to_be_empty()


def button(scope, name):
    """Find the first button whose name starts with these words."""
    return scope.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}(?!\w)")).first


def press(scope, *names):
    for name in names:
        button(scope, name).click()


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


def expect_discs(page, count):
    expect(page.locator(".cell.red, .cell.yellow")).to_have_count(count)


def expect_status(page, text):
    expect(page.locator("#status")).to_contain_text(text)
