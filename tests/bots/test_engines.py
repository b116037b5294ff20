"""The contract that every game's engine keeps, at every level and in every phase."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from math import isfinite
from threading import Barrier

import pytest

import omino
from omino.core.engine import LEVELS, Budget
from omino.games import all_games, find_game
from tests.support import endless

BLOCKS = [f"{a}{a}{b}/{c}{a}{b}" for a, b, c in product("RYG", repeat=3)]
BARS_OF_SIX = [f"{a}{a}{b}{b}{c}{c}" for a, b, c in product("OWK", repeat=3)]
TABLES = {
    "kokagne": [{}, {"players": 4, "tiles": BLOCKS}, {"players": 5, "tiles": BARS_OF_SIX}],
    "kuixomino": [
        {},
        {
            "mobile_column": True,
            "exit_bonus": True,
            "single_shifts": True,
            "retreat_to_blank": True,
        },
        {"pawns_to_win": 1, "stall_turns": 6, "stall_result": "leader"},
    ],
}
PHASES = {
    "kokagne": {"opening_gift", "place", "gift"},
    "kuixomino": {"place", "move", "retreat", "swap"},
}
GAMES = [game.name for game in all_games()]

every_game = pytest.mark.parametrize("game", GAMES)
games_with_secrets = pytest.mark.parametrize(
    "game", [game.name for game in all_games() if game.has_secrets]
)
every_level = pytest.mark.parametrize("level", LEVELS)


@cache
def states_of(game):
    """From each table: the middle and the last state of each phase, with a choice and without."""
    kinds = {}
    for table, seed in product(range(len(TABLES[game])), range(3)):
        state = omino.new_game(game, seed=seed, **TABLES[game][table])
        bot = omino.bot("greedy", seed)
        while state.to_move is not None:
            kind = table, state.position()["phase"], len(state.legal_moves()) > 1
            kinds.setdefault(kind, []).append(state)
            state = state.play(bot.choose(view_of(state)))
    return [states[index] for states in kinds.values() for index in (len(states) // 2, -1)]


def view_of(state):
    return state.view(state.to_move)


def views_of(game):
    return [view_of(state) for state in states_of(game)]


def few_nodes(game):
    """About two milliseconds of search, whatever a node is in this game."""
    return find_game(game).engine.budget("expert").nodes // 500


def twin_of(state):
    """The same view of other hidden tiles, or None if they could not lie otherwise."""
    samples = (omino.sample(view_of(state), seed) for seed in range(20))
    return next((twin for twin in samples if twin != state), None)


@every_game
def test_the_contract_is_tried_in_every_phase(game):
    assert {state.position()["phase"] for state in states_of(game)} == PHASES[game]


@every_game
def test_budgets_rise_with_the_levels_and_cap_the_time(game):
    budgets = [find_game(game).engine.budget(level) for level in LEVELS]
    nodes = [budget.nodes for budget in budgets]
    assert nodes == sorted(nodes)
    assert nodes[0] < nodes[-1]
    assert all(budget.seconds > 0 for budget in budgets)


@every_game
@every_level
def test_a_bot_plays_a_legal_move_on_any_budget(game, level):
    budgets = [{"nodes": nodes} for nodes in (0, 1, 7, 100, few_nodes(game))]
    budgets += [{"seconds": 0}, {"seconds": 0.001}, {"seconds": 0, "nodes": 2**62}]
    bot = omino.bot(level, seed=1)
    for view, budget in product(views_of(game), budgets):
        assert bot.choose(view, **budget) in view.legal_moves(), (view.to_dict(), budget)


@every_game
@every_level
def test_a_budget_of_nodes_repeats_the_choice_whatever_was_searched_before(game, level):
    engine, budget = find_game(game).engine, Budget(nodes=few_nodes(game))
    forward = [engine.choose(view, level, budget, 2**64 - 1) for view in views_of(game)]
    backward = [engine.choose(view, level, budget, 2**64 - 1) for view in views_of(game)[::-1]]
    assert forward == backward[::-1]


@every_game
def test_a_search_keeps_near_its_budget_of_nodes(game):
    engine, budget = find_game(game).engine, Budget(nodes=5 * few_nodes(game))
    chosen = [engine.choose(view, "expert", budget, 1).nodes for view in views_of(game)]
    analysed = [engine.analyse(view, budget, 1).nodes for view in views_of(game)]
    assert budget.nodes / 4 <= max(chosen) <= 2 * budget.nodes
    assert budget.nodes / 4 <= max(analysed) <= 2 * budget.nodes


@every_game
def test_a_budget_of_nodes_repeats_the_analysis(game):
    forward = [omino.analyse(view, nodes=few_nodes(game)) for view in views_of(game)]
    backward = [omino.analyse(view, nodes=few_nodes(game)) for view in views_of(game)[::-1]]
    assert forward == backward[::-1]


@games_with_secrets
def test_hidden_tiles_change_no_choice_and_no_analysis(game):
    def answers(state):
        view, nodes = view_of(state), few_nodes(game)
        moves = [omino.bot(level, seed=1).choose(view, nodes=nodes) for level in LEVELS]
        return moves, omino.analyse(view, nodes=nodes)

    twins = [(state, twin) for state in states_of(game) if (twin := twin_of(state))]
    assert {state.position()["phase"] for state, _ in twins} == PHASES[game]
    for state, twin in twins:
        assert answers(state) == answers(twin)


@every_game
def test_an_analysis_judges_every_legal_move_best_first(game):
    budgets = ({"nodes": 0}, {"nodes": 30}, {"seconds": 0}, {"nodes": 3 * few_nodes(game)})
    for view, budget in product(views_of(game), budgets):
        candidates = omino.analyse(view, **budget).candidates
        moves = [candidate.move for candidate in candidates]
        scores = [candidate.score for candidate in candidates]
        assert sorted(moves, key=str) == sorted(view.legal_moves(), key=str)
        assert scores == sorted(scores, reverse=True), (view.to_dict(), budget)
        assert all(map(isfinite, scores))
        assert all(0 <= candidate.chance <= 1 for candidate in candidates)


@every_game
def test_a_main_line_can_be_played_whatever_is_hidden(game):
    for state in states_of(game):
        candidates = omino.analyse(view_of(state), nodes=3 * few_nodes(game)).candidates
        for start, candidate in product((state, twin_of(state)), candidates):
            assert candidate.line[0] == candidate.move
            if reached := start:
                for move in candidate.line:
                    reached = reached.play(move)


@every_game
def test_playouts_repeat_with_their_seed(game):
    for state in states_of(game):
        assert omino.playouts(state, 20, seed=1) == omino.playouts(state, 20, seed=1)
    start = omino.new_game(game, seed=1)
    assert len({omino.playouts(start, 20, seed=seed) for seed in range(5)}) > 1


@every_game
def test_every_playout_ends_with_a_seat_in_first_place(game):
    for state in states_of(game):
        played = omino.playouts(state, 20, seed=1)
        assert len(played.firsts) == state.players
        assert played.moves >= 20
        assert sum(played.firsts) >= 20
        assert all(0 <= firsts <= 20 for firsts in played.firsts)


@every_game
def test_playouts_of_a_finished_game_only_count_its_winners(game):
    for state in states_of(game)[::4]:
        bot = omino.bot("greedy", seed=1)
        while state.to_move is not None:
            state = state.play(bot.choose(view_of(state)))
        played = omino.playouts(state, 7, seed=1)
        assert played.moves == 0
        assert played.firsts == tuple(7 * (rank == 1) for rank in state.outcome.ranks)
        assert [omino.perft(state, depth) for depth in range(3)] == [1, 0, 0]


@every_game
def test_no_playouts_make_no_moves(game):
    played = omino.playouts(omino.new_game(game, seed=1), 0)
    assert (played.moves, sum(played.firsts)) == (0, 0)


def test_playouts_refuse_a_game_that_might_never_end():
    with pytest.raises(omino.InvalidInput) as refusal:
        omino.playouts(omino.new_game("kuixomino", seed=1, stall_turns=0), 1)
    assert refusal.value.code == "endless"


@every_game
def test_a_sample_agrees_with_its_view(game):
    for state in states_of(game):
        for seat in (None, *range(state.players)):
            view = state.view(seat)
            sample = omino.sample(view, seed=1)
            assert sample.view(seat) == view
            assert sample == omino.sample(view, seed=1) == omino.from_position(sample.position())


@every_game
def test_threads_at_work_together_answer_as_each_would_alone(game):
    def answers(state, ready):
        view, nodes = view_of(state), 10 * few_nodes(game)
        ready()
        move = omino.bot("expert", seed=1).choose(view, nodes=nodes)
        ready()
        analysis = omino.analyse(view, nodes=nodes)
        ready()
        return move, analysis, omino.playouts(state, 500, seed=1), omino.perft(state, 3)

    states = sorted(states_of(game), key=lambda state: -len(state.legal_moves()))[:6]
    alone = [answers(state, lambda: None) for state in states]
    barrier = Barrier(len(states), timeout=120)
    with ThreadPoolExecutor(len(states)) as threads:
        assert list(threads.map(lambda state: answers(state, barrier.wait), states)) == alone


@every_game
@pytest.mark.parametrize("work", endless.WORK)
def test_long_work_releases_the_gil_and_stops_at_ctrl_c(game, work):
    command = [sys.executable, endless.__file__, game, work]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert done.stdout.splitlines() == ["another thread ran", "interrupted", "unharmed"], (
        done.stderr
    )
