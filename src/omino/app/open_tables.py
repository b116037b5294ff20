"""The tables in play: read from the store, changed by one event at a time, and let go."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from omino.app.limits import MOST_EVENTS
from omino.app.ports import Store, Timed
from omino.app.settings import Settings
from omino.app.uptime import Uptime
from omino.core.errors import OminoError
from omino.tables import due, events, history
from omino.tables.founding import rematch_setup
from omino.tables.presence import Presence
from omino.tables.refusals import (
    NoTable,
    TooMany,
    Unavailable,
)
from omino.tables.setup import Setup
from omino.tables.table import Table
from omino.tables.tokens import TABLE_ID, new_table_id
from omino.text.scopes import server as say

Decision = Callable[[Table], events.Event | None]
Listener = Callable[[Table], None]

REPLAYED_AT_ONCE = 16
REPEATABLE = (
    events.Sat,
    events.Assigned,
    events.Reissued,
    events.Rehosted,
    events.Paused,
    events.Ruled,
    events.Offered,
    events.TakenBack,
    events.StoodIn,
)


@dataclass
class OpenTable:
    """A table in memory. It stays for as long as anything holds it."""

    table: Table
    #: When this process saw the position, or who sits at it, change last.
    still_since: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    holders: int = 0
    deleted: bool = False
    #: The uptime at which a change could first not be stored, while a clock was running.
    stalled_since: float | None = None


class OpenTables:
    def __init__(
        self,
        store: Store,
        uptime: Uptime,
        settings: Settings,
        connected: Callable[[str], frozenset[int]],
    ) -> None:
        self._connected = connected
        self._store = store
        self._uptime = uptime
        self._settings = settings
        self._open: dict[str, OpenTable] = {}
        self._idle_since: OrderedDict[str, float] = OrderedDict()
        #: Told of every version of a table in memory, whichever process made it.
        self.on_change: list[Listener] = []
        #: Told of the versions that this process made.
        self.on_commit: list[Listener] = []
        #: Told of a table in memory that is found deleted, whichever process did it.
        self.on_delete: list[Callable[[str], None]] = []

    def __len__(self) -> int:
        return len(self._open)

    async def create(self, setup: Setup) -> Table:
        now = self._uptime.now()
        table = history.begin(new_table_id(), setup, now)
        await self._store.create(table, now)
        self._tell(self.on_commit, table)
        return table

    @asynccontextmanager
    async def hold(self, table_id: str) -> AsyncIterator[OpenTable]:
        """The table as this process last saw it, kept in memory meanwhile."""
        if table_id not in self._open:
            self._open.setdefault(
                table_id, OpenTable(await self._load(table_id), self._settings.time())
            )
        held = self._open[table_id]
        held.holders += 1
        self._idle_since.pop(table_id, None)
        try:
            yield held
        finally:
            held.holders -= 1
            if not held.holders and held.deleted:
                del self._open[table_id]
            elif not held.holders:
                self._idle_since[table_id] = self._settings.time()
                self.forget_idle()

    async def read(self, table_id: str) -> Table:
        """The table as stored."""
        async with self.hold(table_id) as held, held.lock:
            await self._catch_up(held)
            return held.table

    async def change(
        self,
        table_id: str,
        decide: Decision = lambda _: None,
        greeting: Collection[str] = (),
        acting: str | None = None,
        current: bool = False,
    ) -> Table:
        """Stores what is due at the table, then what ``decide`` makes of it.

        ``greeting`` and ``acting`` are the digests of tokens that have just shown themselves. The
        table in memory is tried first, since the store turns down any event decided from an
        outdated one. Only a refusal, or nothing to do, needs a read to be sure, unless the table
        may be taken as ``current``.
        """
        async with self.hold(table_id) as held, held.lock:
            while True:
                owed = self._due(held, greeting, acting)
                try:
                    event = owed or decide(held.table)
                except OminoError:
                    if current or not await self._catch_up(held):
                        raise
                else:
                    if event is None:
                        if current or not await self._catch_up(held):
                            return held.table
                    elif not await self._commit(held, event):
                        await self._recover(held)
                    elif not owed:
                        return held.table
                current = True

    async def delete(self, table_id: str, check: Callable[[Table], None]) -> None:
        """``check`` raises unless the table may go. It is asked again if the table moves on."""
        async with self.hold(table_id) as held:
            while True:
                check(table := await self.change(table_id))
                if await self._store.delete(table_id, table.version):
                    return self._drop(held)

    def is_behind(self, table_id: str, version: float) -> bool:
        return table_id in self._open and self._open[table_id].table.version < version

    async def learn(self, table_id: str, version: float) -> None:
        """Catch up with a version that another process may have made."""
        async with self.hold(table_id) as held, held.lock:
            if held.table.version < version:
                await self._catch_up(held)

    def presence(self, table: Table) -> Presence:
        """Of a table that is held."""
        still_seconds = self._settings.time() - self._open[table.id].still_since
        return Presence(self._connected(table.id), still_seconds)

    def pending(self) -> list[str]:
        """The tables in memory at which time, or someone's coming or going, calls for an event."""
        return [
            key
            for key, held in self._open.items()
            if held.stalled_since is not None
            or ((held.table.offer or held.table.gathering) and self._due(held))
        ]

    def forget_idle(self) -> None:
        limits = self._settings.limits
        long_ago = self._settings.time() - limits.idle_seconds
        while self._idle_since:
            table_id, since = next(iter(self._idle_since.items()))
            if len(self._idle_since) <= limits.idle_tables and since > long_ago:
                return
            del self._idle_since[table_id], self._open[table_id]

    def _due(
        self, held: OpenTable, greeting: Collection[str] = (), acting: str | None = None
    ) -> events.Event | None:
        table, now = held.table, self._uptime.now()
        stalled = 0 if held.stalled_since is None else now - held.stalled_since
        return due.by_the_clock(table, now, stalled) or due.by_presence(
            table, self.presence(table), greeting, acting
        )

    async def _commit(self, held: OpenTable, event: events.Event) -> bool:
        table, now = held.table, self._uptime.now()
        _check_length(table, event)
        after, sequel = history.apply(table, event, now), None
        if isinstance(event, events.Rematched):
            sequel = history.begin(event.id, rematch_setup(table, event), now)
        try:
            if not await self._store.append(after, event, now, sequel):
                return False
        except Unavailable:
            # A full database may still take the beats that keep the uptime going.
            if held.stalled_since is None and table.deadline is not None:
                held.stalled_since = now
            raise
        self._advance(held, after)
        for made in (after, sequel) if sequel else (after,):
            self._tell(self.on_commit, made)
        return True

    async def _catch_up(self, held: OpenTable) -> bool:
        try:
            missed = await self._store.events(held.table.id, held.table.version)
        except NoTable:
            self._drop(held)
            raise
        async for table in self._replay(held.table, missed):
            self._advance(held, table)
        return bool(missed)

    async def _recover(self, held: OpenTable) -> None:
        """After losing a race. If nobody won it, the database has gone back to a backup."""
        if not await self._catch_up(held):
            self._advance(held, await self._load(held.table.id))

    async def _load(self, table_id: str) -> Table:
        found = await self._store.setup(table_id) if TABLE_ID.fullmatch(table_id) else None
        if found is None:
            raise NoTable
        table = history.begin(table_id, *found)
        async for later in self._replay(table, await self._store.events(table_id, 0)):
            table = later
        return table

    async def _replay(self, table: Table, timed: Sequence[Timed]) -> AsyncIterator[Table]:
        for count, (event, moment) in enumerate(timed, 1):
            if table.clocks:
                self._uptime.witness(moment)
            try:
                table = history.apply(table, event, moment)
            except OminoError as error:  # Not the client's fault, and it might name a hidden tile.
                raise RuntimeError(f"A stored event cannot be replayed: {error.code}") from None
            yield table
            if count % REPLAYED_AT_ONCE == 0:
                await asyncio.sleep(0)  # A long game must not hold up the others.

    def _advance(self, held: OpenTable, table: Table) -> None:
        before, held.table, held.stalled_since = held.table, table, None
        if (before.ply, before.seating, before.stand_ins) != (
            table.ply,
            table.seating,
            table.stand_ins,
        ):
            held.still_since = self._settings.time()
        self._tell(self.on_change, table)

    def _drop(self, held: OpenTable) -> None:
        held.deleted = True
        for listener in self.on_delete:
            listener(held.table.id)

    @staticmethod
    def _tell(listeners: Sequence[Listener], table: Table) -> None:
        for listener in listeners:
            listener(table)


def _check_length(table: Table, event: events.Event) -> None:
    """Moves are counted apart, so that a flood of offers cannot keep the opponent from playing."""
    by_hand = isinstance(event, events.Moved) and table.bot_to_move is None
    if (by_hand and table.ply >= MOST_EVENTS) or (
        isinstance(event, REPEATABLE) and table.version >= MOST_EVENTS
    ):
        raise TooMany(say("too_many.events", most=MOST_EVENTS))
