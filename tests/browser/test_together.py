"""Several devices at one table."""

import re

import pytest
import segno
from playwright.sync_api import expect

import omino
from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.positions import FEW_TILES, LAST_PAWN, OPENING
from tests.browser.tables import (
    button,
    expect_ply,
    open_table,
    send_moves_by_request,
    sit,
    table_shown,
)
from tests.support.server import Server

COUNT_NOTES = """window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
    notes.push(this.frequency.value);
    start.call(this, at);
};"""


TWENTY_TILES = omino.new_game("kokagne").view(None).unseen[::3]
SHORT_GAME = omino.new_game("kokagne", tiles=TWENTY_TILES, seed=3)


def deal_a_short_game(route):
    body = {**route.request.post_data_json, "options": {}, "position": SHORT_GAME.position()}
    route.continue_(post_data=body)


@pytest.fixture
def pair(visit):
    """Zoé, who is the host, and Malo, each on a device of their own."""

    def seat_them(position=OPENING, **body):
        zoe, malo = visit(), visit()
        table = open_table(zoe, "kuixomino", ["human"] * 2, held=[0], position=position, **body)
        sit(malo, table, [1])
        return table, zoe, malo

    return seat_them


def alone(visit, seat):
    """One of a pair, whose partner plays behind the page's back."""
    page = visit()
    return open_table(page, "kuixomino", ["human"] * 2, held=[seat], position=OPENING), page


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_three_phones_and_a_shared_screen_finish_a_game_through_an_outage_and_a_restart(visit):
    with Server() as server:
        url = server.url.replace("127.0.0.1", "omino.local")
        screen = visit(url=url, path="/new/kokagne")
        assert not screen.evaluate("isSecureContext")
        screen.route("**/api/tables", deal_a_short_game)
        button(screen, "Screen and phones").click()
        button(screen, "Play").click()
        link = screen.get_by_label("Link to this table").input_value()
        phones = [visit("phone", url=url) for _ in range(3)]
        for phone, name in zip(phones, ("Zoé", "明", "Мало"), strict=True):
            join(phone, link, name)
        for phone in phones:
            expect_ply(phone, 0)
        table, greedy = table_shown(*phones), omino.bot("greedy", seed=1)
        expect(screen.locator(".chip-name")).to_have_text(["Zoé", "明", "Мало"])
        expect(screen.get_by_role("img", name="QR code of the link")).to_be_visible()

        state = SHORT_GAME

        def play(plies):
            nonlocal state
            for _ in range(plies):
                move, phone = greedy.choose(state.view(state.to_move)), phones[state.to_move]
                expect_ply(phone, table.table()["ply"])
                kokagne_hands.play(phone, str(move), touch=True)
                state = state.play(move)

        play(4)
        away = phones[state.to_move - 1]
        away.context.set_offline(True)
        expect(away.get_by_text("Connection lost")).to_be_visible()
        play(1)
        away.context.set_offline(False)
        expect_ply(away, 5)
        expect(away.get_by_text("Connection lost")).to_have_count(0)
        play(3)

        server.kill()
        expect(screen.get_by_text("Connection lost")).to_be_visible()
        server.start()
        for page in (screen, *phones):
            expect(page.get_by_text("Connection lost")).to_have_count(0)
        expect(screen.locator(".kk-slot[data-name]")).to_have_count(0)
        while state.outcome is None:
            play(1)

        assert table.table()["outcome"] == state.outcome.to_dict()
        ranks = [str(rank) for rank in sorted(state.outcome.ranks)]
        for page in (screen, *phones):
            expect(page.locator(".ranking .rank")).to_have_text(ranks)


def test_the_host_invites_frees_a_seat_and_fills_one_with_a_bot(visit, server):
    url = server.url.replace("127.0.0.1", "omino.local")
    host, guest = visit(url=url, path="/new/kokagne"), visit("phone", url=url)
    button(host, "Invite friends").click()
    button(host, "Play").click()
    link = host.get_by_label("Link to this table").input_value()
    assert link == host.url
    dark = sum(map(sum, segno.make_qr(link).matrix))
    expect(host.locator(".qr path")).to_have_attribute("d", re.compile(f"^(M[^M]+){{{dark}}}$"))
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()

    join(guest, link, "<b>Tom</b>")
    expect(host.locator(".seats li").nth(1)).to_contain_text("<b>Tom</b>connected")
    button(host, "Free the seat").click()
    expect(guest.get_by_label("Your name")).to_be_visible()
    expect_accessible(guest)
    join(guest, link, "Lou")
    host.get_by_label("Put a bot in seat 3").select_option(label="Medium")
    expect(guest.locator(".chip-name")).to_contain_text(["Lou"])
    assert [seat["name"] for seat in table_shown(host).table()["seats"]][1:] == ["Lou", "medium"]

    watcher = visit(url=url, path=link)
    expect(watcher.locator(".chip")).to_have_count(3)
    expect(watcher.locator(".kk-slot[data-name]")).to_have_count(0)
    expect(guest.locator(".kk-slot[data-name]")).to_have_count(5)


def test_a_link_that_only_this_computer_can_open_says_so_and_a_secure_page_can_share_it(visit):
    host = visit(path="/new/kuixomino")
    host.evaluate("void (navigator.share = async data => (window.shared = data))")
    button(host, "Invite friends").click()
    button(host, "Play").click()
    expect(host.locator(".note")).to_contain_text("make play LAN=1")
    button(host, "Share the link").click()
    assert host.evaluate("shared") == {"url": host.url}


