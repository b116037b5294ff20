"""Who is watching each table, and so which seats are connected."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from omino.app.open_tables import OpenTable
from omino.app.ports import Seats
from omino.tables.refusals import NoTable
from omino.tables.table import Table


class Connection:
    """One device. Telling it never waits: a slow reader misses versions, never the latest."""

    def __init__(self, held: OpenTable, backlog: int) -> None:
        self.held = held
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
            if self.held.deleted:
                raise NoTable
            self._told.clear()
            await self._told.wait()
        return self._unsent.popleft()


class Connections:
    def __init__(self) -> None:
        self._at: dict[str, set[Connection]] = {}
        self._here: dict[str, frozenset[int]] = {}
        self._elsewhere: dict[str, frozenset[int]] = {}

    @property
    def watched(self) -> list[str]:
        return list(self._at)

    @property
    def here(self) -> Seats:
        """The seats connected to this process."""
        return {table_id: sorted(seats) for table_id, seats in self._here.items()}

    def size(self, table_id: str) -> int:
        return len(self._at.get(table_id, ()))

    def connected(self, table_id: str) -> frozenset[int]:
        return self._here.get(table_id, frozenset()) | self._elsewhere.get(table_id, frozenset())

    @contextmanager
    def admit(self, connection: Connection) -> Iterator[None]:
        table_id = connection.held.table.id
        self._at.setdefault(table_id, set()).add(connection)
        try:
            yield
        finally:
            self._at[table_id].remove(connection)
            if not self._at[table_id]:
                del self._at[table_id]
            if self._recount(connection.held.table):
                self._tell_presence(table_id)

    def greet(self, connection: Connection) -> None:
        """Answers a hello, which may have changed the seats that the connection stands for."""
        if self._recount(connection.held.table):
            self._tell_presence(connection.held.table.id, but=connection)
        connection.greeted = True
        connection.tell(connection.held.table)

    def changed(self, table: Table) -> None:
        self._recount(table)
        for connection in self._at.get(table.id, ()):
            connection.tell(table)

    def deleted(self, table_id: str) -> None:
        for connection in self._at.get(table_id, ()):
            connection.wake()

    def attend(self, room: str, members: frozenset[int]) -> None:
        """A club's room counts as a table, where a member's seat is his place in the club."""
        if members:
            self._here[room] = members
        else:
            self._here.pop(room, None)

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
        digests = {each for connection in self._at.get(table.id, ()) for each in connection.digests}
        here = frozenset(role for role in map(table.role_of, digests) if role is not None)
        if here:
            self._here[table.id] = here
        else:
            self._here.pop(table.id, None)
        return before != self.connected(table.id)

    def _tell_presence(self, table_id: str, but: Connection | None = None) -> None:
        for connection in self._at.get(table_id, ()):
            if connection.follows_presence and connection is not but:
                connection.tell(connection.held.table)
