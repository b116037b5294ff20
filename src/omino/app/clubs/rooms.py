"""The clubs' rooms. Each that somebody follows is read once a beat, and soon after any change."""

from __future__ import annotations

import asyncio
import math
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace

from omino.app.application import App
from omino.app.clubs import sight
from omino.app.clubs.ports import Edit, Stored
from omino.app.clubs.schemas import RoomHello
from omino.clubs import invitations
from omino.clubs.club import Club, Invitation, NoClub
from omino.clubs.games import new_setup
from omino.clubs.ratings import Rating
from omino.clubs.tournament import Tournament
from omino.core.errors import OminoError
from omino.tables import tokens
from omino.tables.plays import Json
from omino.tables.refusals import TooMany, Unavailable
from omino.tables.table import Table
from omino.text.scopes import server as say

#: What happens within so long of a reading is told together.
REST_SECONDS = 0.2
#: A result sends everyone the ratings and the games. A room of more than so many is told of
#: results only once in as many seconds as it holds such crowds. A member's own games never wait.
CROWD = 25


@dataclass(frozen=True)
class Survey:
    """A room at one moment."""

    stored: Stored
    #: What is the same for everyone.
    shared: Json
    #: Each member's games.
    games: dict[str, list[Json]]
    #: For each tournament seen in play, whether it has real pieces, and so no games in the room.
    off_screen: dict[str | None, bool]

    def seen_by(self, digest: str | None) -> Json:
        me = sight.me(self.stored.club, digest)
        return self.shared | {"me": me, "mine": self.games.get(me["member"], [])}


@dataclass
class Room:
    survey: Survey
    visitors: set[Visitor] = field(default_factory=set)
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    results_told: float = -math.inf
    #: Why it is no longer read.
    closed: OminoError | None = None


class Visitor:
    """One device in a room. A slow reader misses moments, never the latest."""

    def __init__(self, rooms: Rooms, room: Room) -> None:
        self.member: str | None = None
        self.news = asyncio.Event()
        self._rooms, self._room = rooms, room
        self._digest: str | None = None
        self._told: Json = {}
        self._greeted = False

    async def greet(self, hello: RoomHello) -> None:
        """Any hello is answered, if only with no key, and so it serves as a heartbeat."""
        room, digest = self._room, None if hello.token is None else tokens.digest(hello.token)
        club = room.survey.stored.club
        if digest and digest not in club.by_digest and digest not in club.organiser_digests:
            await self._rooms.refresh(room)  # He may have joined a moment ago.
        member = room.survey.stored.club.viewer(digest)
        self._digest, before = digest, self.member
        self.member = member.id if member and not hello.away else None
        if self.member != before:
            room.stale.set()
        self._greeted = True
        self.news.set()

    async def next(self) -> Json:
        while True:
            await self.news.wait()
            self.news.clear()
            if self._room.closed:
                raise self._room.closed
            seen, told = self._room.survey.seen_by(self._digest), self._told
            self._told, answers, self._greeted = seen, self._greeted, False
            changed = {
                k: it for k, it in seen.items() if it is not told.get(k) and it != told.get(k)
            }
            if changed or answers:
                return changed


