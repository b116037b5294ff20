"""The static site, as `make site` built it. `make test-site` runs these tests."""

from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import tables
from tests.browser.conftest import DEVICES, NETWORK_NOISE, USUAL_CONTEXT, browser  # noqa: F401
from tests.browser.pace import UNHURRIED
from tests.site.backdoor import BACKDOOR, address_of, client_of
from tests.site.hosting import Host

#: Python's first start takes seconds, and many on a busy machine.
PATIENCE_MS = 90_000
STORE = """items => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
}"""


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def device(browser, host):  # noqa: F811
    """Makes a new device, whose pages take the screens' own paths in ``goto``.

    A script error, or a request to another host, fails the test.
    """
    contexts, faults = [], []
    expect.set_options(timeout=PATIENCE_MS)

    def check_console(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            faults.append(message.text)

    def check_host(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname != "127.0.0.1":
            faults.append(f"a request to {request.url}")

    def adapt(page):
        goto = page.goto
        page.goto = lambda path, **how: goto(address_of(path), **how)
        page.on("pageerror", lambda error: faults.append(str(error)))

    def new_device(kind="phone", **how):
        usual = USUAL_CONTEXT | {"service_workers": "allow", "base_url": host.url, "locale": "en"}
        contexts.append(context := browser.new_context(**DEVICES[kind] | usual | how))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNHURRIED + BACKDOOR)
        context.on("console", check_console)
        context.on("request", check_host)
        context.on("page", adapt)
        return context

    yield new_device
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def behind(monkeypatch):
    """Names the function that gives the tab through which ``tests.browser.tables`` asks."""

    def choose(tab):
        client = client_of(lambda *script: tab().evaluate(*script))
        monkeypatch.setattr(tables, "_CLIENT", client)

    return choose


@pytest.fixture
def visit(device, behind):
    """As that of ``tests/browser``. What is done behind the page's back is done in a second tab."""
    make = device

    def open_page(device="desktop", language="en", theme="light", path=None, stored=None, **how):
        context = make(device, locale=language, color_scheme=theme, service_workers="block", **how)

        @cache
        def second_tab():
            tab = context.new_page()
            tab.goto("/nowhere")
            return tab

        behind(second_tab)
        page = context.new_page()
        page.goto("icon.svg")
        page.evaluate(STORE, stored or {})
        if path:
            page.goto(path)
        return page

    return open_page
