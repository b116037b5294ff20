"""The clubs: read from the store, and changed by one edit at a time."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from omino.app.application import App
from omino.app.clubs.ports import ClubStore, Edit, Stored
from omino.app.limits import Allowance
from omino.clubs import games
from omino.clubs.club import Club, NoClub
from omino.tables import history
from omino.tables.refusals import NoTable
from omino.tables.table import Table
from omino.tables.tokens import TABLE_ID

Decision = Callable[[Club], Awaitable[Edit | None]]

MOST_REMEMBERED = 256
#: How a client begins that is a member, and not an address.
MEMBER = "member "


class OpenClubs:
    def __init__(self, app: App, store: ClubStore) -> None:
        limits, time = app.settings.limits, app.settings.time
        self.store = store
        self.new_clubs = Allowance(limits.new_clubs, time)
        self.new_members = Allowance(limits.new_members, time)
        self.edits = Allowance(limits.club_edits, time)
        self.backups = Allowance(limits.backups, time)
        self.guesses = Allowance(limits.guesses, time)
        #: Told of the id of a club that this process has changed or deleted.
        self.on_change: list[Callable[[str], None]] = []
        self._app = app
        self._sweeping = asyncio.Lock()
        self._known: OrderedDict[str, Club] = OrderedDict()
        self._clients: dict[str, str] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, club_id: str) -> Club:
        return (await self.stored(club_id)).club

    async def stored(self, club_id: str) -> Stored:
        known = self._known.get(club_id)
        found = await self.store.read(club_id, known) if TABLE_ID.fullmatch(club_id) else None
        if found is None:
            self._forget(club_id)
            raise NoClub
        self._remember(found.club)
        return found

    async def change(self, club_id: str, decide: Decision) -> Club:
        """``decide`` is asked again if the club moves on, or a table that it has an event for."""
        async with self._locks.setdefault(club_id, asyncio.Lock()):
            while True:
                club = await self.read(club_id)
                edit = await decide(club)
                if edit is None or edit == Edit(club):
                    return club
                if saved := await self._save(edit):
                    return saved

    async def delete(self, club_id: str, check: Callable[[Club], None]) -> None:
        while True:
            check(club := await self.read(club_id))
            if await self.store.delete(club):
                break
        self._forget(club_id)
        self._tell(club_id)
        self._app.in_background(self.sweep(club_id))

    async def sweep(self, club_id: str | None = None) -> None:
        """Deletes the tables of deleted clubs, one by one so that no move waits behind many."""
        async with self._sweeping:
            while left := await self.store.leftovers(club_id):
                for table_id, version in left.items():
                    await self._app.store.delete(table_id, version)
                    self._app.learn(table_id, version + 1)

    async def seat_digests(self, table: Table, digests: Iterable[str | None]) -> list[str | None]:
        """What each token stands for. The club is read after the table, so no dead token does."""
        assert table.setup.club is not None
        try:
            club = await self.read(table.setup.club.id)
        except NoClub:
            raise NoTable from None
        return [digest and games.seat_digest(club, table, digest) for digest in digests]

    def client(self, digest: str | None) -> str | None:
        """The member whom limits count a token against, if this process has met his club."""
        return self._clients.get(digest or "")

    async def _save(self, edit: Edit) -> Club | None:
        app, club = self._app, replace(edit.club, version=edit.club.version + 1)
        now = app.uptime.now()
        made = [history.begin(table_id, setup, now) for table_id, setup in edit.tables.items()]
        events = [(history.apply(table, event, now), event) for table, event in edit.events]
        if not await self.store.save(club, made, events, edit.tournaments, now):
            return None
        self._remember(club)
        self._tell(club.id)
        for table, _ in events:
            with suppress(NoTable):
                await app.tables.learn(table.id, table.version)
        for table in (*made, *(after for after, _ in events)):
            for listener in app.tables.on_commit:
                listener(table)
        return club

    def _remember(self, club: Club) -> None:
        if self._known.get(club.id) is not club:
            self._forget(club.id)
            self._known[club.id] = club
            self._clients |= {
                digest: f"{MEMBER}{club.id} {it.id}" for digest, it in club.by_digest.items()
            }
        self._known.move_to_end(club.id)
        if len(self._known) > MOST_REMEMBERED:
            self._forget(next(iter(self._known)))

    def _forget(self, club_id: str) -> None:
        if club := self._known.pop(club_id, None):
            for digest in club.by_digest:
                self._clients.pop(digest, None)

    def _tell(self, club_id: str) -> None:
        for listener in self.on_change:
            listener(club_id)
