"""What a board does with a move that has been begun, and is not yet played."""

from playwright.sync_api import expect

from tests.browser import kuixomino_hands
from tests.browser.kokagne_hands import action, pick, point_at, receiver, slot
from tests.browser.kuixomino_eyes import expect_drawn
from tests.browser.positions import OPENING
from tests.browser.tables import button, expect_ply, open_table, send_moves_by_request

#: Seat 0 earns three gifts by GYPP@0,-1.
THREE_TRIOS = {
    "game": "kokagne",
    "table": ["GRPP@0,0", "GBPP@0,1"],
    "hands": [["GYPP", "BBRY", "BBGP", "BGRY"], ["BBGR"], ["BBPY"]],
    "reserves": [["GGBY", "RRBP", "YYGP"], [], []],
}


def confirm_in_vain(page):
    send_moves_by_request(page)
    page.route("**/moves", lambda route: route.abort())
    page.locator("[data-action=confirm]").tap()
    expect(page.locator(".prompt")).to_have_attribute("data-mood", "refused")
    page.unroute("**/moves")


def test_a_tile_goes_back_for_advice_or_unsent_and_may_follow_its_receiver(visit):
    page = visit("phone")
    table = open_table(page, "kokagne", ["human"] * 3, held=[0], position=THREE_TRIOS, hints=True)
    drawn = page.locator(".kk-ghost, .kk-run, .kk-slot[aria-pressed=true]")

    def preview():
        pick(page, "GYPP", touch=True)
        point_at(page, "GYPP@0,-1", touch=True)
        expect(page.locator(".kk-run")).to_have_count(3)

    preview()
    confirm_in_vain(page)
    expect(drawn).to_have_count(0)
    expect(page.locator(".kk-laid")).to_have_count(2)

    preview()
    button(page, "Hint").tap()
    expect(drawn).to_have_count(0)
    preview()
    action(page, "confirm").tap()
    expect_ply(page, 1)

    receiver(page, 1).tap()
    confirm_in_vain(page)
    expect(page.locator(".kk-received")).to_have_count(0)

    receiver(page, 1).tap()
    slot(page, "BBRY").tap()
    receiver(page, 1).tap()
    page.locator(".kk-reserve").tap()
    receiver(page, 2).tap()
    slot(page, "BGRY").tap()
    slot(page, "BBGP").tap()  # A change of mind about the last one.
    action(page, "confirm").tap()
    expect_ply(page, 4)
    assert table.table(0)["moves"][1:] == ["BBRY:1", "reserve:1", "BBGP:2"]


def test_a_shift_slides_back_for_advice_or_unsent(visit):
    page = visit("phone")
    table = open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING, hints=True)
    for interrupt in (lambda: confirm_in_vain(page), button(page, "Hint").tap):
        kuixomino_hands.control(page, "L3").tap()
        expect(kuixomino_hands.action(page, "confirm")).to_be_visible()
        interrupt()
        expect(kuixomino_hands.action(page, "confirm")).to_have_count(0)
        expect_drawn(page, table.table()["view"])


def test_show_me_clears_the_learner_s_wrong_tile_each_time(visit):
    page = visit("phone", path="/learn/kokagne")
    for _ in range(2):
        page.locator(".kk-board[data-acting=true] .kk-slot").first.tap()
        page.locator(".kk-surface").tap()
        expect(page.locator(".kk-ghost")).to_be_visible()
        button(page, "Show me").tap()
        expect(page.locator(".kk-advised-tile")).to_be_visible()
        expect(page.locator(".kk-ghost")).to_have_count(0)
