"""A second press does nothing new, what is deleted can be put back, and choices are not lost."""

from playwright.sync_api import expect

from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.pace import double_tap, hurry
from tests.browser.positions import OPENING
from tests.browser.storage import SAMPLES, sample
from tests.browser.study import link_to
from tests.browser.tables import button, expect_ply, open_table


def test_a_double_tap_takes_back_one_turn_and_removes_one_game(visit):
    page = visit("phone")
    open_table(page, "kuixomino", ["human"] * 2, position=OPENING)
    table = open_table(page, "kuixomino", ["human"] * 2, position=OPENING)
    with hurry(page):
        kuixomino_hands.play(page, "a1-a2", touch=True)
    expect_ply(page, 1)
    table.play("a6-a5")
    expect_ply(page, 2)
    take_back = button(page, "Take back")
    asked = []

    def taken_back():
        expect_ply(page, 1)
        expect(take_back).to_be_enabled()
        page.on("request", lambda request: request.method == "POST" and asked.append(request.url))

    double_tap(take_back, taken_back)
    button(page, "Rules").tap()
    assert (table.table()["ply"], asked) == (1, [])

    page.goto("/")
    games = page.locator(".resume")
    expect(games).to_have_count(2)
    double_tap(games.first.get_by_role("button"))
    expect(games).to_have_count(1)
    games.get_by_role("button").tap()
    expect_accessible(page)
    with hurry(page):
        button(page, "Undo").tap()
        button(page, "Undo").tap()
    expect(games).to_have_count(2)


def test_a_double_click_or_a_held_key_skips_no_lesson_and_takes_no_hint(revisit):
    page = revisit(path="/learn/kuixomino")
    place = page.locator(".lesson-place progress")
    double_tap(button(page, "Skip"), page.locator(".lesson[data-step='0']").wait_for)
    expect(place).to_have_attribute("value", "2")

    page.goto("/puzzles/kuixomino")
    first = page.locator(".puzzle button").first
    button(page, "Solution").click()
    expect(first).to_have_text("Next")
    double_tap(first, page.locator(".puzzle[data-stage=open]").wait_for)
    expect(first).to_have_text("Hint")
    button(page, "Solution").click()
    expect(first).to_have_text("Next")
    first.focus()
    page.keyboard.down("Enter")
    page.locator(".puzzle[data-stage=open]").wait_for()
    first.focus()
    with hurry(page):
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
    expect(first).to_have_text("Hint")
    expect(first).to_be_enabled()
    first.press("Enter")
    expect(first).not_to_have_text("Hint")


def test_painting_is_quick_but_a_double_tap_bins_one_tile(revisit):
    page = revisit("tablet", path="/sets/kokagne#new")
    tiles = page.locator(".kk-box li")
    with hurry(page):
        for colour in ["red"] * 4 + ["red", "yellow"] * 2 + ["blue"] * 4:
            button(page, colour).tap()
        for _ in range(2):
            page.get_by_role("button", name="One more: blue").tap()
        expect(tiles.first).to_contain_text("×3")
        for _ in range(3):  # The third falls on the bin, which has taken the place of the minus.
            page.get_by_role("button", name="One fewer: blue").tap()
    expect(tiles.first).to_contain_text("×1")
    double_tap(tiles.first.get_by_role("button").first)
    expect(tiles).to_have_count(2)
    button(page, "Erase").tap()
    expect(tiles).to_have_count(1)
    page.keyboard.press("Control+z")
    button(page, "Undo").tap()
    shown = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    assert shown == ["BBBB", "RYRY", "RRRR"]


def test_the_set_up_keeps_its_choices_and_leads_to_a_wrong_number(revisit):
    page = revisit("phone", "fr", path="/new/kokagne")
    page.locator(".companies button").nth(1).tap()
    page.locator(".seats + button").tap()
    names, first = page.locator("input.seat-name"), page.get_by_label("Qui commence")
    for seat, name in enumerate(["Zoé", "Malo", "Inès", "Noé"]):
        names.nth(seat).fill(name)
    assert names.first.bounding_box()["width"] > 150
    first.select_option(label="Inès")
    page.locator(".seats .icon-button").first.tap()
    expect(first.locator(":checked")).to_have_text("Inès")
    button(page, "Rétablir").tap()
    page.locator(".sets-way").tap()
    page.go_back()
    expect(names).to_have_count(4)
    expect(first.locator(":checked")).to_have_text("Inès")

    page.goto("/new/kuixomino")
    fold, turns = page.get_by_text("Règles maison"), page.get_by_label("Tours avant l’impasse")
    for typed in ("", "1,5"):
        if not turns.is_visible():
            fold.tap()
        turns.clear()
        turns.press_sequentially(typed)
        fold.tap()
        button(page, "Jouer").tap()
        expect(turns).to_be_focused()
        expect(turns).to_have_value(typed)
        expect(page.get_by_role("alert")).to_have_text("Indiquez un nombre entier de 0 à 1000.")
    turns.fill("0")
    page.locator(".seats select").first.select_option("easy")
    button(page, "Jouer").tap()
    expect(page.get_by_role("alert")).to_contain_text("Tours avant l’impasse")


def test_the_samples_of_what_a_tab_keeps_still_open(revisit):
    page = revisit()
    for key in ("omino.setup.1", "omino.print.1", "omino.variations.1"):
        text = (SAMPLES / f"{key}.json").read_text(encoding="utf-8")
        page.evaluate("([key, text]) => sessionStorage.setItem(key, text)", [key, text])
    page.goto("/new/kuixomino")
    expect(page.get_by_label("Turns before a stall")).to_be_visible()
    expect(page.get_by_label("Turns before a stall")).to_have_value("25")
    page.goto("/print/kuixomino")
    expect(page.get_by_role("textbox").first).to_have_value("47.5")
    [study] = sample("omino.variations.1")["latest"]
    page.goto(link_to("analysis", **study["game"]))
    expect(page.get_by_role("group", name="Variation")).to_contain_text("Line 3")
