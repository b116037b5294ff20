"""What the page's workers call. One holds the tables, and the others think.

All that is loaded here goes into the snapshot from which later workers start.
"""

from __future__ import annotations

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from pyodide.ffi import to_js

from omino.app.application import App
from omino.app.faults import attempt
from omino.app.following import Follower, follow
from omino.app.ports import Client, Queue, WorkerFailure
from omino.app.schemas import Hello
from omino.app.settings import Settings
from omino.core.errors import OminoError
from omino.pocket.requests import refusal, respond
from omino.pocket.store import BrowserStore
from omino.tables.stored import to_json

T = TypeVar("T")

# ReportLab imports Pillow, which has no wheel for Pyodide, and uses it only for photographs.
sys.modules["PIL"] = ModuleType("PIL")
vars(sys.modules["PIL"])["Image"] = None


def think(job: Any) -> Any:
    return to_js(pickle.dumps(attempt(pickle.loads(job.to_bytes()))))


class WebWorkers:
    def __init__(self, host: Any) -> None:
        self._host = host

    async def run(self, queue: Queue, client: Client, work: Callable[[], T]) -> T:
        if queue == "quick":  # Done here, a preview never waits behind a search.
            return work()
        sent = await self._host.think(queue, to_js(pickle.dumps(work)))
        answer: T | Exception = pickle.loads(sent.to_bytes()) if sent else WorkerFailure("it died")
        if isinstance(answer, WorkerFailure | OminoError):
            raise answer
        return answer  # type: ignore[return-value]


class Tab:
    """The application of one tab. ``host`` is the ``Host`` of the page's `worker.ts`."""

    def __init__(self, host: Any) -> None:
        self._host = host
        self._app = App(BrowserStore(host.transact), WebWorkers(host), Settings("tab"))
        self._life = AsyncExitStack()
        self._hellos: dict[int, asyncio.Queue[Hello | None]] = {}

    async def start(self) -> None:
        self._app.tables.on_commit.append(lambda it: self._host.announce(it.id, it.version))
        await self._life.enter_async_context(self._app.running())

    def learn(self, table_id: str, version: int) -> None:
        self._app.learn(table_id, version)

    async def request(self, method: str, address: str, token: str, body: Any) -> Any:
        return to_js(list(await respond(self._app, method, address, token, body.to_bytes())))

    def greet(self, number: int, table_id: str, hello: str) -> None:
        """The first hello of a number begins to follow the table."""
        if number not in self._hellos:
            self._hellos[number] = asyncio.Queue()
            self._app.in_background(self._follow(number, table_id))
        self._hellos[number].put_nowait(Hello.model_validate_json(hello))

    def leave(self, number: int) -> None:
        if number in self._hellos:
            self._hellos[number].put_nowait(None)

    async def _follow(self, number: int, table_id: str) -> None:
        hellos, tell = self._hellos[number], partial(self._host.tell, number)

        async def keep_telling(follower: Follower) -> None:
            while True:
                tell(200, to_json(await follower.next()))

        try:
            first = await hellos.get()
            assert first
            async with follow(self._app, table_id, first) as follower, asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(keep_telling(follower))
                while hello := await hellos.get():
                    await follower.greet(hello)
                telling.cancel()
        except Exception as error:
            status, reason, _ = refusal(getattr(error, "exceptions", [error])[0])
            tell(status, reason.decode())
        finally:
            del self._hellos[number]
