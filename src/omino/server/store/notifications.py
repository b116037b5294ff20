"""PostgreSQL's word that a table has changed. It only wakes a process, which then reads."""

from __future__ import annotations

import threading
from collections.abc import Callable

import sqlalchemy as sa

CHANNEL = "omino"
RETRY_SECONDS = 0.5


def listen(engine: sa.Engine, heard: Callable[[str, int], object], stop: threading.Event) -> None:
    """Calls ``heard`` with each table and version until ``stop``. Run it in a thread.

    What is sent while it reconnects is lost, and left to the poll.
    """
    import psycopg

    positional, named = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*positional, **{**named, "autocommit": True}) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for news in connection.notifies(timeout=RETRY_SECONDS):
                        table_id, _, version = news.payload.partition(" ")
                        if version.isdecimal():
                            heard(table_id, int(version))
        except psycopg.Error:
            stop.wait(RETRY_SECONDS)
