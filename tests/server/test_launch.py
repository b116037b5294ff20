"""``omino serve`` up to the moment at which it would serve for good."""

import asyncio
import socket
import sys
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import uvicorn

from omino.app.limits import Limits, Rate
from omino.cli import main
from omino.server import addresses, launch, ports
from omino.server.api import event_loop
from tests.support.server import wait_for


@pytest.fixture
def serve(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.delenv("PORT", raising=False)
    monkeypatch.delenv("OMINO_DATABASE", raising=False)
    monkeypatch.setattr(ports, "DEFAULT_PORT", ports.ANY_PORT)
    monkeypatch.setattr(launch, "EVERY_INTERFACE", ports.LOOPBACK)
    monkeypatch.setattr(launch, "_prepare_process", lambda _: None)
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.0.2.7")

    def serve(*flags):
        result = SimpleNamespace(port=None, opened=[])

        def create_server(service):
            def run(listeners):
                with listeners[0] as listener:
                    result.port, result.settings = listener.getsockname()[1], service.settings

            return SimpleNamespace(run=run)

        monkeypatch.setattr(launch, "create_server", create_server)
        monkeypatch.setattr(webbrowser, "open", result.opened.append)
        with pytest.raises(SystemExit) as stop:
            main(["serve", *map(str, flags)])
        result.status, (result.out, result.err) = stop.value.code, capsys.readouterr()
        if result.status == 0 and "--no-browser" not in flags:
            wait_for(lambda: result.opened)
        return result

    return serve


@pytest.fixture
def stranger():
    """The port of a web server that is not Omino."""
    with HTTPServer((ports.LOOPBACK, 0), BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.server_port
        server.shutdown()


def test_by_default_it_keeps_its_tables_in_the_data_folder_and_opens_a_browser(serve, tmp_path):
    served = serve()
    assert served.opened == [f"http://127.0.0.1:{served.port}"]
    assert served.opened[0] in served.out
    assert served.settings.address is None
    assert (tmp_path / "data" / "omino" / "omino.sqlite").exists()
    assert (tmp_path / "data" / "omino").stat().st_mode & 0o077 == 0
    assert serve("--no-browser").opened == []


def test_it_keeps_to_the_port_that_it_used_last(serve):
    assert serve().port == serve().port


def test_the_environment_gives_the_defaults(serve, monkeypatch, tmp_path):
    with socket.create_server((ports.LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("PORT", str(port))
    monkeypatch.setenv("OMINO_DATABASE", f"sqlite:///{tmp_path / 'chosen.sqlite'}")
    assert serve().port == port
    assert (tmp_path / "chosen.sqlite").exists()


def test_a_database_may_lie_under_a_tilde(serve, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    serve("--database", "sqlite:///~/mine.sqlite")
    assert (tmp_path / "mine.sqlite").exists()


def test_started_twice_it_opens_the_one_that_is_running(serve, new_site, sqlite):
    site = new_site()
    second = serve("--port", site.http.base_url.port, "--database", sqlite)
    assert (second.status, second.port, second.opened) == (0, None, [site.url])

    for_guests = serve("--port", site.http.base_url.port, "--database", sqlite, "--lan")
    assert for_guests.status == 2
    assert "Stop it first" in for_guests.err


def test_lan_does_not_bind_beside_a_server_on_loopback(serve, new_site, sqlite, monkeypatch):
    port = new_site().http.base_url.port
    monkeypatch.setattr(launch, "EVERY_INTERFACE", "127.0.0.2")  # It binds, as on macOS.
    assert "Stop it first" in serve("--port", port, "--database", sqlite, "--lan").err
    assert serve("--port", port, "--lan").port not in (None, port)


def test_on_windows_too_the_loop_is_one_that_outlives_a_failed_accept(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        factory = uvicorn.Config(None, loop=event_loop()).get_loop_factory()
    assert factory is asyncio.SelectorEventLoop


def test_the_host_sets_the_limits_and_by_default_nothing_expires(serve):
    plain = serve().settings
    assert (plain.limits, plain.expire_days) == (Limits(), None)
    school = serve("--people-per-address", 400, "--expire-days", 30).settings
    assert (school.limits.client_sockets, school.limits.waiting_jobs) == (1_600, 2_400)
    assert (school.limits.new_tables, school.expire_days) == (Rate(4_000, 0.15), 30)


def test_it_takes_another_port_if_something_else_holds_its_own(serve, stranger, site):
    for held in (stranger, site.http.base_url.port):
        served = serve("--port", held)
        assert served.port not in (None, held)
        assert f"holds the port {held}" in served.out


def test_behind_a_proxy_it_takes_no_other_port(serve, stranger):
    served = serve("--port", stranger, "--behind-proxy")
    assert (served.status, served.port) == (2, None)
    assert f"holds the port {stranger}" in served.err


def test_lan_prints_a_link_and_its_qr_code(serve):
    served = serve("--lan")
    assert served.settings.address == f"http://192.0.2.7:{served.port}"
    assert served.settings.address in served.out
    assert served.out.count("█") > 100


def test_lan_without_a_network_says_so_and_still_serves(serve, monkeypatch):
    monkeypatch.setattr(addresses, "lan_address", lambda: None)
    served = serve("--lan")
    assert served.settings.address is None
    assert "no address on a network" in served.out


def test_a_public_address_replaces_the_machines_own(serve):
    served = serve("--lan", "--public-url", "https://omino.example.org/", "--behind-proxy")
    assert served.settings.address == "https://omino.example.org"
    assert served.settings.behind_proxy


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--port", "70000", "65535"),
        ("--port", "many", "--port"),
        ("--expire-days", "0", "--expire-days"),
        ("--people-per-address", "0", "--people-per-address"),
        ("--public-url", "omino.example.org", "https://"),
        ("--database", "omino.db", "sqlite:///FILE"),
        ("--database", "mysql://omino:hunter2@/omino", "sqlite:///FILE"),
        ("--database", "postgresql://omino:hunter2@:port/omino", "sqlite:///FILE"),
        ("--database", "postgresql://omino:hunter2@/omino?host={folder}", "connection"),
        ("--database", "postgresql:///omino?host={folder}&colour=red", "colour"),
        ("--database", "sqlite:///{folder}/missing/omino.sqlite", "no folder"),
        ("--database", "sqlite://{folder}/omino.sqlite", "four slashes"),
        ("--database", "sqlite:///{folder}", "unable to open"),
        ("--database", "sqlite:///{folder}/letter.txt", "not a database"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(serve, tmp_path, flag, value, cause):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Zoé,\n" * 100)
    served = serve(flag, value.format(folder=tmp_path))
    assert (served.status, served.out, served.err.count("\n")) == (2, "", 1)
    assert cause in served.err
    assert "hunter2" not in served.err
    assert letter.read_text() == "Dear Zoé,\n" * 100
