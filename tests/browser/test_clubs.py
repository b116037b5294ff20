"""A club, as its organiser and its members use it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.keys import expect_told, press, tab_to
from tests.browser.reach import expect_in_reach
from tests.browser.storage import kept, sample
from tests.browser.tables import button, table_shown
from tests.support.clubs import Club
from tests.support.tables import Client

KEY = "omino.clubs.1"


@pytest.fixture
def club(server):
    with Client(server.url) as client:
        yield Club.founded(client, "Zoé", "Malo", "<b>Inès</b>")


def holding(club, name, organiser=False):
    """The stored sample, for a member of this club."""
    text = json.dumps(sample(KEY)).replace("CLUB", club.id).replace("MEMBER", club.ids[name])
    text = text.replace("TOKEN", club.tokens[name])
    role = json.dumps(club.tokens["organiser"] if organiser else None)
    return {KEY: json.loads(text.replace('"ORGANISER"', role))}


def link(page, name):
    return page.get_by_role("link", name=name).first


def test_from_one_press_to_a_rated_game_and_its_review(visit):
    host = visit(path="/")
    button(host, "Make a club").click()
    address = host.get_by_label("Link to this club").input_value()
    host.get_by_label("Your name").fill("Zoé")
    button(host, "Join").click()
    button(host, "Find me a game").click()

    guest = visit("phone", "fr", path=address)
    tab_to(guest, "textbox", "Votre prénom")
    guest.keyboard.type("ZOÉ\n")
    expect(guest.get_by_role("alert")).to_contain_text("Zoé")
    expect_accessible(guest)
    guest.get_by_label("Votre prénom").fill("Malo")
    press(guest, "Enter")
    expect(guest.locator(".invited")).to_contain_text("Cherche une partie")
    expect(link(host, "Malo")).to_be_visible()
    expect_accessible(host)
    tab_to(guest, "button", "Me trouver une partie")
    press(guest, "Enter")

    expect(host.locator(".table-page")).to_have_attribute("data-viewer", re.compile("[01]"))
    table = table_shown(guest, host)
    table.play("c1")
    button(host, "Resign").click()
    button(host, "Resign").click()
    expect(guest.locator(".ranking li").first).to_contain_text(re.compile(r"Malo.*15\d\d \+\d+"))
    link(host, "Back to the club").click()
    link(host, "Members").click()
    expect(host.get_by_role("row").nth(1)).to_contain_text(re.compile(r"Malo15\d\d\? provisional"))
    link(host, "Malo").click()
    link(host, "Against Zoé").click()
    expect(host).to_have_url(re.compile(f"{table.path}/review"))
    expect(link(host, "Back to the club")).to_be_visible()


def test_a_slow_challenge_a_new_link_and_the_way_back_by_code(visit, club):
    for winner, loser in [("Zoé", "Malo"), ("Malo", "Zoé")]:
        club.win(winner, loser)
    host = visit("phone", path=f"/c/{club.id}/members", stored=holding(club, "Zoé", organiser=True))
    guest = visit("phone", path=f"/c/{club.id}#key={club.tokens['Malo']}")
    expect(guest.get_by_role("banner")).to_contain_text("Malo")
    expect(guest).to_have_url(re.compile(f"{club.id}$"))
    expect_in_reach(guest)
    expect(link(host, "<b>Inès</b>")).to_be_visible()
    expect_accessible(host)

    link(host, "Malo").click()
    expect(host.get_by_role("img", name="The rating went from")).to_be_visible()
    expect_accessible(host)
    button(host, "Challenge").click()
    host.get_by_label("Clock").select_option(label="3 days a move")
    button(host, "Challenge").click()
    expect_told(guest, "Zoé challenges you")
    guest.locator(".call").get_by_role("button", name="Accept").click()
    expect(guest.get_by_role("timer").first).to_contain_text("days")
    expect_in_reach(guest)
    expect_told(host, "Your game has begun")
    button(host, "Close").click()

    button(host, "Manage").click()
    button(host, "Issue a new link").click()
    button(host, "Issue a new link").click()
    code = host.locator(".short-code strong").inner_text()
    expect_accessible(host)
    expect_told(guest, "a new link for Malo. To play here again")
    go(host, guest.url[guest.url.index("/t/") :])
    expect_told(host, "The organiser has issued a new link for Malo.")
    expect(guest.locator(".table-page")).not_to_have_attribute("data-viewer", re.compile(""))
    link(guest, "Back to the club").click()
    expect_told(guest, "Your link no longer works")
    button(guest, "I have a code").click()
    guest.get_by_label("Your short code").fill(code.lower())
    press(guest, "Enter")
    link(guest, "Against Zoé").click()
    expect(guest.locator(".table-page")).to_have_attribute("data-viewer", re.compile("[01]"))

    go(guest, f"/c/{club.id}/members/{club.ids['Malo']}")
    button(guest, "Replace my code and link").click()
    button(guest, "Replace my code and link").click()
    assert guest.locator(".short-code strong").inner_text() != code
    press(guest, "Escape")
    button(guest, "Sign out of this device").click()
    button(guest, "Sign out of this device").click()
    expect(guest.get_by_label("Your name")).to_be_visible()
    assert kept(guest, KEY) == {}
    assert kept(guest, "omino.tables.1") == {}


def test_a_challenge_to_kokagne_that_is_called_off_and_a_code_replaced_elsewhere(visit, club):
    room, held = f"/c/{club.id}", holding(club, "Zoé")
    held[KEY][club.id]["code"] = club.codes["Zoé"]
    page = visit("phone", path=f"{room}/members/{club.ids['Zoé']}", stored=held)
    club.ask("POST", "/code", "Zoé").raise_for_status()
    button(page, "My code and link").click()
    expect(button(page, "Get a new code")).to_be_visible()
    expect(page.locator(".short-code")).to_have_count(0)
    press(page, "Escape")

    link(page, "Room").click()
    made = club.invite("Malo", "kokagne", kind="challenge", to=club.ids["<b>Inès</b>"]).json()
    expect(page.locator(".invited")).to_contain_text("1 seat free")
    page.locator(".invited").get_by_role("button").click()
    expect_told(page, "Waiting for <b>Inès</b>")
    club.accept("<b>Inès</b>", made["id"])
    expect(page.locator(".stage")).to_be_visible()
    club.ask("DELETE", f"/games/{made['id']}", "organiser")
    expect(page.get_by_role("heading", name="This game was called off")).to_be_visible()
    expect(link(page, "Back to the club")).to_have_attribute("href", room)


def test_the_organiser_keeps_the_door_and_the_members_and_restores_what_he_deleted(visit, club):
    page = visit("phone", path=f"/c/{club.id}/members#key={club.tokens['organiser']}")
    button(page, "Manage Malo").click()
    page.get_by_label("Organiser").click()
    expect(page.get_by_label("Organiser")).to_be_checked()
    page.get_by_label("Name", exact=True).fill("Marlon")
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Manage Zoé").click()
    button(page, "Remove from the club").click()
    button(page, "Remove from the club").click()
    expect(page.get_by_role("rowheader")).to_have_text([re.compile("Inès"), re.compile("Marlon")])
    assert club.room("Malo")["me"]["organiser"]

    link(page, "Organise").click()
    page.get_by_label("Open to newcomers").click()
    expect(page.get_by_label("Open to newcomers")).not_to_be_checked()
    assert club.join("Lou").status_code == 403
    expect_accessible(page)
    expect_in_reach(page)
    with page.expect_download() as download:
        button(page, "Download a backup").click()
    button(page, "Delete the club").click()
    button(page, "Delete the club").click()
    expect(page.get_by_role("heading", name="Take a seat")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        button(page, "Restore a club").click()
    assert club.ask("GET").status_code == 404
    chooser.value.set_files(download.value.path())
    link(page, "Organise").click()
    expect(page.get_by_label("Name of the club")).to_have_value("Les Kominos")
    link(page, "Omino, home").click()
    expect(link(page, "Les Kominos")).to_contain_text("2 members")
