from playwright.sync_api import expect

from tests.browser.kuixomino_hands import play
from tests.support.server import Server


def test_a_hosts_bot_is_offered_by_name_and_its_failure_is_told(mine, visit):
    with Server("--bot", "Zéa 2=mine:raises") as server:
        page = visit(url=server.url, path="/new/kuixomino")
        expect(page.locator(".seats option:checked").last).to_have_text("Zéa 2")
        page.get_by_role("button", name="Play", exact=True).click()
        play(page, "a1")
        expect(page.get_by_text("Zéa 2 cannot play").first).to_be_attached()
        assert "division by zero" in server.output
