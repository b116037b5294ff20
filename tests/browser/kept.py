"""Pages that are kept from one test to the next, since loading one costs more than most tests."""

from weakref import WeakSet

KEPT = WeakSet()

#: By way of a screen that holds nothing, so that the next one starts afresh, as after a load.
GO = """async ([path, emptied]) => {
    const show = (address) => {
        history.replaceState(null, "", window.addressOf?.(address) ?? address);
        dispatchEvent(new PopStateEvent("popstate"));
    };
    history.pushState(null, "");
    const deadline = Date.now() + 30_000;
    do {
        if (Date.now() > deadline) throw new Error("The page does not leave its screen.");
        show("/nowhere");
        await new Promise((done) => setTimeout(done));
    } while (!document.querySelector("h1 + p + a[data-path='/']"));
    for (const area of [localStorage, sessionStorage]) {
        const keys = Object.keys(area);
        if (emptied) area.clear();
        for (const key of keys) dispatchEvent(new StorageEvent("storage", { key }));
    }
    scrollTo(0, 0);
    if (path) show(path);
}"""


def go(page, path):
    """Shows a screen, with what is stored now. A kept page does so without loading again."""
    if page in KEPT:
        page.evaluate(GO, [path, False])
    else:
        page.goto(path)


def empty(page):
    """Leaves a kept page with no screen or route and nothing stored, and its mouse over nothing."""
    page.unroute_all(behavior="ignoreErrors")
    page.evaluate(GO, [None, True])
    page.mouse.move(0, 0)
