"""What the Kuixomino board shows and does, rule by rule."""

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.kuixomino_eyes import (
    expect_drawn,
    expect_marked,
    middle,
    position,
    prompt,
    start,
)
from tests.browser.kuixomino_hands import action, control, play, square
from tests.browser.tables import expect_ply, sit

MIDGAME = position("b2 c4 e6", "b6 d5 f3")
VARIANTS = {**MIDGAME, "options": {"mobile_column": True, "exit_bonus": True}}


def after(begun, *moves):
    state = omino.from_position(begun)
    for move in moves:
        state = state.play(move)
    return state.position()


def drag(page, source, destination):
    page.mouse.move(*middle(source))
    page.mouse.down()
    page.mouse.move(*middle(destination), steps=3)
    page.mouse.up()


def test_a_pawn_shows_its_steps_and_warns_of_a_duel_before_it_is_fought(revisit):
    page = revisit()
    table = start(page, MIDGAME)
    square(page, "c4").click()
    expect_marked(page, "target", "d4")
    expect_marked(page, "loses", "c5")
    expect(page.locator('[data-sign="loses"]')).to_have_attribute("data-on", "c5")
    square(page, "c5").hover()
    expect(prompt(page)).to_contain_text("you lose a duel, 4 against 6")
    assert table.table()["moves"] == []

    play(page, "b2-a2")
    square(page, "d5").click()
    expect(page.locator('[data-sign="wins"]')).to_have_attribute("data-on", "d4")


def test_both_players_see_a_duel_and_the_loser_chooses_his_retreat(revisit):
    winner, loser = revisit(), revisit("phone")
    table = start(winner, {**MIDGAME, "turn": 1}, held=[1])
    sit(loser, table, [0])
    play(winner, "d5-d4")
    for page in (winner, loser):
        expect(page.locator(".kx-duel")).to_contain_text("Zoé loses the duel on c4, 4 against 5")
    expect_marked(winner, "theirs", "d1 e2 f2")
    expect_marked(loser, "target", "d1 e2 f2")
    expect(winner.locator(".kx-duel-score")).to_have_text("5 > 4")
    expect(loser.locator(".kx-duel-score")).to_have_text("4 < 5")

    square(loser, "c3").tap()
    expect(prompt(loser)).to_contain_text("must retreat to a free 4 behind it")
    play(loser, "c4-f2", touch=True)
    assert table.table()["moves"] == ["d5-d4", "c4-f2"]
    expect_marked(winner, "recent", "c4 f2")


def test_a_duel_stays_in_sight_when_a_bot_retreats_and_plays_on(revisit):
    page = revisit()
    start(page, position("b2 d5 a1", "c4 a6 f6"), seats=["human", "greedy"])
    play(page, "d5-d4")
    expect(page.locator('.kx[data-active="true"]')).to_be_visible()
    expect(page.locator(".kx-duel")).to_contain_text(
        "lost the duel on c4, 4 against 5, and had to retreat to another 4 (c5)"
    )


def test_a_shift_is_previewed_and_flipped_before_it_is_played(visit):
    page = visit(reduced_motion="no-preference")
    table = start(page, MIDGAME)
    rider = page.locator('[data-pawn][data-at="f3"]').element_handle()
    control(page, "L3").hover()
    expect(page.locator('[data-pawn][data-at="d3"]')).to_be_attached()
    expect_drawn(page, after(MIDGAME, "L3"))
    control(page, "L3").click()
    page.get_by_role("button", name="Flip the lifted domino").click()
    expect_drawn(page, after(MIDGAME, "L3f"))
    page.keyboard.press("Escape")
    expect_drawn(page, MIDGAME)
    assert table.table()["moves"] == []

    control(page, "L3").click()
    square(page, "f3").click()
    control(page, "L3").click()
    expect_ply(page, 1)
    assert table.table()["moves"] == ["L3f"]
    expect_drawn(page, after(MIDGAME, "L3f"))
    assert rider.evaluate("pawn => pawn.isConnected && pawn.dataset.at") == "d3"
    marker, line = middle(page.locator(".kx-marker")), middle(control(page, "R3"))
    assert marker == pytest.approx(line, abs=25)


