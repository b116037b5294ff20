"""Aiming a Kokagne tile, and moving the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.kokagne_hands import action, open_position, pick, pixel_of, point_at, slot
from tests.browser.tables import expect_ply

POSITION = {
    "table": ["RRYG@0,0", "RYGG@0,-1"],
    "hands": [["GRYY", "BBPP", "BBRY"], ["BBGR", "GGRY"], ["BBPY", "YYRB"]],
}
TRIO = "GRYY@0,1"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def camera(page):
    return page.locator(".kk-world").evaluate("world => world.style.transform")


def cell_size(page):
    return pixel_of(page, "R@1,0")[0] - pixel_of(page, "R@0,0")[0]


def expect_ghost(page, placement):
    expect(page.locator(".kk-ghost")).to_have_attribute("data-placement", placement)


class Fingers:
    """Real touches, several at a time, which Playwright's own touchscreen cannot make."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def stroke(self, *strokes):
        self._send("touchStart", [start for start, _ in strokes])
        for share in (0.3, 0.6, 1):
            self._send(
                "touchMove",
                [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in strokes],
            )

    def lift(self):
        self._send("touchEnd", [])


def test_the_ghost_shows_contacts_and_names_its_runs(revisit):
    page = revisit()
    game = open_position(page, POSITION)
    pick(page, "GRYY")
    page.mouse.move(*pixel_of(page, TRIO))
    expect_ghost(page, TRIO)
    expect(page.locator(".kk-contact[data-matches=true]")).to_have_count(2)
    expect(page.locator(".kk-contact[data-matches=false]")).to_have_count(2)
    expect(page.locator(".kk-tag")).to_have_text("Trio +1")
    page.mouse.move(*pixel_of(page, "GRYY@1,1"))
    expect_ghost(page, "GRYY@1,1")
    expect(page.locator(".kk-contact[data-matches=false]")).to_have_count(3)
    expect(page.locator(".kk-contact")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".kk-under-keys")).to_contain_text("2 contacts, 0 matching")
    assert game.table()["ply"] == 0


def test_a_tile_rotates_by_button_click_key_and_right_click(revisit):
    page = revisit()
    open_position(page, POSITION)
    pick(page, "GRYY")
    held = slot(page, "GRYY")
    for rotate, lying in [
        (action(page, "rotate").click, "G/R/Y/Y"),
        (held.click, "YYRG"),
        (lambda: page.keyboard.press("r"), "Y/Y/R/G"),
        (lambda: page.locator(".kk-surface").click(button="right"), "GRYY"),
    ]:
        rotate()
        expect(held).to_have_attribute("data-tile", lying)


def test_a_mouse_drags_a_tile_and_rotates_it_on_the_way(revisit):
    page = revisit()
    game = open_position(page, POSITION)
    slot(page, "GRYY").hover()
    page.mouse.down()
    page.mouse.move(*pixel_of(page, TRIO), steps=4)
    for _ in range(3):
        page.keyboard.press("r")
    expect_ghost(page, TRIO)
    page.mouse.up()
    expect_ply(page, 1)
    assert game.table()["moves"] == [TRIO]


def test_a_dragged_tile_rides_above_the_finger_and_waits_for_confirm(revisit):
    page = revisit("phone")
    game = open_position(page, POSITION)
    pick(page, "GRYY", touch=True)
    x, y = pixel_of(page, TRIO)
    below = y + 34 + cell_size(page) / 2
    fingers = Fingers(page)
    fingers.stroke((middle(slot(page, "GRYY")), (x + cell_size(page), below)))
    expect_ghost(page, "GRYY@1,1")
    fingers.lift()
    expect(page.locator(".prompt")).to_have_attribute("data-mood", "refused")

    before = camera(page)
    x, y = pixel_of(page, TRIO)
    fingers.stroke((pixel_of(page, "GRYY@1,1"), (x, y + 34 + cell_size(page) / 2)))
    expect_ghost(page, TRIO)
    assert camera(page) == before
    fingers.lift()
    expect(action(page, "confirm")).to_be_enabled()
    assert game.table()["ply"] == 0
    action(page, "confirm").tap()  # At once: a quick drag must not cost the next tap.
    expect(page.locator(".kk-board")).to_have_attribute("data-ply", "1")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_refusal_says_why_and_marks_the_cells(revisit, touch):
    page = revisit("phone" if touch else "desktop")
    game = open_position(page, POSITION)
    pick(page, "BBRY", touch)
    point_at(page, "BBRY@0,1", touch)
    expect(page.locator(".prompt")).to_contain_text("must join equal colours, and here none does")
    expect(page.locator(".kk-outline[data-kind=fault]")).to_have_count(4)
    if touch:
        expect(action(page, "confirm")).to_be_disabled()
    assert game.table()["ply"] == 0