def test_a_private_link_moves_a_seat_once(pair, visit):
    _, zoe, malo = pair()
    button(malo, "Players").click()
    button(malo, "Change device").click()
    link = malo.get_by_label("Private link to the seat").input_value()
    expect_accessible(malo)
    phone = visit("phone", path=link)
    expect(phone.locator(".table-page")).to_have_attribute("data-viewer", "1")
    assert "#" not in phone.url
    expect(malo.locator(".table-page[data-viewer]")).to_have_count(0)
    expect(zoe.locator(".notice")).to_have_text("Malo has moved to another device.")
    malo.goto(link)
    expect(malo.get_by_role("alert")).to_contain_text("has been used already")


def test_the_host_reissues_a_lost_seat_in_sight_of_all(pair):
    table, zoe, malo = pair()
    malo.evaluate("localStorage.clear()")
    malo.reload()
    button(zoe, "Players").click()
    button(zoe, "Reissue the seat").click()
    button(zoe, "Make a new link").click()
    link = zoe.get_by_label("Private link to the seat").input_value()
    expect(malo.locator(".notice")).to_contain_text("The host has given Malo’s seat")
    malo.goto(link)
    table.play("a1-a2")
    kuixomino_hands.play(malo, "a6-a5")
    expect_ply(zoe, 2)


def test_a_move_whose_answer_is_lost_is_played_once(visit):
    table, zoe = alone(visit, 0)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.fetch())
        route.abort() if len(sent) == 1 else route.fulfill(response=sent[-1])

    send_moves_by_request(zoe)
    zoe.route("**/moves", lose_the_first_answer)
    with zoe.expect_response("**/moves"):
        kuixomino_hands.play(zoe, "a1-a2")
    assert [answer.status for answer in sent] == [200, 200]
    assert table.table()["moves"] == ["a1-a2"]


def test_a_move_made_offline_is_visibly_not_played(visit):
    table, zoe = alone(visit, 0)
    zoe.context.set_offline(True)
    kuixomino_hands.square(zoe, "a1").click()
    kuixomino_hands.square(zoe, "a2").click()
    expect(zoe.locator(".prompt")).to_contain_text("No connection")
    zoe.context.set_offline(False)
    expect(zoe.get_by_text("Connection lost")).to_have_count(0)
    assert table.table()["moves"] == []


def test_a_turn_comes_with_a_chime_and_a_tab_title(visit):
    table, malo = alone(visit, 1)
    malo.evaluate(COUNT_NOTES + "0")
    malo.get_by_role("heading", level=1).click()
    expect(malo).to_have_title("Kuixomino · Omino")
    table.play("a1-a2")
    expect(malo).to_have_title("● Your turn · Kuixomino · Omino")
    assert 880 in malo.evaluate("notes")


def test_a_take_back_and_a_draw_need_consent(pair):
    table, zoe, malo = pair()
    table.play("a1-a2")
    button(zoe, "Take back").click()
    button(malo, "Decline").click()
    expect(zoe.locator(".notice")).to_have_text("Malo declines the take-back.")
    button(zoe, "Take back").click()
    button(malo, "Accept").click()
    expect_ply(zoe, 0)
    button(malo, "Offer a draw").click()
    expect(zoe.get_by_role("alert")).to_contain_text("Malo offers a draw.")
    expect_accessible(zoe)
    button(zoe, "Accept").click()
    expect(malo.locator(".result h2")).to_have_text("It is a draw")


def test_a_tile_that_has_been_seen_cannot_be_taken_back(visit):
    page = visit()
    table = open_table(page, "kokagne", ["human"] * 3, held=[0], position=FEW_TILES)
    table.play("RRYB@0,1")
    expect_ply(page, 1)
    expect(button(page, "Take back")).to_be_disabled()


def test_a_match_plays_one_board_from_both_sides(pair):
    first, zoe, malo = pair(LAST_PAWN, match=True)
    first.play("b6-out")
    expect(malo.locator(".match-score")).to_have_text("Match: Zoé 1 – 0 Malo")
    button(zoe, "Swap sides and play game 2").click()
    button(malo, "Accept").click()
    expect(malo).not_to_have_url(re.compile(first.id))
    kuixomino_hands.play(malo, "b6-out")
    expect(zoe.locator(".match-score")).to_have_text("Match: Malo 1 – 1 Zoé")


def test_a_bot_stands_in_for_someone_who_left_until_he_returns(pair):
    table, zoe, malo = pair()
    presence = zoe.locator(".chip[data-seat='1'] .avatar")
    expect(presence).to_have_attribute("data-connected", "true")
    malo.goto("/")
    expect(presence).to_have_attribute("data-connected", "false")
    table.play("a1-a2")
    expect_ply(zoe, 1)
    button(zoe, "Players").click()
    button(zoe, "Let a bot stand in").click()
    expect_ply(zoe, 2)
    malo.goto(table.path)
    expect(zoe.locator(".notice").last).to_have_text("Malo is back.")


def test_a_clock_that_runs_out_loses(visit):
    page = visit()
    clock = {"seconds": 5, "increment": 0}
    open_table(page, "kuixomino", ["human", "greedy"], position=OPENING, clock=clock)
    expect(page.locator(".result")).to_contain_text("A player ran out of time.")
    expect(page.get_by_role("timer")).to_have_text("0:00")