def test_a_refused_move_says_why_on_the_board(revisit):
    page = revisit()
    table = start(page, {**MIDGAME, "lock": "1"})
    square(page, "b2").click()
    square(page, "b3").click()
    expect(prompt(page)).to_contain_text("cannot step from 3 to 5")
    expect_marked(page, "refused", "b2 b3")
    page.get_by_role("button", name="Exit", exact=True).click(position={"x": 20, "y": 20})
    expect(prompt(page)).to_contain_text("exit only from your opponent")
    control(page, "R3").click()
    expect(prompt(page)).to_contain_text("with a pawn on it cannot be lifted")
    expect_marked(page, "refused", "e3 f3")
    control(page, "R1").click()
    expect(prompt(page)).to_contain_text("locks line 1")
    assert table.table()["moves"] == []


def test_a_pawn_is_dragged_to_a_square_or_off_the_board(revisit):
    page = revisit()
    table = start(page, MIDGAME)
    drag(page, square(page, "b2"), square(page, "d2"))
    expect(prompt(page)).to_contain_text("steps one square")
    expect_drawn(page, MIDGAME)
    drag(page, square(page, "e6"), page.locator('.kx-strip[data-seat="0"]'))
    expect(page.locator('.kx .chip[data-seat="0"]')).to_contain_text("1 of 3 out")
    expect(page.locator('.kx[data-active="true"]')).to_be_visible()
    drag(page, square(page, "f3"), square(page, "f2"))
    expect_ply(page, 2)
    assert table.table()["moves"] == ["e6-out", "f3-f2"]


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_both_variants_are_played_by_both_sides(revisit, device):
    page = revisit(device)
    begun = {**VARIANTS, "pawns": [["b2", "c4", "e6"], ["b6", "c1", "f3"]]}
    table = start(page, begun)
    moves = ["e6-out", "ab3=61", "Ceff", "Cab", "c1-out", "pass"]
    for move in moves:
        play(page, move, touch=device == "phone")
    assert table.table()["moves"] == moves
    expect_drawn(page, after(begun, *moves))
    expect(page.locator(".kx-reserve").get_by_label("2–5")).to_be_visible()


def test_the_bonus_domino_lies_as_it_was_shown_to_the_far_player(revisit):
    page = revisit("phone")
    begun = {**VARIANTS, "pawns": [["b2", "c4", "e6"], ["b6", "c1", "f3"]], "turn": 1}
    table = start(page, begun, held=[1])
    play(page, "c1-out", touch=True)
    page.locator('[data-spare="16"]').tap()
    square(page, "c3").tap()
    expect(prompt(page)).to_contain_text("Only a domino on the rim")
    square(page, "a4").tap()
    expect_drawn(page, after(begun, "c1-out", "ab4=61"))
    action(page, "flip").tap()
    action(page, "confirm").tap()
    expect_ply(page, 2)
    assert table.table()["moves"][-1] == "ab4=16"


def test_a_finger_plays_nothing_until_it_confirms(revisit):
    page = revisit("phone")
    table = start(page, VARIANTS)
    fingers = page.context.new_cdp_session(page)

    def gesture(*frames):
        for index, frame in enumerate(frames):
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(frame)]
            kind = "touchMove" if index else "touchStart"
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    b2, c2, e2, f2 = (middle(square(page, name)) for name in ("b2", "c2", "e2", "f2"))
    square(page, "b2").tap()
    for spot in (c2, middle(control(page, "e6-out")), middle(control(page, "L3"))):
        page.touchscreen.tap(*spot)
        page.touchscreen.tap(*spot)
        action(page, "cancel").tap()

    gesture([b2, f2], [c2, e2])
    expect(action(page, "confirm")).to_have_count(0)
    expect_drawn(page, VARIANTS)

    gesture([b2], [((b2[0] + c2[0]) / 2, b2[1])], [c2])
    expect(prompt(page)).to_contain_text("Step to c2?")
    assert table.table()["moves"] == []
    action(page, "confirm").tap()
    expect_ply(page, 1)
    assert table.table()["moves"] == ["b2-c2"]


