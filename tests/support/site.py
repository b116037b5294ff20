"""A server in a thread of the tests' process, whose time and beats the test controls."""

import asyncio
import threading

from omino.app.settings import Settings
from omino.server import ports
from omino.server.api import create_server
from omino.server.service import Service
from omino.server.store.database import Database
from omino.server.store.store import SqlStore
from tests.support.server import PATIENCE_SECONDS, wait_for
from tests.support.tables import Client

NEVER = 10**6


class Time:
    def __init__(self):
        self.now = 0

    def __call__(self):
        return self.now


class Site(Client):
    def __init__(self, database, time=None, **settings):
        listener = ports.listen(ports.LOOPBACK, ports.ANY_PORT)
        super().__init__(f"http://{ports.LOOPBACK}:{listener.getsockname()[1]}")
        self.database, self.time = database, time or Time()
        chosen = Settings(self.url, time=self.time, beat_seconds=NEVER, **settings)
        self.service = Service(SqlStore(Database(database)), chosen)
        self.app = self.service.app
        self._server = create_server(self.service)
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listener),))
        self._thread.start()
        wait_for(lambda: self._server.started)

    def close(self):
        super().close()
        self._server.should_exit = True
        self._thread.join(PATIENCE_SECONDS)

    def beat(self):
        self.run(self.app.beat())

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE_SECONDS)

    def rows(self, table):
        with self.service.store.database.engine.connect() as connection:
            return connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()

    def let_pass(self, seconds, *others):
        """With a beat each second, here and at the sites that share this one's time."""
        for _ in range(seconds):
            self.time.now += 1
            for site in (self, *others):
                site.beat()

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])
