"""Who is watching each table, and so which seats are connected."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from omino.app.open_tables import Room
from omino.server.store.store import Seats
from omino.tables.refusals import NoTable
from omino.tables.table import Table


class Watcher:
    """One socket. Telling it never waits: a slow reader misses versions, never the latest."""

    def __init__(self, room: Room, backlog: int) -> None:
        self.room = room
        self.digest: str | None = None
        #: The digests of all the tokens that its device holds.
        self.digests: frozenset[str] = frozenset()
        self.follows_presence = False
        self.greeted = False
        self._unsent: deque[Table] = deque(maxlen=backlog)
        self._told = asyncio.Event()

    def tell(self, table: Table) -> None:
        if self.greeted:
            self._unsent.append(table)
            self._told.set()

    def wake(self) -> None:
        self._told.set()

    async def next(self) -> Table:
        while not self._unsent:
            if self.room.deleted:
                raise NoTable
            self._told.clear()
            await self._told.wait()
        return self._unsent.popleft()


class Audience:
    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}
        self._here: dict[str, frozenset[int]] = {}
        self._elsewhere: dict[str, frozenset[int]] = {}

    @property
    def watched(self) -> list[str]:
        return list(self._watchers)

    @property
    def here(self) -> Seats:
        """The seats connected to this process."""
        return {table_id: sorted(seats) for table_id, seats in self._here.items()}

    def size(self, table_id: str) -> int:
        return len(self._watchers.get(table_id, ()))

    def connected(self, table_id: str) -> frozenset[int]:
        return self._here.get(table_id, frozenset()) | self._elsewhere.get(table_id, frozenset())

    @contextmanager
    def admit(self, watcher: Watcher) -> Iterator[None]:
        table_id = watcher.room.table.id
        self._watchers.setdefault(table_id, set()).add(watcher)
        try:
            yield
        finally:
            self._watchers[table_id].remove(watcher)
            if not self._watchers[table_id]:
                del self._watchers[table_id]
            if self._recount(watcher.room.table):
                self._tell_presence(table_id)

    def greet(self, watcher: Watcher) -> None:
        """Answers a hello, which may have changed the seats that the watcher stands for."""
        if self._recount(watcher.room.table):
            self._tell_presence(watcher.room.table.id, but=watcher)
        watcher.greeted = True
        watcher.tell(watcher.room.table)

    def changed(self, table: Table) -> None:
        self._recount(table)
        for watcher in self._watchers.get(table.id, ()):
            watcher.tell(table)

    def deleted(self, table_id: str) -> None:
        for watcher in self._watchers.get(table_id, ()):
            watcher.wake()

    def hear(self, processes: Sequence[Seats]) -> None:
        """Takes in the seats connected to each of the other processes."""
        before = {table_id: self.connected(table_id) for table_id in self._elsewhere}
        elsewhere: dict[str, frozenset[int]] = {}
        for process in processes:
            for table_id, seats in process.items():
                before.setdefault(table_id, self.connected(table_id))
                elsewhere[table_id] = elsewhere.get(table_id, frozenset()).union(seats)
        self._elsewhere = elsewhere
        for table_id, connected in before.items():
            if connected != self.connected(table_id):
                self._tell_presence(table_id)

    def _recount(self, table: Table) -> bool:
        """Whether the connected seats have changed."""
        before = self.connected(table.id)
        digests = {each for watcher in self._watchers.get(table.id, ()) for each in watcher.digests}
        here = frozenset(role for role in map(table.role_of, digests) if role is not None)
        if here:
            self._here[table.id] = here
        else:
            self._here.pop(table.id, None)
        return before != self.connected(table.id)

    def _tell_presence(self, table_id: str, but: Watcher | None = None) -> None:
        for watcher in self._watchers.get(table_id, ()):
            if watcher.follows_presence and watcher is not but:
                watcher.tell(watcher.room.table)
