from tests.support import faults
from tests.support.tables import refusal

CLOCK = {"seconds": 10, "increment": 2}


def remaining(table):
    return table.seen_by()["clock"]["remaining"]


def test_a_clock_runs_for_the_seat_to_move_and_gains_its_increment(new_site):
    site = new_site()
    table = site.empty_table(clock=CLOCK)
    table.sit("Zoé")
    site.let_pass(20)
    table.sit("Ali")
    site.let_pass(3)
    assert table.seen_by()["clock"] == {**CLOCK, "remaining": [7, 10], "running": 0}
    table.play("c1")
    site.let_pass(1)
    assert table.seen_by()["clock"] == {**CLOCK, "remaining": [9, 9], "running": 1}
    table.resign(0)
    site.let_pass(20)
    assert table.seen_by()["clock"] == {**CLOCK, "remaining": [9, 9], "running": None}


def test_the_increment_comes_once_a_turn(new_site):
    table = new_site().table("kokagne", ["human"] * 3, clock=CLOCK)
    assert table.play("pass")["clock"]["remaining"] == [10, 10, 10]
    assert table.play(None)["clock"]["remaining"] == [12, 10, 10]


def test_a_flag_falls_with_nobody_asking(new_site):
    site = new_site()
    table = site.table(clock=CLOCK)
    socket = table.watch()
    socket.next()
    site.let_pass(10)
    seen = socket.next()
    assert seen["outcome"] == {"ranks": [2, 1], "reason": "time"}
    assert (seen["forfeits"], seen["clock"]["remaining"]) == (["time", None], [0, 10])


def test_a_move_after_the_deadline_is_too_late_even_before_the_next_beat(new_site):
    site = new_site()
    table = site.table(clock=CLOCK)
    site.let_pass(9)
    site.time.now += 1.5
    assert refusal(table.send(0, 0, "c1")) == (409, "game_over")


def test_among_three_a_bot_plays_on_for_whoever_runs_out_of_time(new_site):
    site = new_site()
    table = site.table("kokagne", ["human"] * 3, clock=CLOCK)
    site.let_pass(10)
    seen = table.until(lambda seen: seen["to_move"] == 1)
    assert (seen["forfeits"], seen["clock"]["running"]) == (["time", None, None], 1)


def test_a_bot_is_not_timed(new_site):
    table = new_site().table(seats=["random", "human"], clock=CLOCK, pace=5)
    seen = table.seen_by()
    assert seen["clock"]["running"] == (1 if seen["ply"] else None)


def test_a_restart_charges_no_downtime_and_the_clock_then_runs_out_unvisited(new_site, database):
    site = new_site(database)
    table = site.table(clock=CLOCK)
    site.let_pass(4)
    site.close()

    site.time.now += 3600
    site = new_site(database, time=site.time)
    site.let_pass(5)
    assert len(site.app.tables) == 0
    site.let_pass(1)
    seen = table.through(site).seen_by()
    assert (seen["outcome"]["reason"], seen["clock"]["remaining"]) == ("time", [0, 10])


def test_a_sleeping_machine_charges_nobody(new_site):
    site = new_site()
    table = site.table(clock=CLOCK)
    site.let_pass(2)
    site.time.now += 3600
    assert remaining(table) == [8, 10]
    site.beat()
    site.let_pass(1)
    assert remaining(table) == [7, 10]


def test_a_database_that_is_away_charges_nobody(new_site, database):
    site = new_site(database)
    table = site.table(clock=CLOCK)
    site.let_pass(2)
    with faults.hidden(site, "tables"):
        site.let_pass(20)
    site.let_pass(2)
    assert remaining(table) == [7, 10]


def test_a_database_too_full_for_a_move_gives_its_time_back(new_site):
    site = new_site()
    table = site.table(clock=CLOCK)
    site.let_pass(2)
    with faults.full(site):
        assert refusal(table.send(0, 0, "c1")) == (503, "database_full")
        site.let_pass(20)
    site.let_pass(1)
    assert remaining(table) == [8, 10]
    site.let_pass(1)
    assert table.play("c1")["clock"]["remaining"] == [9, 10]


def test_processes_count_the_same_time_once_and_one_carries_on_alone(new_site, database):
    first = new_site(database)
    second = new_site(database, time=first.time)
    table = first.table(clock=CLOCK)
    first.let_pass(3, second)
    assert remaining(table) == remaining(table.through(second)) == [7, 10]
    first.close()
    second.let_pass(3)
    assert remaining(table.through(second)) == [4, 10]
