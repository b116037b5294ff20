import pytest

from omino import games
from omino.core.errors import InvalidInput
from omino.core.outcome import Outcome
from omino.files import records
from omino.tables import events, founding, history, refereeing, sight
from omino.tables.setup import TimeControl


def seated(game="kuixomino", count=2):
    plain = {"options": {}, "position": None, "seed": 1, "pace": 0, "match": False, "hints": False}
    setup = founding.new_setup(
        game=game, seats=["human"] * count, clock=TimeControl(10, 2), host_digest="host", **plain
    )
    table = history.begin("id", setup, 0)
    for seat in range(count):
        table = history.apply(table, events.Sat(seat, f"P{seat}", f"digest{seat}"), 0)
    return table


def test_paused_clocks_lose_and_gain_nothing():
    table = history.apply(seated(), refereeing.pause(seated(), True), 3)
    assert (table.deadline, refereeing.pause(table, True)) == (None, None)
    table = history.apply(table, events.Moved(0, "c1"), 50)
    table = history.apply(table, refereeing.pause(table, False), 100)
    assert (table.clocks.remaining, table.deadline) == ((7, 10), 110)


def test_a_result_replaces_the_tables_own_and_its_record_reads_back():
    table = history.apply(seated(), events.Forfeited(0, "time"), 10)
    assert refereeing.rule(table, [2, 1], []) is None
    table = history.apply(table, refereeing.rule(table, [2, 2], []), 11)
    assert (table.outcome, table.forfeits) == (Outcome((1, 1), "entered"), ())
    assert records.read(sight.record(table), games.from_position).outcome == table.outcome


@pytest.mark.parametrize("ranks", [[], [1], [1, 2, 3], [0, 1], [1, 3]])
def test_a_result_ranks_every_seat(ranks):
    with pytest.raises(InvalidInput, match="rank from 1 to 2"):
        refereeing.rule(seated(), ranks, [])


def test_the_others_play_on_without_the_absent_while_two_are_left():
    table = seated("kokagne", 3)
    table = history.apply(table, refereeing.mark_absent(table, 0), 0)
    assert (table.status, table.absent) == ("playing", [0])
    table = history.apply(table, refereeing.mark_absent(table, 2), 0)
    assert (table.outcome, table.absent) == (Outcome((2, 1, 2), "absent"), [0, 2])
    assert records.read(sight.record(table), games.from_position).outcome == table.outcome
