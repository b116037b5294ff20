"""The site in Safari's engine. The second page starts from the first one's snapshot."""

import shutil

from selenium import webdriver

from tests.browser import tables
from tests.browser.pace import UNHURRIED
from tests.site.backdoor import BACKDOOR, address_of, client_of
from tests.site.conftest import PATIENCE_MS
from tests.site.hosting import SITE, Host
from tests.webkit.page import NO_SCROLL_BARS, QUICK, WATCH, Page
from tests.webkit.test_games import play_kuixomino, play_to_the_end, review, strong_move


def test_a_game_is_played_and_reviewed_in_webkit(tmp_path, monkeypatch):
    # Selenium runs nothing before a page's own scripts, so this copy has the test's written in.
    folder = shutil.copytree(SITE, tmp_path / "site", ignore=shutil.ignore_patterns("sw.js"))
    scripts = UNHURRIED + BACKDOOR + f";({WATCH})();({NO_SCROLL_BARS})();"
    (folder / "backdoor.js").write_text(scripts, "utf-8")
    index = (folder / "index.html").read_text("utf-8")
    index = index.replace("<title>", '<script src="backdoor.js"></script><title>')
    (folder / "index.html").write_text(index, "utf-8")

    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with Host(folder) as host, webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        page = Page(driver, host.url)
        monkeypatch.setattr(tables, "_CLIENT", client_of(page.run))
        driver.get(host.url)
        how = {"options": {"pawns_to_win": 1}, "seed": 8}
        table, _ = tables.make_table(host.url, "kuixomino", ["human", "beginner"], **how)
        keys = {"host": None, "seats": {"0": table.tokens[0]}, "joined": 0, "offered": True}
        page.run(tables.KEEP, [table.id, keys])
        page.run(QUICK)
        driver.get(host.url + address_of(table.path))
        end = play_to_the_end(page, table, ".kx", "data-active", strong_move, play_kuixomino)
        assert end["outcome"] == {"ranks": [1, 2], "reason": "out"}
        review(page)
        assert page.run("() => window.faults") == []
