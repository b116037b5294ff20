"""The static site, as `make site` built it. `make test-site` runs these tests."""

from collections import defaultdict
from contextlib import contextmanager
from functools import cache, partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import conftest as served
from tests.browser import tables
from tests.browser.pace import UNHURRIED
from tests.browser.storage import store
from tests.site.backdoor import BACKDOOR, address_of, client_of
from tests.site.hosting import Host

#: Python's first start takes seconds, and many on a busy machine.
PATIENCE_MS = 120_000

browser, served_revisit = served.browser, served.revisit


@contextmanager
def devices(browser, host, faults):
    """Gives a function that makes a new device, whose pages take the screens' own paths."""
    contexts = []
    expect.set_options(timeout=PATIENCE_MS)

    def check_console(message):
        if message.type == "error" and not message.text.startswith(served.NETWORK_NOISE):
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
        usual = served.USUAL_CONTEXT | {"base_url": host.url, "locale": "en"}
        contexts.append(context := browser.new_context(**served.DEVICES[kind] | usual | how))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNHURRIED + served.NO_SPEAKER + BACKDOOR)
        context.on("console", check_console)
        context.on("request", check_host)
        context.on("page", adapt)
        return context

    yield new_device
    for context in contexts:
        context.close()


def open_page(make, device="desktop", language="en", theme="light", path=None, stored=None, **how):
    page = make(device, locale=language, color_scheme=theme, **how).new_page()
    page.goto("icon.svg")
    store(page, stored or {})
    if path:
        page.goto(path)
    return page


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def device(browser, host):
    """A script error, or a request to another host, fails the test."""
    with devices(browser, host, faults := []) as new_device:
        yield new_device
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

    def open_one(*given, **how):
        page = open_page(make, *given, **how)

        @cache
        def second_tab():
            tab = page.context.new_page()
            tab.goto("/nowhere")
            return tab

        behind(second_tab)
        return page

    return open_one


@pytest.fixture(scope="package")
def kept_pages(browser):
    with Host() as host, devices(browser, host, faults := []) as make:
        yield partial(open_page, make), defaultdict(list), faults


@pytest.fixture
def revisit(served_revisit, behind):
    """As that of ``tests/browser``. A kept page spares Python's start, and asks its own worker."""

    def take(*given, **how):
        page = served_revisit(*given, **how)
        behind(lambda: page)
        return page

    return take
