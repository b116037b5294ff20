"""A table among people who share a device, lose an answer, act at once, or walk away."""

import re

from playwright.sync_api import expect

from tests.browser import kokagne_hands, kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kuixomino_eyes import expect_drawn
from tests.browser.positions import FEW_TILES, LAST_PAWN, OPENING
from tests.browser.tables import button, expect_ply, open_table, sit
from tests.support.server import Server
from tests.support.tables import Client

HAND = ".kk-slot[data-name]"
#: From then on the page hears nothing on its socket, which stays open.
DEAFEN = """{
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(hear) {
            set.call(this, hear && ((event) => (window.missed = window.deaf) || hear(event)));
        },
    });
}"""


def listener(visit, device="desktop"):
    page = visit(device)
    page.add_init_script(DEAFEN)
    return page


def deafen(page, deaf=True):
    page.evaluate("deaf => void (window.deaf = deaf)", deaf)


def lose_first_answer(page, pattern):
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)


def seat_link(page, which=0):
    button(page, "Players").click()
    button(page, "Change device").nth(which).click()
    return page.get_by_label("Private link to the seat").input_value()


def test_a_hand_goes_with_its_turn_though_the_server_is_silent_and_can_be_hidden_again(visit):
    page = listener(visit)
    open_table(page, "kokagne", ["human"] * 3, position=FEW_TILES)
    button(page, "Show my hand").click()
    expect(page.locator(HAND)).to_have_count(2)
    button(page, "Hide my hand").click()
    expect(page.locator(HAND)).to_have_count(0)
    button(page, "Show my hand").click()
    expect(page.locator(HAND)).to_have_count(2)

    deafen(page)
    page.route(re.compile(r"/api/tables/\w+$"), lambda route: route.abort())
    kokagne_hands.play(page, "RRYB@0,1")
    assert "Pass the device to Malo" in page.locator(".stage").inner_text()
    assert page.locator(HAND).count() == 0
    page.unroute_all()
    button(page, "Show my hand").click()
    expect(kokagne_hands.slot(page, "GGRY")).to_be_visible()


def test_a_shared_device_lets_either_resign_and_learns_that_one_has_moved_out(visit):
    page = visit()
    open_table(page, "kokagne", ["human"] * 3, position=FEW_TILES)
    button(page, "Resign").click()
    button(page, "Inès resigns").click()
    expect(page.locator(".notice")).to_have_text("Inès has resigned.")

    link = seat_link(page, which=0)
    button(page, "Close").click()
    phone = visit("phone")
    lose_first_answer(phone, "**/token")
    phone.goto(link)
    expect(kokagne_hands.slot(phone, "BYRR")).to_be_visible()
    expect(page.get_by_text("Zoé now plays on another device.")).to_be_visible()
    expect(page.locator(f".curtain, {HAND}")).to_have_count(0)

    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("Malo will take place 2")


def test_the_hosts_role_travels_with_his_seat_but_not_to_a_second_tab(visit):
    old = visit()
    open_table(old, "kuixomino", ["human"] * 2, held=[0], position=OPENING)
    link = seat_link(old)
    tab = old.context.new_page()
    tab.goto(link)
    for page in (tab, old):
        expect(page.locator(".table-page")).to_have_attribute("data-viewer", "0")
    expect(tab).not_to_have_url(link)
    tab.close()

    new = visit(path=link)
    button(new, "Players").click()
    expect(button(new, "Reissue the seat")).to_be_visible()
    expect(old.locator(".prompt")).to_contain_text("You are watching.")
    expect(button(old, "Reissue the seat")).to_have_count(0)


