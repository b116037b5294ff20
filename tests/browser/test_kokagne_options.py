"""Tiles of 2×4 on a phone, under every option at once."""

from playwright.sync_api import expect

from tests.browser.kokagne_hands import expect_counts, open_position, play
from tests.browser.tables import button

OPTIONS = {"inner_runs": True, "refill": "after_placing", "opening_gift": False}
HAND = ["RRRY/GBYG", "GGYY/BBRR", "BYGR/RGYB", "BBYG/YRGG", "YYBR/GRBB"]
def shot(page, n): page.screenshot(path=f"/tmp/kok_s/{n}.png") #TMP


def test_the_first_tile_earns_and_the_tile_just_drawn_is_given(visit):
    page, drawn = visit("phone"), "PPOO/OOPP"
    reserves = [[drawn, *HAND], HAND, HAND]
    game = open_position(
        page, {"options": OPTIONS, "table": [], "hands": [HAND] * 3, "reserves": reserves}
    )
    shot(page, "a1") #TMP
    play(page, "RRRY/GBYG@0,0", touch=True)
    page.wait_for_timeout(500); shot(page, "a2") #TMP
    play(page, f"{drawn}:1", touch=True)
    expect_counts(page, [10, 11, 10])
    assert game.table(0)["moves"] == ["RRRY/GBYG@0,0", "OOPP/PPOO:1"]
    for _ in range(40): #TMP
        t = game.table() #TMP
        if t["to_move"] == 0 and len(t["view"]["table"]) > 5 and t["view"]["phase"] == "place": break #TMP
        game.play(t["legal_moves"][-1]) #TMP
    page.wait_for_timeout(2500) #TMP
    from tests.browser.kokagne_hands import pick, point_at #TMP
    m = next(x for x in t["legal_moves"] if x.count("/") == 3) #TMP
    pick(page, m.split("@")[0], True); point_at(page, m, True); page.wait_for_timeout(500); shot(page, "a3") #TMP
    page.set_viewport_size({"width": 640, "height": 360}); page.wait_for_timeout(500); shot(page, "b1") #TMP
    page.set_viewport_size({"width": 1280, "height": 800}); page.wait_for_timeout(500); shot(page, "b2") #TMP


def test_a_real_table_asks_for_the_tile_drawn_before_the_gifts(visit):
    page = visit("phone", path="/real/kokagne")
    page.get_by_label("Shape of your tiles").select_option(label="2×4 cells")
    page.get_by_label("You are").select_option(label="Player 1")
    for fold in ("Other readings of the book", "House rules"):
        page.get_by_text(fold).tap()
    page.get_by_label("Runs within one tile").check()
    page.get_by_label("When to draw").select_option(label="After placing")
    page.get_by_label("Opening gift").uncheck()
    shot(page, "a4") #TMP
    button(page, "Continue").tap()
    prompt = page.locator(".real-prompt")
    expect(prompt).to_contain_text("your hand")
    page.keyboard.type("11123423" * 5)
    page.reload()
    page.get_by_role("button", name="Tile: ").first.tap()
    shot(page, "a5") #TMP
    button(page, "Lay the tile").tap()
    expect(prompt).to_contain_text("did you draw")
    page.keyboard.type("5566"); shot(page, "a6"); page.keyboard.type("5566") #TMP
    expect(page.locator(".kk-receivers button")).to_have_count(2)
    shot(page, "a7") #TMP
    page.goto("/sets/kokagne") #TMP
    button(page, "Start with no tiles").tap(); button(page, "2×4").tap() #TMP
    for c in "red red blue green yellow red blue blue red green".split(): button(page, c).tap() #TMP
    shot(page, "a8") #TMP
    page.set_viewport_size({"width": 900, "height": 800}); page.goto("/rules/kokagne"); page.wait_for_timeout(1000); page.screenshot(path="/tmp/kok_s/r.png", full_page=True) #TMP
