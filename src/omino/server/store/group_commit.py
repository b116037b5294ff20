"""SQLite takes one writer at a time. Writes that queue up share a transaction, and so a sync."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa

Result = TypeVar("Result")


class GroupCommit:
    """A group fails as a whole, since what fails one write is the state of the database."""

    def __init__(self, engine: sa.Engine, thread: ThreadPoolExecutor) -> None:
        self._engine = engine
        self._thread = thread
        self._waiting: deque[tuple[Callable[[sa.Connection], Any], Future[Any]]] = deque()

    def submit(self, work: Callable[[sa.Connection], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._waiting.append((work, future))
        self._thread.submit(self._commit)
        return future

    def _commit(self) -> None:
        taken = [self._waiting.popleft() for _ in range(len(self._waiting))]
        group = [(work, future) for work, future in taken if future.set_running_or_notify_cancel()]
        if not group:
            return
        try:
            with self._engine.begin() as connection:
                results = [work(connection) for work, _ in group]
        except Exception as error:
            for _, future in group:
                future.set_exception(error)
        else:
            for (_, future), result in zip(group, results, strict=True):
                future.set_result(result)
