"""What the page keeps in the browser, and what it does when it cannot."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.positions import LAST_PAWN, OPENING
from tests.browser.storage import SAMPLES, fill, kept, sample, store
from tests.browser.tables import KEEP, SEATS_HELD, button, expect_ply, open_table
from tests.support.server import wait_for

ROOT = Path(__file__).parents[2]
KEY = re.compile(r"[\"`](omino\.[a-z-]+\.\d+)[\"`]")

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
})"""
#: Playwright turns the back-forward cache off, so its events are sent by hand.
TRANSITION = "kind => dispatchEvent(new PageTransitionEvent(kind, { persisted: true }))"


def test_each_key_has_a_version_a_row_in_the_manual_and_a_sample():
    sources = {
        file.name: file.read_text(encoding="utf-8")
        for file in (ROOT / "web" / "src").rglob("*.ts*")
    }
    assert [name for name, code in sources.items() if "localStorage" in code] == ["storage.ts"]
    # All but the pocket site's databases and its Python module.
    keys = set(re.findall(r'(?<!Name\()(?<!import\()"(omino\.[^"]+)"', "".join(sources.values())))
    assert keys == set(KEY.findall((ROOT / "docs" / "formats.md").read_text(encoding="utf-8")))
    assert keys == {file.stem for file in SAMPLES.iterdir()}


def test_the_samples_of_settings_and_seats_still_open(visit):
    page = visit()
    table = open_table(page, "kuixomino", ["human", "greedy"], position=OPENING, held=[])
    text = json.dumps(sample("omino.tables.1"))
    tables = json.loads(text.replace("TABLE", table.id).replace("TOKEN", table.tokens[0]))
    store(page, {"omino.settings.1": sample("omino.settings.1"), "omino.tables.1": tables})
    page.goto("/new/kokagne")
    expect(page.get_by_label("Nom du joueur 1")).to_have_value("Inès")
    expect(page.get_by_label("Rythme de l’ordinateur")).to_have_value("fast")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Réglages").click()
    expect(page.get_by_label("Montrer où poser")).to_be_checked()
    page.goto("/")
    expect(page.locator(".resume")).to_have_count(1)
    expect_accessible(page)
    page.locator(".resume a").click()
    expect(page.locator(".prompt")).to_contain_text("À vous")


def test_damaged_items_do_not_keep_anyone_from_playing(visit):
    damaged = {
        "omino.settings.1": {"language": 3, "theme": 1, "pace": "x", "name": 7, "switches": None},
        "omino.tables.1": {"a": None, "b": {"offered": True, "seats": 4}},
        "omino.games.1": [1],
    }
    page = visit(path="/", stored=damaged)
    page.get_by_role("link", name="Play Kokagne 357").click()
    button(page, "Play").click()
    expect(page.locator(".prompt")).to_contain_text("Your turn")


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_game_is_played_without_storage_after_a_warning(visit, trouble):
    page = visit("phone")
    fill(page) if trouble == "full" else page.add_init_script(BLOCK)
    page.goto("/new/kuixomino")
    button(page, "Play").tap()
    expect(page.get_by_role("alert")).to_contain_text("you lose your seat")
    button(page, "Close").tap()
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_tab_keeps_the_seats_that_were_stored_without_its_knowing(visit):
    page = visit()
    table = open_table(page, "kuixomino", ["human", "greedy"], position=LAST_PAWN)
    page.evaluate(KEEP, ["elsewhere", {"seats": {"0": "token"}}])
    table.play("b6-out")
    wait_for(lambda: not kept(page, "omino.tables.1")[table.id]["offered"])
    assert page.evaluate(SEATS_HELD, "elsewhere") == {"0": "token"}


def test_a_page_leaves_its_table_for_the_back_forward_cache_and_catches_up_after(visit):
    page = visit()
    table = open_table(page, "kuixomino", ["human"] * 2, held=[1], position=OPENING)
    wait_for(lambda: table.table()["connected"][1])
    page.evaluate(TRANSITION, "pagehide")
    wait_for(lambda: not table.table()["connected"][1])
    table.play("a1-a2")
    store(page, {"omino.settings.1": {"language": "fr"}})
    page.evaluate(TRANSITION, "pageshow")
    expect_ply(page, 1)
    expect(page.locator(".prompt")).to_contain_text("À vous")
