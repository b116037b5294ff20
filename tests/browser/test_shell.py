"""The home page, the set-up screen, and what stands round a board on one device."""

import json
import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.positions import FEW_TILES, LAST_PAWN, OPENING
from tests.browser.storage import sample
from tests.browser.tables import button, expect_ply, open_table, table_shown


@pytest.mark.parametrize(("title", "seats"), [("Kokagne 357", 3), ("Kuixomino", 2)])
def test_a_newcomer_is_playing_after_two_clicks(visit, title, seats):
    page = visit("phone", path="/")
    page.get_by_role("link", name=f"Play {title}").tap()
    expect(button(page, "Play")).to_be_in_viewport(ratio=1)
    button(page, "Play").tap()
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    expect(page).to_have_title(f"● Your turn · {title} · Omino")
    kinds = [seat["kind"] for seat in table_shown(page).table()["seats"]]
    assert kinds == ["human"] + ["easy"] * (seats - 1)


def test_the_set_up_screen_decides_seats_starter_and_options(revisit):
    page = revisit(path="/new/kuixomino")
    page.get_by_label("Name of player 1").fill("Zoé")
    page.get_by_label("Who takes seat 2").select_option(label="Beginner")
    page.get_by_label("Who starts").select_option(label="Beginner")
    page.get_by_label("Mobile column").check()
    page.get_by_label("Blanks removed").select_option("3")
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Race rule")).to_have_accessible_description(re.compile("house rule"))
    page.get_by_label("Race rule").check()
    page.get_by_text("More options").click()
    expect(page.get_by_label("Turns before a stall")).to_have_value("40")
    page.get_by_label("Clock").select_option(label="10 min + 5 s")
    button(page, "Play").click()

    table = table_shown(page).table()
    assert table["seats"] == [
        {"name": "beginner", "kind": "beginner"},
        {"name": "Zoé", "kind": "human"},
    ]
    assert table["view"]["options"] == {
        "mobile_column": True,
        "exit_bonus": False,
        "pawns_to_win": 3,
        "stall_turns": 40,
        "stall_result": "leader",
    }
    assert len(table["view"]["reserve"]) == 7
    assert (table["clock"]["seconds"], table["clock"]["increment"]) == (600, 5)
    expect(page.locator(".terms li")).to_have_text(
        ["Race rule", "Mobile column", "Blanks removed: 3", "10 min + 5 s"]
    )


def test_kokagne_seats_up_to_six_and_says_that_its_tiles_are_a_reconstruction(revisit):
    page = revisit(path="/new/kokagne")
    expect(page.get_by_text("reconstruction")).to_be_visible()
    for _ in range(3):
        button(page, "Add a player").click()
    expect(button(page, "Add a player")).to_have_count(0)
    button(page, "Remove player 2").click()
    button(page, "Play").click()
    expect(page.locator(".chip")).to_have_count(5)


