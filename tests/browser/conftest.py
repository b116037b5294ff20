import os
import shutil
from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.kept import KEPT, empty, go
from tests.browser.pace import UNHURRIED
from tests.browser.storage import store
from tests.browser.tables import BLANK
from tests.support.server import Server

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
USUAL_CONTEXT = {"reduced_motion": "reduce", "service_workers": "block"}
PATIENCE_MS = 30_000

#: The headless shell draws no window round each page, and so takes half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

#: omino.local is loopback under a name that is no secure context, as on a home network.
HOSTS = "MAP omino.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

#: They save processor time. No page here lives long enough to repay the last optimizing compiler.
THRIFT = ("--js-flags=--max-opt=2", "--disable-gpu", "--enable-features=NetworkServiceInProcess2")

#: Sounds are made as usual, but no device is fed with silence for as long as the page lives.
NO_SPEAKER = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 44100); }
    get state() { return "running"; }
    async resume() {}
};"""

#: Chromium reports these itself: a refused move, or a test that cuts the network on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium, on the PATH or named by CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=[f"--host-resolver-rules={HOSTS}", *THRIFT]
        )
        yield chromium
        chromium.close()


@contextmanager
def visits(browser, server, faults):
    """Gives a function that opens a page in a separate browser, and lists its faults."""
    contexts = []

    def open_page(
        device="desktop", language="en", theme="light", path=BLANK, url=None, stored=None, **context
    ):
        base = url or server.url
        context = DEVICES[device] | USUAL_CONTEXT | context
        contexts.append(
            browser.new_context(**context, base_url=base, locale=language, color_scheme=theme)
        )
        contexts[-1].add_init_script(UNHURRIED + NO_SPEAKER)
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)

        def check_console(message):
            if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
                faults.append(message.text)

        def check_host(request):
            address = urlsplit(request.url)
            if address.scheme not in ("data", "blob") and address.netloc != urlsplit(base).netloc:
                faults.append(f"a request to {request.url}")

        page.on("console", check_console)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", check_host)
        if stored:
            page.goto(BLANK)
            store(page, stored)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(browser, server):
    """Opens a separate browser. A script error, or a request to another host, fails the test.

    Unless it is asked, it loads no screen or service worker and animates nothing: all are slow.
    """
    with visits(browser, server, faults := []) as open_page:
        yield open_page
    assert faults == []


@pytest.fixture(scope="package")
def kept_pages(browser, server):
    with visits(browser, server, faults := []) as open_page:
        yield open_page, defaultdict(list), faults


@pytest.fixture
def revisit(kept_pages):
    """As ``visit``, but far quicker, with a page that an earlier test has loaded.

    It is for tests that leave nothing on the page: no script, listener or false clock.
    """
    open_page, idle, faults = kept_pages
    taken = []

    def take(device="desktop", language="en", theme="light", path=None, stored=None, viewport=None):
        kind = (device, language, theme)
        page = idle[kind].pop() if idle[kind] else open_page(*kind, path="/games")
        KEPT.add(page)
        taken.append((kind, page))
        page.set_viewport_size(viewport or DEVICES[device]["viewport"])
        if stored:
            store(page, stored)
        if path:
            go(page, path)
        return page

    faults.clear()
    yield take
    for kind, page in taken:
        empty(page)
        idle[kind].append(page)
    assert faults == []
