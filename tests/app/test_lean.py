from random import Random

import pytest

from tests.app.test_secrecy import START, twin_with_other_hands
from tests.support import faults
from tests.support.lean import as_previewed, lean
from tests.support.server import Server
from tests.support.tables import Client


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("kokagne", 3, {"tiles": "short"}), ("kuixomino", 2, {"mobile_column": True})],
)
def test_the_changes_add_up_to_the_table_through_moves_offers_and_take_backs(
    site, game, seats, options
):
    table, rng = site.table(game, ["human"] * seats, options=options, seed=1), Random(1)
    readers = {who: lean(table, who) for who in (*range(seats), None)}

    def all_hear():
        for who, reader in readers.items():
            assert as_previewed(reader.next()) == as_previewed(table.seen_by(who))

    while (seat := readers[0].table["to_move"]) is not None and readers[0].table["version"] < 70:
        seen = readers[seat].table
        if "take_back" in seen["may_offer"] and rng.random() < 0.2:
            for who in sorted(range(seats), key=seat.__ne__):
                table.offer(who, "take_back")
                all_hear()
        else:
            readers[seat].socket.say({"ply": seen["ply"], "move": rng.choice(seen["legal_moves"])})
            all_hear()
    assert readers[0].table["ply"] > 20


def test_a_move_on_the_socket_follows_the_rules_of_the_route(site):
    table = site.table()
    zoe, ali, watcher = (lean(table, who) for who in (0, 1, None))
    for reader, message, code in [
        (watcher, {"ply": 0, "move": "c1"}, "bad_token"),
        (ali, {"ply": 0, "move": "c6"}, "not_your_turn"),
        (zoe, {"ply": 1, "move": "c1"}, "stale"),
        (zoe, {"ply": 0, "move": "c1", "version": 0}, "stale"),
        (zoe, {"ply": 0, "move": "c4"}, "not_on_start_line"),
        (zoe, {"move": "c1"}, "malformed"),
    ]:
        reader.socket.say(message)
        assert reader.next() == code
    for _ in range(2):
        zoe.socket.say({"ply": 0, "move": " C1"})
        assert (zoe.next()["moves"], zoe.table["version"]) == (["c1"], 3)


def test_a_plain_socket_takes_no_move(site):
    socket = site.table().watch(0)
    socket.say({"ply": 0, "move": "c1"})
    assert socket.close_code() == 4400


def test_a_heartbeat_reads_nothing_and_another_seat_gets_the_whole_table(new_site):
    site = new_site()
    table = site.table("kokagne", ["human"] * 3)
    reader = lean(table, 1)
    with faults.hidden(site, "events"):
        reader.socket.say({"token": table.tokens[1]})
        reader.next()
    assert (len(reader.texts[-1]) < 200, site.service.store.database.failures) == (True, 0)
    reader.socket.say({"token": table.tokens[0]})
    assert reader.next() == table.seen_by(0)


def test_twin_games_send_the_same_bytes(site):
    def transcript(position):
        table = site.table("kokagne", ["human"] * 3, position=position)
        own, watcher = lean(table, 0), lean(table)
        for ply in range(2):
            own.socket.say({"ply": ply, "move": f"{START['hands'][1][0]}@0,0"})
            own.next()
            own.socket.say({"ply": ply, "move": min(own.table["legal_moves"])})
            assert own.next()["ply"] == watcher.next()["ply"] == ply + 1
        other = lean(table, 1)
        return [[text.replace(table.id, "ID") for text in it.texts] for it in (own, watcher, other)]

    first, twin = transcript(START), transcript(twin_with_other_hands())
    assert first[:2] == twin[:2]
    assert first[2] != twin[2]


def test_an_answered_move_survives_kill_9():
    with Server() as server, Client(server.url) as client:
        table = client.table()
        reader = lean(table, 0)
        reader.socket.say({"ply": 0, "move": "c1"})
        assert reader.next()["ply"] == 1
        server.kill()
        server.start()
        assert table.seen_by()["moves"] == ["c1"]