def test_a_reload_loses_nothing_and_the_home_page_offers_only_unfinished_games(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human", "greedy"], position=LAST_PAWN).play("b6-out")
    expect(page.locator(".result")).to_be_visible()
    table = open_table(page, "kuixomino", ["human", "greedy"], position=OPENING)
    kuixomino_hands.play(page, "a1-a2")
    expect_ply(page, 2)
    page.reload()
    expect(page.locator(".move-list ol > li")).to_have_count(2)
    page.get_by_role("link", name="Omino, home").click()
    expect(page.locator(".resume")).to_have_count(1)
    expect(page.locator(".resume")).to_contain_text("Your turn")
    expect_accessible(page)
    page.locator(".resume a").click()
    expect_ply(page, 2)
    assert page.url.endswith(table.path)


def test_the_move_list_holds_a_game_longer_than_the_tail_that_a_table_carries(revisit):
    page = revisit()
    table = open_table(page, "kuixomino", ["human", "human"], position=OPENING)
    for move in ["L3", "L4"] * 10:
        table.play(move)
    page.reload()
    expect(page.locator(".move-list ol > li")).to_have_count(20)


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_take_back_against_the_computer_undoes_its_reply_too(revisit, device):
    page = revisit(device)
    table = open_table(page, "kuixomino", ["human", "greedy"], position=OPENING)
    before = table.table()["view"]
    expect(button(page, "Take back")).to_be_disabled()
    table.play("a1-a2")
    expect_ply(page, 2)
    button(page, "Take back").click()
    expect_ply(page, 0)
    assert table.table()["view"] == before


def test_on_one_device_the_last_player_takes_back(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human", "human"], position=OPENING)
    kuixomino_hands.play(page, "a1-a2")
    kuixomino_hands.play(page, "a6-a5")
    expect(page.locator(".prompt")).to_contain_text("Zoé:")
    button(page, "Take back").click()
    expect_ply(page, 1)
    expect(page.locator(".prompt")).to_contain_text("Malo:")


def test_resigning_asks_first_then_ranks_and_a_rematch_swaps_seats(revisit):
    page = revisit("phone")
    first = open_table(page, "kuixomino", ["human", "greedy"])
    button(page, "Moves and actions").tap()
    button(page, "Resign").tap()
    button(page, "Keep playing").tap()
    assert first.table()["outcome"] is None
    button(page, "Resign").tap()
    button(page, "Resign").tap()
    expect(page.locator(".result h2")).to_have_text("Greedy bot wins!")
    expect(page.locator(".ranking li")).to_contain_text(["1Greedy bot", "Zoéresigned"])
    button(page, "Rematch").tap()
    expect(page).not_to_have_url(re.compile(first.id))
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    assert [seat["name"] for seat in table_shown(page).table()["seats"]] == ["greedy", "Zoé"]


def test_a_saved_game_replays_in_the_library(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human", "greedy"], position=LAST_PAWN).play("b6-out")
    expect(page.locator(".result h2")).to_have_text("You win!")
    with page.expect_download() as saved:
        button(page, "Save the game").click()
    record = json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert record["moves"] == ["b6-out"]
    assert omino.from_position(record["start"]).play("b6-out").outcome.ranks == (1, 2)


def test_a_curtain_hides_each_hand_while_the_device_is_passed(revisit):
    page = revisit("phone")
    open_table(page, "kokagne", ["human"] * 3, position=FEW_TILES)
    hand = page.locator(".kk-slot[data-name]")
    expect(page.locator(".curtain")).to_contain_text("Pass the device to Zoé")
    expect(hand).to_have_count(0)
    button(page, "Show my hand").tap()
    expect(kokagne_hands.slot(page, "BYRR")).to_be_visible()
    kokagne_hands.play(page, "RRYB@0,1", touch=True)
    expect(page.locator(".curtain")).to_contain_text("Pass the device to Malo")
    expect(hand).to_have_count(0)
    button(page, "Show my hand").tap()
    expect(hand).to_have_count(2)
    assert {tile.get_attribute("data-name") for tile in hand.all()} == {"BYPP", "GGRY"}
    page.reload()
    expect(page.locator(".curtain")).to_be_visible()
    expect(hand).to_have_count(0)


def test_language_and_theme_follow_the_browser_until_they_are_set(visit):
    page = visit(language="fr-FR", theme="dark", path="/")
    root = page.locator("html")
    expect(page.get_by_role("heading", level=1)).to_have_text("Prenez place")
    expect(root).to_have_attribute("data-theme", "dark")
    button(page, "Réglages").click()
    page.get_by_label("Thème").select_option(label="Clair")
    page.get_by_label("Langue").select_option(label="English")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Take a seat")
    expect(root).to_have_attribute("lang", "en")
    expect(root).to_have_attribute("data-theme", "light")


def test_the_rules_have_diagrams_marked_rulings_and_the_authors(revisit):
    page = revisit("phone", "fr", path="/rules/kokagne")
    expect(page.locator(".rules")).to_contain_text("Pierson")
    expect(page.locator("figure", has_text="Un koka").locator(".kk-run")).to_have_count(1)
    expect(page.locator(".ruling", has_text="reconst")).to_contain_text("Notre choix")
    page.goto("/rules/kuixomino")
    expect(page.locator(".rules")).to_contain_text("Delvaux")
    duels = page.locator("section", has=page.get_by_role("heading", name="Les duels"))
    expect(duels.locator(".kx-diagram")).to_have_count(2)
    expect(duels.locator(".ruling")).to_have_count(3)


def test_no_screen_is_wider_than_a_small_phone_in_french(revisit):
    page = revisit("phone", "fr", path="/")
    expect(page.locator(".box")).to_have_count(2)
    for path in ("/new/kokagne", "/new/kuixomino", "/rules/kokagne", "/rules/kuixomino"):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.locator(f"a[href='{path}']").tap()
        expect(page.locator(".setup, .rules")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        page.go_back()
        expect(page.locator(".box")).to_have_count(2)


@pytest.mark.parametrize("name", ["aaaaaaaaaaaa", "constructor"])
def test_an_unknown_table_says_so(visit, name):
    page = visit(path=f"/t/{name}")
    expect(page.get_by_role("heading", level=1)).to_have_text("There is no table here")


def test_the_set_up_screen_offers_the_company_of_the_last_game(revisit):
    games = sample("omino.games.1")
    games["shared"]["joined"] *= 2
    games["shared"]["seats"][0]["name"] = "Player 1"
    page = revisit(path="/new/kokagne", stored={"omino.games.1": games})
    expect(page.locator(".seats option:checked")).to_have_text(["Plays here", "Medium", "Easy"])
    page.goto("/new/kuixomino")
    expect(page.get_by_label("Name of player 2")).to_have_value("Malo")
    expect(page.get_by_label("Name of player 1")).to_have_value("")
