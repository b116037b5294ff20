"""What the application needs from whatever runs it. Its clock is ``Settings.time``."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar

from omino.tables.events import Event
from omino.tables.setup import Setup
from omino.tables.table import Table

T = TypeVar("T")

#: An event, and the uptime at which it happened.
Timed = tuple[Event, float]
#: The connected seats of each table.
Seats = Mapping[str, Sequence[int]]

#: Work with no search in it; a search of a few seconds at most; a search whose length the client
#: chooses; a bot's move that a person waits for; one at a table of bots alone; and one of a
#: host's own bot.
Queue = Literal["quick", "search", "analysis", "bots", "bots_alone", "own_bots"]


@dataclass(frozen=True)
class Survey:
    """What a process must know once a beat."""

    uptime: float
    first_deadline: float | None
    overdue: Sequence[str]
    bot_tables: Mapping[str, int]
    #: Those of ``bot_tables`` at which a person waits.
    with_people: Collection[str]
    present_elsewhere: Sequence[Seats]


class Store(Protocol):
    """Each method raises ``Unavailable`` if it fails, and has then stored all or nothing."""

    @property
    def id(self) -> str:
        """The same for all that share their tables."""

    async def check(self) -> None:
        """That a move could be stored."""

    async def create(self, table: Table, now: float) -> None: ...

    async def append(self, after: Table, event: Event, now: float, sequel: Table | None) -> bool:
        """Stores the event that led to ``after``, unless another has taken its version.

        ``sequel`` is a table that the event makes, stored with it or not at all.
        """

    async def delete(self, table_id: str, version: int) -> bool:
        """Unless it has changed since that version, or is gone already."""

    async def setup(self, table_id: str) -> tuple[Setup, float] | None:
        """A table's setup, and the uptime at which it was made."""

    async def events(self, table_id: str, after: int) -> list[Timed]:
        """Raises ``NoTable`` if it has been deleted."""

    async def versions(self, ids: Sequence[str]) -> dict[str, int]: ...

    async def survey(self, process: str, now: float) -> Survey: ...

    async def advance_uptime(self, now: float) -> None:
        """It never goes back, so the processes of one store count the same time once."""

    async def publish_presence(self, process: str, seats: Seats) -> None: ...


class Client(NamedTuple):
    """Whom work is for. Limits count it against ``address``, and spare None."""

    address: str | None = None
    has_left: Callable[[], Awaitable[bool]] | None = None


class WorkerFailure(Exception):
    """A worker gave no answer. Its text holds no tile, and so may be logged."""


class Workers(Protocol):
    async def run(self, queue: Queue, client: Client, work: Callable[[], T]) -> T:
        """``work`` and its answer can be pickled. An ``OminoError`` that it raises comes back."""
