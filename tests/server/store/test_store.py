"""The same suite runs on SQLite and on PostgreSQL."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from omino.core.errors import InvalidInput
from omino.extras import MissingExtra
from omino.server.store import database as database_module
from omino.server.store import schema
from omino.server.store import store as store_module
from omino.server.store.database import Database
from omino.server.store.store import SqlStore
from omino.tables import events, founding, history
from omino.tables.refusals import Unavailable
from omino.tables.setup import TimeControl

ZOE = events.Sat(0, "Zoé 李", "digest")


@pytest.fixture
def store(database):
    store = SqlStore(Database(database))
    yield store
    store.database.close()


def run(work):
    """In a thread of its own, since the browser tests keep a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def new_table(table_id="first", seats=("human", "random"), clock=None):
    setup = founding.new_setup(
        game="kuixomino",
        seats=seats,
        options={"pawns_to_win": 1},
        position=None,
        seed=None,
        clock=clock,
        pace=0.5,
        match=True,
        hints=True,
        host_digest="host",
    )
    return history.begin(table_id, setup, 0)


def stored(store, table):
    run(store.create(table, 0))
    return table


def append(store, table, event, sequel=None):
    return store.append(history.apply(table, event, 5), event, 5, sequel)


def execute(store, statement):
    with store.database.engine.begin() as connection:
        connection.exec_driver_sql(statement)


def test_a_table_and_its_events_read_back(store):
    table = stored(store, new_table(clock=TimeControl(60, 1)))
    assert run(append(store, table, ZOE))
    assert run(store.setup("first")) == (table.setup, 0)
    assert run(store.events("first", 0)) == [(ZOE, 5)]
    assert run(store.events("first", 1)) == []
    assert run(store.setup("other")) is None
    assert run(store.versions([*map(str, range(1200)), "first"])) == {"first": 1}


def test_one_event_takes_each_version(store):
    table = stored(store, new_table())
    rivals = [replace(ZOE, name=name) for name in "ABCDEF"]

    async def race():
        return await asyncio.gather(*(append(store, table, event) for event in rivals))

    won = run(race())
    assert sum(won) == 1
    assert run(store.events("first", 0)) == [(rivals[won.index(True)], 5)]


def test_an_event_is_stored_with_the_table_that_it_makes_or_not_at_all(store):
    table = stored(store, new_table())
    with pytest.raises(Unavailable):
        run(append(store, table, ZOE, sequel=table))
    assert (run(store.events("first", 0)), run(store.versions(["first"]))) == ([], {"first": 0})
    assert run(append(store, table, ZOE, sequel=new_table("second")))
    assert not run(append(store, table, ZOE, sequel=new_table("third")))
    assert run(store.versions(["second", "third"])) == {"second": 0}


def test_the_survey_finds_waiting_bots_and_fallen_flags(store):
    stored(store, new_table("bots", seats=("random", "random")))
    timed = stored(store, new_table("timed", clock=TimeControl(60, 0)))
    assert run(store.survey("me", 0)).first_deadline is None
    run(append(store, timed, ZOE))
    early, late = run(store.survey("me", 64)), run(store.survey("me", 65))
    assert (early.bot_tables, early.first_deadline) == ({"bots": 0}, 65)
    assert (early.overdue, late.overdue) == ([], ["timed"])


def test_the_survey_finds_people_however_many_bots_wait(store, monkeypatch):
    monkeypatch.setattr(store_module, "_BOT_TABLES", store_module._BOT_TABLES.limit(1))
    stored(store, new_table("bots", seats=("random", "random")))
    run(append(store, stored(store, new_table(seats=("random", "human"))), replace(ZOE, seat=1)))
    survey = run(store.survey("me", 0))
    assert (survey.bot_tables, survey.with_people) == ({"first": 1}, {"first"})


def test_a_table_that_has_changed_since_it_was_judged_is_not_deleted(store):
    run(append(store, stored(store, new_table()), ZOE))
    assert [run(store.delete("first", version)) for version in (0, 1, 1)] == [False, True, False]


def test_the_uptime_never_goes_back(store):
    for moment in (7.25, 3):
        run(store.advance_uptime(moment))
    assert run(store.survey("me", 0)).uptime == 7.25


def test_presence_is_replaced_and_lapses(store, monkeypatch):
    run(store.publish_presence("other", {"first": [0]}))
    run(store.publish_presence("other", {"first": [1]}))
    run(store.publish_presence("me", {"first": [2]}))
    monkeypatch.setattr(store_module, "PRESENCE_SECONDS", 0)
    run(store.publish_presence("dead", {"first": [3]}))
    assert run(store.survey("me", 0)).present_elsewhere == [{"first": [1]}]


def test_what_a_newer_release_stored_is_not_guessed_at(store, database):
    run(append(store, stored(store, new_table()), ZOE))
    execute(store, "UPDATE tables SET format = format + 1")
    execute(store, "UPDATE events SET kind = 'teleported'")
    for reading in (store.setup("first"), store.events("first", 0)):
        with pytest.raises(Unavailable, match="newer"):
            run(reading)
    execute(store, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InvalidInput, match="newer release"):
        Database(database)


def test_another_programs_database_is_refused(store, database):
    execute(store, "DROP TABLE hall")
    with pytest.raises(InvalidInput, match="another program"):
        Database(database)


def test_a_read_only_database_is_refused_at_once(store, database):
    url = sa.make_url(database)
    if store.database.is_postgres:
        options = f"{url.query['options']} -cdefault_transaction_read_only=on"
        url = url.update_query_dict({"options": options})
    else:
        url = url.set(database=f"file:{url.database}", query={"mode": "ro", "uri": "true"})
    with pytest.raises(InvalidInput, match=r"read-?only"):
        Database(url.render_as_string())


def test_postgres_serves_whatever_its_encoding_and_isolation(postgres):
    with psycopg.connect(host=str(postgres.folder), user="omino", dbname="postgres") as admin:
        admin.autocommit = True
        admin.execute("CREATE DATABASE odd ENCODING 'SQL_ASCII' TEMPLATE template0")
        admin.execute("ALTER DATABASE odd SET default_transaction_isolation = serializable")
    store = SqlStore(Database(f"postgresql://omino@/odd?host={postgres.folder}"))
    test_one_event_takes_each_version(store)
    store.database.close()


def test_a_process_that_freezes_while_it_writes_does_not_hold_its_table_for_ever(
    postgres, monkeypatch
):
    url = postgres.new_database()
    store = SqlStore(Database(url))
    table = stored(store, new_table())
    monkeypatch.setitem(
        database_module.POSTGRES_SESSION, "idle_in_transaction_session_timeout", 0.2
    )
    frozen = Database(url)
    with suppress(sa.exc.DBAPIError), frozen.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tables SET version = 1")
        won = run(append(store, table, ZOE))
    assert won
    for database in (store.database, frozen):
        database.close()


def test_the_migrations_make_the_schema_that_the_code_uses(store):
    with store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_in_memory_serves_readers_and_writers_alike():
    store = SqlStore(Database("sqlite://"))
    table = stored(store, new_table())
    assert run(store.setup("first")) == (table.setup, 0)
    store.database.close()


def test_a_missing_driver_names_the_command_that_installs_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(MissingExtra, match=r"needs psycopg.* install "):
        Database(f"postgresql+psycopg:///omino?host={tmp_path}")
