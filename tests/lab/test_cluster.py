"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import create_autospec

import psutil
import pytest
from distributed import Client
from distributed.comm import CommClosedError
from distributed.exceptions import WorkerStartTimeoutError

from omino.lab import cluster, simulate
from tests.support.refusals import refused

ROOT = Path(__file__).parents[2]

#: One worker stops in the middle of a game, once the run is well under way, and says who it is.
BOT = """
import itertools, os, time
from pathlib import Path

calls = itertools.count()

def bot(view, rng):
    if next(calls) == 60 and os.environ.get("DOOMED"):
        Path("stuck").touch()
        time.sleep(600)
    return rng.choice(view.legal_moves())
"""


@pytest.fixture
def dask():
    """Gives the scheduler's address, and the worker that is to be killed."""
    processes = []

    def start(command, *arguments, **variables):
        flags = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        processes.append(
            subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{command}", *flags, *arguments],
                env={**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(Path.cwd()), **variables},
            )
        )

    try:
        start("scheduler", "--port=0", "--scheduler-file=scheduler.json")
        for doomed in ("", "yes"):
            flags = ("--scheduler-file=scheduler.json", "--nthreads=1", "--no-nanny")
            start("worker", *flags, DOOMED=doomed)
        with Client(scheduler_file="scheduler.json", set_as_default=False) as client:
            client.wait_for_workers(2, timeout=200)
            address = client.scheduler.address
        ports = [it for one in processes for it in psutil.Process(one.pid).net_connections()]
        assert {port.laddr.ip for port in ports} == {"127.0.0.1"}
        yield address, processes[-1]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_worker_killed_in_mid_run_loses_no_game_and_doubles_none(dask, toy):
    address, doomed = dask
    Path("mine.py").write_text(BOT)
    given = {"game": "toy", "bots": "mine:bot,greedy", "games": 300}
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(simulate, **given, scheduler=address, journal="cluster.jsonl")
        while not Path("stuck").exists():
            assert not running.done(), running.result()
            time.sleep(0.02)
        doomed.kill()
        assert running.result() == simulate(**given, journal="here.jsonl")
    lines = Path("cluster.jsonl").read_text().splitlines()
    assert [json.loads(line)["game"] for line in lines[1:]] == list(range(300))
    assert lines == Path("here.jsonl").read_text().splitlines()

    # The worker that is left goes on, and does not keep the bot's old code.
    Path("mine.py").write_text("def bot(view):\n    raise KeyError('new code')\n")
    with refused("mine:bot", "new code", code="bot_failed"):
        simulate(**given, scheduler=address)
    assert simulate("kokagne", games=5, scheduler=address) == simulate("kokagne", games=5)


@pytest.mark.parametrize("form", ["tcp://127.0.0.1:{port}", "127.0.0.1:port", "no://127.0.0.1"])
def test_an_address_with_no_scheduler_is_refused(form, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = form.format(port=silent.getsockname()[1])
        with refused(address, code="bad_scheduler"):
            simulate("kokagne", scheduler=address)


@pytest.mark.parametrize(
    ("event", "answer"),
    [
        (WorkerStartTimeoutError(0, 1, 60), lambda: refused("no worker", code="bad_scheduler")),
        (CommClosedError(), lambda: refused("No Dask scheduler", code="bad_scheduler")),
        (KeyboardInterrupt(), lambda: pytest.raises(KeyboardInterrupt)),
    ],
)
def test_a_failed_wait_for_the_first_worker_says_why_and_disconnects(event, answer, monkeypatch):
    client = create_autospec(Client, instance=True)
    client.wait_for_workers.side_effect = event
    monkeypatch.setattr(cluster, "Client", lambda *_, **__: client)
    with answer():
        simulate("kokagne", scheduler="tcp://127.0.0.1:8786")
    client.close.assert_called_once()
