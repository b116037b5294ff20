"""The tables' store in SQL."""

from __future__ import annotations

import json
import math
import secrets
import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from omino.app.ports import Seats, Survey, Timed
from omino.clubs.games import ClubGame
from omino.server.store import results
from omino.server.store.database import Database
from omino.server.store.notifications import CHANNEL
from omino.server.store.schema import club_games, events, identity, presence, tables
from omino.tables import stored
from omino.tables.events import Event
from omino.tables.refusals import NoTable
from omino.tables.setup import Setup
from omino.tables.table import Table

PRESENCE_SECONDS = 10
MOST_ROWS = 500
#: So that a monitor which asks every second does not wear the disk.
TRUSTED_SECONDS = 60

# Built once, because building a statement costs more than running it.
_ID, _AFTER = sa.bindparam("table", type_=sa.Text), sa.bindparam("after", type_=sa.Integer)
_ADVANCE = tables.update().where(tables.c.id == _ID, tables.c.version == _AFTER)
_APPEND = events.insert()
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("news")))
_SETUP = sa.select(tables.c.format, tables.c.setup, tables.c.uptime).where(tables.c.id == _ID)
_EVENTS = (
    sa.select(events.c.kind, events.c.facts, events.c.uptime)
    .outerjoin_from(tables, events, (events.c.table_id == _ID) & (events.c.version > _AFTER))
    .where(tables.c.id == _ID)
    .order_by(events.c.version)
)
_HEADS = sa.select(tables.c.id, tables.c.version)
_VERSIONS = _HEADS.where(tables.c.id.in_(sa.bindparam("ids", expanding=True)))
_BOT_TABLES = (
    _HEADS.add_columns(tables.c.has_people)
    .where(tables.c.bot_to_move == sa.true())
    .order_by(tables.c.has_people.desc())
    .limit(MOST_ROWS)
)
_OVERDUE = sa.select(tables.c.id).where(tables.c.deadline <= sa.bindparam("now")).limit(MOST_ROWS)
_UPTIME_AND_DEADLINE = sa.select(
    identity.c.uptime, sa.select(sa.func.min(tables.c.deadline)).scalar_subquery()
)
_PRESENCE = sa.select(presence.c.seats).where(
    presence.c.process != sa.bindparam("me"), presence.c.expires > sa.bindparam("now")
)


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._trusted_until = -math.inf
        self._failures_seen = 0
        with database.engine.connect() as connection:
            self.id: str = connection.execute(sa.select(identity.c.id)).scalar_one()

    async def check(self) -> None:
        """A write is tried after any failure, and else now and then."""
        await self.database.read(lambda connection: connection.execute(_UPTIME_AND_DEADLINE).one())
        self.database.check_sound()
        failures = self.database.failures
        if failures > self._failures_seen or time.monotonic() > self._trusted_until:
            await self.database.write(_rehearse)
            self._failures_seen, self._trusted_until = failures, time.monotonic() + TRUSTED_SECONDS

    async def create(self, table: Table, now: float) -> None:
        await self.database.write(lambda connection: create(connection, table, now))

    async def append(
        self, after: Table, event: Event, now: float, sequel: Table | None = None
    ) -> bool:
        def work(connection: sa.Connection) -> bool:
            stored = append(connection, after, event, now)
            if stored and sequel:
                create(connection, sequel, now)
            return stored

        return await self.database.write(work)

    async def delete(self, table_id: str, version: int) -> bool:

        def work(connection: sa.Connection) -> bool:
            if not hold(connection, table_id, version):
                return False
            _erase(connection, table_id)
            notify(connection, table_id, version + 1)
            return True

        return await self.database.write(work)

    async def expire(self, seconds: float) -> None:
        """Deletes the tables that have not changed for so long, but no club's or timed one."""
        old = (tables.c.changed < time.time() - seconds) & tables.c.deadline.is_(None)
        in_a_club = sa.exists().where(club_games.c.table_id == tables.c.id)
        some = _HEADS.where(old, ~in_a_club).limit(MOST_ROWS)
        while found := await self.database.read(lambda connection: connection.execute(some).all()):
            for table_id, version in found:  # One by one, so that no move waits behind many.
                await self.delete(table_id, version)

    async def setup(self, table_id: str) -> tuple[Setup, float] | None:
        row = await self.database.read(
            lambda connection: connection.execute(_SETUP, {"table": table_id}).first()
        )
        return None if row is None else (stored.read_setup(row.format, row.setup), row.uptime)

    async def events(self, table_id: str, after: int) -> list[Timed]:

        def work(connection: sa.Connection) -> list[Timed]:
            joined = connection.execute(_EVENTS, {"table": table_id, "after": after}).all()
            if not joined:
                raise NoTable
            rows = [row for row in joined if row.kind is not None]
            return [(stored.read_event(row.kind, row.facts), row.uptime) for row in rows]

        return await self.database.read(work)

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        versions: dict[str, int] = {}
        for first in range(0, len(ids), MOST_ROWS):
            versions |= await self._some_versions(ids[first : first + MOST_ROWS])
        return versions

    async def survey(self, process: str, now: float) -> Survey:
        def work(connection: sa.Connection) -> Survey:
            uptime, first_deadline = connection.execute(_UPTIME_AND_DEADLINE).one()
            waiting = connection.execute(_BOT_TABLES).all()
            others = connection.scalars(_PRESENCE, {"me": process, "now": time.time()}).all()
            return Survey(
                uptime=uptime,
                first_deadline=first_deadline,
                overdue=connection.scalars(_OVERDUE, {"now": now}).all(),
                bot_tables={row.id: row.version for row in waiting},
                with_people={row.id for row in waiting if row.has_people},
                present_elsewhere=[json.loads(seats) for seats in others],
            )

        return await self.database.read(work)

    async def advance_uptime(self, now: float) -> None:
        advance = identity.update().where(identity.c.uptime < now).values(uptime=now)
        await self.database.write(lambda connection: connection.execute(advance))

    async def publish_presence(self, process: str, seats: Seats) -> None:
        def work(connection: sa.Connection) -> None:
            now = time.time()
            lapsed = (presence.c.process == process) | (presence.c.expires < now)
            connection.execute(presence.delete().where(lapsed))
            if seats:
                row = {
                    "process": process,
                    "seats": stored.to_json(seats),
                    "expires": now + PRESENCE_SECONDS,
                }
                connection.execute(presence.insert(), row)

        await self.database.write(work)

    async def _some_versions(self, ids: Sequence[str]) -> dict[str, int]:
        rows = await self.database.read(
            lambda connection: connection.execute(_VERSIONS, {"ids": ids}).all()
        )
        return {table_id: version for table_id, version in rows}  # noqa: C416 (rows are no pairs)


