"""The coach's advice is drawn, and told, whatever the move."""

from playwright.sync_api import expect

from tests.browser.keys import expect_told, press
from tests.browser.kokagne_hands import slot
from tests.browser.kuixomino_hands import control, square
from tests.browser.positions import FEW_TILES, OPENING
from tests.browser.tables import open_table


def take_hint(page, move, marks=()):
    """Shows where to look, from a coach that says what the test wants."""
    sentence = {"key": "page.hint", "values": {}, "marks": list(marks)}
    hint = {"move": move, "look": sentence, "reason": {**sentence, "marks": []}}
    page.route("**/hint", lambda route: route.fulfill(json=hint), times=1)
    press(page, "h")


def test_a_kuixomino_hint_marks_squares_and_then_the_shift(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING, hints=True)
    take_hint(page, "R3f", ["c4"])
    expect_told(page, "Marked on the board: c4.")
    expect(square(page, "c4")).to_have_accessible_name("c4, value 4, marked by the coach")
    look, marked = (
        page.locator(".kx .advice-wash").bounding_box(),
        square(page, "c4").bounding_box(),
    )
    assert all(abs(look[side] - marked[side]) < 2 for side in marked)
    press(page, "h")
    expect_told(page, "Shown on the board: Shift line 3 toward f, with a flip.")
    expect(control(page, "R3")).to_have_attribute("data-advised", "true")
    expect(page.get_by_role("button", name="marked by the coach")).to_have_count(2)
    expect(square(page, "f3")).to_have_accessible_name("f3, blank, marked by the coach")
    expect(page.locator(".kx-advice-flip")).to_be_visible()


def test_a_kokagne_hint_marks_a_tile_and_a_player_and_brings_its_place_into_sight(revisit):
    page = revisit("phone")
    far = {**FEW_TILES, "table": ["RRYG@0,0", "BBPP@60,0"]}
    open_table(page, "kokagne", ["human"] * 3, held=[0], position=far, hints=True)
    take_hint(page, "RRYB@0,1", ["hand:BBGP", "seat:2"])
    expect_told(page, "Marked on the board: in your hand, blue, blue, green, purple; Inès.")
    expect(slot(page, "BBGP")).to_have_attribute("data-advised", "true")
    expect(page.locator("[data-player='2']")).to_have_attribute("data-advised", "true")
    press(page, "h")
    expect_told(page, "Lay red, red, yellow, blue, across from column 0, row 1.")
    expect(slot(page, "RRYB")).to_have_attribute("data-advised", "true")
    expect(slot(page, "BBGP")).to_have_attribute("data-advised", "false")
    ghost = page.locator(".kk-advised-tile")
    expect(ghost).to_be_in_viewport(ratio=1)
    assert ghost.bounding_box()["width"] > 60
