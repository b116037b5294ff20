from playwright.sync_api import expect

from omino.games.kokagne.tile_files import read_tile_file
from tests.browser.axe import expect_accessible
from tests.browser.storage import sample
from tests.browser.tables import OpenTable
from tests.support.reference import CASES

FILES = CASES / "tile-sets"
[OLD], [HALF] = sample("omino.sets.1")["sets"], sample("omino.set-drafts.1")["sets"]
#: The samples, among entries that are damaged.
STORED = {
    "omino.sets.1": {"sets": [OLD, None, {"id": 3}]},
    "omino.set-drafts.1": {"sets": [HALF, OLD]},
}


def press(where, name, role="button"):
    where.get_by_role(role, name=name, exact=True).click()


def card(page, name):
    return page.get_by_role("listitem").filter(has_text=name)


def test_a_set_is_painted_by_keyboard_outlasts_a_reload_and_is_played(revisit):
    page = revisit(path="/new/kokagne")
    press(page, "Use the tiles of your own box", "link")
    press(page, "Start with no tiles")
    page.get_by_label("Name").fill("Blocks")
    press(page, "2×3")
    page.keyboard.type("123456" + "654321" + "7777")  # The second is the first, turned round.
    page.keyboard.press("Backspace")
    page.reload()
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("at least 15 tiles, and this one has 2")
    for _ in range(3):
        press(page, "black")
    page.get_by_role("button", name="One more: white").focus()
    for _ in range(12):
        page.keyboard.press("Enter")
    expect(page.locator(".kk-box h2")).to_have_text("15 tiles · 8 colours · for 3 players")
    press(page, "red")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("A tile is half painted")
    press(page, "Erase")
    expect_accessible(page)
    press(page, "Save")
    press(card(page, "Blocks"), "Play", "link")
    press(page, "Play")
    page.wait_for_url("**/t/*")
    table = OpenTable(page.url, page.url.rpartition("/")[2], {}).table()
    assert table["view"]["unseen"] == ["KKK/WWW"] * 13 + ["OPB/GYR"] * 2


def test_a_file_is_refused_by_its_line_or_saved_downloaded_and_deleted(revisit, tmp_path):
    page = revisit("phone", path="/sets/kokagne", stored=STORED)
    expect(page.locator(".set-list h2")).to_have_text(["Half Draft", OLD["name"]])
    page.set_input_files("input[type=file]", FILES / "refused" / "unknown-colour.csv")
    expect(page.get_by_role("alert")).to_contain_text("line 5")
    expect_accessible(page)
    page.set_input_files("input[type=file]", FILES / "as-saved" / "excel-unicode.txt")
    press(page, "Save")
    with page.expect_download() as download:
        press(card(page, "excel-unicode"), "Download as CSV")
    download.value.save_as(tmp_path / "set.csv")
    assert read_tile_file(tmp_path / "set.csv") == read_tile_file(FILES / "as-saved" / "clean.csv")

    press(card(page, "Mamie"), "Edit")
    page.get_by_role("button", name="One more").click()
    press(page, "Save")
    expect(card(page, "Mamie")).to_contain_text("16 tiles")
    press(card(page, "Mamie"), "Delete")
    expect(page.locator(".set-list h2")).to_have_text(["Half Draft", "excel-unicode"])
    press(page, "Undo")
    expect(page.locator(".set-list li").nth(1)).to_contain_text("16 tiles")
    press(card(page, "Mamie"), "Delete")
    page.reload()
    expect(page.locator(".set-list h2")).to_have_text(["Half Draft", "excel-unicode"])
