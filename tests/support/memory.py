"""The application with nothing behind its ports: a store in memory, and work done on the spot."""

import pickle

from omino.app.application import App
from omino.app.ports import Survey
from omino.app.settings import Settings
from omino.tables.refusals import NoTable


class MemoryStore:
    id = "memory"

    def __init__(self):
        self._made, self._events, self._latest, self._uptime = {}, {}, {}, 0

    async def check(self):
        pass

    async def create(self, table, now):
        self._made[table.id], self._events[table.id] = (table.setup, now), []
        self._latest[table.id] = table

    async def append(self, after, event, now, sequel):
        if await self.versions([after.id]) != {after.id: after.version - 1}:
            return False
        self._events[after.id].append((event, now))
        self._latest[after.id] = after
        if sequel:
            await self.create(sequel, now)
        return True

    async def delete(self, table_id, version):
        if await self.versions([table_id]) != {table_id: version}:
            return False
        del self._made[table_id], self._events[table_id], self._latest[table_id]
        return True

    async def setup(self, table_id):
        return self._made.get(table_id)

    async def events(self, table_id, after):
        if table_id not in self._events:
            raise NoTable
        return self._events[table_id][after:]

    async def versions(self, ids):
        return {each: self._latest[each].version for each in ids if each in self._latest}

    async def survey(self, process, now):
        tables = self._latest.values()
        deadlines = {table.id: table.deadline for table in tables if table.deadline is not None}
        return Survey(
            uptime=self._uptime,
            first_deadline=min(deadlines.values(), default=None),
            overdue=[each for each, deadline in deadlines.items() if deadline <= now],
            bot_tables={table.id: table.version for table in tables if table.bot_to_move},
            with_people={table.id for table in tables if table.contenders},
            present_elsewhere=[],
        )

    async def advance_uptime(self, now):
        self._uptime = max(self._uptime, now)

    async def publish_presence(self, process, seats):
        pass


class OnTheSpot:
    async def run(self, queue, client, work):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))()))


def memory_app(**settings):
    return App(MemoryStore(), OnTheSpot(), Settings("memory", **settings))
