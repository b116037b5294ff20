"""The processes in which bots think. They are given a game and a view, and nothing else."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

from omino import bots, games
from omino.core.game import Game, View

SIZE = min(max(os.cpu_count() or 0, 4), 16)
LONGEST_THOUGHT = 60
#: Enough to give way to the server, yet not to starve on a machine that is busy with other work.
NICENESS = 10


@dataclass(frozen=True, repr=False)
class Question:
    game: Game
    view: View
    bot: str
    seed: int


class BotFailure(Exception):
    """A bot gave no move. Its text holds no tile, and so may be logged."""


class BotPool:
    """Processes start as they are needed. One that dies or hangs takes no other with it."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(SIZE, "bot")
        self._lock = threading.Lock()
        self._all: set[_Thinker] = set()
        self._idle: list[_Thinker] = []
        self._closed = False

    async def ask(self, question: Question) -> str:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, question)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for thinker in self._all:
                thinker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for thinker in self._idle:
            thinker.end()

    def _ask(self, question: Question) -> str:
        thinker = self._take()
        try:
            answer = thinker.ask(question)
        except (EOFError, OSError):
            with self._lock:
                self._all.remove(thinker)
            thinker.end()
            raise BotFailure("its process died or hung, and is replaced") from None
        self._idle.append(thinker)
        if isinstance(answer, BotFailure):
            raise answer
        return answer

    def _take(self) -> _Thinker:
        with self._lock:
            if self._closed:
                raise BotFailure("the server is stopping")
            while self._idle:
                thinker = self._idle.pop()
                if thinker.process.is_alive():
                    return thinker
                self._all.remove(thinker)
                thinker.end()
            try:
                thinker = _Thinker()
            except OSError as error:
                raise BotFailure(f"no process could be started: {error}") from None
            self._all.add(thinker)
            return thinker


class _Thinker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_think, args=(far_end,), daemon=True)
        _shield_children_from_ctrl_c()
        with far_end:
            self.process.start()

    def ask(self, question: Question) -> str | BotFailure:
        self._pipe.send(question)
        if not self._pipe.poll(LONGEST_THOUGHT):
            raise TimeoutError
        answer: str | BotFailure = self._pipe.recv()
        return answer

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _shield_children_from_ctrl_c() -> None:
    """While they start, too: a process inherits the signal mask of the thread that makes it."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # Its own start would lift the mask again.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _think(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv()))


def _answer(question: Question) -> str | BotFailure:
    try:
        games.register(question.game)
        move = bots.bot(question.bot, question.seed).choose(question.view)
        return str(question.view.check(move))
    except Exception as error:  # Its own text might name a tile of the bot's hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return BotFailure(f"{type(error).__name__} in\n{where}")


def _end_with_the_server() -> None:
    """Even in the middle of a thought, and even if the server was killed outright."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
