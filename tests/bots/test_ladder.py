"""The twenty steps. Their ratings are measured by ``benchmarks/ladder.py``."""

from itertools import pairwise, product

import pytest

import omino
from omino.core.engine import LEVELS, STEPS
from omino.games import all_games, find_game
from omino.games.kokagne.rules.runs import gifts_earned
from tests.games.kuixomino.engine.positions import position, scattered

GAMES = [game.name for game in all_games()]
every_game = pytest.mark.parametrize("game", GAMES)


def view_of(state):
    return state.view(state.to_move)


def choices(state, levels, seeds=2):
    view = view_of(state)
    return {omino.bot(*named).choose(view, nodes=2000) for named in product(levels, range(seeds))}


def has_won(state, seat):
    return state.outcome is not None and state.outcome.winners == (seat,)


def states_of(game, seed):
    state, bot = omino.new_game(game, seed=seed), omino.bot("level1", seed)
    while state.to_move is not None:
        yield state
        state = state.play(bot.choose(view_of(state)))


@every_game
def test_the_ladder_rises_with_no_gap_from_below_beginner_to_expert(game):
    ladder = find_game(game).engine.ladder
    assert len(ladder.ratings) == len(STEPS) == 20
    assert all(0 < upper - lower <= 200 for lower, upper in pairwise(ladder.ratings))
    assert all(lower < upper for lower, upper in pairwise((1, *ladder.named)))
    assert ladder.named[-1] == 20


@every_game
def test_a_named_level_plays_as_its_step(game):
    states = list(states_of(game, 1))[10:40:10]
    for name, state in product(LEVELS, states):
        step = STEPS[find_game(game).engine.ladder.index(name)]
        assert choices(state, [name], 1) == choices(state, [step], 1)


def test_no_kuixomino_level_misses_a_win_among_other_good_moves():
    state = position([["a2", "c6", "d1"], ["a6", "d5", "f6"]], options={"pawns_to_win": 1})
    assert set(map(str, choices(state, STEPS, 10))) == {"c6-out"}


def test_no_kuixomino_level_loses_at_once_where_most_moves_would_not():
    def loses(state, move):
        after, rival = state.play(move), 1 - state.to_move
        exits = [it for it in after.legal_moves() if str(it).endswith("out")]
        return any(has_won(end, rival) for end in (after, *map(after.play, exits)))

    traps = 0
    for seed in range(150):
        state = scattered(seed, range(2, 5), mobile_column=True, pawns_to_win=1, stall_turns=60)
        if state.position()["phase"] == "move":
            moves = state.legal_moves()
            fatal = {move for move in moves if loses(state, move)}
            if 0 < len(fatal) < len(moves) / 2:
                traps += 1
                assert not fatal & choices(state, STEPS), state.position()
    assert traps >= 5


def test_the_weakest_kuixomino_levels_err_but_never_walk_back():
    dawdled = 0
    for state in states_of("kuixomino", 2):
        if state.position()["phase"] == "move":
            seat, before = state.to_move, state.scores[state.to_move]
            reached = {state.play(move).scores[seat] for move in choices(state, STEPS[:2])}
            assert min(reached) >= before
            dawdled += len(reached) > 1
    assert dawdled > 5


def test_no_kokagne_level_misses_a_win_keeps_a_gift_or_spares_whoever_is_going_out():
    met = set()
    for state in (state for seed in range(4) for state in list(states_of("kokagne", seed))[-25:]):
        view, phase = view_of(state), state.position()["phase"]
        left = dict(enumerate(view.tiles_left))
        own = left.pop(view.seat)
        if phase == "gift" and min(left.values()) <= 2 < own:
            met.add("gift")
            given = {left[move.receiver] for move in choices(state, STEPS[:18], 1)}
            assert given == {min(left.values())}
        elif phase == "place" and len(moves := view.legal_moves()) > 1:
            wins = {it for it in moves if gifts_earned(view.table, it, view.options) + 1 >= own}
            if 0 < len(wins) < len(moves):
                met.add("win")
                assert choices(state, STEPS, 1) <= wins
    assert met == {"gift", "win"}
