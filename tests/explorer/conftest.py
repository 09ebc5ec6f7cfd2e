import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

expect.set_options(timeout=30_000)

SCREENS = {
    "desktop": {"viewport": {"width": 1360, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 560}, "is_mobile": True, "has_touch": True},
    "sideways": {"viewport": {"width": 750, "height": 340}, "is_mobile": True, "has_touch": True},
}

# The page's clock gains `tapGap` at each click, so a test's quick clicks are no double taps.
UNHURRIED = """{
  let time = 0;
  window.tapGap = 1000;
  performance.now = () => time;
  addEventListener("click", () => { time += tapGap; }, true);
}"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-quic"]
        )


@pytest.fixture
def screen():
    """A test that `on_both_screens` marks gets each screen in turn."""
    return "desktop"


@pytest.fixture
def page(browser, server, screen):
    """Open a page that fails the test on a script error or on a request to another host."""
    options = SCREENS[screen] | {"permissions": ["clipboard-read", "clipboard-write"]}
    with browser.new_context(base_url=server.url, locale="en", **options) as context:
        page, faults = context.new_page(), []
        page.add_init_script("Math.random = () => 0.25")  # This fixes the page's seeds.
        page.add_init_script(UNHURRIED)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(server.url) or faults.append(r.url))
        yield page
        assert not faults
