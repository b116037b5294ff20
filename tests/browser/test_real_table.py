"""A game on a real table, entered by touch and by keyboard."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import omino
from omino.games.kokagne.rules.tile import name_of
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.reach import SMALL, expect_in_reach
from tests.browser.storage import kept, sample
from tests.browser.tables import button

LINES = ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"]
DOMINOES = " ".join(reversed(LINES)).split()
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue", "P": "purple", "O": "orange"}

#: `omino.real.1` as the first release writes it.
STORED = {
    "kuixomino": {
        "draft": {
            "dominoes": DOMINOES,
            "removed": ["00"],
            "pawns": [["a1", "c2", "e1"], ["b6", "d5"]],
            "exited": [0, 1],
            "lock": "3",
            "turn": 0,
            "options": {"exit_bonus": True},
        },
        "exact": None,
    },
    "kokagne": {
        "draft": {
            "table": ["RRYG@0,0", "RRYB@0,1"],
            "hand": ["RRGB"],
            "counts": [{"hand": 5, "reserve": count} for count in (0, 2, 3)],
            "seat": 0,
            "turn": 0,
            "phase": "place",
            "gifts": 1,
            "tiles": "standard",
            "shape": "????",
        },
        "exact": None,
    },
}


@pytest.fixture
def enter(revisit):
    def open_editor(game, device="phone", **stored):
        page = revisit(device, path=f"/real/{game}")
        if stored:
            store = (
                "([name, data]) => localStorage.setItem(`omino.${name}.1`, JSON.stringify(data))"
            )
            for item in stored.items():
                page.evaluate(store, list(item))
            page.reload()
        return page

    return open_editor


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def paint(page, tile):
    tap(page, *(COLOURS[colour] for colour in tile))


def prompt(page):
    return page.locator(".real-prompt")


def laid(page):
    return page.locator(".kk-laid").evaluate_all("all => all.map(it => it.dataset.placement)")


def copied(page):
    button(page, "Copy or paste a position").click()
    field = page.get_by_label("The position, as JSON")
    expect(field).not_to_have_value("")
    text = field.input_value()
    button(page, "Close").click()
    return json.loads(text)


def paste(page, text):
    page.get_by_label("The position, as JSON").fill(text)
    button(page, "Load").click()


def take_hint(page):
    told = page.locator('.real-told[data-hint="true"]')
    button(page, "Hint").click()
    look = told.inner_text()
    expect(page.locator("[data-advised-move]")).to_have_count(0)
    button(page, "The move").click()
    expect(told).not_to_have_text(look)
    return page.locator("[data-advised-move]").get_attribute("data-advised-move")


def test_a_kuixomino_board_takes_one_tap_a_domino_and_a_fault_loses_nothing(enter):
    page = enter("kuixomino")
    tap(page, "Continue")
    expect(page.get_by_role("alert")).to_have_text("18 dominoes are still to enter.")
    tap(page, "6–6", "Undo", *map("–".join, DOMINOES[:4]), "6–2, already on the board")
    expect(prompt(page)).to_contain_text("6–2 was already on a6–b6, which is now empty.")
    expect_accessible(page)
    tap(page, "Undo", "Undo", "Redo", *map("–".join, DOMINOES[4:]))
    page.reload()
    tap(page, "Pawns")
    for square in ("a1", "c2", "e1", "b6", "d5"):
        page.get_by_role("button", name=f"{square}, ").tap()
    page.get_by_label("White marker").select_option("3")
    tap(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text(
        "Player 2 must have three pawns in all, but has 2 on the board and 0 out."
    )
    expect_accessible(page)
    page.get_by_label("Pawns that Player 2 has brought out").select_option("1")
    pieces = {"pawns": [["a1", "c2", "e1"], ["b6", "d5"]], "exited": [0, 1], "lock": "3"}
    position = copied(page)
    assert position == position | pieces | {"lines": LINES, "phase": "move", "turn": 0}
    assert len(position["reserve"]) == 10
    tap(page, "Continue")
    assert take_hint(page) in map(str, omino.from_position(position).legal_moves())
    expect_accessible(page)


def test_a_stored_game_is_followed_on_the_board_and_played_on(enter):
    page = enter("kuixomino", "desktop", real=STORED)
    start = copied(page)
    assert ("00" in start["reserve"], start["options"]["exit_bonus"]) == (False, True)
    button(page, "Variants").click()
    page.get_by_label("Blanks removed").select_option("2")
    expect_accessible(page)
    button(page, "Continue").click()
    kuixomino_hands.play(page, "L2")
    page.go_back()
    assert copied(page) == omino.from_position(start).play("L2").position()
    expect(page.get_by_label("Blanks removed")).to_have_value("2")
    button(page, "Undo").click()
    button(page, "Continue").click()
    button(page, "Play on").click()
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/t/*")
    record = page.request.get(f"/api/tables/{page.url.split('/')[-1]}/record").json()
    assert record["start"] == start


def test_a_move_is_stored_before_anything_can_follow_its_showing(enter):
    """Back or a closed tab may come before the next frame."""
    page = enter("kuixomino", "desktop", real=STORED)
    button(page, "Continue").click()
    page.locator(".kx[data-ply]").evaluate(
        """board => new MutationObserver(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => (window.kept = localStorage.getItem("omino.real.2"));
          port2.postMessage("the next task");
        }).observe(board, { attributeFilter: ["data-ply"] })"""
    )
    kuixomino_hands.play(page, "L2")
    stored = json.loads(page.wait_for_function("() => window.kept").json_value())
    assert stored["kuixomino"][-1]["draft"]["lock"] == "2"


def test_dominoes_are_typed_and_the_dealer_replaces_them_until_undone(enter):
    damaged = {"kuixomino": {"draft": STORED["kuixomino"]["draft"] | {"pawns": 3}}}
    page = enter("kuixomino", "desktop", real=damaged)
    button(page, "a6–b6: empty").focus()
    page.keyboard.type("66")
    page.keyboard.press("Backspace")
    page.keyboard.type("".join(DOMINOES))
    page.keyboard.press("ArrowDown")
    expect(button(page, "a5–b5: 0–1")).to_be_focused()
    button(page, "Variants").click()
    page.get_by_label("Turns before a stall").fill("2")  # Which makes the trial games short.
    button(page, "Fair board").click()
    expect(prompt(page)).to_contain_text("It replaces the position that you entered")
    button(page, "Propose a fair board").click()
    expect(prompt(page)).to_contain_text("The most even of 8 boards.")
    expect(page.locator(".kx-aside li")).to_have_count(10)
    expect_accessible(page)
    dealt = copied(page)
    assert (dealt["lines"] != LINES, dealt["options"]["stall_turns"]) == (True, 2)
    button(page, "Back to my position").click()
    assert copied(page)["lines"] == LINES


def test_an_entered_duel_is_fought_and_the_second_stored_format_opens(revisit):
    page = revisit("phone", path="/real/kuixomino", stored={"omino.real.2": sample("omino.real.2")})
    assert copied(page)["phase"] == "move"
    tap(page, "Pawns")
    for square in ("c2", "c5"):
        page.get_by_role("button", name=f"{square}, ").tap()
    assert copied(page).items() >= {"phase": "retreat", "retreating": "c5", "turn": 0}.items()
    tap(page, "Continue")
    expect(page.locator(".prompt")).to_contain_text("retreat")
    page.goto("/real/kokagne#board")
    expect(prompt(page)).to_contain_text("Which tile did you draw?")
    tap(page, "Undo")
    expect(prompt(page)).to_contain_text("Inès has one gift to give.")


def touch(page, x, y):
    """Taps a cell of the table."""
    pixel = page.locator(".kk-world").evaluate(
        "(world, [x, y]) => new DOMPoint(x, y).matrixTransform(world.getScreenCTM()).toJSON()",
        [x + 0.5, y + 0.5],
    )
    page.touchscreen.tap(pixel["x"], pixel["y"])


def held(page, name):
    colours = ", ".join(COLOURS[colour] for colour in name)
    return page.get_by_role("button", name=f"Tile: {colours}.").first


def tell(page, state, move, me):
    """Enters a move as someone at the table would."""
    source, _, receiver = str(move).partition(":")
    mine, ghost = state.turn == me, page.locator(".kk-ghost")
    if receiver:
        pile = "Reserve" if source == "reserve" else "Hand"
        (held(page, source) if mine and pile == "Hand" else button(page, pile)).tap()
        page.locator(f'.kk-receivers [data-seat="{receiver}"]').tap()
    elif "@" not in source:
        tap(page, "No gift")
    else:
        if mine:
            held(page, name_of(move.tile)).tap()
        touch(page, move.x, move.y)
        wanted = move.tile if mine else re.sub(r"\w", "?", move.tile)
        for _ in range(3):
            if not ghost.get_attribute("data-placement").startswith(wanted):
                tap(page, "Rotate the tile (R)")
        if not mine:
            paint(page, move.tile.replace("/", ""))
        tap(page, "Lay the tile")


def expect_books(page, state):
    expect(page.locator(".kk-seats b")).to_have_text([str(left) for left in state.tiles_left])
    expect(page.locator('.kk-seats [aria-current="true"]')).to_have_attribute(
        "data-seat", str(state.turn)
    )
    expect(page.locator(".kk-laid")).to_have_count(len(state.table.placements))


def test_two_rounds_of_kokagne_are_followed_by_touch(enter):
    state, greedy, me = omino.new_game("kokagne", players=3, seed=3), omino.bot("greedy", 1), 1
    page = enter("kokagne")
    page.get_by_label("Name of player 1").fill("Inès")
    page.get_by_label("You are").select_option("1")
    tap(page, "Continue")
    known, sources = [], set()
    while True:
        for tile in (Counter(state.hands[me]) - Counter(known)).elements():
            expect(prompt(page)).to_contain_text(re.compile("your hand|did you draw"))
            paint(page, tile)
        if len(state.table.placements) == 7:
            break
        move = greedy.choose(state.view(state.turn))
        if state.phase != "place":  # From the reserve and the hand in turn.
            gifts = state.legal_moves()
            move = gifts[-2 if state.gifts % 2 == 0 else 0]
            sources.add((state.turn == me, move.tile is None))
        tell(page, state, move, me)
        known = list(state.hands[me])
        if state.turn == me and move.tile:
            known.remove(name_of(move.tile))
        state = state.play(move)
        expect_books(page, state)
    assert sources >= {(True, True), (True, False), (False, True), (False, False)}
    page.reload()  # Which a phone does to a page that has been left for a while.
    expect_books(page, state)
    steps = kept(page, "omino.real.2")["kokagne"]
    tap(page, "Undo")
    assert kept(page, "omino.real.2")["kokagne"] == steps[:-1]
    tap(page, "Redo", "Change the position")
    assert copied(page) == state.view(me).to_dict()


def test_a_game_under_way_is_joined_and_a_hint_is_laid(enter):
    page = enter("kokagne")
    page.get_by_label("Hand of Player 1").fill("2")
    for seat, count in enumerate((0, 30, 3)):
        page.get_by_label(f"Reserve of Player {seat + 1}").fill(str(count))
    page.get_by_label("Hand of Player 3").fill("0")
    tap(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("Player 3 has a reserve but no tile in hand.")
    expect_accessible(page)
    page.get_by_label("Hand of Player 3").fill("4")
    tap(page, "Tiles already laid")
    paint(page, "RRYG")
    tap(page, "One cell down", "One cell down")
    paint(page, "OOB")  # A colour of no built-in set, on a tile that touches nothing yet.
    tap(page, "Erase the last colour", "Continue")
    expect(page.get_by_role("alert")).to_contain_text("A tile is not laid yet.")
    paint(page, "GB")
    touch(page, 0, 1)
    paint(page, "RRYB")
    assert laid(page) == ["RRYG@0,0", "RRYB@0,1", "OOGB@0,3"]
    expect_accessible(page)
    tap(page, "Continue")
    paint(page, "YYBP")
    expect_accessible(page)
    page.reload()
    paint(page, "RRGB")
    expect(page.locator(".kk-note")).to_contain_text("One tile is not in the chosen set.")
    tap(page, "Change the position")
    view = copied(page)
    assert (view["hand"], view["hand_sizes"]) == (["BGRR", "PBYY"], [2, 5, 4])
    tap(page, "Continue", "Hint", "The move")
    hinted = page.locator('.kk-ghost[data-legal="true"]').get_attribute("data-placement")
    expect_accessible(page)
    tap(page, "Lay the tile")
    expect(prompt(page)).to_contain_text("to give. Which tile")
    assert hinted in laid(page)
    expect_accessible(page)
    page.get_by_role("link", name="Analyse").tap()
    page.wait_for_url("**/analysis#*")
    expect(page.locator(".kk-laid")).to_have_count(4)


def test_a_referee_rules_by_keyboard_and_waits_for_the_network(enter):
    page = enter("kokagne", "desktop", real=STORED)
    view = copied(page)
    assert (view["hand_sizes"], view["reserve_sizes"]) == ([1, 5, 5], [0, 2, 3])
    assert (view["table"], view["hand"]) == (["RRYG@0,0", "RRYB@0,1"], ["BGRR"])
    page.get_by_label("You are").select_option(label="Only the referee")
    page.get_by_label("Whose turn").select_option("2")
    button(page, "Continue").click()
    page.get_by_role("application").focus()
    page.route("**/follow", lambda route: route.abort())
    page.keyboard.type("1134")
    expect(prompt(page)).to_contain_text("Trying again")
    page.unroute("**/follow")
    expect(prompt(page)).to_contain_text("Allowed, and it earns 2 gifts: Trio ×2.")
    expect(page.locator(".kk-run")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(prompt(page)).to_contain_text("Not allowed. At least two contacts must join equal")
    expect(button(page, "Lay the tile")).to_be_disabled()
    page.keyboard.press("Enter")
    button(page, "Change the position").click()
    expect(page.get_by_role("alert")).to_contain_text("A tile is not laid yet.")
    page.get_by_role("application").focus()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    button(page, "No gift").click()
    expect(prompt(page)).to_contain_text("Player 1 lays a tile.")
    page.get_by_role("application").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):  # The middle tile, before the trios were made.
        page.keyboard.press(key)
    expect(prompt(page)).to_contain_text("Tile 2, when it was laid: Allowed, but it earns no gift.")
    for key in ("Escape", "1", "2", "3", "4", "Enter"):
        if key == "Enter":
            expect(button(page, "Lay the tile")).to_be_enabled()
        page.keyboard.press(key)
    expect(prompt(page)).to_contain_text("Player 1 wins")
    expect_accessible(page)
    button(page, "New game").click()
    expect(page.locator(".kk-seats b")).to_have_text(["20"] * 3)


def test_a_position_is_pasted_and_copied_and_a_saved_set_is_offered(enter):
    tiles = ["RRY/GGB"] * 20
    page = enter(
        "kokagne", sets={"sets": [{"id": "a", "game": "kokagne", "name": "<b>", "tiles": tiles}]}
    )
    page.get_by_label("Shape of your tiles").select_option(label="three cells")
    tap(page, "Tiles already laid")
    paint(page, "RGB")
    assert laid(page) == ["RGB@0,0"]
    tap(page, "Clear everything", "Players")
    page.get_by_label("Tile set").select_option(label="<b>")
    expect(page.get_by_label("Shape of your tiles")).to_have_value("???/???")
    state = omino.new_game("kokagne", players=4, seed=1).play("reserve:2")
    tap(page, "Copy or paste a position")
    for text, words in [
        ('{"game": ', "This text is not JSON."),
        (json.dumps(omino.new_game("kuixomino").position()), "This is a position of Kuixomino."),
        (json.dumps(state.view(0).to_dict() | {"unseen": []}), "hide 55 tiles"),
    ]:
        paste(page, text)
        expect(page.get_by_role("alert")).to_contain_text(words)
    expect_accessible(page)
    paste(page, json.dumps(state.position()))
    expect(page.get_by_label("Reserve of Player 3")).to_have_value("11")
    assert copied(page) == state.position()
    page.get_by_label("Whose turn").select_option("1")
    assert copied(page) == state.view(0).to_dict() | {"turn": 1}
    tap(page, "Continue")
    expect(prompt(page)).to_contain_text("Player 2 lays the first tile.")
    expect(button(page, "Hint")).to_have_count(0)


def test_every_question_can_be_answered_on_a_small_screen_in_french(revisit):
    names = ["Marie-Christine", "Marie-Charlotte", "Maximilienne", "Jean-Baptiste", "Anne-Sophie"]
    books = sample("omino.real.2")["kokagne"][0]["draft"] | {
        "names": [*names, "Pierre-Emmanuel"],
        "hand": ["BGRR", "BYRR", "GBYY", "PBYY", "PGRR"],
        "hand_sizes": [5] * 6,
        "reserve_sizes": [2] * 6,
    }
    steps = [
        ({"phase": "place", "passes": 6}, "bloqu|Personne"),
        ({"hand": []}, "Saisissez votre main"),
        ({"turn": 1}, "Vous avez un cadeau"),
        ({}, "Marie-Christine a un cadeau"),
        ({"phase": "place", "turn": 1}, "À vous"),
        ({"phase": "place"}, "Marie-Christine pose"),
    ]
    works = [{"draft": books | change, "exact": None} for change, _ in steps]
    stored = {"omino.real.2": sample("omino.real.2") | {"kokagne": works}}
    page = revisit("phone", "fr", path="/real/kuixomino", stored=stored, viewport=SMALL[0])
    for path in (None, "/real/kokagne"):
        if path:
            page.goto(path)
        expect(button(page, "Continuer")).to_be_visible()
        for tab in page.locator(".real-tabs button").all():
            tab.tap()
            expect_in_reach(page)
    tap(page, "Continuer")
    for at, (_, asked) in enumerate(reversed(steps)):
        if at:
            tap(page, "Annuler la dernière saisie")
        expect(prompt(page)).to_contain_text(re.compile(asked))
        expect_in_reach(page)
