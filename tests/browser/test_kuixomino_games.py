"""Whole games of Kuixomino, played through the real board."""

from playwright.sync_api import expect

import omino
from tests.browser.kuixomino_eyes import expect_drawn, position, start
from tests.browser.kuixomino_hands import play
from tests.browser.tables import open_table

GAME = """
e1 c6 a1 b6 c1 f6 a1-a2 f6-f5 c1-c2 L1 a2-a3 R6f a3-a4 L1f a4-a5 L3 c2-c3 R4 L2f f5-f4
a1-a2 L6f a2-a3 R1 a3-a4 f4-e4 c3-d3 c6-c5 d3-d4 R2f d4-d5 c5-f6 f6-f5 d5-d6 L1 R6f f5-f4
a5-a6 R5f a4-b4 R1f b4-b5 e4-e5 b5-b6 L5 a6-out d6-d5 f6-out L1f b6-out
"""


def choice(bot, table):
    position = {key: value for key, value in table["view"].items() if key != "seat"}
    return str(bot.choose(omino.from_position(position).view(table["to_move"]), nodes=3000))


def test_two_people_play_a_whole_game_with_the_mouse(revisit):
    page = revisit()
    begun = position("", "", phase="place")
    handle, state = start(page, begun), omino.from_position(begun)
    for move in GAME.split():
        play(page, move)
        state = state.play(move)
        expect_drawn(page, state.position())

    table = handle.table()
    assert table["moves"] == GAME.split()
    assert table["outcome"] == {"ranks": [1, 2], "reason": "out"}
    expect(page.locator(".result")).to_contain_text("3 pawns out")


def test_a_whole_game_is_played_by_touch_against_the_computer_from_the_far_side(revisit):
    page = revisit("phone", language="fr", theme="dark")
    options = {"pawns_to_win": 1, "mobile_column": True, "stall_turns": 20}
    handle = open_table(page, "kuixomino", ["random", "human"], options=options, seed=8)
    player = omino.bot("hard", seed=1)
    while True:
        expect(page.locator('.kx[data-active="true"], .result')).to_be_visible()
        if (table := handle.table(1))["outcome"]:
            break
        expect_drawn(page, table["view"])
        move = choice(player, table)
        play(page, move, touch=True)
        assert handle.table(1)["moves"][table["ply"]] == move

    expect(page.locator(".result")).to_contain_text("pion sorti")
