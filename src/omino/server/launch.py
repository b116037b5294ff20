"""From the flags of ``omino serve`` to a running server."""

from __future__ import annotations

import logging
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from omino.app.limits import Limits
from omino.app.own_bots import read_own_bots
from omino.app.settings import Settings
from omino.core.errors import InvalidInput
from omino.server import addresses, garbage, ports
from omino.server.api import create_server
from omino.server.service import Service
from omino.server.store.database import Database
from omino.server.store.store import SqlStore
from omino.text.messages import Message
from omino.text.scopes import server as say

EVERY_INTERFACE = "0.0.0.0"
#: How long a database thread may have to wait for the interpreter, several times a move.
SWITCH_SECONDS = 0.001


@dataclass(frozen=True)
class Opening:
    """What to tell the host: some sentences, where to play, and where guests can."""

    news: list[Message]
    url: str
    address: str | None
    already_running: bool = False


def launch(
    *,
    port: int | None,
    database: str | None,
    lan: bool,
    public_url: str | None,
    behind_proxy: bool,
    people_per_address: int,
    expire_days: int | None,
    bots: Sequence[str] = (),
    announce: Callable[[Opening], None],
) -> None:
    """Serves until it is stopped, or announces the server that is running already."""
    own_bots = read_own_bots(bots)
    public = addresses.public_origin(public_url) if public_url else None
    own = addresses.lan_address() if lan and not public else None
    folder = platformdirs.user_data_path("omino", appauthor=False)
    store = SqlStore(Database(database or _default_database(folder)))
    memory = ports.PortMemory(folder, store.id)
    wanted = (memory.recall() or ports.DEFAULT_PORT) if port is None else port
    try:
        found = _take_port(EVERY_INTERFACE if lan else ports.LOOPBACK, wanted, store.id, memory)
        port = found.port if isinstance(found, ports.Running) else found.getsockname()[1]
        url, address = f"http://{ports.LOOPBACK}:{port}", public or (own and f"http://{own}:{port}")
        moved = wanted not in (port, ports.ANY_PORT)
        if moved and behind_proxy:  # The proxy would not follow.
            raise ports.held(wanted)
        if isinstance(found, ports.Running):
            if own_bots:
                raise InvalidInput(say("running_otherwise.bots", url=url))
            if address and address != found.address:
                raise InvalidInput(say("running_otherwise", url=url))
            announce(Opening([say("serve.running", url=url)], url, found.address, True))
            return
        memory.keep(port)
        process, limits = f"{socket.gethostname()}:{port}", Limits().shared_by(people_per_address)
        settings = Settings(process, address, behind_proxy, expire_days, limits, own_bots=own_bots)
        server = create_server(Service(store, settings))
        _prepare_process(limits)
        news = [say("serve.other_port", port=wanted)] if moved else []
        news += [say("no_network")] if lan and not address else []
        news += [say("serve.bots", names=", ".join(own_bots))] if own_bots else []
        announce(Opening([*news, say("serve.ready", url=url)], url, address))
        server.run([found])
    finally:
        store.database.close()


def _default_database(folder: Path) -> str:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # The database holds every hand.
    except OSError as error:
        cause = error.strerror or ""
        raise InvalidInput(say("bad_database.folder", folder=str(folder), cause=cause)) from None
    return sa.URL.create("sqlite", database=str(folder / "omino.sqlite")).render_as_string()


def _take_port(
    host: str, wanted: int, database: str, memory: ports.PortMemory
) -> socket.socket | ports.Running:
    for port in dict.fromkeys([wanted, memory.recall() or ports.ANY_PORT, ports.ANY_PORT]):
        if found := ports.listen(host, port) or ports.find_running(port, database):
            return found
    raise ports.held(wanted)


def _prepare_process(limits: Limits) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    sys.setswitchinterval(SWITCH_SECONDS)
    garbage.tune()
    with suppress(ImportError, ValueError, OSError):  # The usual limit is 256 or 1,024 files.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.sockets
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
