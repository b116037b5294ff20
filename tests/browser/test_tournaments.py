"""A tournament evening, as its organiser, its big screen and its players see it."""

import re

from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.keys import press, tab_to
from tests.browser.reach import expect_in_reach
from tests.browser.storage import kept
from tests.browser.tables import button
from tests.support.clubs import Club
from tests.support.server import Server
from tests.support.tables import Client
from tests.support.tournaments import Tournament

NAMES = ["Zoé", "Malo", "<b>Inès</b>", "=Noa"]


def link(page, name):
    return page.get_by_role("link", name=name).first


def enter_result(organiser, number, outcome):
    button(organiser, f"Result of table {number}").click()
    organiser.get_by_label(outcome).check()
    button(organiser, "Save the result").click()
    expect(organiser.get_by_role("dialog")).to_have_count(0)


def lose_what_is_made(route):
    answer = route.fetch()
    route.abort() if answer.status == 201 else route.fulfill(response=answer)


def expect_points(screen, points):
    for name, earned in points.items():
        expect(screen.get_by_role("row", name=name).locator(".points")).to_have_text(f"{earned:g}")


def test_an_evening_of_three_rounds(visit):
    with Server() as server, Client(server.url) as client:
        club = Club.founded(client, *NAMES)
        room = f"/c/{club.id}"

        def arrive(device, who, language="en"):
            return visit(device, language, url=server.url, path=f"{room}#key={club.tokens[who]}")

        organiser = arrive("desktop", "organiser")
        phones = {name: arrive("phone", name) for name in NAMES}
        link(organiser, "Tournaments").click()
        button(organiser, "New tournament").click()
        organiser.get_by_label("Clock").select_option(index=5)
        expect_accessible(organiser)
        organiser.route("**/tournaments", lose_what_is_made)
        button(organiser, "Create the tournament").click()
        address = link(organiser, "Big screen").get_attribute("href")
        organiser.unroute("**/tournaments")
        assert len(club.ask("GET", "/tournaments").json()) == 1
        swiss = Tournament(club, address.split("/")[-2])
        screen = visit(url=server.url, path=address)
        expect(screen.locator(".qr path")).to_be_visible()
        points = dict.fromkeys(NAMES, 0)

        def start(number):
            """Gives the names at each table, once every phone has been taken to its own."""
            button(organiser, f"Start round {number}").click()
            button(organiser, f"Start with {len(phones)} players").click()
            expect(screen.get_by_role("heading", name=f"Round {number}")).to_be_visible()
            expect(organiser.get_by_role("dialog")).to_have_count(0)
            drawn = swiss.seen()["rounds"][-1]
            for table in drawn["tables"]:
                for seat, name in enumerate(swiss.names(table["members"])):
                    expect(phones[name]).to_have_url(re.compile(f"/t/{table['id']}$"))
                    page = phones[name].locator(".table-page")
                    expect(page).to_have_attribute("data-viewer", f"{seat}")
            for name in swiss.names(drawn["byes"]):
                points[name] += 1
            return [swiss.names(table["members"]) for table in drawn["tables"]]

        def resign(loser, winner):
            """Tables are played through elsewhere."""
            club.table(phones[loser].url.split("/")[-1]).resign(loser).raise_for_status()
            points[winner] += 1

        # One game is played with real pieces, and another organiser first gets its result wrong.
        (loser, winner), (wrong, right) = start(1)
        button(organiser, "Pause the clocks").click()
        expect(phones[loser].get_by_text("The organiser has paused the clocks.")).to_be_visible()
        resign(loser, winner)
        expect(button(organiser, "Start round 2")).to_be_disabled()
        button(organiser, "Result of table 2").click()
        organiser.get_by_label("Draw").check()
        swiss.result(swiss.seen()["rounds"][0]["tables"][1], [1, 2])
        expect(organiser.get_by_label(f"{wrong} wins")).to_be_checked()
        press(organiser, "Escape")
        expect_points(screen, points | {wrong: 1})
        enter_result(organiser, 2, f"{right} wins")
        points[right] += 1
        expect_points(screen, points)
        expect(phones[right].get_by_role("heading", name="You win")).to_be_visible()
        assert club.ratings()[right] == club.ratings()[winner] > club.ratings()[wrong]

        # A fifth player comes late.
        late = phones["Eli"] = visit("phone", "fr", url=server.url, path=room)
        late.get_by_label("Votre prénom").fill("Eli")
        press(late, "Enter")
        link(late, "Ronde 1 sur 3").click()
        button(organiser, "Players").click()
        button(organiser, "Enter everyone who is here").click()
        expect(late.get_by_text("la prochaine ronde vous conduira")).to_be_visible()
        expect_accessible(late)
        expect_accessible(organiser)
        press(organiser, "Escape")
        club.ids["Eli"], points["Eli"] = club.room()["members"][-1]["member"], 0
        club.tokens["Eli"] = kept(late, "omino.clubs.1")[club.id]["token"]

        # In the middle of round two the server is killed, and one phone gives out.
        tables = start(2)
        moved = next(name for name in tables[0] if name != "Eli")
        seat = phones[moved].url
        server.kill()
        phones[moved].close()
        server.start()
        phones[moved] = visit("phone", url=server.url, path=room)
        button(phones[moved], "I have a code").click()
        phones[moved].get_by_label("Short code").fill(club.codes[moved])
        press(phones[moved], "Enter")
        expect(phones[moved]).to_have_url(seat)
        for first, second in tables:
            resign(second, first)
        expect_points(screen, points)

        for number, (first, second) in enumerate(start(3), 1):
            enter_result(organiser, number, "Draw")
            points[first] += 0.5
            points[second] += 0.5
        expect_points(screen, points)
        expect(screen.locator(".tournament-status")).to_contain_text(re.compile("wins|first place"))
        expect_accessible(screen)
        assert swiss.points() == points
        for page in (organiser, screen, *phones.values()):
            page.close()


