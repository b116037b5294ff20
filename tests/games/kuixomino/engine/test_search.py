from dataclasses import replace

import pytest

import omino
from omino.core.engine import LEVELS, Budget
from omino.games.kuixomino.engine import ENGINE, FULL_LEAD
from omino.games.kuixomino.engine.solver import wins_in
from tests.games.kuixomino.engine.positions import position, scattered, unplaced
from tests.support import reference


def view_of(state):
    return state.view(state.to_move)


def expert_move(state, seed=1):
    return omino.bot("expert", seed).choose(view_of(state), nodes=30_000)


def test_any_position_gets_a_legal_move_and_playable_lines():
    for seed in range(80):
        state = scattered(seed) if seed % 20 else unplaced(seed)
        for level in LEVELS:
            choice = ENGINE.choose(view_of(state), level, Budget(nodes=3000), seed)
            assert choice.move in state.legal_moves()
        candidates = omino.analyse(view_of(state), nodes=5000).candidates
        assert len(candidates) == len(state.legal_moves())
        for candidate in candidates[:: len(candidates) // 4 + 1]:
            reached = state
            for move in candidate.line:
                reached = reached.play(move)


def test_a_forced_move_is_played_without_a_search():
    states = (scattered(seed) for seed in range(500))
    forced = next(state for state in states if len(state.legal_moves()) == 1)
    assert ENGINE.choose(view_of(forced), "expert", Budget(), 1).nodes == 0


def test_expert_takes_the_quickest_way_out_that_the_solver_proves():
    solved = 0
    for seed in range(80):
        state = scattered(seed, lines=(2, 4, 5), exit_bonus=False, stall_result="draw")
        if winning := wins_in(state, 3).moves:
            solved += 1
            assert expert_move(state) in winning, seed
            assert omino.analyse(view_of(state), nodes=50_000).candidates[0].score > FULL_LEAD
    assert solved >= 20


def test_a_win_is_certain_and_the_sooner_the_higher():
    best, *others = omino.analyse(
        view_of(position([["a6"], ["a5", "c6", "f6"]])), nodes=30_000
    ).candidates
    assert (str(best.move), best.chance, len(best.line)) == ("a6-out", 1, 1)
    assert all(other.score < best.score for other in others)


def test_a_certain_stall_is_an_even_chance():
    state = position([["a3", "b3", "c3"], ["a6", "c6", "e6"]], best=[15, 15], quiet=58)
    candidates = omino.analyse(view_of(state), nodes=5000).candidates
    assert {(candidate.score, candidate.chance) for candidate in candidates} == {(0, 0.5)}


def test_a_duel_is_searched_to_its_end_on_the_smallest_budget():
    # On b2 the 3 beats the 2 on a2, whose pawn must then retreat.
    state = position([["b1", "d1", "f1"], ["a2", "c6", "f6"]])
    [duel] = [
        c for c in omino.analyse(view_of(state), nodes=0).candidates if str(c.move) == "b1-b2"
    ]
    assert [str(move)[:2] for move in duel.line] == ["b1", "a2"]


@pytest.mark.parametrize("level", LEVELS[2:])
def test_the_side_that_is_behind_in_a_race_does_not_let_it_stall(level):
    options = {"stall_result": "leader", "stall_turns": 40}
    state = position([["a1", "d1", "f1"], ["f3", "c6", "f6"]], options=options, quiet=39)
    for seed in range(5):
        assert state.play(omino.bot(level, seed).choose(view_of(state), nodes=3000)).quiet == 0


def test_expert_plays_on_rather_than_take_a_draw_when_it_is_no_worse():
    tried = 0
    for seed in range(12):
        game = reference.random_game(omino.new_game("kuixomino", seed=seed), seed)
        placed = next(state for state in game if state.phase == "move")
        state = replace(placed, quiet=59)
        fresh = omino.analyse(view_of(placed), nodes=20_000).candidates
        if any(move.chance > 0.5 and not state.play(move.move).outcome for move in fresh):
            tried += 1
            assert not state.play(expert_move(state)).outcome, seed
    assert tried >= 3
