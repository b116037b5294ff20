"""WebKit, the engine of Safari. `make test-webkit` installs it and gives it a display."""

import shutil

import pytest
from selenium import webdriver

from tests.support.server import Server
from tests.webkit.page import Page


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    driver_path = shutil.which("WebKitWebDriver")
    assert driver_path, "These tests need WebKitWebDriver. Run them with `make test-webkit`."
    log = tmp_path_factory.mktemp("webkit") / "driver.log"
    service = webdriver.WebKitGTKService(driver_path, log_output=str(log))
    with Server() as server, webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver, server.url


@pytest.fixture
def page(site):
    """A script error fails the test."""
    page = Page(*site)
    yield page
    assert page.run("() => window.faults") == []
