"""Opening a database, bringing its schema up to date, and using it off the event loop."""

from __future__ import annotations

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from omino.core.errors import InvalidInput, OminoError
from omino.extras import require
from omino.files import disk
from omino.server.store.group_commit import GroupCommit
from omino.server.store.schema import identity
from omino.server.store.sqlite_files import SqliteFiles
from omino.tables.refusals import Unavailable
from omino.text.scopes import server as say

Result = TypeVar("Result")

LOCK_SECONDS = 5
PATIENCE_SECONDS = 12
POSTGRES_THREADS = 4
MIGRATION_LOCK = 357
#: By SQLite's primary result code, or PostgreSQL's SQLSTATE. With any other, it is away.
FAULTS: dict[int | str | None, str] = {
    sqlite3.SQLITE_FULL: "database_full",
    "53100": "database_full",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    "XX001": "database_damaged",
    "XX002": "database_damaged",
}
#: Without them, a database that has gone silent holds a thread for many minutes.
POSTGRES_TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
}
#: Without them, a process that freezes while it writes holds its rows, and so the others' threads.
POSTGRES_SESSION = {"lock_timeout": LOCK_SECONDS, "idle_in_transaction_session_timeout": 10}

logger = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Raises ``InvalidInput`` if the database cannot be used."""
        self.engine = _engine(url)
        self.is_postgres = self.engine.dialect.name == "postgresql"
        try:
            self._migrate()
        except InvalidInput:
            self.engine.dispose()
            raise
        except sa.exc.SQLAlchemyError as error:
            self.engine.dispose()
            raise self._unusable("closed", cause=_cause(error)) from None
        threads = POSTGRES_THREADS if self.is_postgres else 1
        self._writers = ThreadPoolExecutor(threads, "database-write")
        self._readers = ThreadPoolExecutor(threads, "database-read")
        self._group = None if self.is_postgres else GroupCommit(self.engine, self._writers)
        self._files = None if self.is_postgres else SqliteFiles(self.engine)
        self._last_trouble = ""
        self._damaged = False
        #: How many reads and writes have failed so far.
        self.failures = 0
        if self._files and not self._files.were_sound:
            self._failed("database_damaged", "its file is damaged, so restore a backup")

    async def read(self, work: Callable[[sa.Connection], Result]) -> Result:
        self._check_files()
        return await self._await(self._readers.submit(self._transact, work))

    async def write(self, work: Callable[[sa.Connection], Result]) -> Result:
        """All of it or none, and committed when this returns."""
        self._check_files()
        result = await self._await(
            self._group.submit(work) if self._group else self._writers.submit(self._transact, work)
        )
        self._check_files()
        self._last_trouble = ""
        return result

    def check_sound(self) -> None:
        """Damage does not heal, though the tables that it has spared can still be played."""
        if self._damaged:
            raise Unavailable(say("database_damaged"))

    def close(self) -> None:
        self._writers.shutdown(cancel_futures=True)
        self._readers.shutdown(cancel_futures=True)
        if self._files:
            self._files.close()
        self.engine.dispose()

    def _check_files(self) -> None:
        if self._files and not self._files.are_in_place():
            raise self._failed("database_lost", "its files have been deleted, moved or replaced")

    def _failed(self, key: str, trouble: str) -> Unavailable:
        self.failures += 1
        self._damaged |= key == "database_damaged"
        if trouble != self._last_trouble:
            logger.warning("The database cannot be used: %s", trouble)
            self._last_trouble = trouble
        return Unavailable(say(key))

    def _transact(self, work: Callable[[sa.Connection], Result]) -> Result:
        with self.engine.begin() as connection:
            return work(connection)

    async def _await(self, future: Future[Result]) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.wrap_future(future)
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, TimeoutError) as error:
            raise self._failed(_fault(error), _cause(error)) from None

    def _migrate(self) -> None:
        """Under a lock, since several processes may start at once on an empty database."""
        config = Config()
        scripts = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        with self.engine.begin() as connection:
            if self.is_postgres:
                for setting in POSTGRES_SESSION:  # A migration may take long.
                    connection.exec_driver_sql(f"SET LOCAL {setting} = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            present = sa.inspect(connection).get_table_names()
            if "alembic_version" in present and identity.name not in present:
                raise self._unusable("foreign")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError:  # It has a revision that this release does not.
                raise self._unusable("newer") from None
            # Otherwise a read-only database would show itself only at the first move.
            connection.execute(identity.update().values(id=identity.c.id))

    def _unusable(self, case: str, **values: str) -> InvalidInput:
        shown = self.engine.url.set(query={}).render_as_string()
        return InvalidInput(say(f"bad_database.{case}", url=shown, **values))


def _engine(given: str) -> sa.Engine:
    try:
        url = sa.make_url(given)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgres_engine(url)
        if url.drivername in ("sqlite", "sqlite+pysqlite"):
            return _sqlite_engine(url)
    except OminoError:
        raise
    except (sa.exc.ArgumentError, ValueError):
        pass  # Its text may quote a password.
    raise InvalidInput(say("bad_database.url"))


def _postgres_engine(url: sa.URL) -> sa.Engine:
    require("postgres", "psycopg")
    # A cluster made in the C locale is SQL_ASCII, whose text the driver would give as bytes.
    query = {**POSTGRES_TIMEOUTS, **url.query, "client_encoding": "utf8"}
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg", query=query),
        hide_parameters=True,
        isolation_level="READ COMMITTED",  # At a stricter one, losing a race is an error.
        pool_pre_ping=True,
        pool_size=2 * POSTGRES_THREADS,
    )
    sa.event.listen(engine, "connect", _prepare_postgres)
    return engine


def _prepare_postgres(connection: Any, _: object) -> None:
    for setting, seconds in POSTGRES_SESSION.items():
        connection.execute(f"SET {setting} = '{seconds}s'")
    connection.commit()


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    pool: dict[str, Any] = {}
    if not url.database or url.database == ":memory:":  # It exists only within its one connection.
        pool = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
    elif "uri" not in url.query:
        file = disk.expanded(url.database).absolute()
        if not os.path.isdir(file.parent):  # noqa: PTH112 - Path's own raises if it may not look.
            raise InvalidInput(say("bad_database.no_folder", folder=disk.shown(file.parent)))
        url = url.set(database=str(file))
    arguments = {"timeout": LOCK_SECONDS, "check_same_thread": False}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=arguments, **pool)
    sa.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    give_up = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:  # Here SQLite does not wait for a lock itself.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
        else:
            return


def _cause(error: Exception) -> str:
    """The driver's first line: later ones may quote a row, and so a hand."""
    return str(getattr(error, "orig", error)).partition("\n")[0] or "no answer in time"


def _fault(error: Exception) -> str:
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF or getattr(cause, "sqlstate", None)
    return FAULTS.get(code, "database_away")
