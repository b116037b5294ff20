import socket as sockets

import pytest
from websockets.exceptions import InvalidStatus

from omino.app.limits import Limits
from tests.support.server import wait_for
from tests.support.tables import Table


def test_a_socket_gets_the_table_at_once_and_after_each_change(site):
    table = site.empty_table()
    spectator = table.watch()
    assert spectator.next() == table.seen_by()
    table.sit("Zoé")
    table.sit("Ali")
    player = table.watch(1)
    assert player.next() == table.seen_by(1)
    table.play("c1")
    assert player.next() == table.seen_by(1)
    assert [spectator.next()["version"] for _ in range(3)] == [1, 2, 3]


def test_another_hello_switches_seat(site):
    table = site.table("kokagne", ["human"] * 3)
    socket = table.watch(0)
    socket.next()
    for who in (2, None):
        socket.say({"token": table.tokens.get(who)})
        assert socket.next()["view"] == table.seen_by(who)["view"]


def test_presence_goes_only_to_those_who_ask_and_raises_no_version(site):
    table = site.table("kokagne", ["human", "human", "human", "random"])
    follower, plain = table.watch(0, present=[]), table.watch()
    first = follower.next()
    plain.next()
    assert first["connected"] == [True, False, False, True]

    device = table.watch(present=[1, 2, "unknown"])
    assert follower.next() == {**first, "connected": [True] * 4}
    device.close()
    assert follower.next() == first

    table.play("pass")
    assert plain.next()["ply"] == 1


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ('{"token": "guess"}', 4401),
        ('{"token": ""}', 4401),
        ('{"token": 3}', 4400),
        ('{"token": "\\ud800"}', 4400),
        ("[]", 4400),
        ("[" * 4000, 4400),
        (b"\xff", 4400),
        (" " * 5000, 1009),
    ],
    ids=range(8),
)
def test_a_bad_hello_closes_the_socket(site, hello, code):
    socket = site.socket(site.table().id)
    socket.connection.send(hello)
    assert socket.close_code() == code


def test_a_socket_for_an_unknown_table_is_closed(site):
    assert Table(site, "abcdefghijkm", {}).watch().close_code() == 4404


def test_a_silent_socket_is_closed(new_site):
    site = new_site(limits=Limits(hello_seconds=0))
    assert site.socket(site.table().id).close_code() == 4400


def test_a_socket_must_come_from_the_servers_own_page(site):
    table = site.table()
    assert table.watch(origin=site.url).next()
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            table.watch(origin=origin)


def test_a_reader_that_has_stalled_holds_up_nobody_and_then_gets_the_latest(site):
    table = site.table("kokagne", ["human"] * 3)
    table.play("pass")
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect((site.http.base_url.host, site.http.base_url.port))
    stalled, other = table.watch(0, sock=narrow, max_queue=1), table.watch(1)
    other.next()

    def has_stalled():
        for _ in range(20):
            stalled.say({"token": table.tokens[0]})
        watchers = site.app.connections._at[table.id]
        return any(len(watcher._unsent) == Limits.unsent_tables for watcher in watchers)

    wait_for(has_stalled)
    table.play(None)
    assert other.next()["ply"] == 2
    assert stalled.until(lambda seen: seen["ply"] == 2)
