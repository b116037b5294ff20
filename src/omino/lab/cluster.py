"""Games played by the workers of a Dask scheduler.

Dask plays a batch again if its worker dies. It gives the same games, and is collected once.
"""

from __future__ import annotations

import gc
import logging
import pickle
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from importlib import metadata
from time import monotonic
from typing import Any

from distributed import Client, KilledWorker

from omino.bots.players import Imported, fault
from omino.core.errors import InvalidInput, OminoError
from omino.lab.playing import Batch, Job, play_batch
from omino.lab.pools import WorkerLost, packed
from omino.text.messages import quote
from omino.text.scopes import lab as say

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60
RECOUNT_SECONDS = 2
LONGEST_ADDRESS = 100


class Cluster:
    def __init__(self, job: Job, address: str) -> None:
        self.assign(job)
        self._address = quote(address, LONGEST_ADDRESS)
        self._threads, self._counted = 1, -float("inf")
        connect: Any = Client
        client: Any = None
        with suppress(OSError, ValueError, TypeError, RuntimeError):
            client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        if client is None:
            gc.collect()  # Collected as the next one starts, a failed client would hang it.
            raise InvalidInput(say("bad_scheduler", address=self._address))
        self._client = client
        try:
            self._await_a_worker()
        except BaseException:
            self.close()
            raise

    def assign(self, job: Job) -> None:
        bots = (bot for variant in job.experiment.variants for bot in variant.players)
        imported = {bot: bot.identity() for bot in bots if isinstance(bot, Imported)}
        self._sent = (metadata.version("omino"), imported, packed(job))

    def workers(self) -> int:
        """They may join and leave at any time."""
        if monotonic() > self._counted + RECOUNT_SECONDS:
            self._threads = max(1, sum(self._ask(self._client.nthreads).values()))
            self._counted = monotonic()
        return self._threads

    def submit(self, numbers: range) -> Callable[[], Batch]:
        task = partial(_play, *self._sent, numbers)
        future = self._ask(partial(self._client.submit, task, pure=False))
        return lambda: self._ask(future.result)

    def close(self) -> None:
        log = logging.getLogger("distributed.client")
        # If the scheduler has gone, closing logs the traceback of an attempt to reconnect.
        was_disabled, log.disabled = log.disabled, True
        try:
            with suppress(OSError):
                self._client.close()
        finally:
            log.disabled = was_disabled

    def _await_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise InvalidInput(say("bad_scheduler.no_worker", address=self._address)) from None
        except (OSError, RuntimeError, CancelledError):  # The scheduler has gone meanwhile.
            raise InvalidInput(say("bad_scheduler", address=self._address)) from None

    def _ask(self, question: Callable[[], Any]) -> Any:
        try:
            return question()
        except OminoError:
            raise
        except KilledWorker:
            raise WorkerLost(say("worker_lost.again")) from None
        except (Exception, CancelledError) as error:
            lost = say("worker_lost.cluster", address=self._address)
            raise WorkerLost(lost.because(fault(error))) from error


def _play(release: str, bots: dict[Imported, str], job: bytes, numbers: range) -> Batch:
    if (here := metadata.version("omino")) != release:
        raise InvalidInput(say("bad_scheduler.release", theirs=here, ours=release))
    for bot, identity in bots.items():
        if bot.identity() != identity:
            raise InvalidInput(say("bad_scheduler.bot", module=bot.module))
        bot.refresh()
    return play_batch(pickle.loads(job), numbers)
