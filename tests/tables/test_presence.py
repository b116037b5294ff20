"""People who leave, arrive late, walk off, or lose an answer."""

from tests.support.server import wait_for
from tests.support.tables import refusal, table_in
from tests.tables.test_offers import DUEL, THREE, last_notice

CLOCK = {"seconds": 60, "increment": 30}
TOKEN, OTHER = "a" * 32, "b" * 32


def connect(table, *who):
    sockets = [table.watch(each) for each in who]
    for socket in sockets:
        socket.next()
    return sockets


def leave(table, socket, seat):
    socket.close()
    wait_for(lambda: not table.seen_by()["connected"][seat])


def test_sitting_down_again_keeps_the_seat_and_before_play_corrects_the_name(site):
    table = site.empty_table()
    assert table.sit("Zeo", token=TOKEN).json() == {"seat": 0, "token": TOKEN}
    assert table.sit("Zoé", token=TOKEN).json() == {"seat": 0, "token": TOKEN}
    assert [table.sit("Ali", token=OTHER).json()["seat"] for _ in range(2)] == [1, 1]
    assert [seat["name"] for seat in table.seen_by()["seats"]] == ["Zoé", "Ali"]
    assert refusal(table.sit("Eve", token=OTHER)) == (409, "started")


def test_a_token_of_ones_own_is_long_and_has_one_role(site):
    table = site.empty_table()
    assert refusal(table.sit("Zoé", token="short")) == (422, "malformed")
    assert refusal(table.sit("Zoé", token=table.tokens["host"])) == (422, "used_token")
    table.sit("Zoé", token=TOKEN)
    assert refusal(table.ask("POST", "/host", "host", {"token": TOKEN})) == (422, "used_token")


def test_a_seat_and_the_hosts_role_move_once_however_often_it_is_asked(site):
    table = site.table()
    assert table.ask("POST", "/host", 0).status_code == 403
    for _ in range(2):
        assert table.ask("POST", "/seats/0/token", 0, {"token": TOKEN}).status_code == 201
        assert table.ask("POST", "/host", "host", {"token": OTHER}).status_code == 201
    assert table.seen_by()["version"] == table.seen_by()["seating"] == 4
    tokens = [table.tokens["host"], table.tokens[0], OTHER, TOKEN, table.tokens[1]]
    roles = table.ask("POST", "/roles", body={"tokens": tokens}).json()["roles"]
    assert roles == [None, None, "host", 0, 1]
    assert refusal(table.ask("POST", "/seats/0/token", "host")) == (401, "bad_token")
    for seat in (1, TOKEN):
        table.resign(1)
        table.offer(seat, "rematch")
    assert table.rematch().ask("POST", "/seats/0/token", OTHER).status_code == 201


def test_a_guest_may_leave_and_may_start_only_a_live_table_whose_host_is_gone(site):
    def assign(table, seat, kind):
        return table.ask("PUT", f"/seats/{seat}", 0, {"kind": kind})

    plain, live = (site.empty_table("kokagne", THREE, live=live) for live in (False, True))
    for table in (plain, live):
        table.sit("Zoé")
        table.sit("Ali")
    [host] = connect(live, "host")
    for table in (plain, live):
        assert refusal(assign(table, 2, "random")) == (403, "not_host")
    assert table_in(assign(plain, 0, "human"))["seats"][0]["name"] is None
    host.close()
    live.until(lambda seen: seen["host_away"])
    assert refusal(assign(live, 1, "random")) == (403, "not_host")
    assert table_in(assign(live, 2, "random"))["status"] == "playing"


def test_the_clocks_of_a_live_table_wait_until_everyone_is_looking(new_site):
    site = new_site()
    table = site.table(clock=CLOCK, live=True)
    [host] = connect(table, 0)
    host.say({"token": table.tokens[0], "away": True})
    host.next()
    connect(table, 1)
    site.let_pass(70)
    seen = table.seen_by()
    assert (seen["gathering"], seen["clock"]["running"], seen["outcome"]) == (True, None, None)
    host.say({"token": table.tokens[0]})
    assert host.until(lambda seen: not seen["gathering"])["clock"]["running"] == 0


def test_a_bot_may_stand_in_for_someone_who_walked_off_until_he_says_that_he_is_back(new_site):
    site = new_site()
    table = site.table("kokagne", THREE)
    idle, _, _ = connect(table, 0, 1, 2)
    site.time.now += 119
    assert refusal(table.offer(1, "stand_in", seat=0)) == (409, "no_offer")
    site.time.now += 1
    assert refusal(table.offer(1, "stand_in", seat=2)) == (409, "no_offer")
    assert table_in(table.offer(1, "stand_in", seat=0))["offer"]["waiting"] == [2]
    connect(table, 0)
    table.offer(2, "stand_in", seat=0)
    connect(table, 0)
    assert idle.until(lambda seen: seen["to_move"] == 1)["stand_ins"] == [True, False, False]
    assert table_in(table.ask("POST", "/return", 0))["stand_ins"] == [False] * 3


def test_a_vote_finishes_when_its_last_voter_leaves(site):
    table = site.table("kokagne", THREE)
    _, voter = connect(table, 1, 2)
    assert table_in(table.offer(1, "stand_in", seat=0))["offer"]["waiting"] == [2]
    leave(table, voter, 2)
    site.beat()
    assert table.seen_by()["stand_ins"] == [True, False, False]


def test_a_rematch_frees_the_seats_of_those_who_left(site):
    table = site.table("kokagne", THREE)
    for seat in range(3):
        table.resign(seat)
    [last] = connect(table, 2)
    table.offer(0, "rematch")
    assert table_in(table.offer(1, "rematch", without_absent=True))["next"] is None
    leave(table, last, 2)
    table.offer(1, "rematch", without_absent=True)
    assert [seat["name"] for seat in table.rematch().seen_by()["seats"]] == ["Ali", None, "Zoé"]


def test_declining_with_a_version_hits_only_the_offer_that_was_seen(site):
    table = site.table()
    table.play("a1")
    seen = table_in(table.offer(0, "draw"))
    replaced = table_in(table.offer(0, "take_back"))
    assert last_notice(replaced) == ("lapsed.draw", 0)
    late = table.ask("DELETE", "/offers", 1, params={"version": seen["version"]})
    assert refusal(late) == (409, "stale")
    assert last_notice(table.play("a6")) == ("lapsed.take_back", 0)
    assert [notice["ply"] for notice in table.seen_by()["notices"]] == [1, 2]


def test_a_retreat_is_taken_back_by_itself(site):
    table = site.table(position={**DUEL, "turn": 1})
    table.play("L5", "d1-d2", None)
    assert table_in(table.offer(1, "take_back"))["undoes"] == 1
    assert table_in(table.offer(0, "take_back"))["moves"] == ["L5", "d1-d2"]


def test_a_take_back_takes_the_increments_back_too(new_site):
    table = new_site().table(clock=CLOCK)
    for _ in range(5):
        table.play("a1", "a6")
        assert table_in(table.offer(0, "take_back"))["undoes"] == 2
        table.offer(1, "take_back")
    assert table.seen_by()["clock"]["remaining"] == [60, 60]
