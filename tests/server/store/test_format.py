"""Databases as each format wrote them. The samples never change."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from omino.server.store import migrations
from omino.tables.events import EVENTS
from omino.tables.stored import FORMAT
from tests.support.tables import Table

FORMATS = range(1, FORMAT + 1)
ADDED_KINDS = {2: {"rehosted", "gathered"}, 3: {"paused", "ruled"}}


def sample(number, ending):
    return Path(__file__).with_name(f"format_{number}.{ending}").read_text(encoding="utf-8")


def copy_to_postgres(source, url):
    """Into the schema of the sample's own revision."""
    engine, config = sa.create_engine(url), Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, *source.execute("SELECT * FROM alembic_version").fetchone())
        connection.exec_driver_sql("DELETE FROM hall")
        (schema := sa.MetaData()).reflect(connection)
        for table in schema.sorted_tables:
            rows = [dict(row) for row in source.execute(f"SELECT * FROM {table.name}")]
            if rows and table.name != "alembic_version":
                connection.execute(table.insert(), rows)
    engine.dispose()


def _holds(seen, expected):
    """A later release may add keys."""
    if isinstance(expected, dict):
        return all(key in seen and _holds(seen[key], it) for key, it in expected.items())
    if isinstance(expected, list):
        return len(seen) == len(expected) and all(map(_holds, seen, expected))
    return seen == expected


@pytest.mark.parametrize("number", FORMATS)
def test_a_database_of_each_format_opens_whole_and_plays_on(new_site, database, tmp_path, number):
    later = [kinds for since, kinds in ADDED_KINDS.items() if since > number]
    with closing(sqlite3.connect(tmp_path / "omino.sqlite")) as source:
        source.row_factory = sqlite3.Row
        source.executescript(sample(number, "sql"))
        kinds = {kind for [kind] in source.execute("SELECT kind FROM events")}
        assert kinds == set(EVENTS).difference(*later)
        if database.startswith("postgres"):
            copy_to_postgres(source, database)
    began = int(time.time())
    site = new_site(database)
    if number == 1:  # It kept no dates, and its tables must not expire at once.
        with site.service.store.database.engine.connect() as connection:
            assert connection.scalar(sa.text("SELECT min(changed) FROM tables")) >= began

    tables = json.loads(sample(number, "json"))
    for address, expected in tables.pop("answers", {}).items():
        assert _holds(site.http.get(address).json(), expected), address
    for table_id, expected in tables.items():
        table = Table(site, table_id, {0: expected.pop("token")})
        seen = table.seen_by(0)
        seen["notices"] = [notice["message"]["key"] for notice in seen["notices"]]
        assert {key: seen[key] for key in expected} == expected
        assert table.resign(0).status_code == (409 if expected["outcome"] else 200)
