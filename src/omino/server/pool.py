"""The processes in which bots and the coach think, so that the event loop never does.

The pools of pebble and loky do not fit. They start all their processes at once, and break for good
when an idle one is killed, or when Ctrl-C reaches one that is starting.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from omino import games
from omino.app.faults import attempt
from omino.app.ports import WorkerFailure
from omino.core.errors import OminoError
from omino.core.game import Game

LONGEST_JOB_SECONDS = 60

T = TypeVar("T")
Job = tuple[Sequence[Game], Callable[[], Any]]


class WorkerLost(WorkerFailure):
    """Through no fault in the work itself, unless it took too long."""


class Pool:
    """Processes start as they are needed. One that dies or hangs takes no other with it."""

    def __init__(self, size: int, niceness: int, seconds: float | None = None) -> None:
        self._niceness, self._seconds = niceness, seconds
        self._threads = ThreadPoolExecutor(size, "worker")
        self._lock = threading.Lock()
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self.closed = False

    async def run(self, work: Callable[[], T]) -> T:
        """In a process that knows the same games. An ``OminoError`` comes back."""
        if self.closed:
            raise WorkerLost("the server is stopping")
        loop = asyncio.get_running_loop()
        answer: T = await loop.run_in_executor(self._threads, self._ask, (games.all_games(), work))
        return answer

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for worker in self._all:
                worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._idle:
            worker.end()

    def _ask(self, job: Job) -> Any:
        worker = self._take()
        try:
            answer = worker.ask(job, self._seconds or LONGEST_JOB_SECONDS)
        except (EOFError, OSError):
            with self._lock:
                self._all.remove(worker)
            worker.end()
            raise WorkerLost("its process died or hung, and is replaced") from None
        self._idle.append(worker)
        if isinstance(answer, WorkerFailure | OminoError):
            raise answer
        return answer

    def _take(self) -> _Worker:
        with self._lock:
            if self.closed:
                raise WorkerLost("the server is stopping")
            while self._idle:
                worker = self._idle.pop()
                if worker.process.is_alive():
                    return worker
                self._all.remove(worker)
                worker.end()
            try:
                worker = _Worker(self._niceness)
            except OSError as error:
                raise WorkerLost(f"no process could be started: {error}") from None
            self._all.add(worker)
            return worker


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        _shield_children_from_ctrl_c()
        with far_end:
            self.process.start()

    def ask(self, job: Job, seconds: float) -> Any:
        self._pipe.send(job)
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _shield_children_from_ctrl_c() -> None:
    """While they start, too: a process inherits the signal mask of the thread that makes it."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # Its own start would lift the mask again.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(known: Sequence[Game], work: Callable[[], Any]) -> Any:
    for game in known:
        games.register(game)
    return attempt(work)


def _end_with_the_server() -> None:
    """Even in the middle of a job, and even if the server was killed outright."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
