"""Whole games of Kokagne, and its gifts and passes, played through the real board."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.kokagne_hands import (
    action,
    expect_counts,
    open_position,
    pick,
    play,
    point_at,
    press,
    receiver,
    slot,
)
from tests.browser.tables import expect_ply, open_table, send_moves_by_request

by_mouse_and_by_touch = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])

# GYPP@0,-1 makes three trios.
THREE_TRIOS = {
    "table": ["GRPP@0,0", "GBPP@0,1"],
    "hands": [["GYPP", "BBRY", "BBRY", "RRYG"], ["BBGR", "GGRY"], ["BBPY", "YYRB"]],
    "reserves": [["GGBY", "RRBP", "YYGP"], [], []],
}


def some_tiles(shape, colours, count):
    chance = random.Random(1)
    return [
        "".join(chance.choice(colours) if cell == "x" else cell for cell in shape)
        for _ in range(count)
    ]


def gifts_of(effects):
    return sum(effect["gifts"] for effect in effects if effect["kind"] == "run")


def keenest(table):
    """The placement that earns most, else a gift, else the pass."""
    effects = table["effects"]
    return max(effects, key=lambda move: (gifts_of(effects[move]), move != "pass"))


@pytest.mark.parametrize(
    ("device", "language", "players", "tiles"),
    [
        ("desktop", "en", 4, some_tiles("xxxx", "RYGB", 28)),
        ("phone", "fr", 6, "standard"),
        ("desktop", "fr", 3, some_tiles("xxx/xxx", "POWK", 18)),
        ("phone", "en", 3, some_tiles("xxxxxx", "RYG", 18)),
        ("tablet", "en", 3, some_tiles("xxx", "BO", 18)),
    ],
    ids=["by mouse", "by touch", "blocks", "bars of six", "bars of three"],
)
def test_a_whole_game_is_played_on_the_board(revisit, device, language, players, tiles):
    page = revisit(device, language=language)
    seats = ["human"] + ["greedy"] * (players - 1)
    game = open_table(page, "kokagne", seats, options={"tiles": tiles}, seed=3)
    while True:
        page.locator(".kk-board[data-acting=true], .result").first.wait_for(state="attached")
        table = game.table(0)
        if table["outcome"]:
            break
        move = keenest(table)
        play(page, move, touch=device != "desktop")
        assert game.table(0)["moves"][table["ply"]] == move
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".kk-laid")).to_have_count(len(table["view"]["table"]))
    expect_counts(page, [-score for score in table["scores"]])


@by_mouse_and_by_touch
def test_the_opening_gift_then_a_first_tile_that_lands_at_the_origin(revisit, touch):
    page = revisit("phone" if touch else "desktop")
    game = open_table(page, "kokagne", ["human"] * 3, held=[0], seed=1)
    expect(page.locator(".prompt")).to_contain_text("You begin")
    expect(page.locator(".kk-slot:enabled")).to_have_count(1)
    play(page, "reserve:2", touch)
    expect_counts(page, [19, 20, 21])

    tile = game.table()["view"]["hand"][0]
    pick(page, tile, touch)
    point_at(page, f"{tile}@-3,-2", touch)
    if touch:
        action(page, "confirm").tap()
    expect_ply(page, 2)
    assert game.table()["moves"] == ["reserve:2", f"{tile}@0,0"]


def test_quick_clicks_give_from_the_hand_then_from_the_reserve(revisit):
    page = revisit()
    game = open_position(page, THREE_TRIOS)
    play(page, "GYPP@0,-1")
    expect(page.locator(".prompt")).to_contain_text("3 gifts to give")
    expect(page.locator(".kk-tag.kk-run-name")).to_have_text(["Trio +1"] * 3)

    slot(page, "BBRY").click()
    receiver(page, 1).click()
    receiver(page, 2).dblclick()
    expect_ply(page, 4)
    assert game.table(0)["moves"][1:] == ["BBRY:1", "reserve:2", "reserve:2"]
    expect_counts(page, [3, 3, 4])


def test_a_finger_plans_its_gifts_and_confirms_them_once(revisit):
    page = revisit("phone")
    game = open_position(page, THREE_TRIOS)
    play(page, "GYPP@0,-1", touch=True)
    for seat in (1, 2):
        slot(page, "BBRY").tap()
        receiver(page, seat).tap()
    receiver(page, 2).tap()
    action(page, "undo").tap()
    receiver(page, 2).tap()
    expect(page.locator(".kk-received")).to_have_text(["+1", "+2"])
    receiver(page, 1).tap()  # A change of mind about the last one.
    expect(page.locator(".kk-received")).to_have_text(["+2", "+1"])
    assert game.table()["ply"] == 1

    action(page, "confirm").tap()
    expect_ply(page, 4)
    assert game.table(0)["moves"][1:] == ["BBRY:1", "BBRY:2", "reserve:1"]


def test_gifts_all_leave_when_the_socket_outruns_the_answers(visit):
    page = visit("phone")
    game = open_position(page, THREE_TRIOS)
    answers = []
    send_moves_by_request(page)
    page.route("**/moves", lambda route: answers.append((route, route.fetch())))
    play(page, "GYPP@0,-1", touch=True)
    for _ in range(3):
        receiver(page, 1).tap()
    action(page, "confirm").tap()
    for ply in (2, 3, 4):
        while not answers:
            page.evaluate("new Promise(requestAnimationFrame)")
        route, response = answers.pop()
        route.fulfill(response=response)
        expect_ply(page, ply)
    assert game.table(0)["moves"][1:] == ["reserve:1"] * 3
    page.unroute_all(behavior="ignoreErrors")


def test_without_a_reserve_the_tile_to_give_must_be_chosen(revisit):
    page = revisit()
    game = open_position(page, THREE_TRIOS | {"reserves": [[], [], []], "gifts": 1})
    receiver(page, 1).click()
    expect(page.locator(".prompt")).to_contain_text("First choose the tile")
    play(page, "GYRR:1")
    assert game.table(0)["moves"] == ["GYRR:1"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_double_tap_on_pass_gives_up_no_gift(revisit, language):
    page = revisit("phone", language=language)
    game = open_position(page, THREE_TRIOS | {"gifts": 2})
    box = action(page, "pass").bounding_box()
    for x in (box["x"] + 2, box["x"] + box["width"] - 2):
        page.touchscreen.tap(x, box["y"] + box["height"] / 2)
        expect(action(page, "give_up")).to_be_visible()
        page.touchscreen.tap(x, box["y"] + box["height"] / 2)
        expect(action(page, "pass")).to_be_visible()
    assert game.table()["ply"] == 0
    play(page, "pass", touch=True)
    assert game.table()["to_move"] == 1


@by_mouse_and_by_touch
def test_a_forced_pass_is_explained_and_left_to_the_player(revisit, touch):
    page = revisit("phone" if touch else "desktop")
    game = open_position(page, {"table": ["RRYG@0,0"], "hands": [["BBPP"], ["RRYB"], ["RRYP"]]})
    expect(page.locator(".prompt")).to_contain_text("None of your tiles fits anywhere")
    assert game.table()["ply"] == 0
    press(action(page, "pass"), touch)
    expect_ply(page, 1)
    assert game.table()["moves"] == ["pass"]


def test_a_screen_shows_runs_and_travelling_gifts_but_no_hand(visit):
    page = visit(reduced_motion="no-preference")
    game = open_position(page, THREE_TRIOS)
    page.goto(f"{game.path}/screen")
    expect_counts(page, [7, 2, 2])
    expect(page.locator(".kk-hand")).to_have_count(0)
    game.play("GYPP@0,-1")
    expect(page.locator(".kk-scored .kk-run")).to_have_count(3)
    expect(page.locator(".kk-layer")).to_have_text("Zoé")

    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
                if (this.matches(".kk-flight")) window.flight = frames;
                return animate.call(this, frames, timing);
            };
        }"""
    )
    game.play("reserve:2")
    page.wait_for_function("() => window.flight")
    ends = page.evaluate(
        """() => [flight[0], flight.at(-1)].map(({ transform }) => {
            const board = document.querySelector(".kk-board").getBoundingClientRect();
            const { e, f } = new DOMMatrix(transform);
            return document.elementFromPoint(board.x + e, board.y + f).closest("li").dataset.player;
        })"""
    )
    assert ends == ["0", "2"]


def test_the_tiles_laid_since_my_move_say_who_laid_them(revisit):
    page = revisit()
    hands = [["RRYB", "BBGP"], ["RRYP", "BBGR"], ["RRGB", "BBGY"]]
    game = open_position(page, {"table": ["RRYG@0,0"], "hands": hands})
    for move in ("RRYB@0,1", "RRYP@0,2", "pass", "RRGB@0,3"):
        game.play(move)
    expect(page.locator(".kk-layer")).to_have_text(["Malo", "Inès"])
    expect(page.locator(".kk-recent")).to_have_count(2)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=["upright", "sideways"])
def test_six_counts_and_the_whole_hand_are_in_sight_on_a_phone(revisit, size):
    page = revisit("phone", language="fr", viewport={"width": size[0], "height": size[1]})
    clock = {"seconds": 600, "increment": 0}
    open_table(page, "kokagne", ["human"] * 6, held=[0], seed=1, clock=clock)
    expect_counts(page, [10] * 6)
    for part in page.locator(".kk-count, .kk-slot, .prompt p").all():
        expect(part).to_be_in_viewport(ratio=0.99)
