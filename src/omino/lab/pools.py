"""Where the games are played, and how they come back in order."""

from __future__ import annotations

import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Protocol

import cloudpickle  # type: ignore[import-untyped]

from omino.bots.players import fault
from omino.core.errors import InvalidInput, OminoError
from omino.lab.playing import Batch, Job, play_batch
from omino.text.scopes import lab as say

BATCH_SECONDS = 0.25
LARGEST_BATCH = 500
#: For each worker, so that one slow batch does not leave the others idle.
BATCHES_AHEAD = 4
#: On Windows, Ctrl-C is not heard until a wait ends.
WAIT_SECONDS = 0.2

#: Ctrl-C reaches every process of a terminal, and is for the parent alone to answer.
_START = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from omino.lab.worker import serve; serve()"
)


class WorkerLost(OminoError):
    """The run cannot go on, through no fault of what it was given."""


class Pool(Protocol):
    def workers(self) -> int: ...

    def assign(self, job: Job) -> None:
        """For the games to come. None may be under way."""

    def submit(self, numbers: range) -> Callable[[], Batch]:
        """Starts these games, and gives what waits for them."""

    def close(self) -> None:
        """At once, whatever is under way."""


def in_order(pool: Pool, numbers: range) -> Iterator[Batch]:
    """A game depends on its number alone, so the size of a batch can follow the clock."""
    pending: deque[Callable[[], Batch]] = deque()
    size = 1
    while numbers or pending:
        workers = pool.workers()
        while numbers and len(pending) < BATCHES_AHEAD * workers:
            taken = max(1, min(size, len(numbers) // (2 * workers)))  # All end together.
            pending.append(pool.submit(numbers[:taken]))
            numbers = numbers[taken:]
        batch = pending.popleft()()
        fitting = BATCH_SECONDS * len(batch.lines) / max(batch.seconds, 1e-6)
        size = int(min(fitting, 4 * size, LARGEST_BATCH)) or 1
        yield batch


def packed(job: Job) -> bytes:
    """A bot defined in a script or a notebook travels by value, which pickle cannot do."""
    try:
        return bytes(cloudpickle.dumps(job))
    except Exception as error:
        raise InvalidInput(say("bad_bot.travel").because(fault(error))) from error


class InProcess:
    def __init__(self, job: Job) -> None:
        self._job = job

    def workers(self) -> int:
        return 1

    def assign(self, job: Job) -> None:
        self._job = job

    def submit(self, numbers: range) -> Callable[[], Batch]:
        return partial(play_batch, self._job, numbers)

    def close(self) -> None:
        pass


class Local:
    """New interpreters, spoken to through pipes.

    Those of ``multiprocessing`` would run the caller's script again, and so need a main guard.
    Those of loky need none, but outlive a parent that is killed, and answer an early Ctrl-C with
    a traceback each.
    """

    def __init__(self, job: Job, workers: int) -> None:
        self._job = packed(job)
        self._threads = ThreadPoolExecutor(workers)
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._processes: list[subprocess.Popen[bytes]] = []
        command, pipe = [sys.executable, "-P", "-c", _START], subprocess.PIPE
        try:
            for _ in range(workers):
                self._processes.append(
                    process := subprocess.Popen(command, stdin=pipe, stdout=pipe)
                )
                _send(process, sys.path)
                self._idle.put(process)
        except OSError as error:
            self.close()
            raise WorkerLost(say("worker_lost.start").because(fault(error))) from error

    def workers(self) -> int:
        return len(self._processes)

    def assign(self, job: Job) -> None:
        self._job = packed(job)

    def submit(self, numbers: range) -> Callable[[], Batch]:
        return partial(_awaited, self._threads.submit(self._ask, numbers))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.kill()
        self._threads.shutdown()
        for process in self._processes:
            with suppress(OSError), process:  # Closes its pipes, and waits for it.
                pass

    def _ask(self, numbers: range) -> Batch:
        process = self._idle.get()
        assert process.stdout is not None
        try:
            _send(process, (self._job, numbers))
            answer: Batch | OminoError = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerLost(say("worker_lost", game=numbers[0])) from None
        finally:
            self._idle.put(process)
        if isinstance(answer, OminoError):
            raise answer
        return answer


def _awaited(future: Future[Batch]) -> Batch:
    while not future.done():
        wait([future], WAIT_SECONDS)
    return future.result()


def _send(process: subprocess.Popen[bytes], message: object) -> None:
    assert process.stdin is not None
    pickle.dump(message, process.stdin)
    process.stdin.flush()
