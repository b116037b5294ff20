"""What a club keeps of its tables, written in the transaction that changes a table.

Whatever counts a result holds its club's row, and takes it before any table's.
"""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from omino.clubs.games import ClubGame, rate_again
from omino.clubs.ratings import Rating
from omino.server.store.schema import club_games, club_seats, clubs, ratings
from omino.tables.table import Table

GAME = TypeAdapter(ClubGame)

_THIS = club_games.c.table_id == sa.bindparam("table")
_READ = sa.select(club_games.c.document).where(_THIS)
_WRITE = club_games.update().where(_THIS)
_CLUB = clubs.update().where(clubs.c.id == sa.bindparam("club"))
_HOLD = _CLUB.values(results=clubs.c.results)
_COUNT = _CLUB.values(results=clubs.c.results + 1).returning(clubs.c.results)
_THEIRS = (
    (ratings.c.club == sa.bindparam("club"))
    & (ratings.c.game == sa.bindparam("game"))
    & ratings.c.member.in_(sa.bindparam("members", expanding=True))
)
_RATINGS, _UNRATE = sa.select(ratings).where(_THEIRS), ratings.delete().where(_THEIRS)


def hold(connection: sa.Connection, table: Table) -> None:
    if table.setup.club and table.outcome:
        connection.execute(_HOLD, {"club": table.setup.club.id})


def add(connection: sa.Connection, club: str, game: ClubGame) -> None:
    row = {"table_id": game.id, "club": club, "tournament": game.tournament}
    connection.execute(club_games.insert(), row | {"document": GAME.dump_json(game).decode()})
    if game.ranks is not None:  # It comes from a backup.
        _count(connection, club, game)


def update(connection: sa.Connection, table: Table) -> None:
    """Counts a new result, or corrects one that has changed."""
    if table.setup.club is None:
        return
    club, new = table.setup.club.id, ClubGame.of(table)
    if new.ranks is None:
        _write(connection, new)
        return
    old = GAME.validate_json(connection.execute(_READ, {"table": table.id}).scalar_one())
    if (old.ranks, old.reason, old.absent) == (new.ranks, new.reason, new.absent):
        return
    if old.number is None:
        _count(connection, club, new)
    else:
        connection.execute(_COUNT, {"club": club})
        corrected = replace(new, number=old.number, ended=old.ended)
        _correct(connection, club, corrected.counted(old.before))


def _set_ratings(
    connection: sa.Connection, club: str, game: str, new: Mapping[str, Rating]
) -> None:
    key = {"club": club, "game": game}
    connection.execute(_UNRATE, key | {"members": [*new]})
    rows = [key | {"member": member} | rating._asdict() for member, rating in new.items()]
    connection.execute(ratings.insert(), rows)


def _count(connection: sa.Connection, club: str, game: ClubGame) -> None:
    number = connection.execute(_COUNT, {"club": club}).scalar_one()
    game = replace(game, number=number, ended=game.ended or time.time())
    rows = connection.execute(_RATINGS, {"club": club, "game": game.game, "members": game.members})
    known = {row.member: Rating(row.mu, row.sigma, row.games) for row in rows}
    game = game.counted(known.get(member, Rating()) for member in game.members)
    _write(connection, game)
    seat = {"club": club, "game": game.game, "number": number}
    connection.execute(club_seats.insert(), [seat | {"member": it} for it in game.members])
    _set_ratings(connection, club, game.game, dict(zip(game.members, game.after, strict=True)))


def _correct(connection: sa.Connection, club: str, game: ClubGame) -> None:
    """The ratings become what they would be had this been the result from the first."""
    documents = connection.scalars(
        sa.select(club_games.c.document)
        .where(club_games.c.club == club, club_games.c.number > game.number)
        .order_by(club_games.c.number)
    )
    later = (it for it in map(GAME.validate_json, documents.all()) if it.game == game.game)
    changed = list(rate_again(game, later))
    _write(connection, *changed)
    latest = {
        member: new for it in changed for member, new in zip(it.members, it.after, strict=True)
    }
    _set_ratings(connection, club, game.game, latest)


def _write(connection: sa.Connection, *games: ClubGame) -> None:
    rows = [
        {"table": it.id, "number": it.number, "document": GAME.dump_json(it).decode()}
        for it in games
    ]
    connection.execute(_WRITE, rows)
