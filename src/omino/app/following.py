"""A device that follows a table: what it says, and what it is told."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from omino.app.application import App
from omino.app.connections import Connection
from omino.app.schemas import Hello, NewMove
from omino.tables import actions, tokens
from omino.tables.changes import Changes
from omino.tables.plays import Json
from omino.tables.refusals import TooMany, Unavailable
from omino.text.scopes import server as say


class Follower:
    def __init__(self, app: App, connection: Connection, lean: bool) -> None:
        self.lean = lean
        self._app = app
        self._connection = connection
        self._id = connection.held.table.id
        self._changes: Changes | None = None
        self._given: tuple[str | None, ...] = ()
        self._digests: list[str | None] = []

    async def greet(self, hello: Hello) -> None:
        connection = self._connection
        given = hello.token, *(hello.present or ())
        if given != self._given:
            found = (None if token is None else tokens.digest(token) for token in given)
            self._given, self._digests = given, await self._app.digests_at(self._id, *found)
        digest = self._digests[0]
        digests = frozenset(() if hello.away else filter(None, self._digests))
        heartbeat = connection.greeted and digest == connection.digest
        try:  # The beat keeps a followed table current, so a lean heartbeat reads nothing.
            await self._app.tables.change(
                self._id, greeting=digests, current=heartbeat and self.lean
            )
        except Unavailable:
            if not heartbeat:
                raise
        actions.viewer(connection.held.table, digest)
        connection.digest, connection.digests = digest, digests
        connection.follows_presence = hello.present is not None
        self._app.connections.greet(connection)

    async def play(self, sent: NewMove) -> None:
        """Its answer is the next message, also if the move had been played already."""
        digest, move = self._connection.digest, (sent.ply, sent.move, sent.version)
        version = self._connection.held.table.version
        table = await self._app.tables.change(
            self._id, lambda table: actions.move(table, digest, *move), acting=digest
        )
        if table.version == version:
            self._connection.tell(table)

    async def next(self) -> Json:
        app, connection = self._app, self._connection
        table = await connection.next()
        seat = actions.viewer(connection.held.table, connection.digest)  # The token may have died.
        if self._changes and self._changes.seat == seat:
            return self._changes.bring_to(
                table, app.connections.connected(self._id), app.uptime.now()
            )
        shown = app.show(table, seat)
        if self.lean:
            self._changes = Changes(table, seat, shown)
        return shown


@asynccontextmanager
async def follow(app: App, table_id: str, hello: Hello) -> AsyncIterator[Follower]:
    limits = app.settings.limits
    async with app.tables.hold(table_id) as held:
        # A table full of spectators still lets its players in.
        if app.connections.size(table_id) >= limits.table_sockets:
            [digest] = await app.digests_at(table_id, hello.token and tokens.digest(hello.token))
            seated = held.table.seat_of(digest) is not None
            if not seated or app.connections.size(table_id) >= 2 * limits.table_sockets:
                raise TooMany(say("too_many.requests"))
        connection = Connection(held, limits.unsent_tables)
        with app.connections.admit(connection):
            follower = Follower(app, connection, hello.lean)
            await follower.greet(hello)
            yield follower
