from collections import Counter

import pytest

import omino
from omino.core.engine import Budget
from omino.games.kuixomino.engine.solver import wins_in
from tests.games.kuixomino.engine.positions import OFF_THE_BOOK, position, scattered


def winning_moves(state, seat, turns):
    """By brute force, with this many turns still to begin."""
    left = turns - (state.phase == "move" and state.turn == seat)
    for move in state.legal_moves() if left >= 0 else ():
        if wins(state.play(move), seat, left):
            yield move


def wins(state, seat, turns):
    if state.outcome:
        return state.outcome.winners == (seat,)
    if state.to_move == seat:
        return any(winning_moves(state, seat, turns))
    return all(wins(state.play(move), seat, turns) for move in state.legal_moves())


def brute_force(state, most):
    under_way = state.phase != "move" and state.turn == state.to_move
    for turns in range(under_way, most + 1):
        if moves := set(winning_moves(state, state.to_move, turns - under_way)):
            return "win", turns, moves
    return "no_win", None, set()


def solved(state, most):
    solution = wins_in(state, most)
    return solution.verdict, solution.turns, set(solution.moves)


def test_the_solver_agrees_with_brute_force():
    found = Counter()
    for seed in range(110):
        state = scattered(seed, lines=(1, 4, 4, 5), **(OFF_THE_BOOK if seed >= 90 else {}))
        if len(state.reserve) < 10 or not state.options.exit_bonus:
            expected = brute_force(state, 2)
            assert solved(state, 2) == expected, seed
            found[expected[1]] += 1
    assert min(found[turns] for turns in (None, 1, 2)) >= 3


def test_longer_wins_hold_against_every_defence_and_no_other_move_wins():
    """Each verdict must follow from those one move later, down to what brute force confirms."""
    found = Counter()
    for seed in range(200):
        state = scattered(seed, lines=(3, 4, 5), exit_bonus=False)
        solution = wins_in(state, 4)
        if state.phase == "move" and solution.turns in (3, 4) and found[solution.turns] < 4:
            found[solution.turns] += 1
            for move in state.legal_moves():
                holds = still_wins(state.play(move), state.turn, solution.turns - 1)
                assert holds == (move in solution.moves), (seed, move)
    assert found == {3: 4, 4: 4}


def still_wins(state, seat, turns):
    if state.outcome:
        return state.outcome.winners == (seat,)
    if state.to_move == seat and state.phase == "move":
        return wins_in(state, turns).verdict == "win"
    quantifier = any if state.to_move == seat else all
    return quantifier(still_wins(state.play(move), seat, turns) for move in state.legal_moves())


def test_every_first_move_of_the_quickest_win_is_listed():
    solution = wins_in(position([["a6", "f6"], ["c3", "d3", "e3"]]), 5)
    assert (solution.turns, [str(move) for move in solution.moves]) == (2, ["a6-out", "f6-out"])


def test_leading_at_a_stall_wins_only_under_the_leader_rule():
    pawns = [["a3", "b3", "c3"], ["a6", "c6", "e6"]]
    late = {"quiet": 58, "best": [12, 12]}
    assert wins_in(position(pawns, **late), 3).verdict == "no_win"
    assert wins_in(position(pawns, **late, options={"stall_result": "leader"}), 3).turns == 1


def test_a_finished_game_has_no_win_left():
    assert wins_in(position([[], ["a6"]]), 3).verdict == "no_win"


@pytest.mark.parametrize("budget", [Budget(nodes=5), Budget(seconds=0)])
def test_a_budget_that_runs_out_is_not_mistaken_for_a_verdict(budget):
    solution = wins_in(position([["a6", "f6"], ["c3", "d3", "e3"]]), 5, budget)
    assert (solution.verdict, solution.turns, solution.moves) == ("out_of_budget", None, ())


@pytest.mark.parametrize("turns", [-1, 33, 2.5])
def test_a_bad_number_of_turns_is_refused(turns):
    with pytest.raises(omino.InvalidInput, match="turns"):
        wins_in(position([["a6"], ["c3"]]), turns)
