"""A PostgreSQL server of the tests' own, reached only by a socket in its own folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from tests.support.server import PATIENCE_SECONDS, wait_for

#: PostgreSQL refuses to run as root.
ACCOUNT = {"user": "nobody", "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


def _program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = installed[-1] if installed else shutil.which(name)
    assert found, "The tests need PostgreSQL. On Debian: sudo apt-get install postgresql"
    return found


class Postgres:
    def __enter__(self):
        self._temporary = tempfile.TemporaryDirectory(prefix="omino-pg-", dir="/tmp")
        self.folder = Path(self._temporary.name)
        self._numbers = count()
        if ACCOUNT:
            shutil.chown(self.folder, ACCOUNT["user"])
        flags = ["--no-sync", "--auth=trust", "--username=omino", "--locale=C", "--encoding=UTF8"]
        assert self._launch("initdb", *flags).wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._temporary.cleanup()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def new_database(self):
        """The URL of an empty schema, which is far quicker to make than a whole database."""
        name = f"omino{next(self._numbers)}"
        with self._connect() as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        query = f"host={self.folder}&application_name={name}&options=-csearch_path%3D{name}"
        return f"postgresql+psycopg://omino@/postgres?{query}"

    def listeners(self, url):
        """How many connections to this database wait for notifications."""
        query = (
            "SELECT FROM pg_stat_activity "
            "WHERE application_name = %s AND state = 'idle' AND query ~ '^LISTEN'"
        )
        with self._connect() as connection:
            return connection.execute(query, [make_url(url).query["application_name"]]).rowcount

    def start(self):
        self._process = self._launch("postgres", "-k", self.folder, "-h", "", "-F")
        wait_for(self._answers)

    def stop(self):
        """Drops every connection at once."""
        self._process.send_signal(signal.SIGINT)
        self._process.wait(PATIENCE_SECONDS)

    def _launch(self, program, *flags):
        with (self.folder / "log").open("ab") as log:
            command = [_program(program), "-D", self.folder / "data", *flags]
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, **ACCOUNT)

    def _connect(self):
        return psycopg.connect(
            host=str(self.folder), user="omino", dbname="postgres", autocommit=True
        )

    def _answers(self):
        assert self._process.poll() is None, self.log
        try:
            self._connect().close()
        except psycopg.OperationalError:
            return False
        return True
