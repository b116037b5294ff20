"""The application, with what one server process adds to it."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import orjson

from omino.app.application import App
from omino.app.clubs.open_clubs import MEMBER, OpenClubs
from omino.app.clubs.rooms import Rooms
from omino.app.limits import Allowance, Quota
from omino.app.settings import Settings
from omino.server.garbage import ClosedSockets
from omino.server.queues import Queues
from omino.server.store import notifications
from omino.server.store.clubs import SqlClubs
from omino.server.store.store import SqlStore
from omino.tables.refusals import Unavailable
from omino.text.scopes import server as say

EXPIRY_SECONDS = 3_600
DAY_SECONDS = 86_400


class Service:
    def __init__(self, store: SqlStore, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.queues = Queues(limits, settings.time)
        self.app = App(store, self.queues, settings)
        self.app.clubs = OpenClubs(self.app, SqlClubs(store.database))
        self.app.rooms = Rooms(self.app)
        self.requests = Allowance(limits.requests, settings.time)
        #: A socket counts here until it is known whose it is. A whole club may be arriving.
        self.arrivals = Quota(4 * limits.client_sockets, limits.sockets, say("too_many.requests"))
        self.sockets = Quota(limits.client_sockets, limits.sockets, say("too_many.requests"))
        self.member_requests = Allowance(limits.member_requests, settings.time)
        self.restores = Quota(1, limits.restores, say("too_many.requests"))
        self.closed_sockets = ClosedSockets()

    def payer(self, address: str | None, digest: str | None) -> str | None:
        """Whom requests and sockets count against: a club's member, wherever he is."""
        return address and (self.app.clubs.client(digest) or address)

    def allowance(self, payer: str | None) -> Allowance:
        return self.member_requests if payer and payer.startswith(MEMBER) else self.requests

    def encode(self, answer: object, payer: str | None) -> bytes:
        """A table is described on the event loop, and so a large one counts as many requests."""
        if isinstance(answer, bytes):
            return answer
        data = orjson.dumps(answer, default=tuple)  # For a named tuple.
        self.allowance(payer).owe(payer, len(data) // self.settings.limits.request_worth_bytes)
        return data

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop, loop, database = threading.Event(), asyncio.get_running_loop(), self.store.database

        def heard(table_id: str, version: int) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self.app.learn, table_id, version)
                loop.call_soon_threadsafe(self.app.rooms.wake, table_id)  # It may be a club's.

        try:
            async with self.app.running():
                if database.is_postgres:
                    listening = (database.engine, heard, stop)
                    threading.Thread(
                        target=notifications.listen, args=listening, daemon=True
                    ).start()
                self.app.in_background(self._keep_expiring(self.settings.expire_days))
                yield
                stop.set()
        finally:
            self.queues.close()
            database.close()

    async def _keep_expiring(self, days: int | None) -> None:
        while True:
            with suppress(Unavailable):
                await self.app.clubs.sweep()
                if days:
                    await self.store.expire(days * DAY_SECONDS)
            await asyncio.sleep(EXPIRY_SECONDS)
