"""``single_shifts`` and ``retreat_to_blank`` on the board and at the real table."""

import json

from playwright.sync_api import expect

import omino
from tests.browser.kuixomino_eyes import expect_marked, position, prompt, start
from tests.browser.kuixomino_hands import control, play
from tests.browser.tables import button
from tests.browser.test_real_table import copied, paste

BEGUN = position(
    "b2 c4 e6",
    "b6 d5 f3",
    options={"single_shifts": True, "retreat_to_blank": True},
    shifted=[False, True],
)


def test_a_player_who_may_not_shift_sees_why(visit):
    page = visit("phone")
    start(page, BEGUN)
    play(page, "L1", touch=True)
    expect(prompt(page)).to_contain_text("You shifted on your last turn")
    expect(page.locator(".kx-shifted")).to_have_count(2)
    control(page, "L5").tap()
    expect(prompt(page)).to_contain_text("you must move a pawn now")
    play(page, "d5-d4", touch=True)
    expect(prompt(page)).to_contain_text("Choose the 4 or the blank")
    expect_marked(page, "target", "b1 c2 e2 f2")
    expect(page.locator(".kx-shifted")).to_have_count(1)


def test_the_real_table_keeps_who_has_shifted(visit):
    page = visit("phone", path="/real/kuixomino")
    button(page, "Copy or paste a position").click()
    paste(page, json.dumps(BEGUN))
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Pawns").click()
    expect(page.get_by_label("Player 2 has just shifted")).to_be_checked()
    page.get_by_label("Player 1 has just shifted").check()
    assert copied(page) == omino.from_position(BEGUN | {"shifted": [True, True]}).position()
