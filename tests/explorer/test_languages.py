"""The page takes its languages from the catalogues, and shows errors in the one that is chosen."""

from playwright.sync_api import expect

from tests.explorer.steps import expect_link, expect_status, on_both_screens, press, visit
from tests.support.languages import with_shouting
from tests.support.server import running


def test_a_bad_link_and_bad_text_are_explained_in_the_pages_language(page):
    visit(page, "position=1111111&lang=da")
    expect(page.get_by_role("alert")).to_contain_text("Træk 7 er i kolonne 1, som er fuld.")
    page.locator("#lang").select_option("de")
    page.locator("#written").fill("4<b>")
    press(page, "Laden")
    expect(page.get_by_role("alert")).to_contain_text("Die Stellung hat '<' als Zeichen Nummer 2.")


def test_a_refusal_names_no_parameter(page):
    visit(page, "lang=da")
    page.locator("#written").fill("3302")
    press(page, "Indlæs")
    expect(page.locator("#problem p")).to_contain_text("fra 0")
    expect(page.locator("#problem p")).not_to_contain_text("notation")


def test_a_pasted_grid_brings_its_size_in_any_language(page):
    visit(page, "lang=da")
    page.locator("#written").fill("......\n" * 4 + "..x...")
    press(page, "Indlæs")
    expect_link(page, board="6x5", position="3")


def test_two_pawns_on_one_field_are_explained(page):
    visit(page, "game=partners&position=15-h-h-h_r_e-e-e-e_b1&lang=da")
    press(page, "Stil brikker", "Gul")
    page.get_by_label("Brik 1").select_option(label="1 efter Gul")
    press(page, "Færdig")
    expect(page.get_by_role("alert")).to_contain_text("To farver deler aldrig et felt")
    expect(page.locator("#problem p")).not_to_contain_text("M6")


@on_both_screens
def test_an_illegal_seven_names_its_rule(page):
    visit(page, "game=partners&position=5.12-0-h-h_r_7-XXXX-XXXX-XXXX_b1&lang=da")
    press(page.locator("#hand"), "7")
    press(page.locator("#choice"), "Rød: 12 efter Rød", "7")
    expect(page.locator("#choice")).to_contain_text("Vejen er spærret")


def test_an_added_catalogue_is_in_the_menu(browser, tmp_path):
    with (
        running("--threads=1", "--table-mb=8", variables=with_shouting(tmp_path)) as server,
        browser.new_context(base_url=server.url, locale="xx-YY") as context,
    ):
        visit(page := context.new_page(), "position=121212")
        expect(page.locator("#lang option:checked")).to_have_text("SHOUTING")
        expect_status(page, "RED TO MOVE")
        press(page, "HINT")
        expect(page.locator("#hint")).to_contain_text("THIS COMPLETES")
