import pytest

import omino
from tests.support import reference

WORKED = reference.cases("kokagne") + reference.cases("kuixomino")


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["about"])
def test_worked_case(case):
    state = omino.from_position(case["start"])
    assert state.position() == case["start"]
    for move in case["moves"]:
        state = state.play(move)
    assert state.to_move == case["to_move"]
    assert (state.outcome and state.outcome.to_dict()) == case["outcome"]
    if state.outcome is None:
        assert state.position() == case["end"]
        assert sorted(map(str, state.legal_moves())) == sorted(case["legal_moves"])
    for move, code in case.get("refused", {}).items():
        with pytest.raises(omino.IllegalMove) as refusal:
            state.play(move)
        assert refusal.value.code == code, move


@pytest.mark.parametrize("perft", [reference.perft, omino.perft], ids=["rules", "kernel"])
@pytest.mark.parametrize("case", reference.cases("perft"))
def test_perft(case, perft):
    state = omino.from_position(case["start"])
    assert [perft(state, depth + 1) for depth in range(len(case["perft"]))] == case["perft"]
