import json
import sqlite3
from contextlib import closing
from pathlib import Path

from omino.server.tables.events import EVENTS
from tests.support.tables import Table

SAMPLE = Path(__file__).with_name("format_1.sql")
FIRST_KINDS = set(EVENTS) - {"gathered", "rehosted"}


def test_a_database_of_the_first_format_opens_whole_and_plays_on(new_site, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript(SAMPLE.read_text(encoding="utf-8"))
        assert {kind for [kind] in database.execute("SELECT kind FROM events")} == FIRST_KINDS
    site = new_site(f"sqlite:///{tmp_path / 'old.sqlite'}")

    tables = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    for table_id, expected in tables.items():
        table = Table(site, table_id, {0: expected.pop("token")})
        seen = table.seen_by(0)
        seen["notices"] = [notice["message"]["key"] for notice in seen["notices"]]
        assert {key: seen[key] for key in expected} == expected
        assert table.resign(0).status_code == (409 if expected["outcome"] else 200)
