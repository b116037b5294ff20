"""Playing the bots' moves. The process that stores a change plays the bot that is then to move."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Collection, Mapping
from functools import partial

from omino import bots
from omino.app import own_bots
from omino.app.open_tables import OpenTables
from omino.app.ports import Client, Queue, WorkerFailure, Workers
from omino.app.settings import Settings
from omino.core.errors import OminoError
from omino.core.game import View
from omino.tables.events import Event, Moved, Returned, StoodIn
from omino.tables.refusals import NoTable, Unavailable
from omino.tables.table import Table

#: How long a bot's move is left to the process that owes it, before another thinks too.
PATIENCE_SECONDS = 8
RETRY_SECONDS = 0.5
ATTEMPTS = 3
LAST_RESORT = "greedy"

logger = logging.getLogger(__name__)


class BotTurns:
    """OpenTables with people and tables of bots alone each have their own queue and limit."""

    def __init__(self, tables: OpenTables, workers: Workers, settings: Settings) -> None:
        self._tables = tables
        self._settings = settings
        self._workers = workers
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._with_people: set[str] = set()
        self._woken: set[str] = set()
        #: By table, the seats whose own bot has failed there. After a restart it is tried again.
        self._given_up: dict[str, set[int]] = {}
        self._waiting_since: dict[tuple[str, int], float] | None = None

    def is_full(self, has_people: bool) -> bool:
        with_people = len(self._with_people)
        in_hand = with_people if has_people else len(self._tasks) - with_people
        return in_hand >= self._settings.limits.bot_tables

    def committed(self, table: Table) -> None:
        if table.outcome:
            self._given_up.pop(table.id, None)
        if table.bot_to_move:
            self._wake(table.id, bool(table.contenders))

    def deleted(self, table_id: str) -> None:
        """Drops its thought, so that a queued one holds neither a place nor a process."""
        self._given_up.pop(table_id, None)
        if table_id in self._tasks and table_id not in self._woken:  # Else it reads again itself.
            self._tasks[table_id].cancel()

    def adopt(self, versions: Mapping[str, int], with_people: Collection[str]) -> None:
        """Takes on the tables where a bot has waited too long, and at first all of them."""
        now, known = self._settings.time(), self._waiting_since
        self._waiting_since = {
            turn: now - PATIENCE_SECONDS if known is None else known.get(turn, now)
            for turn in versions.items()
        }
        for (table_id, _), since in self._waiting_since.items():
            if since <= now - PATIENCE_SECONDS and table_id not in self._tasks:
                self._wake(table_id, table_id in with_people)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _wake(self, table_id: str, has_people: bool) -> None:
        if table_id not in self._tasks:
            if self.is_full(has_people):
                return  # It waits in the database, where ``adopt`` finds it.
            self._tasks[table_id] = asyncio.create_task(self._attend(table_id))
        (self._with_people.add if has_people else self._with_people.discard)(table_id)
        self._woken.add(table_id)

    async def _attend(self, table_id: str) -> None:
        try:
            while table_id in self._woken:
                self._woken.remove(table_id)
                try:
                    async with self._tables.hold(table_id):
                        await self._play(await self._tables.read(table_id))
                except Unavailable:
                    self._woken.add(table_id)
                    await asyncio.sleep(RETRY_SECONDS)
        except NoTable:
            pass
        except Exception:
            logger.exception("No bot could move at a table. It will be tried again.")
            await asyncio.sleep(PATIENCE_SECONDS)
        finally:
            self._woken.discard(table_id)
            self._with_people.discard(table_id)
            del self._tasks[table_id]

    async def _play(self, table: Table) -> None:
        seat, bot = table.to_move, table.bot_to_move
        if seat is None or bot is None:
            return
        follows_up = bool(table.plays) and table.plays[-1].seat == seat
        loop = asyncio.get_running_loop()
        not_before = loop.time() + table.setup.pace / (2 if follows_up else 1)
        is_own = bot not in bots.BOTS
        own_move = await self._ask_own_bot(table, seat, bot) if is_own else None
        move = own_move or await self._ask_bot(table, seat, bots.SUBSTITUTE if is_own else bot)
        await asyncio.sleep(not_before - loop.time())

        def if_still_wanted(event: Event, latest: Table) -> Event | None:
            same = (latest.ply, latest.bot_to_move, latest.state) == (table.ply, bot, table.state)
            return event if same else None

        if is_own and (own_move is None) != (seat in table.stand_ins):
            news = Returned(seat) if own_move else StoodIn(seat)
            await self._tables.change(table.id, partial(if_still_wanted, news))
        await self._tables.change(table.id, partial(if_still_wanted, Moved(seat, move)))

    async def _ask_own_bot(self, table: Table, seat: int, name: str) -> str | None:
        """After one failure it is not asked again at that seat, so a hang is waited for once."""
        if seat in self._given_up.get(table.id, ()):
            return None
        cause = f"The server was started without --bot {name}=module:name."
        if bot := self._settings.own_bots.get(name):
            view, seed = table.state.view(seat), table.setup.bot_seed + table.ply
            try:
                work = partial(own_bots.choose, bot.player, view, seed)
                return await self._workers.run("own_bots", Client(), work)
            except OminoError as failure:
                cause = str(failure)
            except WorkerFailure:
                seconds = self._settings.limits.own_bot_seconds
                cause = f"Its process ended, or it took more than {seconds:g} s."
        logger.error("The bot %s cannot play, so %s stands in. %s", name, bots.SUBSTITUTE, cause)
        self._given_up.setdefault(table.id, set()).add(seat)
        return None

    async def _ask_bot(self, table: Table, seat: int, bot: str) -> str:
        view, seed = table.state.view(seat), table.setup.bot_seed + table.ply
        queue: Queue = "bots" if table.contenders else "bots_alone"
        for _ in range(ATTEMPTS):
            try:
                return await self._workers.run(queue, Client(), partial(_choose, view, bot, seed))
            except WorkerFailure as failure:
                logger.warning("The bot %s gave no move: %s", bot, failure)
        logger.error("The bot %s keeps failing, so %s makes this move.", bot, LAST_RESORT)
        return await self._workers.run(queue, Client(), partial(_choose, view, LAST_RESORT, seed))


def _choose(view: View, bot: str, seed: int) -> str:
    """A bot is given a view, and nothing else."""
    try:
        return str(view.check(bots.bot(bot, seed).choose(view)))
    except OminoError as error:  # It might name a tile of the bot's hand, so it must not come back.
        raise RuntimeError().with_traceback(error.__traceback__) from None
