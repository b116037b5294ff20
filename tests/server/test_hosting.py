"""What a host meets over months: old tables, a whole class, and a disk that fails."""

import gc
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from omino.app.connections import Connection
from omino.server import garbage
from tests.support import faults
from tests.support.server import wait_for
from tests.support.tables import refusal

DAY = 86_400
GONE = (404, "unknown_table")


def health(site):
    answer = site.http.get("/healthz")
    return "well" if answer.status_code == 200 else refusal(answer)


def stored(site, query):
    with site.service.store.database.engine.connect() as connection:
        return connection.scalars(sa.text(query)).all()


def test_a_deleted_table_is_gone_for_all_in_every_process(new_site, database, caplog):
    first, second = new_site(database), new_site(database)
    here, kept = first.table(), first.empty_table()
    there = here.through(second)
    sockets = [here.watch(0), there.watch(1)]
    for socket in sockets:
        socket.next()
    assert [refusal(here.ask("DELETE", "", who)) for who in (None, 0, "host")] == [
        (401, "bad_token"),
        (403, "not_host"),
        (409, "in_use"),
    ]
    there.resign(1)
    answer = here.ask("DELETE", "", "host")
    assert (answer.status_code, answer.content) == (204, b"")
    second.let_pass(2)
    assert [socket.close_code() for socket in (*sockets, there.watch())] == [4404] * 3
    for table in (here, there):
        assert refusal(table.ask("GET", "")) == refusal(table.ask("DELETE", "", "host")) == GONE
    assert (stored(first, "SELECT id FROM tables"), stored(first, "SELECT 1 FROM events")) == (
        [kept.id],
        [],
    )

    kept.through(second).sit("Zoé")
    assert kept.ask("DELETE", "", "host").status_code == 204
    assert refusal(kept.through(second).sit("Ali")) == GONE
    wait_for(lambda: len(first.app.tables) == len(second.app.tables) == 0)
    assert not caplog.records


def test_old_tables_expire_only_if_the_host_asks_and_no_clock_runs(new_site, database):
    site = new_site(database)
    old, played, timed = site.table(), site.table(), site.table(clock={"seconds": 28 * DAY})
    faults.execute(site, f"UPDATE tables SET changed = changed - {8 * DAY}")
    played.play("c1")
    new_site(database).close()
    new_site(database, expire_days=9).close()
    assert old.seen_by()
    new_site(database, expire_days=7)
    wait_for(lambda: old.ask("GET", "").status_code == 404)
    assert set(stored(site, "SELECT id FROM tables")) == {played.id, timed.id}


def test_a_long_clock_is_written_once_a_minute_and_loses_nothing(new_site):
    def uptime():
        return stored(site, "SELECT uptime FROM hall")[0]

    site = new_site()
    table = site.table(clock={"seconds": 28 * DAY})
    written = {site.let_pass(1) or uptime() for _ in range(150)}
    assert sorted(written) == [1, 2, 3, 63, 123]
    table.play("c1")
    site.let_pass(20)
    assert uptime() == 153

    newcomer = new_site(time=site.time)
    site.let_pass(2, newcomer)
    assert table.through(newcomer).seen_by() == table.seen_by()
    newcomer.close()
    site.let_pass(20)
    site.close()
    assert table.through(new_site()).seen_by()["clock"]["remaining"] == [
        28 * DAY - 150,
        28 * DAY - 42,
    ]


def test_a_class_behind_one_address_learns_takes_hints_and_plays_game_after_game(new_site, toy):
    site = new_site(behind_proxy=True)  # Its time stands still, so all this comes at once.
    lesson = site.http.get("/api/lessons/kuixomino").json()[0]

    def pupil(_):
        answers = [
            site.http.post(f"/api/lessons/kuixomino/{lesson['name']}", json={}),
            site.http.post("/api/study/sight", json={"start": lesson["start"]}),
        ]
        for _ in range(3):
            table = site.table("toy", ["human", "random"])
            table.watch(0).next()
        return [answer.status_code for answer in (*answers, table.ask("POST", "/hint", 0))]

    with ThreadPoolExecutor(35) as pupils:
        assert list(pupils.map(pupil, range(35))) == [[200] * 3] * 35


@pytest.mark.parametrize("ending", ["", "-wal"])
def test_no_move_is_answered_while_a_file_of_sqlite_is_gone(new_site, tmp_path, ending, caplog):
    site = new_site()
    table = site.table()
    file = tmp_path / f"omino.sqlite{ending}"
    aside = file.rename(tmp_path / "aside")
    assert refusal(table.send(0, 0, "c1")) == health(site) == (503, "database_lost")
    file.touch()
    assert health(site) == (503, "database_lost")
    assert caplog.text.count("deleted, moved or replaced") == 1
    aside.replace(file)
    assert (health(site), table.play("d1")["moves"]) == ("well", ["d1"])


def test_a_full_database_is_unhealthy_until_it_has_room(new_site):
    site, unasked = new_site(), new_site()
    table = site.table(clock={"seconds": 60})
    assert health(site) == "well"
    with faults.full(site):
        table.send(0, 0, "c1")
        site.let_pass(2)  # Its small writes still succeed.
        assert health(site) == health(site) == (503, "database_full")
    with faults.full(unasked):
        assert health(unasked) == (503, "database_full")
    assert health(site) == "well"
    assert stored(site, "SELECT id FROM tables") == [table.id]


def test_a_damaged_page_is_unhealthy_and_nobody_is_told_that_his_game_is_safe(new_site, tmp_path):
    site = new_site()
    table = site.table()
    with closing(sqlite3.connect(file := tmp_path / "omino.sqlite")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"\xff" * 4096)
    assert refusal(answer := table.send(0, 0, "c1")) == (503, "database_damaged")
    assert "safe" not in answer.text
    assert site.empty_table()
    assert health(site) == health(new_site()) == (503, "database_damaged")


def test_closed_sockets_do_not_wait_for_the_rare_full_collection(new_site, monkeypatch):
    monkeypatch.setattr(garbage, "FEWEST_CLOSED_SOCKETS", 10)
    site = new_site()
    table = site.table()
    gc.disable()
    try:
        for _ in range(15):
            (socket := table.watch()).next()
            socket.close()
            wait_for(lambda: not len(site.service.sockets))
        left = [each for each in gc.get_objects() if type(each) is Connection]
    finally:
        gc.enable()
    assert sum(each.held.table.id == table.id for each in left) <= 6
