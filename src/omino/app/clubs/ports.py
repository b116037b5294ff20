"""What clubs need of a store. It is the tables' store too, and counts a result as it stores it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from omino.app.ports import Timed
from omino.clubs.club import Club
from omino.clubs.games import ClubGame
from omino.clubs.ratings import Rating
from omino.tables.events import Event
from omino.tables.setup import Setup
from omino.tables.table import Table

#: By member, then by game.
Ratings = Mapping[str, Mapping[str, Rating]]


@dataclass(frozen=True)
class Edit:
    """A club as it is to be, and what is stored with it or not at all."""

    club: Club
    #: New tables, by their ids.
    tables: Mapping[str, Setup] = field(default_factory=dict)
    #: At most one for a table, with the table that it was decided from.
    events: Sequence[tuple[Table, Event]] = ()
    #: The JSON of each that is new or changed. None deletes it.
    tournaments: Mapping[str, str | None] = field(default_factory=dict)


class Stored(NamedTuple):
    club: Club
    #: It rises with every result that is counted or corrected.
    results: int


class Log(NamedTuple):
    """A table, with the seconds since it was made for the time of each event."""

    setup: Setup
    events: Sequence[Timed]


class Restored(NamedTuple):
    """A table from a backup. Its game is not counted yet, and its head's time is its log's."""

    game: ClubGame
    log: Log
    head: Mapping[str, Any]


class ClubStore(Protocol):
    """Each method raises ``Unavailable`` if it fails, and has then stored all or nothing."""

    async def create(self, club: Club) -> None: ...

    async def read(self, club_id: str, known: Club | None) -> Stored | None:
        """It gives ``known`` itself if that is the latest version."""

    async def ids(self, beginning: str) -> Sequence[str]: ...

    async def save(
        self,
        club: Club,
        tables: Sequence[Table],
        events: Sequence[tuple[Table, Event]],
        tournaments: Mapping[str, str | None],
        now: float,
    ) -> bool:
        """Unless another has taken its version, or that of a table which an event has led to."""

    async def delete(self, club: Club) -> bool:
        """Unless it has changed. Its tables are left for ``leftovers``."""

    async def leftovers(self, club_id: str | None) -> Mapping[str, int]:
        """The versions of some tables of a deleted club, or of any. With none, it is erased."""

    async def reserve(self, club: Club) -> bool:
        """Unless its id is taken. It stays hidden, and counts as deleted if it is left so."""

    async def restore(
        self,
        club_id: str,
        tables: Sequence[Restored],
        tournaments: Mapping[str, str] | None,
        now: float,
    ) -> bool:
        """Adds to a reserved club, unless an id is taken. With its tournaments, it is whole."""

    async def logs(self, table_ids: Sequence[str]) -> dict[str, Log]: ...

    async def ratings(self, club_id: str) -> Ratings: ...

    async def game(self, club_id: str, table_id: str) -> ClubGame | None: ...

    async def in_play(self, club_id: str) -> list[ClubGame]: ...

    async def finished(
        self, club_id: str, member: str | None, game: str | None, before: int | None, most: int
    ) -> list[ClubGame]:
        """The latest first. ``before`` is a game's number."""

    async def tournament(self, club_id: str, tournament_id: str) -> str | None: ...

    async def tournaments(self, club_id: str) -> dict[str, str]:
        """The oldest first."""

    async def tournament_games(self, club_id: str, tournament_id: str) -> list[ClubGame]: ...
