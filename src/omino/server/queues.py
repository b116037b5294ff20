"""The application's workers: a pool of processes for each queue."""

from __future__ import annotations

import asyncio
import logging
import os
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from omino.app.limits import Allowance, Limits, Quota
from omino.app.ports import Client, Queue
from omino.server.pool import Pool, WorkerLost
from omino.tables.refusals import TooMany, Unavailable
from omino.text.scopes import server as say

#: Enough to give way to the server, yet not to starve on a machine that is busy with other work.
BOT_NICENESS = 10
#: For all that gives way to a bot's move which people wait for.
NICENESS = 19
BOT_SIZE = min(max(os.cpu_count() or 0, 4), 16)
QUICK_SIZE = 3
SEARCH_SIZE = min(max((os.cpu_count() or 0) - 1, 3), 8)

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Queues:
    def __init__(self, limits: Limits, time: Callable[[], float]) -> None:
        self._bots = {
            "bots": Pool(BOT_SIZE, BOT_NICENESS),
            "bots_alone": Pool(BOT_SIZE, NICENESS),
            "own_bots": Pool(BOT_SIZE, BOT_NICENESS, limits.own_bot_seconds),
        }
        sizes = {"quick": QUICK_SIZE, "search": SEARCH_SIZE, "analysis": SEARCH_SIZE}
        self.shared = {queue: FairQueue(size, limits) for queue, size in sizes.items()}
        self._searches = Allowance(limits.searches, time)

    async def run(self, queue: Queue, client: Client, work: Callable[[], T]) -> T:
        if queue in self._bots:
            return await self._bots[queue].run(work)
        if queue != "quick" and not self._searches.take(client.address):
            raise TooMany(say("too_many.studies"))
        return await self.shared[queue].run(client, work)

    def refuse_clients(self) -> None:
        """Also whatever is in hand for them."""
        for queue in self.shared.values():
            queue.pool.close()

    def close(self) -> None:
        self.refuse_clients()
        for pool in self._bots.values():
            pool.close()


class FairQueue:
    """Clients take turns at its processes, and none ever holds them all."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.pool = Pool(size, NICENESS)
        self.jobs = Quota(limits.client_jobs, limits.waiting_jobs, say("too_many.studies"))
        self._free = asyncio.Semaphore(size)
        self._share = size - 1
        self._shares: WeakValueDictionary[str | None, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, client: Client, work: Callable[[], T]) -> T:
        share = self._shares.setdefault(client.address, asyncio.Semaphore(self._share))
        with self.jobs.count(client.address):
            async with share, self._free:
                if client.has_left and await client.has_left():
                    raise Unavailable(say("unfinished"))
                try:
                    return await self.pool.run(work)
                except WorkerLost as loss:
                    if not self.pool.closed:
                        logger.warning("A job was given up: %s", loss)
                    raise Unavailable(say("unfinished")) from None
