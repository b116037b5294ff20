import pickle
from collections import Counter

import pytest

import omino
from tests.support.positions import kokagne, kuixomino, moves
from tests.support.refusals import refused


def choices(state, name="greedy"):
    return {str(omino.bot(name, seed).choose(state.view(state.to_move))) for seed in range(40)}


def test_random_is_uniform_among_the_legal_moves():
    state, bot = omino.new_game("kuixomino", seed=1), omino.bot("random", seed=1)
    chosen = Counter(str(bot.choose(state.view(0))) for _ in range(600))
    assert chosen.keys() == moves(state)
    assert all(70 < count < 130 for count in chosen.values())


def test_greedy_takes_a_placement_that_earns_most_and_breaks_ties_at_random():
    state = kokagne("RRYG@0,0 RRYB@0,1", "RRKW KKYB")
    assert "KKYB@0,2" in moves(state)
    assert choices(state) == {"RRKW@0,-1", "RRKW@0,2"}


def test_greedy_gives_from_its_reserve_first_to_whoever_else_has_fewest():
    assert choices(kokagne(reserve="GGGG", gifts=2)) == {"reserve:2"}
    assert choices(kokagne(gifts=2)) == {"BYRR:2", "KKKK:2"}


def test_greedy_makes_the_opening_gift():
    assert choices(omino.new_game("kokagne", seed=1)) == {"reserve:1", "reserve:2"}


def test_greedy_takes_a_win_over_an_equal_lead():
    assert choices(kuixomino("a1 c1 b6", pawns_to_win=1)) == {"b6-out"}


def test_greedy_counts_its_lead_before_any_retreat():
    assert choices(kuixomino("c1 f1 b4", "d2 c6 e6")) == {"c1-c2"}


def test_greedy_counts_the_opponents_progress_too():
    state = kuixomino("f1 d2 d3", "a6 c6 e6", mobile_column=True)  # No pawn can step forward.
    assert "Cab" in moves(state)  # It would carry the opponent's pawn a line on.
    assert not any(move.startswith("C") for move in choices(state))


@pytest.mark.parametrize("seed", [1, None])
def test_a_bot_sent_to_another_process_goes_on_as_it_would_have(seed):
    view, bot = omino.new_game("kuixomino", seed=1).view(0), omino.bot("random", seed)
    twin = pickle.loads(pickle.dumps(bot))
    assert [bot.choose(view) for _ in range(20)] == [twin.choose(view) for _ in range(20)]


def test_a_bot_takes_only_the_view_of_the_seat_to_move():
    state, bot = omino.new_game("kokagne", seed=1), omino.bot("greedy")
    with refused(code="not_a_view"):
        bot.choose(state)
    with refused(code="not_your_turn", kind=omino.IllegalMove):
        bot.choose(state.view(1))
    with refused(code="game_over", kind=omino.IllegalMove):
        bot.choose(kuixomino(quiet=60).view(0))