def test_a_guest_sits_though_the_answer_is_lost_and_may_correct_his_name_start_or_leave(
    visit, server
):
    with Client(server.url) as host:
        table = host.empty_table("kokagne", ["human"] * 3, live=True)
    guest = visit("phone")
    guest.clock.install()
    guest.goto(f"/t/{table.id}")
    lose_first_answer(guest, "**/seats")
    guest.get_by_label("Your name").fill("Lpu")
    button(guest, "Sit down").click()
    button(guest, "Leave").click()
    expect(guest.get_by_text("You no longer have a seat")).to_be_visible()
    guest.get_by_label("Your name").fill("Lpu")
    button(guest, "Sit down").click()
    button(guest, "Correct my name").click()
    guest.get_by_label("Your name").fill("Lou")
    button(guest, "Correct").click()
    expect(guest.locator(".seats li").first).to_contain_text("Lou")
    guest.clock.run_for(9000)
    for number in (2, 3):
        guest.get_by_label(f"Put a bot in seat {number}").select_option(label="Easy")
    expect(guest.locator(HAND)).to_have_count(5)


def test_what_crosses_an_offer_is_refused_only_if_it_meant_something_else(visit):
    zoe, malo = listener(visit), visit()
    table = open_table(zoe, "kuixomino", ["human"] * 2, held=[0], position=OPENING)
    sit(malo, table, [1])

    def unheard(act):
        deafen(zoe)
        with malo.expect_response("**/offers"):
            act()

    unheard(button(malo, "Offer a draw").click)
    kuixomino_hands.play(zoe, "a1-a2")
    expect(malo.locator(".notice")).to_have_text("Malo’s offer of a draw no longer stands.")

    deafen(zoe, False)
    table.play("a6-a5")
    button(malo, "Take back").click()
    expect(zoe.get_by_role("alert")).to_contain_text("Malo asks to take a move back.")
    unheard(button(malo, "Offer a draw").click)
    button(zoe, "Decline").click()
    expect(zoe.get_by_text("Malo offers a draw.")).to_be_visible()
    expect(zoe.locator(".move-list li")).to_contain_text(["Zoé", "draw", "Malo", "take back"])
    button(zoe, "Decline").click()

    unheard(button(malo, "Offer a draw").click)
    button(zoe, "Offer a draw").click()
    expect(malo.locator(".result h2")).to_have_text("It is a draw")


def test_moves_go_on_the_socket_and_a_missed_message_heals_at_the_next_or_at_a_heartbeat(visit):
    page = listener(visit)
    page.clock.install()
    requests = []
    page.on("request", lambda request: request.url.endswith("/moves") and requests.append(request))
    table = open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING)
    kuixomino_hands.play(page, "a1-a2")
    assert requests == []

    def unheard(act):
        deafen(page)
        act()
        page.wait_for_function("() => window.missed")
        page.evaluate("window.missed = window.deaf = false")

    unheard(lambda: table.play("a6-a5"))
    expect_ply(page, 1)
    table.play(table.table()["legal_moves"][0])
    expect_ply(page, 3)
    unheard(lambda: table.play(table.table()["legal_moves"][0]))
    page.clock.run_for(15_000)
    expect_ply(page, 4)
    expect_drawn(page, table.table()["view"])
    expect(page.get_by_text("Connection lost")).to_have_count(0)


def test_a_rematch_calls_its_proposer_back_from_the_review_and_its_clocks_wait_for_him(visit):
    zoe, malo = visit(), visit("phone")
    clock = {"seconds": 3 * 86_400, "increment": 86_400}
    first = open_table(
        zoe, "kuixomino", ["human"] * 2, held=[0], position=LAST_PAWN, clock=clock, live=True
    )
    sit(malo, first, [1])
    first.play("b6-out")
    button(zoe, "Rematch").click()
    expect(zoe.get_by_text("Waiting for Malo.")).to_be_visible()
    zoe.locator(".result a.review").click()
    button(malo, "Accept").click()
    expect(
        malo.get_by_text("The clocks start once everyone is here. Waiting for Zoé.")
    ).to_be_visible()
    expect(malo.get_by_role("timer")).to_have_text(["3 days"] * 2)
    expect(malo.locator("header")).to_contain_text("3 days + 1 day")
    zoe.get_by_role("link", name="Go to the next game").click()
    expect(malo.locator("[role=timer][data-running=true]")).to_have_text("2 days 23 h")