class Rooms:
    def __init__(self, app: App) -> None:
        self._app = app
        self._open: dict[str, Room] = {}
        app.clubs.on_change.append(self.wake)
        app.tables.on_commit.append(self._committed)
        app.on_beat.append(self._beat)

    def wake(self, club_id: str) -> None:
        if club_id in self._open:
            self._open[club_id].stale.set()

    @asynccontextmanager
    async def visit(self, club_id: str, hello: RoomHello) -> AsyncIterator[Visitor]:
        if club_id not in self._open:
            new = Room(await self.survey(club_id))
            if self._open.setdefault(club_id, new) is new:
                self._app.in_background(self._attend(club_id, new))
        room = self._open[club_id]
        # A room full of onlookers still lets its members in. Each has his own limit.
        onlookers = sum(it.member is None for it in room.visitors)
        room.visitors.add(visitor := Visitor(self, room))
        try:
            await visitor.greet(hello)
            if hello.token is None and onlookers >= self._app.settings.limits.table_sockets:
                raise TooMany(say("too_many.requests"))
            yield visitor
        finally:
            room.visitors.remove(visitor)
            room.stale.set()

    async def survey(self, club_id: str, last: Survey | None = None) -> Survey:
        """What has not changed since ``last`` stays the same object, which compares at once."""
        store = self._app.clubs.store
        in_play = await store.in_play(club_id) if last else []
        stored = await self._app.clubs.stored(club_id)
        club, shared = stored.club, last.shared if last else {}
        if last is None or last.stored.club is not club or last.stored.results != stored.results:
            # Games may have begun or ended since they were read.
            in_play = await store.in_play(club_id)
            shared = sight.club_info(club, await store.ratings(club_id))
        off_screen = last.off_screen if last else {}
        for key in {game.tournament for game in in_play}.difference(off_screen):
            text = key and await store.tournament(club_id, key)
            off_screen[key] = Tournament.read(text).real_pieces if text else False
        games, mine = [], defaultdict(list)
        for game in in_play:
            if not off_screen[game.tournament] and all(it in club.by_id for it in game.members):
                games.append(shown := sight.game_info(club, game))
                for seat, member in enumerate(game.members):
                    mine[member].append(shown | {"seat": seat, "my_turn": seat == game.to_move})
        standing = invitations.standing(club, time.time())
        shared = shared | {
            "version": club.version,
            "results": stored.results,
            "here": self._here(club),
            "invitations": [sight.invitation_info(it) for it in standing],
            "games": games,
        }
        if last:
            shared = {k: last.shared[k] if last.shared[k] == it else it for k, it in shared.items()}
        return Survey(stored, shared, mine, off_screen)

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            club = room.survey.stored.club
            present = {visitor.member for visitor in room.visitors}
            places = (place for place, it in enumerate(club.members) if it.id in present)
            self._app.connections.attend(_as_table(club.id), frozenset(places))
            last, new = room.survey, await self.survey(club.id, room.survey)
            crowd, now = len(room.visitors), self._app.settings.time()
            too_soon = crowd > CROWD and now < room.results_told + crowd / CROWD
            if too_soon and new.stored.club.version == club.version:
                shared = last.shared | {"here": new.shared["here"]}
                new = replace(new, stored=last.stored, shared=shared)
            elif new.stored.results != last.stored.results:
                room.results_told = now
            room.survey = new
        for visitor in room.visitors:
            visitor.news.set()

    async def match(self, club_id: str) -> list[Invitation]:
        """Begins every game that the searches allow."""
        begun: list[Invitation] = []
        found: Invitation | None = None

        async def decide(club: Club) -> Edit | None:
            nonlocal found
            ratings = await self._app.clubs.store.ratings(club_id)

            def points(member: str, game: str) -> int:
                return ratings.get(member, {}).get(game, Rating()).points

            found = invitations.match(club, points, set(self._here(club)), time.time())
            return begin(club, found) if found else None

        while True:
            await self._app.clubs.change(club_id, decide)
            if found is None:
                return begun
            begun.append(found)

    async def _attend(self, club_id: str, room: Room) -> None:
        try:
            while True:
                await room.stale.wait()
                room.stale.clear()
                if not room.visitors:
                    return
                with suppress(Unavailable):
                    await self.refresh(room)
                    if sum(it["kind"] == "find" for it in room.survey.shared["invitations"]) > 1:
                        await self.match(club_id)
                await asyncio.sleep(REST_SECONDS)
        except NoClub as gone:
            room.closed = gone
        finally:
            room.closed = room.closed or Unavailable(say("unfinished"))
            del self._open[club_id]
            self._app.connections.attend(_as_table(club_id), frozenset())
            for visitor in room.visitors:
                visitor.news.set()

    def _here(self, club: Club) -> list[str]:
        places = self._app.connections.connected(_as_table(club.id))
        return [
            it.id for place, it in enumerate(club.members) if place in places and not it.removed
        ]

    def _committed(self, table: Table) -> None:
        if table.setup.club:
            self.wake(table.setup.club.id)

    def _beat(self) -> None:
        for room in self._open.values():
            room.stale.set()


def _as_table(club_id: str) -> str:
    return f"room {club_id}"


def begin(club: Club, full: Invitation) -> Edit:
    seated = random.SystemRandom().sample(full.members, len(full.members))
    return Edit(invitations.begun(club, full), {full.id: new_setup(club, seated, full.terms)})
