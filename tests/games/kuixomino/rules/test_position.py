import pytest

from tests.support.positions import LINES, facts, kuixomino
from tests.support.refusals import refused

PLACING = {"phase": "place", "exited": [0, 0]}


def test_omitted_keys_take_their_natural_values():
    state = kuixomino("E1 a1 c3", "d5 b6", reserve=["61", "00"])
    assert facts(state, "lock", "turn", "phase", "best", "quiet") == (None, 0, "move", [2, 7], 0)
    assert facts(state, "pawns", "reserve") == ([["a1", "c3", "e1"], ["b6", "d5"]], ["00", "16"])
    assert state.position()["options"] == {
        "mobile_column": False,
        "exit_bonus": False,
        "pawns_to_win": 3,
        "stall_turns": 60,
        "stall_result": "draw",
    }


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"lines": LINES[:5]}, ["lines", "6"]),
        ({"lines": ["12 34 57", *LINES[1:]]}, ["12 34 57"]),
        ({"lines": ["12 21 56", *LINES[1:]]}, ["12", "twice"]),
        ({"reserve": ["21"]}, ["12", "twice"]),
        ({"reserve": ["7"]}, ["reserve"]),
        ({"first": "a1 c1 a6"}, ["two pawns", "a6"]),
        ({"first": "a1 c1 g1"}, ["pawns", "g1"]),
        ({"first": "a1 c1", "exited": [0, 0]}, ["seat 0", "three"]),
        ({"exited": [0, 1]}, ["seat 1", "three"]),
        ({"first": "", "second": ""}, ["already won"]),
        (PLACING, ["alternation"]),
        ({**PLACING, "first": "a2", "second": ""}, ["start lines"]),
        ({**PLACING, "first": "a1", "second": "", "turn": 0}, ["alternation"]),
        ({"phase": "retreat"}, ["retreating"]),
        ({"phase": "move", "retreating": "a1"}, ["retreating"]),
        ({"retreating": "b3"}, ["b3", "duel"]),
        ({"first": "a1 b1 d4", "second": "a6 c6 c4", "retreating": "d4"}, ["d4", "duel"]),
        ({"first": "a1 a4 e4", "second": "b1 d1 f1", "retreating": "a1"}, ["nowhere"]),
        ({"lock": "ab"}, ["lock", "mobile_column"]),
        ({"phase": "swap"}, ["phase", "exit_bonus"]),
        ({"shifted": [True, False]}, ["shifted", "single_shifts"]),
        ({"single_shifts": True, "shifted": [True]}, ["shifted", "2"]),
        ({"single_shifts": True, "shifted": [1, 0]}, ["shifted", "true or false"]),
        ({"lock": "7"}, ["lock"]),
        ({"turn": 2}, ["turn"]),
        ({"quiet": -1}, ["quiet"]),
        ({"best": [19, 0]}, ["best"]),
        ({"stall_turns": 1001}, ["stall_turns", "1000"]),
        ({"options": {"mobile": True}}, ["mobile", "mobile_column"]),
        ({"locked": "3"}, ["no key", "locked"]),
    ],
)
def test_a_position_that_play_could_not_go_on_from_is_refused(setting, words):
    with refused(*words):
        kuixomino(**setting)
