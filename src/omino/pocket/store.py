"""The application's store in the browser. Each tab is a process, and they share it."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from omino.app.ports import Seats, Survey, Timed
from omino.tables import stored
from omino.tables.events import Event
from omino.tables.refusals import NoTable, Unavailable
from omino.tables.setup import Setup
from omino.tables.table import Table
from omino.text.messages import Message

#: Runs a transaction of the page's `database.ts`, by its name. JSON goes in and comes out.
Transact = Callable[[str, str], Awaitable[str]]


class BrowserStore:
    id = "browser"

    def __init__(self, transact: Transact) -> None:
        self._transact = transact

    async def check(self) -> None:
        await self._run("advanceUptime", 0)

    async def create(self, table: Table, now: float) -> None:
        await self._run("create", _row(table, now))

    async def append(self, after: Table, event: Event, now: float, sequel: Table | None) -> bool:
        row = {"id": after.id, "version": after.version, "kind": event.kind, "uptime": now}
        row["facts"] = stored.write_facts(event)
        made = _row(sequel, now) if sequel else None
        return bool(await self._run("append", stored.head_of(after), row, made))

    async def delete(self, table_id: str, version: int) -> bool:
        return bool(await self._run("delete", table_id, version))

    async def setup(self, table_id: str) -> tuple[Setup, float] | None:
        row = await self._run("table", table_id)
        return (stored.read_setup(row["format"], row["setup"]), row["uptime"]) if row else None

    async def events(self, table_id: str, after: int) -> list[Timed]:
        rows = await self._run("events", table_id, after)
        if rows is None:
            raise NoTable
        return [(stored.read_event(row["kind"], row["facts"]), row["uptime"]) for row in rows]

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        rows = [await self._run("table", table_id) for table_id in ids]
        return {row["id"]: row["version"] for row in rows if row}

    async def survey(self, process: str, now: float) -> Survey:
        uptime, rows = await self._run("survey")
        deadlines = {row["id"]: row["deadline"] for row in rows if row["deadline"] is not None}
        return Survey(
            uptime=uptime,
            first_deadline=min(deadlines.values(), default=None),
            overdue=[table_id for table_id, deadline in deadlines.items() if deadline <= now],
            bot_tables={row["id"]: row["version"] for row in rows if row["bot_to_move"]},
            with_people={row["id"] for row in rows if row["bot_to_move"] and row["has_people"]},
            present_elsewhere=[],
        )

    async def advance_uptime(self, now: float) -> None:
        await self._run("advanceUptime", now)

    async def publish_presence(self, process: str, seats: Seats) -> None:
        """Every tab holds the same tokens, so none has a seat to tell the others of."""

    async def _run(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._transact(name, stored.to_json(arguments)))
        if "trouble" in answer:
            raise Unavailable(Message(answer["trouble"]))
        return answer.get("value")


def _row(table: Table, now: float) -> dict[str, Any]:
    made = {"id": table.id, "format": stored.FORMAT, "setup": stored.write_setup(table.setup)}
    return made | {"uptime": now} | stored.head_of(table)
