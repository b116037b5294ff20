"""A whole game of each against the computer, through the real board, and then its review."""

from selenium.webdriver import Keys

import omino
from omino.games.kokagne.rules.moves import Gift, Placement, read_move
from omino.games.kokagne.rules.tile import name_of, shape_of
from tests.browser.kokagne_hands import PIXEL_OF
from tests.support.server import wait_for


def play_to_the_end(page, table, board, acting, choose, play):
    """Every move that the board sends must be the one that was meant."""
    checked = False
    while True:
        page.find(f"{board}[{acting}=true], .result")
        seen = table.table(0)
        if seen["outcome"]:
            return seen
        if not checked:
            assert page.out_of_reach() == []
            checked = True
        move = choose(seen)
        play(page, move)
        page.find(f"{board}:not([data-ply='{seen['ply']}'])")
        assert table.table(0)["moves"][seen["ply"]] == move


def review(page):
    wait_for(page.find(".result").is_displayed)
    assert page.out_of_reach() == []
    # By key, since the card may still be moving after the change of size.
    page.find(".result .review").send_keys(Keys.ENTER)
    page.find(".review-card[data-done=true]")
    assert page.out_of_reach() == []


def strong_move(table):
    position = {key: value for key, value in table["view"].items() if key != "seat"}
    return str(
        omino.bot("hard", seed=1).choose(
            omino.from_position(position).view(table["to_move"]), nodes=3000
        )
    )


def richest_move(table):
    """The one with most effects: a placement's are its runs, and a pass comes last."""
    effects = table["effects"]
    return max(effects, key=lambda move: (move != "pass", len(effects[move])))


def play_kuixomino(page, move):
    if move.endswith("-out"):
        page.click(f"[data-move='{move}']")
    elif move[0] in "LR":
        page.click(f"[data-move='{move[:2]}']")
        if move.endswith("f"):
            page.click("[data-action=flip]")
        page.click("[data-action=confirm]")
    else:
        *origin, target = move.split("-")
        if origin and not page.all(f"[data-square={origin[0]}][aria-pressed=true]"):
            page.click(f"[data-square={origin[0]}]")
        page.click(f"[data-square={target}]")


def play_kokagne(page, notation):
    move = read_move(notation)
    if isinstance(move, Placement):
        slot = f".kk-slot[data-name='{name_of(move.tile)}']"
        page.click(slot)
        while (
            lying := page.find(f"{slot}[aria-pressed=true]").get_attribute("data-tile")
        ) != move.tile:
            page.click("[data-action=rotate]")
            page.find(f"{slot}[aria-pressed=true]:not([data-tile='{lying}'])")
        width, height = shape_of(move.tile)
        page.click_at(*page.run(PIXEL_OF, [move.x + width / 2, move.y + height / 2]))
    elif isinstance(move, Gift):
        page.click(f".kk-slot[data-name='{name_of(move.tile)}']" if move.tile else ".kk-reserve")
        page.click(f"[data-player='{move.receiver}'] button")
    else:
        forced = page.all("[data-action=pass].primary")
        page.click("[data-action=pass]")
        if not forced:
            page.click("[data-action=give_up]")


def test_a_game_of_kuixomino_is_played_and_reviewed(page):
    table = page.sit("kuixomino", ["human", "random"], options={"pawns_to_win": 1}, seed=8)
    end = play_to_the_end(page, table, ".kx", "data-active", strong_move, play_kuixomino)
    assert end["outcome"] == {"ranks": [1, 2], "reason": "out"}
    review(page)


def test_a_game_of_kokagne_is_played_and_reviewed(page):
    table = page.sit("kokagne", ["human"] + ["greedy"] * 5, seed=3)
    end = play_to_the_end(page, table, ".kk-board", "data-acting", richest_move, play_kokagne)
    counts = [count.get_attribute("textContent") for count in page.all(".kk-count")]
    assert counts == [str(-score) for score in end["scores"]]
    assert len(page.all(".kk-laid")) == len(end["view"]["table"])
    review(page)