def test_a_rematch_goes_on_without_someone_who_left(visit):
    page = visit()
    table = open_table(page, "kuixomino", ["human"] * 2, held=[0], position=LAST_PAWN)
    table.play("b6-out")
    button(page, "Rematch").click()
    button(page, "Go on without waiting").click()
    expect(page.locator(".seats .seat-name")).to_contain_text(["Free seat", "Zoé"])


def test_an_outage_stops_the_clocks_and_ends_by_saying_that_the_move_was_not_played(visit):
    with Server() as server:
        page = visit(url=server.url)
        asked = []
        page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
        page.on("websocket", lambda _: asked.append("socket"))
        clock = {"seconds": 600, "increment": 0}
        open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING, clock=clock)
        server.kill()
        expect(page.locator("[role=timer][data-running=true]")).to_have_count(0)
        kuixomino_hands.square(page, "a1").click()
        kuixomino_hands.square(page, "a2").click()
        expect(page.locator(".prompt")).to_contain_text("No connection")
        assert (asked.count("socket"), "healthz" in asked) == (1, True)
        server.start()
        expect(page.locator(".prompt")).to_contain_text("was not played")
        expect_ply(page, 0)


def test_a_calm_screen_stands_in_for_a_server_that_is_away_until_it_is_back(visit):
    with Server() as server:
        plain = visit("phone", "fr", url=server.url.replace("127.0.0.1", "omino.local"), path="/")
        plain.get_by_role("link", name="Jouer à Kuixomino").click()
        plain.get_by_label("Nom du joueur 1").fill("Lou")
        secure = visit(url=server.url, path="/", service_workers="allow")
        secure.evaluate("navigator.serviceWorker.ready")
        installing = secure.context.new_cdp_session(secure).send("Page.getAppManifest")
        assert (installing["errors"], installing["manifest"]["startUrl"]) == ([], secure.url)
        server.kill()

        button(plain, "Jouer").click()
        expect(plain.get_by_role("dialog")).to_contain_text("Le serveur d’Omino est absent")
        expect_accessible(plain)
        secure.goto("/rules/kokagne")
        expect(secure.get_by_role("heading")).to_have_text("Omino’s server is away")
        server.start()
        expect(secure.locator("figure").first).to_be_visible()
        expect(plain.get_by_role("dialog")).to_have_count(0)
        expect(plain.get_by_label("Nom du joueur 1")).to_have_value("Lou")


def test_a_page_left_open_across_an_upgrade_learns_the_new_sentences(visit):
    def as_of_old(route):
        sentences = route.fetch().json()
        del sentences["server.notice.resigned"]
        route.fulfill(json=sentences)

    page = visit()
    page.route("**/api/messages/en", as_of_old, times=1)
    open_table(page, "kuixomino", ["human", "greedy"], position=OPENING)
    button(page, "Resign").click()
    button(page, "Resign").click()
    expect(page.locator(".notice")).to_have_text("Zoé has resigned.")


def test_names_that_look_alike_are_told_apart_and_none_turns_a_sentence_round(visit, server):
    names = ["Sam", "Sam\u200b", "Sam 2", "Zoé  B", "Zoe\u0301 B", "سارة"]
    with Client(server.url) as host:
        table = host.empty_table("kokagne", ["human"] * 6)
        for name in names:
            table.sit(name)
        table.resign(5)
    page = visit(path=f"/t/{table.id}")
    shown = ["Sam 1", "Sam 2", "Sam 2 3", "Zoé B 4", "Zoe\u0301 B 5", "سارة"]
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    button(page, "Players").click()
    expect(page.locator(".seat-name > bdi")).to_have_text(shown)
    expect(page.locator(".notice")).to_have_text(f"\u2068{names[5]}\u2069 has resigned.")
    assert not page.locator(".prompt").evaluate("prompt => prompt.translate")
