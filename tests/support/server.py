"""A real ``omino serve`` in a process of its own, on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

OMINO = (sys.executable, "-c", "from omino.cli import main; main()")
PATIENCE_SECONDS = 90


def wait_for(condition, seconds=PATIENCE_SECONDS):
    """The first true value that ``condition`` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition did not come true in time."
        time.sleep(0.02)
    return value


class Server:
    """Use it as ``with Server() as server``. It has its own data folder, and so its own database.

    After ``stop`` or ``kill``, ``start`` brings it back on the same port with the same tables.
    """

    def __init__(self, *flags, database=None, command=OMINO):
        self._temporary = tempfile.TemporaryDirectory(prefix="omino-")
        self.folder = Path(self._temporary.name)
        self.environment = {
            **{key: value for key, value in os.environ.items() if key != "PORT"},
            "XDG_DATA_HOME": str(self.folder),
            "OMINO_DATABASE": database or f"sqlite:///{self.folder / 'omino.sqlite'}",
        }
        self.command = [*command, "serve", "--no-browser", *flags]
        self.port = 0
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        self._temporary.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed or logged, over all its starts."""
        file = self.folder / "output"
        return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""

    def start(self):
        earlier = len(self.output)
        with (self.folder / "output").open("ab") as output:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)\s", self.output[earlier:])

        port = int(wait_for(announced)[1])
        assert self.port in (0, port), self.output
        self.port = port
        health = httpx.get(f"{self.url}/healthz", timeout=PATIENCE_SECONDS, trust_env=False)
        assert health.status_code == 200, self.output
        return self

    def stop(self):
        self._end(signal.SIGTERM)

    def kill(self):
        """As ``kill -9`` does."""
        self._end(signal.SIGKILL)

    def _end(self, how):
        if self.process is not None:
            self.process.send_signal(how)
            try:
                self.process.wait(PATIENCE_SECONDS)
            finally:
                self.process.kill()
