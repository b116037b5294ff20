from dataclasses import replace

import pytest

from omino.clubs.standings import share, standings
from omino.clubs.tournament import Result, Round, Tournament
from tests.clubs.played import Played


def table_of(games, byes=(), system="swiss", over=False):
    """Each game is its players' letters, and its result."""
    entrants = dict.fromkeys(sorted({*"".join(games), *byes}), "playing")
    played = [Round({key: key for key in games}, byes)]
    results = {key: result for key, result in games.items() if result}
    found = standings(Tournament("", "", system, 1, entrants, {}, rounds=played), results, over)
    return [(it.member, it.rank, *it.score) for it in found]


WON, DRAWN = Result((1, 2)), Result((1, 1))


def test_a_game_is_worth_the_share_of_opponents_beaten():
    result = Result((2, 1, 2, 4))
    assert [share(result, seat) for seat in range(4)] == [0.5, 1, 0.5, 0]
    assert [row[:3] for row in table_of({"abcd": result})] == [
        ("b", 1, 1),
        ("a", 2, 0.5),
        ("c", 2, 0.5),
        ("d", 4, 0),
    ]


def test_ties_are_broken_by_opponents_then_by_those_beaten_then_by_wins():
    assert table_of({"ab": WON, "cd": WON, "ac": DRAWN, "db": WON, "ef": None}, byes="e") == [
        ("c", 1, 1.5, 2.5, 1.75, 1),
        ("a", 2, 1.5, 1.5, 0.75, 1),
        ("d", 3, 1, 1.5, 0, 1),
        ("e", 4, 1, 0, 0, 0),
        ("b", 5, 0, 2.5, 0, 0),
        ("f", 6, 0, 0, 0, 0),
    ]
    cycle = table_of({"ab": WON, "ca": WON, "bc": WON, "de": DRAWN, "ed": DRAWN})
    assert [row[1] for row in cycle] == [1, 1, 1, 4, 4]


def test_whoever_was_absent_scores_nothing_even_against_another():
    assert [row[2] for row in table_of({"ab": Result((1, 1), (0, 1))})] == [0, 0]


def test_a_round_robin_ends_with_a_bye_for_all_or_for_none():
    rows = table_of({"ab": WON}, byes="c", system="round_robin", over=True)
    assert {row[0]: row[2] for row in rows} == {"a": 2, "b": 1, "c": 1}


@pytest.mark.parametrize("count", [7, 10, 18])
def test_a_round_gives_out_half_a_point_a_player_whatever_the_order_of_entry(count):
    played = Played("kokagne", count, 2)
    ended = played.finish()
    found = standings(ended, played.results)
    assert sum(it.score.points for it in found) == pytest.approx(count)
    turned = replace(ended, entrants=dict(reversed(ended.entrants.items())))
    assert set(standings(turned, played.results)) == set(found)
