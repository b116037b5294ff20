"""Choosing a port. A browser keeps its tokens by address, so a new one would strand its games."""

from __future__ import annotations

import errno
import json
import os
import socket
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from omino.core.errors import InvalidInput
from omino.files import disk
from omino.text.scopes import server as say

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8357
ANY_PORT = 0
BACKLOG = 2048
ANSWER_SECONDS = 4
#: Windows would take two seconds to say that nobody listens.
CONNECT_SECONDS = 0.25
LONGEST_ANSWER = 65_536
STALLED_MILLISECONDS = 60_000


@dataclass(frozen=True)
class Running:
    """A server of the same database that holds the port already."""

    port: int
    address: str | None


class PortMemory:
    """The port that one database was last served on. Failing to keep it is no reason to stop."""

    def __init__(self, folder: Path, database: str) -> None:
        self._file = folder / "ports" / database

    def recall(self) -> int | None:
        with suppress(OSError, ValueError):
            if 0 < (port := int(self._file.read_bytes())) < 2**16:
                return port
        return None

    def keep(self, port: int) -> None:
        with suppress(OSError, InvalidInput):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            disk.write_whole(self._file, str(port).encode())


def listen(host: str, port: int) -> socket.socket | None:
    """A listening socket, or None if the port is held."""
    if port != ANY_PORT and _is_answered(port):
        return None
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        # Windows sets whole ranges of ports aside for its virtual machines.
        set_aside = error.errno == errno.EACCES and sys.platform == "win32"
        if error.errno == errno.EADDRINUSE or set_aside:
            return None
        cause = os.strerror(error.errno or 0).lower()
        raise InvalidInput(say("bad_port.other", port=port, cause=cause)) from None
    # Connections inherit both. Without the first, an answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_MILLISECONDS)
    return listener


def held(port: int) -> InvalidInput:
    return InvalidInput(say("bad_port.held", port=port))


def find_running(port: int, database: str) -> Running | None:
    with suppress(OSError, HTTPException, ValueError, LookupError, TypeError, RecursionError):
        if _ask(port, "/healthz")["database"] == database:
            return Running(port, _ask(port, "/api/meta")["address"])
    return None


def _is_answered(port: int) -> bool:
    """macOS and Windows let one program bind loopback, and another every interface."""
    with suppress(OSError), socket.create_connection((LOOPBACK, port), CONNECT_SECONDS):
        return True
    return False


def _ask(port: int, path: str) -> Any:
    with closing(HTTPConnection(LOOPBACK, port, timeout=ANSWER_SECONDS)) as connection:
        connection.request("GET", path)
        return json.loads(connection.getresponse().read(LONGEST_ANSWER))
