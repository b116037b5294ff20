from concurrent.futures import ThreadPoolExecutor

from omino.app.limits import Limits
from tests.support import faults
from tests.support.server import wait_for
from tests.support.tables import refusal, table_in


def test_any_request_may_go_to_any_process(new_site, database):
    here = new_site(database).empty_table()
    there = here.through(new_site(database))
    there.seen_by()
    here.sit("Zoé")
    assert there.sit("Ali").json()["seat"] == 1
    for ply, move in enumerate(["a1", "a6", "b1", "b6"]):
        first, second = (here, there) if ply % 2 else (there, here)
        assert table_in(first.send(ply % 2, ply, move)) == table_in(second.send(ply % 2, ply, move))
    old, here.tokens[0] = here.tokens[0], here.ask("POST", "/seats/0/token", 0).json()["token"]
    assert refusal(there.send(old, 4, "c1")) == (401, "bad_token")
    assert here.seen_by(0) == there.seen_by(0)


def test_one_of_two_moves_racing_through_two_processes_wins(new_site, database):
    here = new_site(database).table()
    there = here.through(new_site(database))
    with ThreadPoolExecutor(2) as threads:
        for ply in range(6):
            moves = there.seen_by(ply % 2)["legal_moves"][:2]
            sent = [
                threads.submit(table.send, ply % 2, ply, move)
                for table, move in zip((here, there), moves, strict=True)
            ]
            statuses = [answer.result().status_code for answer in sent]
            assert sorted(statuses) == [200, 409]
            assert here.seen_by()["moves"][ply:] == [moves[statuses.index(200)]]


def test_the_poll_brings_another_processs_changes_to_a_socket(new_site):
    table, other = new_site().table(), new_site()
    socket = table.through(other).watch()
    socket.next()
    table.play("c1", "c6")
    other.let_pass(2)
    assert [socket.next()["ply"], socket.next()["ply"]] == [1, 2]


def test_postgres_wakes_another_process_without_the_poll(new_site, postgres):
    database = postgres.new_database()
    table = new_site(database).table()
    socket = table.through(new_site(database)).watch()
    socket.next()
    wait_for(lambda: postgres.listeners(database) == 2)
    table.play("c1")
    assert socket.next()["ply"] == 1


def test_presence_is_shared_between_processes(new_site, database):
    first, second = new_site(database), new_site(database)
    table = first.table()
    follower = table.through(second).watch(present=[])
    follower.next()
    table.watch(0).next()
    first.let_pass(1, second)
    assert follower.next()["connected"] == [True, False]
    assert refusal(table.through(second).offer(1, "stand_in", seat=0)) == (409, "no_offer")
    first.close()
    second.beat()
    assert follower.next()["connected"] == [False, False]


def test_a_full_database_makes_no_half_move_and_play_goes_on(new_site):
    site = new_site()
    table = site.table()
    before = table.seen_by(0)
    with faults.full(site):
        assert refusal(table.send(0, 0, "c1")) == (503, "database_full")
        assert table.seen_by(0) == table.through(new_site()).seen_by(0) == before
    assert table.play("d1")["moves"] == ["d1"]


def test_a_database_that_is_away_is_said_so_and_open_sockets_outlast_it(new_site, database):
    site = new_site(database)
    table = site.table()
    socket = table.watch(1)
    before = socket.next()
    with faults.hidden(site, "events"):
        assert refusal(table.send(0, 0, "c1")) == (503, "database_away")
        assert table.watch(0).close_code() == 1013
        socket.say({"token": table.tokens[1]})
        assert socket.next() == before
    with faults.hidden(site, "hall"):
        assert site.http.get("/healthz").status_code == 503
    table.play("d1")
    assert socket.next()["moves"] == ["d1"]


def test_a_database_that_has_gone_back_in_time_is_believed(new_site):
    site = new_site()
    table = site.table()
    table.play("c1")
    faults.execute(site, "DELETE FROM events WHERE version = 3")
    faults.execute(site, "UPDATE tables SET version = 2")
    assert refusal(table.send(1, 1, "c6")) == (409, "stale")
    assert table.play("d1")["moves"] == ["d1"]


def test_a_damaged_table_is_the_servers_fault_and_names_no_tile(new_site, caplog):
    site = new_site()
    table = site.table("kokagne", ["human"] * 3)
    table.play("pass")
    faults.execute(site, "UPDATE events SET facts = replace(facts, 'pass', 'KKKK:1')")
    answer = table.through(new_site()).ask("GET", "")
    assert refusal(answer) == (500, "internal")
    wait_for(lambda: "cannot be replayed" in caplog.text)
    assert "KKKK" not in answer.text + caplog.text


def test_memory_follows_the_tables_in_play(new_site):
    site = new_site(limits=Limits(idle_tables=2))
    watched, *others = [site.table() for _ in range(6)]
    socket = watched.watch()
    socket.next()
    played = [table.play("c1") for table in others]
    assert len(site.app.tables) == 3
    site.time.now += Limits.idle_seconds
    site.beat()
    assert len(site.app.tables) == 1
    assert [table.seen_by(0) for table in others] == played
    watched.play("c1")
    assert socket.next()["ply"] == 1
