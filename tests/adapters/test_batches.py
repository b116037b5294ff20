"""A batch plays by the readable rules, and it, ``encode`` and PettingZoo give the same numbers."""

import copy
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import omino
import omino.pettingzoo
from omino.adapters.batches import MOST_GAMES
from omino.adapters.common import returns
from omino.games.kuixomino.rules.deal import can_be_crossed
from tests.support.refusals import refused

BLOCKS = ["RRY/GGR", "RYG/YYR", "GGY/RRR", "RYR/RYR"] * 4
VARIANTS = {"mobile_column": True, "exit_bonus": True, "single_shifts": True, "blanks_removed": 3}
TABLES = [
    ("kuixomino", {"stall_turns": 5}),
    ("kuixomino", {**VARIANTS, "pawns_to_win": 2, "stall_turns": 6, "stall_result": "leader"}),
    ("kokagne", {"players": 5, "tiles": "short"}),
    ("kokagne", {"tiles": BLOCKS, "inner_runs": True, "opening_gift": False}),
]
GAMES = ("kuixomino", "kokagne")


def any_legal(games, rng):
    return games.legal[rng.integers(games.offsets[:-1], games.offsets[1:])]


def states(games):
    return [games.state(row) for row in range(len(games))]


def snapshot(games):
    names = ("to_move", "observations", "legal", "offsets", "scores", "gains")
    return [getattr(games, name).tobytes() for name in names], states(games)


def played(games, steps, seed=1):
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        games.step(any_legal(games, rng))
    return games


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_random_games_go_as_by_the_rules_and_are_dealt_again(game, options):
    games, rng = omino.batch(game, 2, seed=1, **options), np.random.default_rng(1)
    first, ended = omino.new_game(game, **options), 0
    while ended < 3:
        before, masks, actions = states(games), games.masks(), any_legal(games, rng)
        moves = []
        for row, state in enumerate(before):
            seen = omino.encode(state.view(state.to_move))
            legal = games.legal[games.offsets[row] : games.offsets[row + 1]]
            assert (games.to_move[row], tuple(games.scores[row])) == (state.to_move, state.scores)
            assert np.array_equal(games.observations[row], seen.observation)
            assert np.array_equal(masks[row], seen.mask)
            assert np.array_equal(np.flatnonzero(seen.mask), legal)
            assert Counter(map(seen.move_of, legal)) == Counter(state.legal_moves())
            moves.append(seen.move_of(actions[row]))
        games.observations += 7  # What a caller does to the arrays changes no game.
        games.legal[:] = games.offsets[:] = 0
        rewards, done = games.step(actions)
        for row, (state, now) in enumerate(zip(before, states(games), strict=True)):
            after = state.play(moves[row])
            assert done[row] == (after.outcome is not None)
            assert np.array_equal(games.gains[row], np.subtract(after.scores, state.scores))
            if not after.outcome:
                assert (now, rewards[row].any()) == (after, False)
                continue
            ended += 1
            assert rewards[row] == pytest.approx(returns(after.outcome))
            assert now == omino.from_position(now.position())
            assert (now.options, now.phase, now.scores) == (
                first.options,
                first.phase,
                first.scores,
            )


@pytest.mark.parametrize("blanks", [0, 4])
def test_kuixomino_is_dealt_evenly_and_can_be_crossed(blanks):
    dealt = states(omino.batch("kuixomino", 2000, seed=1, blanks_removed=blanks))
    kept = Counter()
    for state in dealt:
        laid = [tuple(sorted(state.board[left : left + 2])) for left in range(0, 36, 2)]
        assert len({*laid, *state.reserve}) == len(laid) + len(state.reserve) == 28 - blanks
        assert can_be_crossed(state.board)
        kept.update(high for low, high in (*laid, *state.reserve) if low == 0)
    assert all(abs(kept[high] / 2000 - (7 - blanks) / 7) < 0.04 for high in range(7))
    for square in (0, 35):
        values = Counter(state.board[square] for state in dealt)
        assert all(abs(values[value] / 2000 - 1 / 7) < 0.04 for value in range(1, 7))