def test_every_control_is_in_sight_and_big_enough_for_a_finger(revisit):
    page = revisit("phone", language="fr")
    start(page, VARIANTS)
    cramped = """() => [...document.querySelectorAll(".kx button, .kx .prompt p")].filter((one) => {
        const box = one.getBoundingClientRect();
        const around = (one.closest(".prompt") ?? one.closest(".stage")).getBoundingClientRect();
        const small = one.matches("button") && Math.min(box.width, box.height) < 43.5;
        return small || box.right > around.right + 1 || box.bottom > around.bottom + 1;
    }).map((one) => one.outerHTML)"""
    control(page, "L3").tap()
    assert page.evaluate(cramped) == []
    action(page, "cancel").tap()
    play(page, "e6-out", touch=True)
    page.locator('[data-spare="16"]').tap()
    square(page, "a1").tap()
    assert page.evaluate(cramped) == []


@pytest.mark.parametrize(
    ("result", "warning", "ranks"),
    [("draw", "Draw", [1, 1]), ("leader", "Zoé leads and wins", [1, 2])],
)
def test_a_countdown_says_what_a_stall_will_bring(revisit, result, warning, ranks):
    page = revisit()
    options = {"stall_turns": 40, "stall_result": result}
    table = start(page, {**MIDGAME, "options": options, "quiet": 38})
    expect(page.get_by_role("timer")).to_contain_text(f"{warning} in 2 turns")
    progress = ["progress 4", "progress 9"] if result == "leader" else []
    expect(page.locator(".kx-progress")).to_have_text(progress)
    play(page, "L1")
    expect(page.get_by_role("timer")).to_contain_text(f"{warning} after this turn")
    control(page, "L3").click()
    expect(prompt(page)).to_contain_text("ends the game in a stall")
    action(page, "confirm").click()
    expect(page.locator(".result")).to_be_visible()
    assert table.table()["outcome"] == {"ranks": ranks, "reason": "stall"}


def test_a_shared_board_keeps_still_unless_asked_to_turn(revisit):
    page = revisit()
    start(page, MIDGAME)

    def nearest_line():
        return max("16", key=lambda line: middle(square(page, f"a{line}"))[1])

    play(page, "b2-c2")
    expect(prompt(page)).to_contain_text("Malo")
    expect_marked(page, "recent", "b2 c2")
    assert nearest_line() == "1"
    page.get_by_role("button", name="Turn the board").click()
    assert nearest_line() == "6"
    expect_drawn(page, after(MIDGAME, "b2-c2"))


def test_after_a_take_back_the_board_is_as_it_was_and_plays_on(revisit):
    page = revisit()
    table = start(page, MIDGAME, seats=["human", "greedy"])
    play(page, "L3f")
    expect(page.locator('.kx[data-active="true"]')).to_be_visible()
    page.get_by_role("button", name="Take back").first.click()
    expect_ply(page, 0)
    expect_drawn(page, MIDGAME)
    play(page, "b2-c2")
    assert table.table(0)["moves"][0] == "b2-c2"


def test_the_exits_word_gives_way_only_to_an_arrow_that_would_cover_it(revisit):
    page = revisit()
    for ready, words in (("c6", 0), ("e6", 1)):
        start(page, position(f"b2 c4 {ready}", "b6 d5 f3"))
        expect(control(page, f"{ready}-out")).to_be_visible()
        expect(page.locator('.kx-strip[data-seat="0"] text')).to_have_count(words)
