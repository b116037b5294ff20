"""A table's options, from the rules page to wherever its game goes."""

import json

import pytest
from playwright.sync_api import expect

import omino
from omino.games import find_game
from omino.text.messages import Message
from tests.browser.axe import expect_accessible
from tests.browser.positions import OPENING
from tests.browser.study import offered_link
from tests.browser.tables import button, open_table, table_shown
from tests.browser.test_real_table import copied, paste
from tests.support.pdfs import pages_of

CHOSEN = {
    "kokagne": {"inner_runs": True, "refill": "after_placing", "opening_gift": False},
    "kuixomino": {"retreat_to_blank": True, "single_shifts": True},
}
every_game = pytest.mark.parametrize("game", CHOSEN)


def label(game, name):
    return Message(f"{game}.option.{name}").text()


def field(page, game, name):
    return page.get_by_label(label(game, name), exact=True)


def sentences(page):
    expect(page.locator(".ruling").first).to_be_visible()
    return set(page.locator(".rules :is(section, .ruling) > p").all_text_contents())


def expect_options(game, view):
    assert CHOSEN[game].items() <= view["options"].items()


@every_game
def test_what_is_chosen_beside_the_rulings_is_played_shown_to_guests_and_printed(revisit, game):
    host = revisit(path=f"/new/{game}")
    expect(host.get_by_text("Other readings of the book")).to_be_visible()
    for name in CHOSEN[game]:
        expect(field(host, game, name)).to_be_hidden()
    host.goto(f"/rules/{game}")
    usual = sentences(host)
    for option in find_game(game).options:
        expect(field(host, game, option.name)).to_have_count(int(option.name != "tiles"))
    for name, value in CHOSEN[game].items():
        switch = field(host, game, name)
        switch.set_checked(value) if isinstance(value, bool) else switch.select_option(value)
    chosen = sentences(host) - usual
    assert len(chosen) >= len(CHOSEN[game])
    assert any(sentence.startswith("Another reading") for sentence in chosen)

    host.get_by_role("link", name="Play", exact=True).click()
    for name in CHOSEN[game]:
        expect(field(host, game, name)).to_be_visible()
    deal, value = {"kokagne": ("tiles", "Rainbow"), "kuixomino": ("blanks_removed", "2")}[game]
    field(host, game, deal).select_option(label=value)
    host.get_by_label("Who takes seat 2").select_option("invited")
    button(host, "Play").click()
    host.wait_for_url("**/t/*")

    guest = revisit("phone", path=host.url)
    for name in CHOSEN[game]:
        expect(guest.locator(".terms")).to_contain_text(label(game, name))
    expect(guest.locator(".terms")).to_contain_text(f"{label(game, deal)}: {value}")
    button(guest, "Rules of this table").click()
    assert chosen <= sentences(guest)
    expect(guest.locator(".rules :is(input, select)")).to_have_count(0)
    expect(guest.get_by_role("heading", name="Variant")).to_have_count(0)
    button(guest, "Close").click()
    guest.locator(".sit input").fill("Malo")
    button(guest, "Sit down").click()
    expect_options(game, table_shown(host, guest).table()["view"])

    button(guest, "Rules").click()
    assert chosen <= sentences(guest)
    guest.get_by_role("link", name="Print these rules").click()
    with guest.expect_download() as started:
        button(guest, "Download the PDF").click()
    printed = pages_of(started.value.path().read_bytes())[1].text
    assert all(label(game, name) in printed for name in CHOSEN[game])
    expect_accessible(guest)


def test_a_stall_suggests_its_cure_unless_it_was_in_play(revisit):
    def stall(**options):
        position = OPENING | {"options": {"stall_turns": 1, **options}}
        open_table(page, "kuixomino", ["human", "human"], position=position).play("L3")
        expect(page.locator(".result")).to_be_visible()
        return page.get_by_role("link", name=label("kuixomino", "single_shifts"))

    page = revisit("phone")
    expect(stall(single_shifts=True)).to_have_count(0)
    stall(exit_bonus=True).tap()
    expect(field(page, "kuixomino", "single_shifts")).to_be_checked()
    button(page, "Play").tap()
    options = table_shown(page).table()["view"]["options"]
    assert options["single_shifts"]
    assert options["exit_bonus"]


@every_game
def test_a_rematch_a_link_and_a_game_played_on_keep_the_options(revisit, game):
    page = revisit()
    seats = ["human"] + ["beginner"] * (find_game(game).seats[0] - 1)
    first = open_table(page, game, seats, options=CHOSEN[game], pace=0)
    first.post(0, "/resign")
    expect(page.locator(".result")).to_be_visible()
    link = offered_link(page)
    button(page, "Close").click()
    button(page, "Rematch").click()
    page.wait_for_url(lambda url: first.id not in url)
    expect_options(game, table_shown(page).table()["view"])

    page.goto(link)
    button(page, "Rules").click()
    expect(page.locator(".ruling[data-kind=reading]").first).to_be_visible()
    button(page, "Close").click()
    button(page, "Play on from here").click()
    button(page, "Play").click()
    page.wait_for_url("**/t/*")
    expect_options(game, table_shown(page).table()["view"])


@every_game
def test_the_real_table_keeps_the_options_through_an_edit(revisit, game):
    page = revisit(path=f"/real/{game}")
    start = omino.new_game(game, players=find_game(game).seats[0], seed=1, **CHOSEN[game])
    for _ in range(6):
        start = start.play(start.legal_moves()[0])
    button(page, "Copy or paste a position").click()
    paste(page, json.dumps(start.view(0).to_dict()))
    expect(page.get_by_role("dialog")).to_have_count(0)
    if game == "kuixomino":
        button(page, "Variants").click()
    name = next(iter(CHOSEN[game]))
    field(page, game, name).uncheck()
    page.reload()
    edited = copied(page)["options"]
    assert name not in edited
    assert (edited | {name: True}).items() >= CHOSEN[game].items()
