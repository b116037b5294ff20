"""The page from static files: its addresses, its updates, and moving to another device."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.app.test_transfer import SAMPLE
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.tables import button, expect_ply
from tests.browser.test_backup import bring, export
from tests.site.hosting import SITE, SUB_PATH, Host

ROOT = SITE.parents[1]

NOTE_PERSISTENCE = "if (navigator.storage) navigator.storage.persist = () => self.persisted = true"
OFFER_TO_INSTALL = """() => dispatchEvent(
    Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) })
)"""
#: Comes back to the page, which then looks for a new version. Gives how far that one got.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => (registration.onupdatefound = resolve));
    const worker = registration.installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
}"""
CACHED = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("precache"));
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
}"""


@pytest.fixture
def online(tmp_path):
    return shutil.copytree(SITE, tmp_path / "online")


@pytest.fixture
def host(online):
    with Host(online) as running:
        yield running


def page_folder(site):
    return next(site.glob("page-*")).name


def running(page):
    return page.locator("script").get_attribute("src").partition("/")[0]


def test_an_update_comes_whole_and_waits_for_the_game(device, host, online, tmp_path):
    phone = device(service_workers="allow")
    phone.add_init_script(NOTE_PERSISTENCE)
    game = phone.new_page()
    game.goto("./")
    button(game, "Install").tap()
    expect(game.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    expect_accessible(game)
    button(game, "Close").tap()
    game.evaluate(OFFER_TO_INSTALL)
    button(game, "Install").tap()
    manifest = phone.new_cdp_session(game).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    game.get_by_role("link", name="Play Kuixomino").tap()
    expect(game.get_by_text("To play on several devices")).to_be_visible()
    button(game, "Play").tap()
    expect_ply(game, 0)
    assert game.evaluate("[window.prompted, window.persisted]") == [True, True]

    parts = shutil.copytree(ROOT / "build" / "site", tmp_path / "parts")
    (parts / "answers" / "new.json").write_text("{}")
    subprocess.run(["node", "site.mjs", parts, online], cwd=ROOT / "web", check=True)
    script = online / page_folder(online) / "app.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:1000])  # It is still being uploaded.
    assert game.evaluate(LOOK_FOR_UPDATE) == "redundant"
    script.write_bytes(whole)
    host.asked.clear()
    assert game.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert [path for path in host.asked if "/runtime-" in path] == []

    host.stop()
    home = phone.new_page()
    home.goto("./")
    button(home, "Update").tap()
    expect(home.get_by_text("Close Omino’s other tabs")).to_be_visible()
    kuixomino_hands.play(game, "a1", touch=True)
    assert running(game) == running(home) == page_folder(SITE) != page_folder(online)
    game.close()
    button(home, "Update").tap()
    expect(home.locator(".offline-ready")).to_be_visible()
    assert running(home) == page_folder(online)
    files = {file.relative_to(online).as_posix() for file in online.rglob("*") if file.is_file()}
    cached = {path.removeprefix(SUB_PATH) for path in home.evaluate(CACHED)}
    assert cached == files - {"index.html", "sw.js"}
    home.locator(".resume a").tap()
    expect_ply(home, 2)


def test_links_stay_under_the_sub_path_and_a_backup_moves_a_game_to_a_server(device, host, site):
    page = device().new_page()
    page.goto("index.html")
    button(page, "Settings").tap()
    bring(page, SAMPLE.read_text(encoding="utf-8"))
    expect(page.get_by_text("Everything has been imported.")).to_be_visible()
    button(page, "Close").tap()
    links = page.get_by_role("link").evaluate_all("links => links.map((link) => link.href)")
    assert [link for link in links if not link.startswith(host.url)] == []
    page.locator(".resume a", has_text="Kuixomino").tap()
    kuixomino_hands.play(page, "a2-a1", touch=True)

    button(page, "Moves and actions").tap()
    button(page, "Players").tap()
    expect(page.get_by_role("dialog").last).to_contain_text("To play on several devices")
    expect(button(page, "Change device")).to_have_count(0)
    button(page, "Close").tap()
    button(page, "Link to this position").tap()
    link = page.get_by_role("textbox", name="Link to this position").input_value()
    assert link.startswith(f"{host.url}?at=/analysis#1.")
    page.go_back()
    button(page, "Settings").tap()
    text = export(page)
    assert all(key.endswith(f"@{SUB_PATH}") for key in page.evaluate("Object.keys(localStorage)"))
    page.goto(link)
    expect(page.locator(".stage")).to_be_visible()
    assert [path for path in host.asked if not path.startswith(SUB_PATH)] == []

    served = device().new_page()
    served.goto(site.url)
    button(served, "Settings").tap()
    bring(served, text)
    expect(served.get_by_text("Everything has been imported.")).to_be_visible()
    button(served, "Close").tap()
    served.locator(".resume a", has_text="Kuixomino").tap()
    expect_ply(served, 3)
    assert len(json.loads(text)["tables"]) == 3
