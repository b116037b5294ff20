import pytest

from tests.support import faults
from tests.support.server import wait_for
from tests.support.tables import refusal

DAY = 86_400
SLOW = {"seconds": 3 * DAY, "increment": 0, "per_move": True}


def remaining(table):
    return [left / DAY for left in table.seen_by()["clock"]["remaining"]]


def days_pass(site, days):
    """As if another process had counted them."""
    site.app.uptime.witness(site.app.uptime.now() + days * DAY)
    site.beat()


def test_each_move_has_its_days_anew_and_none_are_saved_up(new_site):
    site = new_site()
    table = site.table(clock=SLOW)
    days_pass(site, 2)
    assert table.seen_by()["clock"] == {**SLOW, "remaining": [DAY, 3 * DAY], "running": 0}
    table.play("c1")
    assert remaining(table) == [3, 3]
    table.play("c6")
    days_pass(site, 3)
    assert table.seen_by()["outcome"] == {"ranks": [2, 1], "reason": "time"}
    assert table.ask("GET", "/record").json()["clock"] == SLOW


def test_a_take_back_gives_the_whole_time_but_an_offer_gives_none(new_site):
    site = new_site()
    table = site.table(clock=SLOW)
    days_pass(site, 2)
    table.play("c1")
    days_pass(site, 1)
    table.offer(0, "take_back")
    assert remaining(table) == [3, 2]
    table.offer(1, "take_back")
    assert (table.seen_by()["ply"], remaining(table)) == (0, [3, 3])


def test_nobody_is_waited_for_or_replaced_by_a_bot(new_site):
    table = new_site().table(clock=SLOW, live=True)
    seen = table.seen_by()
    assert (seen["gathering"], seen["host_away"], seen["clock"]["running"]) == (False, False, 0)
    assert refusal(table.offer(1, "stand_in", seat=0)) == (409, "no_offer")


@pytest.mark.parametrize("clock", [{**SLOW, "increment": 5}, {**SLOW, "seconds": 29 * DAY}])
def test_an_increment_or_too_many_days_are_refused(new_site, clock):
    body = {"game": "kuixomino", "seats": ["human", "human"], "clock": clock}
    assert new_site().http.post("/api/tables", json=body).status_code == 422


def test_it_outlasts_a_sweep_and_a_restart_and_then_runs_out_by_itself(new_site, database):
    site = new_site(database)
    table = site.table(clock=SLOW)
    days_pass(site, 2)
    idle = site.table()
    faults.execute(site, f"UPDATE tables SET changed = changed - {2 * DAY}")
    site.close()

    site.time.now += 30 * DAY
    site = new_site(database, time=site.time, expire_days=1)
    wait_for(lambda: idle.through(site).ask("GET", "").status_code == 404)
    assert remaining(table.through(site)) == [1, 3]
    socket = table.through(site).watch()
    socket.next()
    days_pass(site, 1)
    assert socket.next()["forfeits"] == ["time", None]