def create(connection: sa.Connection, table: Table, now: float) -> None:
    insert(connection, table.id, table.setup, stored.head_of(table), now)
    if table.setup.club:
        results.add(connection, table.setup.club.id, ClubGame.of(table))


def insert(
    connection: sa.Connection, table_id: str, setup: Setup, head: dict[str, Any], now: float
) -> None:
    row = {"id": table_id, "format": stored.FORMAT, "setup": stored.write_setup(setup)}
    connection.execute(tables.insert(), row | head | {"uptime": now, "changed": time.time()})


def exists(connection: sa.Connection, table_id: str) -> bool:
    return bool(connection.execute(_VERSIONS, {"ids": [table_id]}).first())


def event_row(table_id: str, version: int, event: Event, now: float) -> dict[str, Any]:
    row = {"table_id": table_id, "version": version, "kind": event.kind, "uptime": now}
    return row | {"facts": stored.write_facts(event)}


def append(connection: sa.Connection, after: Table, event: Event, now: float) -> bool:
    results.hold(connection, after)
    head = {"table": after.id, "after": after.version - 1, "changed": time.time()}
    if not connection.execute(_ADVANCE, head | stored.head_of(after)).rowcount:
        return False
    connection.execute(_APPEND, event_row(after.id, after.version, event, now))
    results.update(connection, after)
    notify(connection, after.id, after.version)
    return True


def hold(connection: sa.Connection, table_id: str, version: int) -> bool:
    """Whether the table is at this version. If so, nobody else changes it until the commit."""
    head = {"table": table_id, "after": version, "version": version}
    return bool(connection.execute(_ADVANCE, head).rowcount)


def notify(connection: sa.Connection, table_or_club: str, version: int) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{table_or_club} {version}"})


def _erase(connection: sa.Connection, table_id: str) -> None:
    connection.execute(club_games.delete().where(club_games.c.table_id == table_id))
    connection.execute(events.delete().where(events.c.table_id == table_id))
    connection.execute(tables.delete().where(tables.c.id == table_id))


def _rehearse(connection: sa.Connection) -> None:
    """Writes what a new table and a move would, and leaves nothing."""
    table_id = secrets.token_hex(16)
    head = {"version": 1, "bot_to_move": False, "changed": 0, "has_people": False}
    connection.execute(tables.insert().values(id=table_id, format=0, setup="", uptime=0, **head))
    connection.execute(_APPEND.values(table_id=table_id, version=1, kind="", facts="", uptime=0))
    _erase(connection, table_id)
