import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
PATIENCE_MS = 30_000

#: omino.local is loopback under a name that is no secure context, as on a home network.
HOSTS = "MAP omino.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

#: Chromium reports these itself: a refused move, or a test that cuts the network on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium, on the PATH or named by CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=[f"--host-resolver-rules={HOSTS}"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """Opens a separate browser. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def open_page(device="desktop", language="en", theme="light", path="/", url=None, **context):
        base = url or server.url
        contexts.append(
            browser.new_context(
                **DEVICES[device] | context, base_url=base, locale=language, color_scheme=theme
            )
        )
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
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
