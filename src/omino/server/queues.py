"""Where the server works for those who study, apart from the bots and behind every table."""

from __future__ import annotations

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from omino import games
from omino.app.limits import Allowance, Limits, Quota
from omino.server.pool import WorkerLost, Workers
from omino.tables.refusals import Refusal
from omino.text.scopes import server as say

#: Less urgent than a bot's move, which people at a table are waiting for.
NICENESS = 19
QUICK_SIZE = 3
DEEP_SIZE = min(max((os.cpu_count() or 0) - 1, 3), 8)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)


class Student(NamedTuple):
    client: str | None
    has_left: Callable[[], Awaitable[bool]]


class Studio:
    """``work`` is a function of a module, and what it takes and gives must be picklable."""

    def __init__(self, limits: Limits, time: Callable[[], float]) -> None:
        self._quick = _Queue(QUICK_SIZE, limits)
        self._deep = _Queue(DEEP_SIZE, limits)
        self._long = _Queue(DEEP_SIZE, limits)
        self._thoughts = Allowance(limits.thoughts, time)

    async def glance(
        self, student: Student, work: Callable[[*Arguments], T], *given: *Arguments
    ) -> T:
        """For work with no search in it, which then never waits behind one."""
        return await self._quick.run(student, work, *given)

    async def think(
        self, student: Student, work: Callable[[*Arguments], T], *given: *Arguments
    ) -> T:
        """For a search of a few seconds at most. Longer work is asked for piece by piece."""
        self._count_thought(student)
        return await self._deep.run(student, work, *given)

    async def ponder(
        self, student: Student, work: Callable[[*Arguments], T], *given: *Arguments
    ) -> T:
        """For a search whose length the client chooses, so that no hint waits behind one."""
        self._count_thought(student)
        return await self._long.run(student, work, *given)

    def close(self) -> None:
        """Whatever is in hand is refused."""
        for queue in (self._quick, self._deep, self._long):
            queue.workers.close()

    def _count_thought(self, student: Student) -> None:
        if not self._thoughts.take(student.client):
            raise Refusal(429, say("too_many.studies"))


class _Queue:
    """Clients take turns at its processes, and none ever holds them all."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.workers = Workers(size, NICENESS)
        self._room = Quota(limits.client_studies, limits.waiting_studies, say("too_many.studies"))
        self._free = asyncio.Semaphore(size)
        self._share = size - 1
        self._shares: WeakValueDictionary[str | None, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, student: Student, work: Callable[[*Arguments], T], *given: *Arguments) -> T:
        share = self._shares.setdefault(student.client, asyncio.Semaphore(self._share))
        with self._room.count(student.client):
            async with share, self._free:
                if await student.has_left():
                    raise Refusal(503, say("unfinished"))
                try:
                    return await self.workers.run(games.all_games(), work, *given)
                except WorkerLost as loss:
                    if not self.workers.closed:
                        logger.warning("A study was given up: %s", loss)
                    raise Refusal(503, say("unfinished")) from None