def test_snapping_forgives_a_finger_but_does_not_seek_the_legal_place(revisit):
    page = revisit("phone")
    open_position(page, POSITION)
    pick(page, "GRYY", touch=True)
    for aimed, snapped in [("GRYY@0,0", TRIO), ("GRYY@0,2", TRIO), ("GRYY@1,1", "GRYY@1,1")]:
        point_at(page, aimed, touch=True)
        expect_ghost(page, snapped)
    expect(page.locator(".kk-ghost")).to_have_attribute("data-legal", "false")
    expect(page.locator(".kk-outline[data-kind=place]")).to_have_count(0)


def test_the_legal_places_are_shown_on_request_and_turn_the_tile(revisit):
    page = revisit("phone")
    game = open_position(page, POSITION | {"hands": [["GRYY", "BBPP"], ["BBGR"], ["BBPY"]]})
    legal = game.table()["legal_moves"]
    page.get_by_role("button", name="Show where tiles fit").tap()
    expect(page.locator(".kk-slot .kk-badge")).to_have_text(["0", str(len(legal))])
    footprints = {("/" in move, move.split("@")[1]) for move in legal}
    expect(page.locator(".kk-outline[data-kind=place]")).to_have_count(len(footprints))

    slot(page, "BBPP").tap()
    expect(page.locator(".prompt")).to_contain_text("This tile fits nowhere")
    slot(page, "GRYY").tap()
    point_at(page, TRIO, touch=True)
    expect_ghost(page, TRIO)


def test_a_pinch_a_pan_and_a_double_tap_play_nothing(revisit):
    page = revisit("phone")
    game = open_position(page, POSITION)
    pick(page, "GRYY", touch=True)
    fingers, (x, y), size = Fingers(page), pixel_of(page, TRIO), cell_size(page)
    fingers.stroke(((x, y), (x + 20, y - 30)))
    fingers.lift()
    assert pixel_of(page, TRIO) == pytest.approx([x + 20, y - 30], abs=1)
    expect(page.locator(".kk-ghost")).to_have_count(0)

    x, y = pixel_of(page, TRIO)
    page.touchscreen.tap(x, y)
    page.touchscreen.tap(x, y)
    expect_ghost(page, TRIO)
    fingers.stroke(((x - 30, y), (x - 45, y)), ((x + 30, y), (x + 45, y)))
    fingers.lift()
    expect(action(page, "confirm")).to_be_enabled()
    expect_ghost(page, TRIO)
    assert cell_size(page) == pytest.approx(1.5 * size, rel=0.05)
    assert game.table()["ply"] == 0


def test_the_table_fits_itself_unless_the_player_has_moved_it(visit):
    page = visit(reduced_motion="no-preference")
    hands = [["RRYB", "BBGP"], ["RRYP", "BBGR"], ["RRGB", "BBGY"]]
    game = open_position(page, {"table": ["RRYG@0,0"], "hands": hands})
    first = camera(page)
    game.play("RRYB@0,1")
    expect_ply(page, 1)
    assert camera(page) != first

    recentre, size = page.get_by_label("Recentre the table"), cell_size(page)
    page.mouse.move(*middle(page.locator(".kk-surface")))
    page.mouse.wheel(0, -200)
    expect(recentre).to_contain_class("primary")
    assert cell_size(page) > size
    chosen = camera(page)
    game.play("RRYP@0,2")
    expect_ply(page, 2)
    assert camera(page) == chosen
    recentre.click()
    expect(recentre).not_to_contain_class("primary")
    assert cell_size(page) <= size


def test_the_largest_table_fits_a_phone_and_a_tap_brings_it_closer(revisit):
    page = revisit("phone")
    table = [f"RYG/BPO@{3 * (tile % 13)},{2 * (tile // 13)}" for tile in range(234)]
    game = open_position(page, {"table": table, "hands": [["BPO/WKW", "WWW/KKK"]] * 3})
    expect(page.locator(".kk-laid")).to_have_count(234)
    for corner in (page.locator(".kk-laid").first, page.locator(".kk-laid").last):
        expect(corner).to_be_in_viewport(ratio=0.99)
    size = cell_size(page)
    pick(page, "BPO/WKW", touch=True)
    point_at(page, "BPO/WKW@18,36", touch=True)
    expect_ghost(page, "BPO/WKW@18,36")
    assert cell_size(page) > 2 * size
    action(page, "confirm").tap()
    expect_ply(page, 1)
    assert game.table()["moves"] == ["BPO/WKW@18,36"]
    assert cell_size(page) <= size


def test_the_tiles_still_to_come_are_listed(revisit):
    page = revisit()
    open_position(page, POSITION)
    page.get_by_label("Tiles still to come").click()
    expect(page.locator(".kk-unseen li")).to_have_count(4)
    expect(page.locator(".kk-unseen").get_by_label("blue, blue, green, red")).to_be_visible()
