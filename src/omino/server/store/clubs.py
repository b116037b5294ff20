"""The clubs' store in SQL."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.dialects import postgresql, sqlite

from omino.app.clubs.ports import Log, Ratings, Restored, Stored
from omino.clubs.club import FORMAT, Club
from omino.clubs.games import ClubGame
from omino.clubs.ratings import Rating
from omino.server.store import results, store
from omino.server.store.database import Database
from omino.server.store.results import GAME
from omino.server.store.schema import (
    club_games,
    club_seats,
    clubs,
    events,
    ratings,
    tables,
    tournaments,
)
from omino.tables import stored
from omino.tables.events import Event
from omino.tables.refusals import Unavailable
from omino.tables.table import Table
from omino.tables.tokens import TABLE_ID
from omino.text.scopes import clubs as say

CLUB = TypeAdapter(Club)
#: A restore that has stored nothing for so long has died with its process.
RESERVED_SECONDS = 120

_ID = sa.bindparam("club_id", type_=sa.Text)
_IS_THERE = clubs.c.erase_after.is_(None)
_NEWER = sa.case((clubs.c.version != sa.bindparam("known"), clubs.c.document))
_READ = sa.select(clubs.c.format, clubs.c.results, _NEWER).where(clubs.c.id == _ID, _IS_THERE)
_AT_VERSION = clubs.update().where(clubs.c.id == _ID, clubs.c.version == sa.bindparam("after"))
_ADVANCE = _AT_VERSION.where(_IS_THERE)
_RATINGS = sa.select(ratings).where(ratings.c.club == _ID).order_by(ratings.c.game)
_GAMES = sa.select(club_games.c.document).where(club_games.c.club == _ID)
_IN_PLAY = _GAMES.where(club_games.c.number.is_(None))
_TOURNAMENTS = (
    sa.select(tournaments.c.id, tournaments.c.document)
    .where(tournaments.c.club == _ID)
    .order_by(tournaments.c.made)
)


class SqlClubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, club: Club) -> None:
        row = {"id": club.id, "results": 0} | _row(club)
        await self._database.write(lambda connection: connection.execute(clubs.insert(), row))

    async def read(self, club_id: str, known: Club | None) -> Stored | None:
        rows = await self._rows(_READ, club_id=club_id, known=known.version if known else -1)
        if not rows:
            return None
        [(version, counted, document)] = rows
        if version > FORMAT:
            raise Unavailable(say("newer_club"))
        return Stored(known if known and not document else CLUB.validate_json(document), counted)

    async def ids(self, beginning: str) -> Sequence[str]:
        found = sa.select(clubs.c.id).where(clubs.c.id.startswith(beginning), _IS_THERE)
        return [row.id for row in await self._rows(found)]

    async def save(
        self,
        club: Club,
        tables: Sequence[Table],
        events: Sequence[tuple[Table, Event]],
        tournaments: Mapping[str, str | None],
        now: float,
    ) -> bool:
        head, row = {"club_id": club.id, "after": club.version - 1}, _row(club)

        def work(connection: sa.Connection) -> bool:
            # Writes share a transaction, so nothing may change until all is known to be in time.
            if not connection.execute(_ADVANCE, head | {"version": club.version - 1}).rowcount:
                return False
            if not all(store.hold(connection, after.id, after.version - 1) for after, _ in events):
                return False
            connection.execute(_ADVANCE, head | row)
            for table in tables:
                store.create(connection, table, now)
            for after, event in events:
                store.append(connection, after, event, now)
            for tournament_id, document in tournaments.items():
                _save_tournament(connection, club.id, tournament_id, document)
            store.notify(connection, club.id, club.version)
            return True

        return await self._database.write(work)

    async def delete(self, club: Club) -> bool:
        head = {"club_id": club.id, "after": club.version, "erase_after": 0, "document": ""}
        return await self._database.write(
            lambda connection: bool(connection.execute(_AT_VERSION, head).rowcount)
        )

    async def leftovers(self, club_id: str | None) -> Mapping[str, int]:
        lapsed = clubs.c.erase_after < time.time()

        def erase(connection: sa.Connection, gone: str) -> None:
            this = clubs.update().where(clubs.c.id == gone, lapsed)
            is_gone = connection.execute(this.values(erase_after=0)).rowcount
            if is_gone and not connection.execute(_GAMES.limit(1), {"club_id": gone}).first():
                for table in (club_seats, ratings, tournaments):
                    connection.execute(table.delete().where(table.c.club == gone))
                connection.execute(clubs.delete().where(clubs.c.id == gone))

        one = sa.select(clubs.c.id).where(lapsed, *[clubs.c.id == club_id] * bool(club_id)).limit(1)
        heads = sa.select(tables.c.id, tables.c.version).join_from(club_games, tables)
        some = heads.join(clubs).where(clubs.c.id == _ID, lapsed).limit(store.MOST_ROWS)
        while found := await self._rows(one):
            if rows := await self._rows(some, club_id=found[0].id):
                return {row.id: row.version for row in rows}
            await self._database.write(lambda connection: erase(connection, found[0].id))
        return {}

    async def reserve(self, club: Club) -> bool:
        row = {"id": club.id, "results": 0, "erase_after": time.time() + RESERVED_SECONDS}
        dialect = postgresql if self._database.is_postgres else sqlite
        insert = dialect.insert(clubs).on_conflict_do_nothing().returning(clubs.c.id)
        return await self._database.write(
            lambda connection: bool(connection.execute(insert, row | _row(club)).first())
        )

    async def restore(
        self,
        club_id: str,
        tables: Sequence[Restored],
        tournaments: Mapping[str, str] | None,
        now: float,
    ) -> bool:
        def work(connection: sa.Connection) -> bool:
            this = clubs.update().where(clubs.c.id == club_id, clubs.c.erase_after > time.time())
            kept = connection.execute(this.values(erase_after=time.time() + RESERVED_SECONDS))
            if not kept.rowcount or any(store.exists(connection, it.game.id) for it in tables):
                return False
            for table in tables:
                _restore(connection, club_id, table, now)
            if tournaments is not None:
                for tournament_id, document in tournaments.items():
                    _save_tournament(connection, club_id, tournament_id, document)
                connection.execute(this.values(erase_after=None))
            return True

        return await self._database.write(work)

    async def logs(self, table_ids: Sequence[str]) -> dict[str, Log]:
        heads = await self._rows(sa.select(tables).where(tables.c.id.in_(table_ids)))
        made, logs = {it.id: it.uptime for it in heads}, defaultdict(list)
        theirs = sa.select(events).where(events.c.table_id.in_(made))
        for row in await self._rows(theirs.order_by(events.c.table_id, events.c.version)):
            moment = max(0, row.uptime - made[row.table_id])
            logs[row.table_id].append((stored.read_event(row.kind, row.facts), moment))
        return {it.id: Log(stored.read_setup(it.format, it.setup), logs[it.id]) for it in heads}

    async def ratings(self, club_id: str) -> Ratings:
        found: dict[str, dict[str, Rating]] = defaultdict(dict)
        for row in await self._rows(_RATINGS, club_id=club_id):
            found[row.member][row.game] = Rating(row.mu, row.sigma, row.games)
        return dict(found)

    async def game(self, club_id: str, table_id: str) -> ClubGame | None:
        if not TABLE_ID.fullmatch(table_id):  # PostgreSQL fails on some text.
            return None
        found = await self._games(_GAMES.where(club_games.c.table_id == table_id), club_id)
        return found[0] if found else None

    async def in_play(self, club_id: str) -> list[ClubGame]:
        return sorted(await self._games(_IN_PLAY, club_id), key=lambda game: game.id)

    async def finished(
        self, club_id: str, member: str | None, game: str | None, before: int | None, most: int
    ) -> list[ClubGame]:
        number, seats, end = club_games.c.number, club_seats.c, before or 2**31 - 1
        if member is None:
            latest = _GAMES.where(number < end).order_by(number.desc()).limit(most)
            return await self._games(latest, club_id)
        # One game at a time, since the index is in the order of numbers only within one.
        played = _RATINGS.with_only_columns(ratings.c.game).where(ratings.c.member == member)
        found = []
        for name in (
            [game] if game else [it.game for it in await self._rows(played, club_id=club_id)]
        ):
            his = sa.select(seats.number).where(
                seats.club == _ID, seats.member == member, seats.game == name, seats.number < end
            )
            numbers = his.order_by(seats.number.desc()).limit(most)
            found += await self._games(_GAMES.where(number.in_(numbers)), club_id)
        return sorted(found, key=lambda it: -(it.number or 0))[:most]

    async def tournament(self, club_id: str, tournament_id: str) -> str | None:
        if not TABLE_ID.fullmatch(tournament_id):
            return None
        one = _TOURNAMENTS.where(tournaments.c.id == tournament_id)
        return next((row.document for row in await self._rows(one, club_id=club_id)), None)

    async def tournaments(self, club_id: str) -> dict[str, str]:
        return {row.id: row.document for row in await self._rows(_TOURNAMENTS, club_id=club_id)}

    async def tournament_games(self, club_id: str, tournament_id: str) -> list[ClubGame]:
        return await self._games(_GAMES.where(club_games.c.tournament == tournament_id), club_id)

    async def _games(self, query: sa.Executable, club_id: str) -> list[ClubGame]:
        rows = await self._rows(query, club_id=club_id)
        return [GAME.validate_json(row.document) for row in rows]

    async def _rows(self, query: sa.Executable, **values: Any) -> Sequence[Any]:
        return await self._database.read(lambda connection: connection.execute(query, values).all())


def _row(club: Club) -> dict[str, Any]:
    document = stored.to_json(CLUB.dump_python(club, mode="json"))
    return {"format": FORMAT, "version": club.version, "document": document}


def _restore(connection: sa.Connection, club_id: str, table: Restored, now: float) -> None:
    """As if its last event had just happened."""
    game, (setup, timed), head = table
    made = now - max((moment for _, moment in timed), default=0)
    deadline = None if head["deadline"] is None else made + head["deadline"]
    store.insert(connection, game.id, setup, {**head, "deadline": deadline}, made)
    if timed:
        rows = [
            store.event_row(game.id, version, event, made + moment)
            for version, (event, moment) in enumerate(timed, 1)
        ]
        connection.execute(events.insert(), rows)
    results.add(connection, club_id, game)


def _save_tournament(
    connection: sa.Connection, club_id: str, tournament_id: str, document: str | None
) -> None:
    this = (tournaments.c.club == club_id) & (tournaments.c.id == tournament_id)
    if document is None:
        connection.execute(tournaments.delete().where(this))
    elif not connection.execute(tournaments.update().where(this), {"document": document}).rowcount:
        row = {"club": club_id, "id": tournament_id, "made": time.time(), "document": document}
        connection.execute(tournaments.insert(), row)
