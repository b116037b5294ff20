"""The parts of one server process, and the beat that keeps it in step with the database."""

from __future__ import annotations

import asyncio
import logging
import math
import threading
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress

from omino.app.bot_turns import BotTurns
from omino.app.connections import Audience
from omino.app.limits import Allowance, Quota
from omino.app.open_tables import Tables
from omino.app.settings import Settings
from omino.app.uptime import Uptime
from omino.server.garbage import ClosedSockets
from omino.server.queues import Studio
from omino.server.store import notifications
from omino.server.store.store import Seats, Store, Survey
from omino.tables import sight
from omino.tables.refusals import NoTable, Unavailable
from omino.tables.table import Table
from omino.text.scopes import server as say

BEATS_A_POLL = 2
BEATS_A_PRESENCE = 3
BEATS_AN_EXPIRY = 3_600
DAY_SECONDS = 86_400

logger = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.uptime = Uptime(settings.time)
        self.audience = Audience()
        self.tables = Tables(store, self.uptime, settings, self.audience.connected)
        self.bots = BotTurns(self.tables, settings)
        self.studio = Studio(limits, settings.time)
        self.requests = Allowance(limits.requests, settings.time)
        self.new_tables = Allowance(limits.new_tables, settings.time)
        self.sockets = Quota(limits.client_sockets, limits.sockets, say("too_many.requests"))
        self.closed_sockets = ClosedSockets()
        self.tables.on_change.append(self.audience.changed)
        self.tables.on_commit.append(self.bots.committed)
        self.tables.on_commit.append(self._keep_clock)
        self.tables.on_delete += [self.audience.deleted, self.bots.deleted]
        self._beats = 0
        self._published: Seats | None = None
        self._errands: set[asyncio.Task[None]] = set()

    def show(self, table: Table, seat: int | None, client: str | None) -> bytes:
        shown = sight.show(table, seat, self.audience.connected(table.id), self.uptime.now())
        return self.charged(shown, client)

    def charged(self, answer: bytes, client: str | None) -> bytes:
        """A table is described on the event loop, and a contrived one takes a tenth of a second."""
        self.requests.owe(client, len(answer) // self.settings.limits.request_worth_bytes)
        return answer

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.beat()
        self._run(self._keep_beating())
        stop, loop, database = threading.Event(), asyncio.get_running_loop(), self.store.database

        def heard(table_id: str, version: int) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self._learn, table_id, version)

        if database.is_postgres:
            arguments = (database.engine, heard, stop)
            threading.Thread(target=notifications.listen, args=arguments, daemon=True).start()
        try:
            yield
        finally:
            stop.set()
            for errand in self._errands:
                errand.cancel()
            await asyncio.gather(*self._errands, return_exceptions=True)
            await self.bots.close()
            self.studio.close()
            with suppress(Unavailable):
                await self.store.advance_uptime(self.uptime.now())
                await self.store.publish_presence(self.settings.process, {})
            database.close()

    async def beat(self) -> None:
        """Everything that must happen without a request: clocks, orphaned bots, others' news."""
        self._beats += 1
        self.tables.forget_idle()
        try:
            survey = await self.store.survey(self.settings.process, self.uptime.now())
            self.audience.hear(survey.present_elsewhere)
            self.bots.adopt(survey.bot_tables, survey.with_people)
            await self._keep_time(survey)
        except Unavailable:
            self.uptime.pause()
            return
        for table_id in {*survey.overdue, *self.tables.pending()}:
            await _logged(self.tables.change(table_id))
        await _logged(self._publish_presence())
        if self._beats % BEATS_A_POLL == 0:
            await _logged(self._poll())
        if self.settings.expire_days and self._beats % BEATS_AN_EXPIRY == 1:
            self._run(self.store.expire(self.settings.expire_days * DAY_SECONDS))

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(self.settings.beat_seconds)
            await _logged(self.beat())

    async def _keep_time(self, survey: Survey) -> None:
        if survey.first_deadline is None:
            self.uptime.pause()  # So an idle server writes nothing.
        elif self.uptime.must_save(survey.uptime, survey.first_deadline):
            await self.store.advance_uptime(self.uptime.now())
        self.uptime.confirm(survey.uptime)

    def _keep_clock(self, table: Table) -> None:
        """After a crash, an event far ahead of the stored uptime would make every clock jump."""
        if table.clocks:
            self.uptime.stir()

    async def _publish_presence(self) -> None:
        here = self.audience.here
        if here != self._published or (here and self._beats % BEATS_A_PRESENCE == 0):
            await self.store.publish_presence(self.settings.process, here)
            self._published = here

    async def _poll(self) -> None:
        versions = await self.store.versions(watched := self.audience.watched)
        for table_id in watched:
            self._learn(table_id, versions.get(table_id, math.inf))  # Or learn that it is deleted.

    def _learn(self, table_id: str, version: float) -> None:
        if self.tables.is_behind(table_id, version):
            self._run(self.tables.learn(table_id, version))

    def _run(self, work: Awaitable[object]) -> None:
        errand = asyncio.create_task(_logged(work))
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)


async def _logged(work: Awaitable[object]) -> None:
    """For work that nobody waits on, and that a later beat tries again."""
    try:
        await work
    except (Unavailable, NoTable):
        pass  # The database has logged why, or there is nothing left to do.
    except Exception:
        logger.exception("Background work failed")
