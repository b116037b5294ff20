"""How much Omino takes from those who ask. docs/http.md states the main figures."""

from __future__ import annotations

import math
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from omino.files.sheets import LARGEST_FILE
from omino.tables.refusals import TooMany
from omino.text.messages import Message

LONGEST_QR_TEXT = 500
LONGEST_TOKEN = 200
MOST_TOKENS_PRESENT = 16
MOST_EVENTS = 20_000
MOST_CLIENTS_REMEMBERED = 20_000
#: A class with its teachers, behind one router.
PEOPLE_PER_ADDRESS = 40


@dataclass(frozen=True)
class Rate:
    """So many at once, and then one more every ``interval`` seconds."""

    burst: int
    interval: float

    def times(self, factor: float) -> Rate:
        return Rate(round(self.burst * factor), self.interval / factor)


@dataclass(frozen=True)
class Limits:
    """Those of one client are for ``PEOPLE_PER_ADDRESS`` people."""

    header_bytes: int = 65_536
    body_bytes: int = 65_536
    file_bytes: int = LARGEST_FILE
    backup_bytes: int = 64 * 2**20
    body_seconds: float = 30
    backup_seconds: float = 300
    #: How many backups may be on their way in at once.
    restores: int = 3
    message_bytes: int = 4_096
    hello_seconds: float = 10
    send_seconds: float = 30
    unsent_tables: int = 16
    requests: Rate = Rate(1_600, 1 / 120)
    request_worth_bytes: int = 32_768
    new_tables: Rate = Rate(400, 1.5)
    searches: Rate = Rate(800, 1 / 20)
    new_clubs: Rate = Rate(40, 90)
    backups: Rate = Rate(10, 30)
    new_members: Rate = Rate(1_000, 6)
    #: Wrong short codes, from an address, and for the clubs whose ids begin alike.
    guesses: Rate = Rate(60, 5)
    #: These three are for each member of a club, wherever he is.
    club_edits: Rate = Rate(60, 2)
    member_requests: Rate = Rate(800, 1 / 60)
    member_sockets: int = 16
    client_jobs: int = 120
    waiting_jobs: int = 240
    client_sockets: int = 160
    table_sockets: int = 200
    sockets: int = 10_000
    #: So many with people, and as many again of bots alone.
    bot_tables: int = 256
    #: For one move of a host's own bot, with the start of its process.
    own_bot_seconds: float = 30
    idle_tables: int = 256
    idle_seconds: float = 300

    def shared_by(self, people: int) -> Limits:
        """For a host who expects so many people behind one address."""
        factor = people / PEOPLE_PER_ADDRESS
        return replace(
            self,
            requests=self.requests.times(factor),
            new_tables=self.new_tables.times(factor),
            searches=self.searches.times(factor),
            client_jobs=round(self.client_jobs * factor),
            waiting_jobs=round(self.waiting_jobs * max(factor, 1)),
            client_sockets=round(self.client_sockets * factor),
        )


class Allowance:
    """Holds each client to a rate. ``None`` stands for a client that limits spare."""

    def __init__(self, rate: Rate, time: Callable[[], float]) -> None:
        self._rate = rate
        self._time = time
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def take(self, client: str | None) -> bool:
        if not self.has_room(client):
            return False
        self.owe(client, 1)
        return True

    def has_room(self, client: str | None) -> bool:
        owed = self._rested_at.get(client or "", -math.inf) - self._time()
        return owed <= (self._rate.burst - 1) * self._rate.interval + 1e-6

    def owe(self, client: str | None, count: int) -> None:
        """Counts what has been used already, even past the burst."""
        if client is None or not count:
            return
        now = self._time()
        rested_at = max(self._rested_at.pop(client, now), now)
        self._rested_at[client] = rested_at + count * self._rate.interval
        if len(self._rested_at) > MOST_CLIENTS_REMEMBERED:
            self._rested_at.popitem(last=False)


class Quota:
    """Holds how many of something are open at once, for each client and in all."""

    def __init__(self, for_each: int, in_all: int, refusal: Message) -> None:
        self._for_each, self._in_all, self._refusal = for_each, in_all, refusal
        self._by_client: Counter[str | None] = Counter()
        self._open = 0

    def __len__(self) -> int:
        return self._open

    @contextmanager
    def count(self, client: str | None, most: int | None = None) -> Iterator[None]:
        crowding = client is not None and self._by_client[client] >= (most or self._for_each)
        if crowding or self._open >= self._in_all:
            raise TooMany(self._refusal)
        self._open += 1
        self._by_client[client] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]
