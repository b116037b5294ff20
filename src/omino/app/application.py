"""The tables, their connections and bots, and the beat that keeps them in step with the store."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from omino.app.bot_turns import BotTurns
from omino.app.connections import Connections
from omino.app.limits import Allowance
from omino.app.open_tables import OpenTables
from omino.app.ports import Seats, Store, Survey, Workers
from omino.app.settings import Settings
from omino.app.uptime import Uptime
from omino.tables import sight
from omino.tables.plays import Json
from omino.tables.refusals import NoTable, Unavailable
from omino.tables.table import Table

if TYPE_CHECKING:
    from omino.app.clubs.open_clubs import OpenClubs
    from omino.app.clubs.rooms import Rooms

BEATS_A_POLL = 2
BEATS_A_PRESENCE = 3

logger = logging.getLogger(__name__)


class App:
    #: A server adds these. Elsewhere no table has a club, and no operation asks for one.
    clubs: OpenClubs
    rooms: Rooms

    def __init__(self, store: Store, workers: Workers, settings: Settings) -> None:
        self.store = store
        self.workers = workers
        self.settings = settings
        self.uptime = Uptime(settings.time)
        self.connections = Connections()
        self.tables = OpenTables(store, self.uptime, settings, self.connections.connected)
        self.bots = BotTurns(self.tables, workers, settings)
        self.new_tables = Allowance(settings.limits.new_tables, settings.time)
        self.tables.on_change.append(self.connections.changed)
        self.tables.on_commit.append(self.bots.committed)
        self.tables.on_commit.append(self._keep_clock)
        self.tables.on_delete += [self.connections.deleted, self.bots.deleted]
        self.on_beat: list[Callable[[], None]] = []
        self._beats = 0
        self._published: Seats | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def show(self, table: Table, seat: int | None) -> Json:
        return sight.show(table, seat, self.connections.connected(table.id), self.uptime.now())

    async def digests_at(self, table_id: str, *digests: str | None) -> list[str | None]:
        """At a club's table, a player's token stands for his seat's, and another's for none."""
        async with self.tables.hold(table_id) as held:
            if held.table.setup.club is None or not any(digests):
                return [*digests]
            return await self.clubs.seat_digests(await self.tables.read(table_id), digests)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.beat()
        self.in_background(self._keep_beating())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self.bots.close()
            with suppress(Unavailable):
                await self.store.advance_uptime(self.uptime.now())
                await self.store.publish_presence(self.settings.process, {})

    async def beat(self) -> None:
        """Everything that must happen without a request: clocks, orphaned bots, others' news."""
        self._beats += 1
        self.tables.forget_idle()
        try:
            survey = await self.store.survey(self.settings.process, self.uptime.now())
            self.connections.hear(survey.present_elsewhere)
            self.bots.adopt(survey.bot_tables, survey.with_people)
            await self._keep_time(survey)
        except Unavailable:
            self.uptime.pause()
            return
        for listener in self.on_beat:
            listener()
        for table_id in {*survey.overdue, *self.tables.pending()}:
            await _logged(self.tables.change(table_id))
        await _logged(self._publish_presence())
        if self._beats % BEATS_A_POLL == 0:
            await _logged(self._poll())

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
        here = self.connections.here
        if here != self._published or (here and self._beats % BEATS_A_PRESENCE == 0):
            await self.store.publish_presence(self.settings.process, here)
            self._published = here

    async def _poll(self) -> None:
        versions = await self.store.versions(watched := self.connections.watched)
        for table_id in watched:
            self.learn(table_id, versions.get(table_id, math.inf))  # Or learn that it is deleted.

    def learn(self, table_id: str, version: float) -> None:
        """Of a version that another process may have made."""
        if self.tables.is_behind(table_id, version):
            self.in_background(self.tables.learn(table_id, version))

    def in_background(self, work: Awaitable[object]) -> None:
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _logged(work: Awaitable[object]) -> None:
    """For work that nobody waits on, and that a later beat tries again."""
    try:
        await work
    except (Unavailable, NoTable):
        pass  # The store has logged why, or there is nothing left to do.
    except Exception:
        logger.exception("Background work failed")
