import pytest

from tests.support.positions import facts, kokagne
from tests.support.refusals import refused


def test_bookkeeping_may_be_left_out_and_hands_unsorted():
    state = kokagne(hand="r/r/y/g BBGP", reserve="RRYB KKKK")
    assert facts(state, "turn", "phase", "gifts", "passes") == (0, "place", 0, 0)
    hands, reserves = facts(state, "hands", "reserves")
    assert (hands[0], reserves[0]) == (["BBGP", "GYRR"], ["BYRR", "KKKK"])


def test_a_table_need_not_be_reachable_by_play():
    assert kokagne("RRYG@5,5 R/R/Y/G@-40,7").to_move == 0


def test_a_hand_may_be_empty_beside_a_reserve_while_its_owner_is_giving():
    assert kokagne(hand="", reserve="RRYG", gifts=1).to_move == 0


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"table": "RRYG@0,0 R/R/Y/G@3,-3"}, ["covers another"]),
        ({"table": "RRYG@10001,0"}, ["10000"]),
        ({"table": "RRYG"}, ["table", "RRYG"]),
        ({"hand": "RRYB " * 6}, ["seat 0", "five at most"]),
        ({"hand": "", "reserve": "RRYG"}, ["empty hand"]),
        ({"hand": "", "reserve": "RRYG", "gifts": 1, "turn": 1}, ["empty hand"]),
        ({"hand": "RRY"}, ["one shape"]),
        ({"hand": "RRYX"}, ["hands", "RRYX"]),
        ({"reserve": "RRYG " * 235}, ["240"]),
        ({"phase": "gift"}, ["gifts"]),
        ({"phase": "place", "gifts": 1}, ["gifts"]),
        ({"phase": "draw"}, ["phase", "opening_gift"]),
        ({"turn": 3}, ["turn", "0 to 2"]),
        ({"turn": True}, ["turn"]),
        ({"turn": "1"}, ["turn", "as text"]),
        ({"passes": 4}, ["passes"]),
        ({"hands": [["RRYG"]] * 2}, ["hands", "3 to 6"]),
        ({"reserves": [[]] * 4}, ["reserves", "3"]),
        ({"hands": [[], [], ["RRYG"]], "reserves": [[]] * 3}, ["already won"]),
        ({"gift": 1}, ["no key", "gift"]),
    ],
)
def test_a_position_that_play_could_not_go_on_from_is_refused(setting, words):
    with refused(*words):
        kokagne(**setting)
