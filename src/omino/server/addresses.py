"""The address that other devices open: the machine's own, or a public one."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil

from omino.core.errors import InvalidInput
from omino.server.clients import HOST
from omino.text.messages import quote
from omino.text.scopes import server as say

#: Interfaces of containers, virtual machines and tunnels, which a phone in the room cannot reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lx", "cni", "podman")
TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")
DEFAULT_PORTS = {"http": 80, "https": 443}


def lan_address() -> str | None:
    """The likeliest address on the home network, read from the interfaces. Nothing is sent."""
    states = psutil.net_if_stats()
    candidates = [
        (name.lower(), IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
        for address in addresses
        if address.family == socket.AF_INET
    ]
    usable = [(name, address) for name, address in candidates if not address.is_loopback]
    if not usable:
        return None
    return str(min(usable, key=lambda candidate: _unlikeliness(*candidate))[1])


def public_origin(given: str) -> str:
    """As a browser would write it in ``Origin``."""
    try:
        url = urlsplit(given.strip().lower())
        host = url.netloc.encode("idna").decode()
        bare = url.path in ("", "/") and not url.query and not url.fragment
        if url.scheme in DEFAULT_PORTS and HOST.fullmatch(host) and bare and url.port != 0:
            return f"{url.scheme}://{host.removesuffix(f':{DEFAULT_PORTS[url.scheme]}')}"
    except ValueError:
        pass
    raise InvalidInput(say("bad_address", given=quote(given)))


def _unlikeliness(name: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        name.startswith(VIRTUAL + TUNNELS),
        address.is_link_local,
        not address.is_private,
        not str(address).startswith("192.168."),
    )
