import pytest

import omino
from tests.support.positions import facts, kokagne, moves, play
from tests.support.refusals import code_of

TWO_TRIOS = {"table": "RRYG@0,0 RRYB@0,1", "hand": "RRBG KKKK KKKW KKWW KWWW"}


def runs(state, move):
    return sorted(effect.name for effect in state.view(0).effects(move) if effect.kind == "run")


def extending(old, dx, dy):
    """RYBG fits at 0,0, where its red ends a line of so many reds."""
    reds = [
        f"R/P/P/Y@{-k},0" if dy == 0 else f"PPYR@{-k * dx - 3},{-k * dy}" for k in range(1, old + 1)
    ]
    return kokagne(" ".join(["WWBG@0,1", *reds]), "RYBG KKKK")


def test_the_opening_gift_comes_from_the_reserve_and_seat_0_then_places():
    state = kokagne("", reserve="GGGG BBBB", phase="opening_gift")
    assert moves(state) == {"reserve:1", "reserve:2", "pass"}
    for move, left in (("reserve:1", ["BBBB"]), ("pass", ["GGGG", "BBBB"])):
        turn, phase, reserves = facts(state.play(move), "turn", "phase", "reserves")
        assert (turn, phase, reserves[0]) == (0, "place", left)


def test_the_opening_gift_occurs_even_with_an_empty_reserve():
    state = omino.new_game("kokagne", tiles=["RRYG"] * 15)
    assert (facts(state, "phase"), moves(state)) == (("opening_gift",), {"pass"})
    assert facts(state.play("pass"), "turn", "passes") == (0, 0)


def test_the_first_tile_goes_at_the_origin_in_any_rotation_and_earns_nothing():
    state = kokagne("", "RRRG RRRG KWWK")
    ways = ("RRRG", "GRRR", "R/R/R/G", "G/R/R/R", "KWWK", "K/W/W/K")
    assert moves(state) == {f"{way}@0,0" for way in ways}
    assert facts(state.play("RRRG@0,0"), "turn", "gifts") == (1, 0)


def test_a_tile_is_rotated_but_never_mirrored():
    hands = [["RYG/BPO"], ["KKK/KKK"], ["KKK/KKK"]]
    state = kokagne("", hands=hands, reserves=[[], [], []])
    assert moves(state) == {f"{way}@0,0" for way in ("RYG/BPO", "OPB/GYR", "BR/PY/OG", "GO/YP/RB")}
    assert code_of(state, "GYR/OPB@0,0") == "not_in_hand"


def test_three_contacts_with_two_matches_are_enough_even_of_one_colour_on_one_tile():
    assert "RRKW@1,1" in moves(kokagne("RRRR@0,0", "RRKW"))


def test_contacts_may_be_shared_between_tiles_and_may_leave_a_hole():
    state = kokagne("RRYG@0,0 B/P/P/P@-1,1 Y/Y/G/G@4,1 PPPG@0,4", "PKKY")
    assert code_of(state, "PKKY@0,2") == "too_few_contacts"
    assert "PKKY@0,2" in moves(kokagne("RRYG@0,0 B/P/P/P@-1,1 Y/Y/G/G@4,1 W/W/W/W@1,3", "PKKY"))


def test_a_corner_is_no_contact():
    assert code_of(kokagne("RRRR@0,0", "RRRR"), "RRRR@2,1") == "too_few_contacts"


def test_the_table_has_no_border():
    assert "RRYB@-9000,9001" in moves(kokagne("RRYG@-9000,9000"))


@pytest.mark.parametrize("direction", [(1, 0), (0, 1), (1, 1), (1, -1)])
@pytest.mark.parametrize(
    ("length", "names", "gifts"),
    [(3, ["trio"], 1), (5, ["kinto"], 2), (7, ["koka"], 3), *((n, [], 0) for n in (2, 4, 6, 8, 9))],
)
def test_only_a_run_of_exactly_3_5_or_7_earns_gifts(direction, length, names, gifts):
    state = extending(length - 1, *direction)
    assert runs(state, "RYBG@0,0") == names
    assert facts(state.play("RYBG@0,0"), "gifts", "turn") == (gifts, 0 if gifts else 1)


def test_a_run_needs_an_old_cell():
    assert runs(kokagne("WWRG@0,1", "RRRG KKKK"), "RRRG@0,0") == []


def test_a_run_needs_a_new_cell():
    assert runs(kokagne("RRRG@0,0 WWYG@0,1", "KKYB WWYB"), "WWYB@0,2") == []


def test_lengthening_a_trio_to_five_earns_one_kinto():
    assert runs(kokagne("GRRR@-4,0 WWYB@0,1", "RRYB KKKK"), "RRYB@0,0") == ["kinto"]


def test_a_run_is_measured_to_both_its_ends():
    state = kokagne("R/R/P/P@0,1 P/P/R/R@0,-4 WWYB@1,1", "RGKK KKKK")
    assert runs(state, "RGKK@0,0") == ["kinto"]


def test_runs_add_up():
    state = kokagne("R/P/P/Y@-1,0 PPYR@-3,-1 PPYR@-3,-2 WWBG@0,1", "RRBG KKKK")
    assert facts(state.play("RRBG@0,0"), "gifts") == (2,)


