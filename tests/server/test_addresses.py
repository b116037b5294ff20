import socket
from types import SimpleNamespace

import psutil
import pytest

from omino.core.errors import InvalidInput
from omino.server.addresses import lan_address, public_origin


def mock_interfaces(monkeypatch, down=(), **addresses):
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    found = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in {"lo": "127.0.0.1", **addresses}.items()
    }
    states = {name: SimpleNamespace(isup=name not in down) for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_the_home_network_is_preferred_to_containers_tunnels_and_dead_links(monkeypatch):
    mock_interfaces(
        monkeypatch,
        down=["eth0"],
        docker0="172.17.0.1",
        virbr0="192.168.122.1",
        tun0="10.8.0.2",
        eth0="192.168.1.9",
        eth1="169.254.3.4",
        wlan0="10.0.0.7",
    )
    assert lan_address() == "10.0.0.7"


def test_a_machine_on_no_network_has_no_address(monkeypatch):
    mock_interfaces(monkeypatch)
    assert lan_address() is None


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Omino.Example.org:443/", "https://omino.example.org"),
        ("http://192.0.2.1:8080", "http://192.0.2.1:8080"),
        ("https://jeux.été.example:8443", "https://jeux.xn--t-9fab.example:8443"),
        ("http://[2001:db8::1]", "http://[2001:db8::1]"),
    ],
)
def test_a_public_address_is_written_as_a_browser_writes_its_origin(given, origin):
    assert public_origin(given) == origin


@pytest.mark.parametrize(
    "given", ["example.org", "ftp://a", "https://a/omino", "https://u:p@a", "http://a:99999", "//["]
)
def test_a_public_address_is_a_scheme_and_a_host(given):
    with pytest.raises(InvalidInput):
        public_origin(given)
