"""The clubs' store in SQL."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from omino.app.club_ports import Ratings, Stored
from omino.clubs.club import FORMAT, Club
from omino.clubs.games import ClubGame
from omino.clubs.ratings import Rating
from omino.server.store import store
from omino.server.store.database import Database
from omino.server.store.results import GAME
from omino.server.store.schema import club_games, club_seats, clubs, ratings, tables, tournaments
from omino.tables.events import Event
from omino.tables.refusals import Unavailable
from omino.tables.stored import to_json
from omino.tables.table import Table
from omino.text.scopes import clubs as say

CLUB = TypeAdapter(Club)

_ID = sa.bindparam("club_id", type_=sa.Text)
_IS_THERE = clubs.c.deleted == sa.false()
_NEWER = sa.case((clubs.c.version != sa.bindparam("known"), clubs.c.document))
_READ = sa.select(clubs.c.format, clubs.c.results, _NEWER).where(clubs.c.id == _ID, _IS_THERE)
_ADVANCE = clubs.update().where(
    clubs.c.id == _ID, clubs.c.version == sa.bindparam("after"), _IS_THERE
)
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
        row = {"id": club.id, "results": 0, "deleted": False} | _row(club)
        await self._database.write(lambda connection: connection.execute(clubs.insert(), row))

    async def read(self, club_id: str, known: Club | None) -> Stored | None:
        rows = await self._rows(_READ, club_id=club_id, known=known.version if known else -1)
        if not rows:
            return None
        [(version, results, document)] = rows
        if version > FORMAT:
            raise Unavailable(say("newer_club"))
        return Stored(known if known and not document else CLUB.validate_json(document), results)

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
        head = {"club_id": club.id, "after": club.version, "deleted": True, "document": ""}
        return await self._database.write(
            lambda connection: bool(connection.execute(_ADVANCE, head).rowcount)
        )

    async def leftovers(self) -> Mapping[str, int]:
        def erase(connection: sa.Connection, club_id: str) -> None:
            connection.execute(clubs.update().where(clubs.c.id == club_id).values(results=0))
            if not connection.execute(_GAMES.limit(1), {"club_id": club_id}).first():
                for table in (club_seats, ratings, tournaments):
                    connection.execute(table.delete().where(table.c.club == club_id))
                connection.execute(clubs.delete().where(clubs.c.id == club_id))

        heads = sa.select(tables.c.id, tables.c.version).join_from(club_games, tables)
        some = heads.where(club_games.c.club == _ID).limit(store.MOST_ROWS)
        while gone := await self._rows(sa.select(clubs.c.id).where(clubs.c.deleted).limit(1)):
            if rows := await self._rows(some, club_id=gone[0].id):
                return {row.id: row.version for row in rows}
            await self._database.write(lambda connection: erase(connection, gone[0].id))
        return {}

    async def ratings(self, club_id: str) -> Ratings:
        found: dict[str, dict[str, Rating]] = defaultdict(dict)
        for row in await self._rows(_RATINGS, club_id=club_id):
            found[row.member][row.game] = Rating(row.mu, row.sigma, row.games)
        return dict(found)

    async def game(self, club_id: str, table_id: str) -> ClubGame | None:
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
    document = to_json(CLUB.dump_python(club, mode="json"))
    return {"format": FORMAT, "version": club.version, "document": document}


def _save_tournament(
    connection: sa.Connection, club_id: str, tournament_id: str, document: str | None
) -> None:
    this = (tournaments.c.club == club_id) & (tournaments.c.id == tournament_id)
    if document is None:
        connection.execute(tournaments.delete().where(this))
    elif not connection.execute(tournaments.update().where(this), {"document": document}).rowcount:
        row = {"club": club_id, "id": tournament_id, "made": time.time(), "document": document}
        connection.execute(tournaments.insert(), row)