def test_each_gift_is_one_move_of_any_tile_to_any_other_player():
    state = kokagne(**TWO_TRIOS, reserve="GGGG").play("RRBG@0,2")
    tiles = ("KKKK", "KKKW", "KKWW", "KWWW", "reserve")
    assert moves(state) == {"pass", *(f"{tile}:{seat}" for tile in tiles for seat in (1, 2))}
    assert facts(state.play("WKKK:1"), "turn", "gifts") == (0, 1)
    assert facts(play(state, "KKKW:1", "reserve:2"), "turn", "phase", "gifts") == (1, "place", 0)


def test_a_pass_gives_up_all_remaining_gifts_and_is_not_a_forced_one():
    state = play(kokagne(**TWO_TRIOS), "RRBG@0,2", "pass")
    assert facts(state, "turn", "phase", "gifts", "passes") == (1, "place", 0, 0)


def test_a_gift_goes_from_the_top_of_a_reserve_to_the_bottom_of_another():
    state = play(kokagne(**TWO_TRIOS, reserve="GGGG BBBB"), "RRBG@0,2", "reserve:1")
    assert facts(state, "reserves") == ([["BBBB"], ["KOOO", "GGGG"], []],)


def test_a_receiver_with_fewer_than_five_refills_at_once():
    hands, reserves = facts(play(kokagne(**TWO_TRIOS), "RRBG@0,2", "KKKK:2"), "hands", "reserves")
    assert (hands[2], reserves[2]) == (["KKKK", "OOOO", "OOOO", "OOOO"], [])


def test_the_giver_refills_only_after_the_gifts():
    giving = play(kokagne(**TWO_TRIOS, reserve="YYYY GGGG BBBB PPPP"), "RRBG@0,2", "KKKK:1")
    assert giving.view(0).to_dict()["hand"] == ["KKKW", "KKWW", "KWWW"]
    hands, reserves = facts(giving.play("KKKW:1"), "hands", "reserves")
    assert (hands[0], reserves[0]) == (["BBBB", "GGGG", "KKWW", "KWWW", "YYYY"], ["PPPP"])


def test_an_empty_hand_beside_a_reserve_has_not_won():
    state = kokagne(TWO_TRIOS["table"], "RRBG", "GGGG BBBB PPPP").play("RRBG@0,2")
    assert (state.outcome, moves(state)) == (None, {"reserve:1", "reserve:2", "pass"})


def test_laying_the_last_tile_wins_at_once_whatever_it_earns():
    state = kokagne(TWO_TRIOS["table"], "RRBG").play("RRBG@0,2")
    assert state.outcome == omino.Outcome((1, 3, 2), "out")


def test_giving_the_last_tile_wins_at_once_and_counts_against_the_receiver():
    hands = [["RRBG", "KKKK"], ["OOOO"], ["OOOO"] * 2, ["OOOO"] * 3]
    state = kokagne(TWO_TRIOS["table"], hands=hands, reserves=[[]] * 4)
    assert play(state, "RRBG@0,2", "KKKK:1").outcome == omino.Outcome((1, 2, 2, 4), "out")


def test_a_player_who_cannot_place_passes_and_a_round_of_passes_blocks_the_game():
    state = kokagne(hand="KKKK KKKK KKKK")
    assert moves(state) == {"pass"}
    assert play(state, "pass", "pass").outcome is None
    assert play(state, "pass", "pass", "pass").outcome == omino.Outcome((1, 3, 1), "blocked")


def test_a_placement_ends_a_row_of_passes():
    assert facts(play(kokagne(turn=1), "pass", "pass", "RRYB@0,1"), "passes") == (0,)


@pytest.mark.parametrize(
    ("setting", "move", "code"),
    [
        ({}, "RRYX@0,1", "unreadable"),
        ({}, "RR/Y@0,1", "unreadable"),
        ({}, "RRYB@0", "unreadable"),
        ({"gifts": 1}, "hand:1", "unreadable"),
        ({}, "GGGG:0", "wrong_phase"),
        ({}, "reserve:9", "wrong_phase"),
        ({"gifts": 1}, "GGGG@0,0", "wrong_phase"),
        ({"phase": "opening_gift"}, "GGGG:0", "wrong_phase"),
        ({"phase": "opening_gift"}, "RRYB@0,1", "wrong_phase"),
        ({"table": ""}, "GGGG@1,1", "not_in_hand"),
        ({}, "GGGG@0,0", "not_in_hand"),
        ({"reserve": "RRYP"}, "RRYP@0,1", "not_in_hand"),
        ({"gifts": 1}, "GGGG:0", "not_in_hand"),
        ({"table": ""}, "RRYB@0,1", "not_at_origin"),
        ({}, "K/K/K/K@0,0", "overlap"),
        ({}, "KKKK@2,1", "too_few_contacts"),
        ({}, "RRYB@50,50", "too_few_contacts"),
        ({}, "RRYB@1,1", "too_few_matches"),
        ({}, "pass", "must_place"),
        ({"gifts": 1}, "reserve:0", "bad_receiver"),
        ({"gifts": 1}, "KKKK:3", "bad_receiver"),
        ({"gifts": 1}, "KKKK:-1", "bad_receiver"),
        ({"gifts": 1}, "reserve:1", "empty_reserve"),
        ({"phase": "opening_gift"}, "reserve:1", "empty_reserve"),
    ],
)
def test_of_several_faults_the_first_listed_is_raised(setting, move, code):
    assert code_of(kokagne(**setting), move) == code


def test_notation_is_read_with_stray_spaces():
    assert str(kokagne().view(0).check(" r r y b @ 0 , + 1 ")) == "RRYB@0,1"
    assert str(kokagne(gifts=1).view(0).check("r/r/y/b : 2")) == "BYRR:2"
