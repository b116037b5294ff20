"""The time between two presses, as the page reads it on their events.

The page ignores a hasty second press, and a test is as hasty as its machine allows. So each press
is stamped a set time after the one before, however long it really took.
"""

from contextlib import contextmanager

#: To be run in a page before its own scripts.
UNHURRIED = """{
    let now = 0;
    const tick = () => (now += window.msBetweenPresses ?? 1000);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, tick, true);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""


@contextmanager
def hurry(page):
    """Presses come 150 ms apart, as those of a double tap do."""
    page.evaluate("window.msBetweenPresses = 150")
    yield
    page.evaluate("delete window.msBetweenPresses")


def double_tap(control, between=lambda: None):
    """Presses a control, waits for `between`, and hastily presses whatever is then in its place."""
    page = control.page
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    control.click(trial=True)
    box = control.bounding_box()
    control.tap() if touch else control.click()
    between()
    press = page.touchscreen.tap if touch else page.mouse.click
    with hurry(page):
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
