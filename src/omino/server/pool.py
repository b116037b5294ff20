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
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from omino import games
from omino.core.errors import OminoError
from omino.core.game import Game

LONGEST_THOUGHT = 60

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Job = tuple[Sequence[Game], Callable[..., Any], tuple[Any, ...]]


class WorkerFailure(Exception):
    """A worker gave no answer. Its text holds no tile, and so may be logged."""


class WorkerLost(WorkerFailure):
    """Through no fault in the work itself, unless it took too long."""


class Workers:
    """Processes start as they are needed. One that dies or hangs takes no other with it."""

    def __init__(self, size: int, niceness: int) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, "worker")
        self._lock = threading.Lock()
        self._all: set[_Thinker] = set()
        self._idle: list[_Thinker] = []
        self.closed = False

    async def run(
        self, known: Sequence[Game], work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """``work(*arguments)``, in a process that knows these games. An ``OminoError`` returns."""
        if self.closed:
            raise WorkerLost("the server is stopping")
        loop = asyncio.get_running_loop()
        answer: T = await loop.run_in_executor(self._threads, self._ask, (known, work, arguments))
        return answer

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for thinker in self._all:
                thinker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for thinker in self._idle:
            thinker.end()

    def _ask(self, job: Job) -> Any:
        thinker = self._take()
        try:
            answer = thinker.ask(job)
        except (EOFError, OSError):
            with self._lock:
                self._all.remove(thinker)
            thinker.end()
            raise WorkerLost("its process died or hung, and is replaced") from None
        self._idle.append(thinker)
        if isinstance(answer, WorkerFailure | OminoError):
            raise answer
        return answer

    def _take(self) -> _Thinker:
        with self._lock:
            if self.closed:
                raise WorkerLost("the server is stopping")
            while self._idle:
                thinker = self._idle.pop()
                if thinker.process.is_alive():
                    return thinker
                self._all.remove(thinker)
                thinker.end()
            try:
                thinker = _Thinker(self._niceness)
            except OSError as error:
                raise WorkerLost(f"no process could be started: {error}") from None
            self._all.add(thinker)
            return thinker


class _Thinker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_think, args=(far_end, niceness), daemon=True)
        _shield_children_from_ctrl_c()
        with far_end:
            self.process.start()

    def ask(self, job: Job) -> Any:
        self._pipe.send(job)
        if not self._pipe.poll(LONGEST_THOUGHT):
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


def _think(pipe: Connection, niceness: int) -> None:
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


def _answer(known: Sequence[Game], work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        for game in known:
            games.register(game)
        return work(*arguments)
    except OminoError as refusal:
        return refusal
    except Exception as error:  # Its own text might name a tile of a hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return WorkerFailure(f"{type(error).__name__} in\n{where}")


def _end_with_the_server() -> None:
    """Even in the middle of a thought, and even if the server was killed outright."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
