from collections import Counter
from itertools import combinations, permutations

import pytest

from omino.clubs import rounds, seating
from tests.clubs.played import Played


def fewest_repeats(field, sizes, met):
    """By trying every way."""
    if not field:
        return 0
    first, *rest = field
    return min(
        sum(met[pair] > 0 for pair in combinations((first, *mates), 2))
        + fewest_repeats([it for it in rest if it not in mates], sizes[:at] + sizes[at + 1 :], met)
        for at in {sizes.index(size) for size in sizes}
        for mates in combinations(rest, sizes[at] - 1)
    )


def repeats(drawn, met):
    return sum(met[pair] > 0 for it in drawn.tables.values() for pair in combinations(it, 2))


def seated(drawn):
    return sorted([*drawn.byes, *(member for it in drawn.tables.values() for member in it)])


@pytest.mark.parametrize(
    ("count", "length"), [(2, 1), (3, 3), (5, 5), (6, 5), (8, 7), (10, 9), (16, 5), (23, 5)]
)
def test_a_swiss_has_no_repeat_no_second_bye_and_balanced_starts(count, length):
    for seed in range(3):
        ended = Played("kuixomino", count, length, seed).finish()
        assert all(seated(it) == sorted(ended.entrants) for it in ended.rounds)
        assert (len(ended.rounds), max(ended.meetings.values())) == (length, 1)
        assert list(ended.byes.values()) == [1] * length * (count % 2)
        assert max(map(abs, ended.leads.values())) <= 2


def test_a_swiss_pairs_winners_with_winners_and_gives_the_bye_to_a_loser():
    played = Played("kuixomino", 33, 3)
    first = played.round()
    for table in first.tables:
        played.results[table] = played.results[table]._replace(ranks=(1, 2))
    winners = {*first.byes, *(it[0] for it in first.tables.values())}
    second = played.round()
    assert winners.isdisjoint(second.byes)
    mixes = Counter(len(winners.intersection(it)) for it in second.tables.values())
    assert mixes == {2: 8, 1: 1, 0: 7}


def test_a_swiss_repeats_only_what_it_must_as_players_come_and_go():
    for seed in range(5):
        played = Played("kuixomino", 6, 8, seed)
        for _ in range(8):
            for member in played.rng.sample([f"m{number}" for number in range(8)], 2):
                played.mark(member, played.rng.choice(["playing", "playing", "withdrawn"]))
            present, met = played.tournament.attending("playing"), played.tournament.meetings
            if len(present) > 1:
                drawn = played.round()
                assert seated(drawn) == sorted(present)
                field = [it for it in present if it not in drawn.byes]
                assert repeats(drawn, met) == fewest_repeats(field, [2] * (len(field) // 2), met)


def test_a_late_entrant_is_not_greeted_with_the_bye():
    played = Played("kuixomino", 4, 3)
    played.round()
    played.mark("late", "playing")
    assert played.round().byes not in ([], ["late"])


@pytest.mark.parametrize("count", range(2, 14))
def test_in_a_round_robin_everyone_meets_once_and_starts_half_his_games(count):
    played = Played("kuixomino", count)
    announced, ended = rounds.rounds_left(played.tournament), played.finish()
    assert len(ended.rounds) == announced == count - 1 + count % 2
    assert ended.meetings == Counter(permutations(ended.entrants, 2))
    assert ended.byes == Counter([*ended.entrants] * (count % 2))
    assert max(map(abs, ended.leads.values())) <= 1


@pytest.mark.parametrize("count", range(4, 10))
@pytest.mark.parametrize("change", [("late", "playing"), ("m1", "withdrawn")])
def test_a_round_robin_whose_field_changes_is_still_completed(count, change):
    played = Played("kuixomino", count)
    played.round()
    played.mark(*change)
    ended = played.finish()
    assert {ended.meetings[pair] for pair in combinations(ended.attending("playing"), 2)} == {1}
    assert max(ended.byes.values(), default=1) == 1
    assert len(ended.rounds) <= count + 3


def test_tables_hold_three_to_six_and_are_equal_whenever_they_can_be():
    for count in range(3, 257):
        sizes = seating.table_sizes(count, range(3, 7))
        assert sum(sizes) == count
        assert 3 <= min(sizes) <= max(sizes) <= 6
        assert max(sizes) - min(sizes) == all(count % size for size in range(3, 7))


@pytest.mark.parametrize("count", range(3, 11))
def test_a_seating_has_the_fewest_repeats_that_its_tables_allow(count):
    played = Played("kokagne", count, 3, seed=count)
    for _ in range(3):
        met, drawn = played.tournament.meetings, played.round()
        sizes = [len(it) for it in drawn.tables.values()]
        assert (seated(drawn), drawn.byes) == (sorted(played.tournament.entrants), [])
        assert repeats(drawn, met) == fewest_repeats(seated(drawn), sizes, met)


@pytest.mark.parametrize(("count", "length"), [(9, 4), (12, 4), (16, 5), (41, 4)])
def test_these_fields_are_seated_with_no_repeat_at_all(count, length):
    assert max(Played("kokagne", count, length).finish().meetings.values()) == 1


@pytest.mark.parametrize("count", [3, 7, 10])
def test_a_round_robin_of_larger_tables_ends_when_everyone_has_met(count):
    ended = Played("kokagne", count).finish()
    assert len(ended.meetings) == count * (count - 1)
    assert len(ended.rounds) < count


def test_a_large_field_whose_starters_all_win_is_paired_without_weighing_every_pair(monkeypatch):
    monkeypatch.setattr("omino.clubs.pairing.combinations", None)
    played = Played("kuixomino", 80, 3)
    for _ in range(3):
        assert len(played.round(first_wins=True).tables) == 40
    assert max(played.tournament.meetings.values()) == 1
    assert max(map(abs, played.tournament.leads.values())) == 1
