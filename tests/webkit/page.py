"""The few things that the tests ask of Selenium."""

import os

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.browser.pace import UNHURRIED
from tests.browser.reach import OUT_OF_REACH, SMALL
from tests.browser.tables import BLANK, KEEP, make_table
from tests.support.server import wait_for

# With no graphics card, the compositor sometimes crashes in Mesa's software renderer.
os.environ["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"

WATCH = """() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}"""
#: GTK's scroll bars float over the page, and would count as covering the buttons beside them.
NO_SCROLL_BARS = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { scrollbar-width: none }");
    document.adoptedStyleSheets = [sheet];
}"""
QUICK = """() => localStorage.setItem("omino.settings.1", JSON.stringify({ pace: "fast" }))"""
FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def run(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", *args)

    def sit(self, game, seats, **body):
        """At a new table, in its first seat."""
        table, _ = make_table(self.url, game, seats, **body)
        self.driver.get(self.url + BLANK)
        keys = {"host": None, "seats": {"0": table.tokens[0]}, "joined": 0, "offered": True}
        self.run(KEEP, [table.id, keys])
        self.run(QUICK)
        self.driver.get(self.url + table.path)
        self.driver.execute_script(UNHURRIED)
        self.run(WATCH)
        self.run(NO_SCROLL_BARS)
        return table

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        """Waits for it."""
        return wait_for(lambda: self.all(selector))[0]

    def click(self, selector):
        self.find(selector).click()

    def click_at(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def resize(self, width, height):
        """The page, which is smaller than its window."""
        inner = "() => [innerWidth, innerHeight]"
        outer, (wide, high) = self.driver.get_window_size(), self.run(inner)
        self.driver.set_window_size(outer["width"] + width - wide, outer["height"] + height - high)
        wait_for(lambda: self.run(inner) == [width, height])
        self.run(FRAMES)

    def out_of_reach(self):
        """On a phone held sideways."""
        before = self.run("() => [innerWidth, innerHeight]")
        self.resize(**SMALL[0])
        faults = self.run(OUT_OF_REACH)
        self.resize(*before)
        return faults
