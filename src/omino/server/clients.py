"""Where a request comes from, and whom it is meant for."""

from __future__ import annotations

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from omino.app.settings import Settings
from omino.tables import tokens
from omino.tables.refusals import Forbidden
from omino.text.messages import quote
from omino.text.scopes import server as say

HOST = re.compile(r"(?P<name>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
#: Nobody can register a name under these.
PRIVATE_DOMAINS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


def client_of(request: HTTPConnection, settings: Settings) -> str | None:
    """Whom limits count the request against, or None if they spare it."""
    address = _address(request.client.host if request.client else "")
    if settings.behind_proxy:
        # Only the last entry is the proxy's own word. The client wrote any before it.
        forwarded = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2]
        address = _address(forwarded.strip()) or address
    elif address and address.is_loopback:
        return None
    if isinstance(address, IPv6Address):  # One home has a whole /64 to choose from.
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address)


def digest_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return tokens.digest(token.strip()) if scheme.lower() == "bearer" else None


def check_host(request: HTTPConnection, settings: Settings) -> None:
    """A stranger's site can point its own name at this machine, and so pass for the same origin."""
    host = _host(request)
    found = HOST.fullmatch(host)
    name = found["name"].strip("[]").removesuffix(".") if found else None
    if name is None or not (
        settings.behind_proxy
        or "." not in name
        or name.endswith(PRIVATE_DOMAINS)
        or _address(name)
        or name == urlsplit(settings.address or "").hostname
    ):
        raise Forbidden(say("bad_host", host=quote(host)))


def check_origin(request: HTTPConnection, settings: Settings) -> None:
    """Browsers name the page that makes a request. Other programs name none."""
    origin, host = request.headers.get("origin"), _host(request)
    if origin and origin.lower() not in (f"http://{host}", f"https://{host}", settings.address):
        raise Forbidden(say("bad_origin"))


def socket_sources(request: HTTPConnection) -> str:
    """For the content security policy: older Safari leaves sockets out of 'self'."""
    host = _host(request)
    return f" ws://{host} wss://{host}" if HOST.fullmatch(host) and "[" not in host else ""


def _host(request: HTTPConnection) -> str:
    return request.headers.get("host", "localhost").lower()


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
