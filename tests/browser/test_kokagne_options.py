"""Tiles of 2×4 on a phone, under every option at once."""

from playwright.sync_api import expect

from tests.browser.kokagne_hands import expect_counts, open_position, play
from tests.browser.tables import button

OPTIONS = {"inner_runs": True, "refill": "after_placing", "opening_gift": False}
HAND = ["RRRY/GBYG", "GGYY/BBRR", "BYGR/RGYB", "BBYG/YRGG", "YYBR/GRBB"]


def test_the_first_tile_earns_and_the_tile_just_drawn_is_given(revisit):
    page, drawn = revisit("phone"), "PPOO/OOPP"
    reserves = [[drawn, *HAND], HAND, HAND]
    game = open_position(
        page, {"options": OPTIONS, "table": [], "hands": [HAND] * 3, "reserves": reserves}
    )
    play(page, "RRRY/GBYG@0,0", touch=True)
    play(page, f"{drawn}:1", touch=True)
    expect_counts(page, [9, 11, 10])
    assert game.table(0)["moves"] == ["RRRY/GBYG@0,0", f"{drawn}:1"]


def test_a_real_table_asks_for_the_tile_drawn_before_the_gifts(revisit):
    page = revisit("phone", path="/real/kokagne")
    page.get_by_label("Shape of your tiles").select_option(label="2×4 cells")
    page.get_by_label("You are").select_option(label="Player 1")
    for fold in ("Other readings of the book", "House rules"):
        page.get_by_text(fold).tap()
    page.get_by_label("Runs within one tile").check()
    page.get_by_label("When to draw").select_option(label="After placing")
    page.get_by_label("Opening gift").uncheck()
    button(page, "Continue").tap()
    prompt = page.locator(".real-prompt")
    expect(prompt).to_contain_text("your hand")
    button(page, "red").focus()
    page.keyboard.type("11123423" * 5)
    expect(prompt).to_contain_text("Your turn")
    page.reload()
    page.get_by_role("button", name="Tile: ").first.tap()
    button(page, "Lay the tile").tap()
    expect(prompt).to_contain_text("did you draw")
    button(page, "red").focus()
    page.keyboard.type("55665566")
    expect(page.locator(".kk-receivers button")).to_have_count(2)