def test_kokagne_is_dealt_evenly_from_the_whole_set():
    dealt = states(omino.batch("kokagne", 1000, seed=1, tiles=BLOCKS))
    whole = omino.new_game("kokagne", tiles=BLOCKS).view(None)
    assert {state.view(None) for state in dealt} == {whole}
    aside = Counter(state.aside for state in dealt)
    assert [abs(count - 250) < 50 for count in aside.values()] == [True] * 4


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_the_games_whatever_their_number(game):
    few, many = omino.batch(game, 2, seed=5), omino.batch(game, 6, seed=5)
    assert states(few) == states(many)[:2] != states(omino.batch(game, 2, seed=6))
    assert len({*states(many), omino.batch(game, 1).state(0), omino.batch(game, 1).state(0)}) == 8


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda games: pickle.loads(pickle.dumps(games))]
)
def test_a_copy_goes_its_own_way_with_the_same_deals_to_come(game, duplicate):
    games = played(omino.batch(game, 3, seed=1), 20)
    other, before = duplicate(games), snapshot(games)
    after = snapshot(played(other, 300))
    assert snapshot(games) == before
    assert snapshot(played(games, 300)) == after


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_action_names_its_game_and_moves_none(game):
    games = played(omino.batch(game, 4, seed=1), 9)
    before, legal = snapshot(games), games.legal[games.offsets[:-1]]
    for wrong in (-1, np.flatnonzero(~games.masks()[2])[0], 2**32 + legal[2]):
        with pytest.raises(omino.IllegalMove, match=f"action {wrong} is not legal in game 2 "):
            games.step([*legal[:2], wrong, legal[3]])
    for actions in (legal[:3], legal[:, None], legal * 1.0, legal > 0, None, [[1], 2], "c1"):
        with refused(code="bad_actions"):
            games.step(actions)
    assert snapshot(games) == before
    games.step(legal.astype(np.uint16)[::-1][::-1])


def test_threads_that_share_a_batch_take_turns():
    games = omino.batch("kokagne", 64, seed=1)

    def push(_):
        for _ in range(100):
            try:
                games.step(np.argmax(games.masks(), axis=1))
            except omino.IllegalMove:  # The other moved first.
                continue

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(push, range(2)))
    assert all(state == omino.from_position(state.position()) for state in states(games))


def test_bad_arguments_are_refused():
    for games in (0, MOST_GAMES + 1, 2.0, "8", True):
        with refused(code="bad_option"):
            omino.batch("kuixomino", games)
    for row in (-1, 2, 0.0):
        with refused(code="bad_option"):
            omino.batch("kuixomino", 2).state(row)
    with refused(code="endless"):
        omino.batch("kuixomino", 2, stall_turns=0)
    with refused(code="bad_tiles"):
        omino.batch("kokagne", 2, tiles=BLOCKS, players=4)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_view_is_encoded_as_the_environment_observes_it_to_the_end(game, options):
    env, rng = omino.pettingzoo.env(game, **options), np.random.default_rng(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        for other in {agent, "player_1"}:
            seen, observed = omino.encode(env.view(other)), env.observe(other)
            assert seen.observation.tobytes() == observed["observation"].tobytes()
            assert seen.mask.tobytes() == observed["action_mask"].tobytes()
        legal = np.flatnonzero(env.observe(agent)["action_mask"])
        env.step(rng.choice(legal) if len(legal) else None)


def test_encode_translates_only_the_legal_moves_of_the_seat_to_move():
    state = omino.new_game("kuixomino", seed=1, stall_turns=0)
    seen, waiting = omino.encode(state.view(0)), omino.encode(state.view(1))
    assert (seen.action_of(" C1"), str(seen.move_of(np.int64(2)))) == (2, "c1")
    for attempt, given, code in (
        (seen.move_of, 6, "illegal_action"),
        (seen.move_of, 2.0, "illegal_action"),
        (seen.action_of, "c2", "not_on_start_line"),
        (waiting.move_of, 2, "not_your_turn"),
        (waiting.action_of, "c1", "not_your_turn"),
    ):
        with refused(code=code, kind=omino.IllegalMove):
            attempt(given)
    for given, code in ((state.view(None), "bad_seat"), (state, "not_a_view")):
        with refused(code=code):
            omino.encode(given)


def test_a_position_is_numbered_for_its_own_tiles_or_for_a_named_set():
    position = {"table": ["RRYG@0,0"], "hands": [["BBGR", "BYRR"], ["GGRY"], ["BGPP"]]}
    position |= {"game": "kokagne", "reserves": [[], [], []]}
    view, env = omino.from_position(position).view(0), omino.pettingzoo.env("kokagne")
    env.reset(options={"position": position})
    standard = omino.encode(view, tiles="standard")
    assert np.array_equal(standard.observation, env.observe("player_0")["observation"])
    assert (len(omino.encode(view).mask), len(standard.mask)) == (19 + 4 * 320, 19 + 59 * 320)
    with refused(code="bad_option"):
        omino.encode(view, tiles=BLOCKS)


def test_only_a_call_needs_numpy():
    program = """
import sys
sys.modules["numpy"] = None
from omino import *
simulate("kuixomino", games=1, workers=1)
batch("kuixomino", 1)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "MissingExtra" in done.stderr.splitlines()[-1]
