import pickle
import warnings
from random import Random

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo.test import api_test, render_test, seed_test

import omino
from omino.pettingzoo import env
from tests.support.refusals import refused

TABLES = [
    ("kuixomino", {}),
    (
        "kuixomino",
        {"mobile_column": True, "exit_bonus": True, "blanks_removed": 3, "single_shifts": True},
    ),
    ("kokagne", {}),
    ("kokagne", {"players": 6, "tiles": "short"}),
]


def play_on(table, bot, moves=10_000):
    for agent in table.agent_iter(moves):
        if table.terminations[agent]:
            return
        table.step(table.action_of(bot.choose(table.view(agent))))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoos_own_tests_pass_without_a_warning(game, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # It says these two of every game with a mask, and of a finished one's.
        warnings.filterwarnings("ignore", "Observation space for each agent probably")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        api_test(env(game, **options), num_cycles=1000)
        seed_test(lambda: env(game, **options))
        render_test(lambda render_mode: env(game, render_mode=render_mode, **options))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_seed_deals_as_the_library_does_and_the_record_replays(game, options):
    table = env(game, **options)
    table.reset(seed=5)
    play_on(table, omino.bot("greedy", seed=1))
    record = table.record()
    assert record.start == omino.new_game(game, seed=5, **options)
    rewards = list(table.rewards.values())
    assert sum(rewards) == pytest.approx(0)
    best = tuple(seat for seat, reward in enumerate(rewards) if reward == max(rewards))
    assert best == record.outcome.winners
    assert (max(rewards) == 1) == (len(best) == 1)


def test_deals_after_a_seed_differ_and_repeat():
    def deals():
        table = env("kuixomino")
        return [table.reset(seed=seed) or table.record().start for seed in (3, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_only_the_agent_to_move_has_legal_actions():
    table = env("kokagne")
    table.reset(seed=1)
    masks = [table.observe(agent)["action_mask"] for agent in table.agents]
    assert [np.flatnonzero(mask).tolist() for mask in masks] == [[0, 17, 18], [], []]


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
@pytest.mark.parametrize("action", [100, -1, 10**30, None, 0.0, "c1"])
def test_an_illegal_action_is_refused_and_changes_nothing(game, action):
    table = env(game)
    table.reset(seed=1)
    with pytest.raises(omino.IllegalMove, match="not a legal action"):
        table.step(action)
    assert table.record().moves == ()


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("kuixomino", {"stall_turns": 0}, "stall_turns"),
        ("kuixomino", {"players": 3}, "players"),
        ("kokagne", {"colours": 3}, "no option"),
        ("kokagne", {"render_mode": "film"}, "render_mode"),
        ("toy", {}, "does not offer"),
    ],
)
def test_bad_parameters_name_their_cause(toy, game, options, cause):
    with pytest.raises(omino.InvalidInput, match=cause):
        env(game, **options)


@pytest.mark.parametrize("method", ["view", "observe", "action_space", "observation_space"])
@pytest.mark.parametrize("agent", [0, "player_2", []])
def test_an_unknown_agent_is_refused_with_the_names_of_the_agents(method, agent):
    table = env("kuixomino")
    table.reset(seed=1)
    with pytest.raises(omino.InvalidInput, match="player_0, player_1"):
        getattr(table, method)(agent)


def test_a_step_before_the_deal_says_what_to_do():
    with pytest.raises(omino.InvalidInput, match="reset"):
        env("kuixomino").step(0)
    table = env("kokagne")
    with pytest.raises(omino.InvalidInput, match="reset"):
        [table.last() for _ in table.agent_iter(1)]


def test_agents_that_a_wrapper_has_truncated_step_out():
    table = env("kokagne")
    table.reset(seed=1)
    table.truncations = dict.fromkeys(table.agents, True)
    for _ in table.agent_iter(3):
        table.step(None)
    assert (table.agents, table.record().moves) == ([], ())


def test_the_rendering_shows_no_hand():
    table = env("kokagne", render_mode="ansi")
    drawings = {table.reset(seed=seed) or table.render() for seed in range(3)}
    assert len(drawings) == 1
    play_on(table, omino.bot("greedy", seed=1), moves=4)
    assert table.render() not in drawings


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_an_environment_can_go_to_another_process_in_mid_game(game, seed):
    table = env(game)
    table.reset(seed=seed)
    play_on(table, omino.bot("greedy", seed=1), moves=9)
    copy = pickle.loads(pickle.dumps(table))
    for each in (table, copy):
        each.step(Random(1).choice(np.flatnonzero(each.last()[0]["action_mask"])))
    assert copy.record() == table.record()


@pytest.mark.parametrize(("game", "options"), TABLES[1::2])
def test_reset_starts_one_game_from_a_position(game, options):
    state, bot, table = (
        omino.new_game(game, seed=2, **options),
        omino.bot("greedy"),
        env(game, **options),
    )
    for _ in range(9):
        state = state.play(state.legal_moves()[-1])
    table.reset(seed=5, options={"position": state.position()})
    assert (table.record().start, table.agent_selection) == (state, f"player_{state.to_move}")
    assert table.observation_space("player_0").contains(table.observe("player_0"))
    play_on(table, bot)
    with refused("finished game"):
        table.reset(options={"position": table.record().end.position()})
    table.reset(options={})
    assert table.record().start == omino.new_game(game, seed=5, **options)


def test_reset_refuses_what_it_cannot_honour_and_changes_nothing():
    def at(game="kokagne", changes=(), **options):
        return {"position": {**omino.new_game(game, seed=1, **options).position(), **dict(changes)}}

    far = {"table": ["RRYG@200,0"], "reserves": [[], [], []], "hands": [["GYRR"] * 5] * 3}
    for game, options, word in [
        ("kokagne", {"players": 4}, "“players”"),
        ("kokagne", at()["position"], "dict(position="),
        ("kokagne", "position", "dict(position="),
        ("kokagne", {"position": None}, "JSON object"),
        ("kokagne", at("kuixomino"), "“game”"),
        ("kokagne", at(players=4), "“players”"),
        ("kokagne", at(tiles="rainbow"), "“tiles”"),
        ("kokagne", at(changes={"aside": ["GYRR"]}), "“tiles”"),
        ("kokagne", at(changes=far), "“table”"),
        ("kokagne", at(changes={"phase": "gift", "gifts": 49}), "“gifts”"),
        ("kuixomino", at("kuixomino", stall_turns=0), "“stall_turns”"),
    ]:
        (table := env(game)).reset(seed=3)
        with refused(word):
            table.reset(options=options)
        assert table.record().start == omino.new_game(game, seed=3)


def test_an_action_space_draws_as_gymnasiums_own_and_refuses_the_same_masks():
    env = omino.pettingzoo.env("kuixomino")
    env.reset(seed=1)
    ours, theirs = env.action_space("player_0"), Discrete(897, seed=1)
    ours.seed(1)
    mask = env.observe("player_0")["action_mask"]
    for given in [mask] * 20 + [mask * 0, None, mask[::-1]]:
        assert repr(ours.sample(given)) == repr(theirs.sample(given))
    for wrong in (mask * 2, -mask, mask[1:], mask.astype(bool), list(mask)):
        with pytest.raises(AssertionError):
            ours.sample(wrong)
