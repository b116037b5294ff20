from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.support.pdfs import pages_of


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.suggested_filename, pages_of(started.value.path().read_bytes())


def test_a_saved_set_is_printed_in_the_language_chosen(revisit):
    mine = {"id": "a1", "game": "kokagne", "name": "<b>Box</b>", "tiles": ["RYG/BPO"] * 15}
    page = revisit(
        language="en-US", path="/print/kokagne", stored={"omino.sets.1": {"sets": [mine]}}
    )
    expect(page.get_by_text("2 sheets to cut out")).to_be_visible()
    page.get_by_label("Tiles", exact=True).select_option(label="<b>Box</b>")
    page.get_by_label("Language").select_option(label="Français")
    expect(page.get_by_text("1 sheet to cut out")).to_be_visible()
    assert page.get_by_alt_text("The first sheet").evaluate("it => it.decode().then(() => true)")
    expect_accessible(page)
    name, (first, *_) = download(page, "Download the PDF")
    assert (name, round(first.height)) == ("kokagne-fr.pdf", 279)
    assert "15 pièces de 54 × 36 mm" in first.text

    page.locator("form a").click()
    page.get_by_role("button", name="Delete").click()
    page.go_back()
    expect(page.get_by_label("Language")).to_have_value("fr")
    expect(page.get_by_label("Tiles", exact=True)).to_have_value("standard")
    expect(page.get_by_text("2 sheets to cut out")).to_be_visible()


def test_a_phone_is_told_of_a_wrong_measure_and_then_gets_its_tray(revisit):
    page = revisit("phone", "fr", path="/print/kuixomino")
    length = page.get_by_label("Longueur d’un domino")
    length.fill("4.8")
    expect(page.get_by_role("alert")).to_contain_text("de 30 à 70")
    length.fill("30")
    expect(page.get_by_role("alert")).to_contain_text("fois sa largeur")
    expect_accessible(page)
    for typed in ("47,5", "47.5"):
        length.clear()
        length.press_sequentially(typed)
        expect(length).to_have_value(typed)
        expect(page.get_by_role("alert")).to_have_count(0)
    _, (first, *_) = download(page, "Télécharger le PDF")
    assert round(first.height) == 297
    assert "47,5 × 24 × 7 mm" in first.text
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    done = page.locator("[role=status] strong")
    expect(done).to_be_visible()
    page.route("**/api/kits/kuixomino", lambda route: route.abort())
    page.get_by_role("button", name="Télécharger le PDF").click()
    expect(page.get_by_role("alert")).to_be_visible()
    expect(done).to_have_count(0)
    page.route("**/preview", lambda route: route.abort())
    page.unroute("**/api/kits/kuixomino")
    page.reload()
    expect(length).to_have_value("47,5")
    expect(page.get_by_role("alert")).to_be_visible()
    download(page, "Télécharger le PDF")
    expect(done).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
