from tests.support.positions import facts, kuixomino, moves


def retreats(state):
    """Who must retreat, from where, and to which squares."""
    (beaten,) = facts(state, "retreating")
    assert all(move.startswith(f"{beaten}-") for move in moves(state))
    return state.to_move, beaten, " ".join(sorted(move[3:] for move in moves(state)))


def test_a_step_into_a_lost_duel_is_legal_and_a_blank_is_then_no_joker():
    state = kuixomino("a1 b1 c5", "a6 c6 d4").play("c5-c4")
    assert retreats(state) == (0, "c4", "d1 e2 f2")
    assert facts(state.play("c4-e2"), "turn", "phase", "retreating") == (1, "move", None)


def test_the_loser_retreats_inside_the_winners_turn_and_then_has_his_own():
    state = kuixomino("a1 b1 d5", "a6 c6 c4").play("d5-d4")
    assert (retreats(state), facts(state, "turn")) == ((1, "c4", "c5 f6"), (0,))
    assert state.play("c4-f6").to_move == 1


def test_a_retreat_goes_to_a_nearer_line_never_along_its_own():
    state = kuixomino("a1 b1 a4", "b3 c6 e6").play("a4-a3")
    assert retreats(state) == (0, "a3", "a2")


def test_a_blank_is_lowest_and_retreats_below_the_winners_value():
    assert retreats(kuixomino("a1 b1 a4", "b5 c6 e6").play("a4-a5")) == (0, "a5", "c2 f3")
    assert retreats(kuixomino("a1 b1 c1", "d2 c6 e6").play("c1-c2")) == (0, "c2", "c1 d1")


def test_on_a_double_nothing_happens():
    state = kuixomino(second="f2 c6 e6")
    assert [effect.kind for effect in state.view(0).effects("e1-e2")] == ["stepped", "standoff"]
    assert facts(state.play("e1-e2"), "turn", "phase") == (1, "move")


def test_neighbours_on_different_dominoes_and_friends_on_one_do_not_duel():
    assert kuixomino(second="b2 c6 e6").play("c1-c2").to_move == 1
    assert facts(kuixomino("a1 c1 b2").play("b2-b1"), "phase") == ("move",)


def test_with_no_square_of_its_value_the_pawn_goes_to_its_start_line():
    state = kuixomino("a1 b1 f6", "e5 e6 a6", turn=0).play("f6-f5")
    assert retreats(state) == (1, "e5", "b6 c6 d6 f6")


def test_a_pawn_beaten_on_its_start_line_moves_along_it():
    state = kuixomino("a1 c1 e3", "b2 c6 e6", turn=1).play("b2-b1")
    assert retreats(state) == (0, "a1", "d1 e1 f1")


def test_a_square_where_it_would_lose_again_is_not_free():
    state = kuixomino("a1 d4 d5", "a6 c6 c5", turn=1).play("c5-c4")
    assert retreats(state) == (1, "c4", "f6")


def test_a_double_beside_an_opponent_is_free():
    assert retreats(kuixomino("a1 b1 c5", "f2 c6 d4").play("c5-c4")) == (0, "c4", "d1 e2")


def test_with_nowhere_to_go_the_pawn_stays_and_the_turn_ends():
    state = kuixomino("a1 a4 e4", "b2 d1 f1", turn=1).play("b2-b1")
    assert facts(state, "pawns", "turn", "phase") == (
        [["a1", "a4", "e4"], ["b1", "d1", "f1"]],
        0,
        "move",
    )


def test_a_retreat_may_win_another_duel_and_the_turn_still_goes_to_the_steppers_opponent():
    state = kuixomino("a1 b1 c5", "c1 e6 d4").play("c5-c4").play("c4-d1")
    assert retreats(state) == (1, "c1", "a4 b2 c6 d3")
    assert facts(state.play("c1-c6"), "turn", "phase", "quiet") == (1, "move", 1)


def test_a_shift_starts_no_duel():
    state = kuixomino("a1 b1 c4", "a6 c6 d4").play("L4")
    assert facts(state, "turn", "phase") == (1, "move")
