"""What must stay in sight on a small phone."""

from playwright.sync_api import expect

from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.positions import FEW_TILES, OPENING
from tests.browser.tables import button, expect_ply, open_table


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def top(locator):
    return locator.bounding_box()["y"]


def test_the_aim_of_kokagne_lies_on_the_table_until_a_tile_does(revisit):
    page = revisit("phone")
    table = open_table(page, "kokagne", ["human"] * 3, held=[0])
    aim = page.get_by_text("Be the first to get rid of all your tiles.")
    expect(aim).to_be_in_viewport(ratio=1)
    table.play("pass")
    table.play(table.table()["legal_moves"][0])
    expect(aim).to_have_count(0)


def test_an_offer_hides_no_player(revisit):
    page = revisit("phone")
    open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING)
    button(page, "Moves and actions").tap()
    button(page, "Offer a draw").tap()
    assert bottom(page.locator(".banner")) <= top(page.locator(".chip").first)


def test_a_lost_connection_neither_hides_a_count_nor_moves_the_table(visit):
    page = visit("phone")
    kokagne_hands.open_position(page, FEW_TILES)
    before = page.locator(".stage").bounding_box()
    page.context.set_offline(True)
    expect(page.locator(".link-banner")).to_be_visible()
    assert bottom(page.locator(".link-banner")) <= top(page.locator(".kk-count").first)
    assert page.locator(".stage").bounding_box() == before


def test_the_terms_stand_under_the_title(revisit):
    page = revisit("phone")
    open_table(page, "kuixomino", ["human"] * 2, options={"exit_bonus": True})
    expect(page.get_by_role("banner").get_by_text("Exit bonus")).to_be_in_viewport()


def test_a_folded_result_comes_back_from_a_button_beside_the_sentence(revisit):
    page = revisit("phone")
    open_table(page, "kokagne", ["human", "greedy", "greedy"])
    expect(page.locator(".chip-name")).to_have_text(["Zoé", "Greedy bot 2", "Greedy bot 3"])
    for name in ("Moves and actions", "Resign", "Resign"):
        button(page, name).tap()
    page.locator(".result header button").tap()
    expect(page.locator(".result")).to_have_count(0)
    page.locator(".prompt").get_by_role("button", name="Result").tap()
    expect(page.locator(".result")).to_be_visible()


def test_the_arrows_of_the_columns_stand_clear_of_the_other_side_s_exit(revisit):
    page = revisit("phone")
    open_table(
        page,
        "kuixomino",
        ["human", "greedy"],
        position=OPENING | {"options": {"mobile_column": True}},
    )
    strip = page.locator(".kx-strip[data-seat='1'] > rect").bounding_box()
    for column in ("ab", "cd", "ef"):
        knob = kuixomino_hands.control(page, f"C{column}").locator(".kx-knob").bounding_box()
        assert knob["x"] + knob["width"] <= strip["x"] or knob["x"] >= strip["x"] + strip["width"]


def test_the_last_move_stays_in_the_list_when_it_shrinks(revisit):
    page = revisit()
    table = open_table(page, "kuixomino", ["human"] * 2, position=OPENING)
    for move in ["L3", "L4"] * 10:
        table.play(move)
    expect_ply(page, 20)
    last = page.locator(".move-list ol > li").nth(19)
    expect(last).to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 480})
    expect(last).to_be_in_viewport()