def test_real_pieces_are_scored_by_keyboard_on_a_phone_then_printed_and_saved(server, visit):
    with Client(server.url) as client:
        club = Club.founded(client, *NAMES, "W" * 40, "Eli", "Léa")
        swiss = Tournament.made(club, game="kokagne", rounds=2, real_pieces=True, name="La Coupe")
        swiss.play_round()
        first = swiss.names(swiss.start()["tables"][0]["members"])
        path = f"/c/{club.id}/tournaments/{swiss.id}"
        page = visit("phone", "fr", path=f"{path}#key={club.tokens['organiser']}")
        tab_to(page, "button", "Résultat de la table 1")
        press(page, "Enter")
        for name, place in zip(first, "122f", strict=True):
            tab_to(page, "combobox", name)
            page.keyboard.type(place)
        expect_accessible(page)
        press(page, "Tab", "Enter")
        expect(page.locator(".earned")).to_have_text(["1", "0,5", "0,5", "0", "", "", ""])
        expect_accessible(page)
        expect_in_reach(page)
        with page.expect_download() as saved:
            button(page, "Tableur").click()
        assert ";'=Noa;" in saved.value.path().read_text("utf-8-sig")

        link(page, "Imprimer").click()
        expect(page.get_by_role("heading", level=2)).to_have_text(
            ["Ronde 2", "Classement", "Ronde 1"]
        )
        expect_accessible(page)
        [sheet] = PdfDocument(page.pdf(format="A4"))
        printed = sheet.get_textpage().get_text_range()
        assert ("<b>Inès</b>" in printed, "Imprimer" in printed) == (True, False)

        go(page, path)
        button(page, "Modifier").click()
        for _ in ("asked", "confirmed"):
            button(page, "Supprimer le tournoi").click()
        expect(page.get_by_text("Nouveau tournoi")).to_be_visible()
        assert club.ask("GET", "/tournaments").json() == []
