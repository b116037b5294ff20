import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import omino
from omino.gymnasium import env
from tests.support.refusals import refused

pytestmark = pytest.mark.filterwarnings("error")

ONE_MOVE_FROM_A_WIN = {
    "game": "kuixomino",
    "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
    "pawns": [["c6"], ["a5", "b5", "f6"]],
    "exited": [2, 0],
}


def finish(table, seed, level="greedy"):
    """The rewards of one game. Each observation and mask is held to ``omino.encode``."""
    (observation, info), bot, rewards, over = table.reset(seed=seed), omino.bot(level, 1), [], False
    while not over:
        seen = omino.encode(view := table.view())
        assert (view.seat, view.to_move) == (info["seat"], info["seat"])
        assert np.array_equal(observation, seen.observation)
        assert np.array_equal(table.action_masks(), seen.mask)
        assert np.array_equal(info["action_mask"], seen.mask)
        observation, reward, over, truncated, info = table.step(table.action_of(bot.choose(view)))
        assert not truncated
        rewards.append(reward)
    return rewards


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_it_passes_gymnasiums_own_checks(game):
    check_env(env(game, opponent="easy", score_reward=0.1))


@pytest.mark.parametrize(("game", "options"), [("kuixomino", {}), ("kokagne", {"tiles": "short"})])
def test_a_seed_repeats_the_deal_the_seat_and_the_opponent(game, options):
    table = env(game, **options)
    *earlier, last = finish(table, 3)
    record, seat = table.record(), table.view().seat
    assert record.start == omino.new_game(game, seed=3, **options)
    assert (record.outcome.winners, last, any(earlier)) == ((seat,), 1, False)
    assert record.players[seat] == "agent"
    finish(table, 3)
    assert table.record() == record
    assert {table.reset()[1]["seat"] for _ in range(30)} == {*range(record.start.players)}


def test_the_rewards_from_scores_add_up_to_the_final_lead():
    table = env("kuixomino", opponent="greedy", seat=1, score_reward=0.25)
    rewards = finish(table, 1, "medium")
    theirs, ours = table.view().scores
    assert sum(rewards) == 1 + 0.25 * (ours - theirs) != 1


def test_each_game_or_one_game_starts_from_a_position():
    table = env("kuixomino", position=ONE_MOVE_FROM_A_WIN)
    assert [finish(table, seed) for seed in (1, None, 3)] == [[1]] * 3
    table = env("kuixomino")
    assert table.reset(options={"position": ONE_MOVE_FROM_A_WIN | {"turn": 1}})[1]["seat"] == 1
    assert table.view().scores == (17, 2)
    table.reset()
    assert table.view().scores == (0, 0)
    with refused("before seat 1", code="bad_position"):
        env("kuixomino", opponent="greedy", seat=1, position=ONE_MOVE_FROM_A_WIN).reset()


def test_an_action_outside_the_mask_loses_and_what_is_no_action_changes_nothing():
    table = env("kuixomino", seat=0)
    with refused("reset()"):
        table.step(0)
    table.reset(seed=1)
    for action in (-1, 897, 2**80, "a1", 1.0, None, np.zeros(2, int)):
        with pytest.raises(omino.IllegalMove, match="not a legal action"):
            table.step(action)
    _, reward, over, _, info = table.step(np.int64(896))
    assert (reward, over, info["illegal_action"], table.record().moves) == (-1, True, True, ())
    with pytest.raises(omino.IllegalMove, match="reset"):
        table.step(0)


def test_the_opponent_may_be_a_users_own_and_its_failure_is_named(mine):
    table = env("kuixomino", opponent="mine:Specialist", seat=1)
    table.reset()
    assert [*map(str, table.record().moves)] == ["f1"]
    with refused("<lambda>", "ZeroDivisionError", code="bot_failed"):
        env("kuixomino", opponent=lambda view: 1 / 0, seat=1).reset()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_alike(clone):
    table = env("kuixomino", opponent="easy", seat=0)
    table.reset(seed=1)
    assert np.array_equal(clone(table).step(0)[0], table.step(0)[0])


def test_frames_have_one_size_and_the_colours_of_the_pawns():
    table = gymnasium.make("omino/Kuixomino-v0", seat=0, render_mode="rgb_array_list")
    table.reset(seed=1)
    table.step(0)
    before, after = frames = np.array(table.render())
    assert (frames.shape, frames.dtype) == ((2, 448, 704, 3), np.uint8)
    bottom_blue = [
        (frame[300:, :400] == (0x25, 0x65, 0xC0)).all(2).any() for frame in (before, after)
    ]
    assert bottom_blue == [False, True]


@pytest.mark.parametrize(
    ("options", "word"),
    [
        ({"opponent": "wizard"}, "wizard"),
        ({"seat": 2}, "2"),
        ({"score_reward": "lots"}, "score_reward"),
        ({"score_reward": float("nan")}, "score_reward"),
        ({"render_mode": "film"}, "render_mode"),
        ({"stall_turns": 0}, "stall_turns"),
        ({"position": ONE_MOVE_FROM_A_WIN, "exit_bonus": True}, "exit_bonus"),
    ],
)
def test_a_bad_setting_is_refused_at_once(options, word):
    with refused(word):
        env("kuixomino", **options)
