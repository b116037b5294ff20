from collections import Counter
from itertools import chain, permutations

import pytest

import omino
from tests.support.refusals import refused


def dealt(**options):
    position = omino.new_game("kokagne", **options).position()
    return sorted(chain(*position["hands"], *position["reserves"], position.get("aside", ())))


def test_the_standard_set_is_aabc_for_every_three_of_five_colours():
    bars = [a + a + b + c for a, b, c in permutations("RYGBP", 3)]
    assert dealt() == sorted(min(bar, bar[::-1]) for bar in bars)


@pytest.mark.parametrize(("name", "cells", "colours"), [("short", 3, {2, 3}), ("Rainbow", 4, {4})])
def test_the_other_built_in_sets(name, cells, colours):
    tiles = dealt(tiles=name)
    assert (len(tiles), set(map(len, tiles))) == (60, {cells})
    assert {len(set(tile)) for tile in tiles} == colours


@pytest.mark.parametrize("players", range(3, 7))
def test_all_tiles_are_dealt_in_equal_shares_with_five_in_hand(players):
    state = omino.new_game("kokagne", players=players)
    view = state.view(None).to_dict()
    assert (view["hand_sizes"], view["hand"], state.to_move) == ([5] * players, None, 0)
    assert view["reserve_sizes"] == [60 // players - 5] * players
    assert "aside" not in state.position()


def test_tiles_that_do_not_divide_stay_aside_unseen():
    state = omino.new_game("kokagne", tiles=["RRYG"] * 17)
    view = state.view(0).to_dict()
    assert state.position()["aside"] == ["GYRR"] * 2
    assert view["unseen"] == ["GYRR"] * 12
    assert not {"aside", "hands", "reserves"} & view.keys()


def test_a_tile_is_as_likely_to_go_to_one_seat_as_to_another():
    tiles = ["KKKK", *["RRYG"] * 14]
    hands = (omino.new_game("kokagne", tiles=tiles, seed=s).position()["hands"] for s in range(300))
    holders = Counter(["KKKK" in hand for hand in deal].index(True) for deal in hands)
    assert all(70 < holders[seat] < 130 for seat in range(3))


def test_the_deal_does_not_depend_on_how_the_set_is_written():
    tiles = dealt()
    turned = ["/".join(tile.lower()) for tile in reversed(tiles)]
    assert omino.new_game("kokagne", tiles=turned, seed=1) == omino.new_game("kokagne", seed=1)


def test_a_set_may_hold_240_tiles_of_eight_colours():
    assert len(dealt(tiles=["RYG/BPO", "WK/WK/WK"] * 120)) == 240


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tiles": ["RY"] * 20}, ["two cells"]),
        ({"tiles": ["RY/GB"] * 20}, ["2×2", "could never touch three"]),
        ({"tiles": ["RYGBP/RYGBP"] * 20}, ["neither a bar"]),
        ({"tiles": ["RRYGBPO"] * 20}, ["3 to 6"]),
        ({"tiles": ["RRYG"] * 19 + ["RRY"]}, ["one shape", "RRY"]),
        ({"tiles": ["RRYGBB"] * 19 + ["RRY/GBB"]}, ["one shape"]),
        ({"tiles": ["RRYJ"] * 20}, ["RRYJ"]),
        ({"tiles": [None] * 20}, ["not a tile"]),
        ({"tiles": ["RRYG"] * 14}, ["15", "14"]),
        ({"tiles": ["RRYG"] * 241}, ["240"]),
        ({"tiles": ["RRYG"] * 19, "players": 4}, ["20", "19"]),
        ({"tiles": "standrd"}, ["standrd", "standard"]),
        ({"tiles": 5}, ["list of tiles"]),
    ],
)
def test_any_other_set_is_refused_with_the_reason(options, words):
    with refused(*words, code="bad_tiles"):
        omino.new_game("kokagne", **options)
