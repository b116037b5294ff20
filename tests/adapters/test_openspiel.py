import pickle
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import omino
import omino.openspiel
from benchmarks.research import play

GAMES = [
    "omino_kuixomino(stall_turns=12)",
    "omino_kuixomino(stall_turns=5,single_shifts=True,retreat_to_blank=True)",
    "omino_kuixomino(stall_turns=9,mobile_column=True,exit_bonus=True,blanks_removed=2)",
    "omino_kokagne(tiles=short)",
    "omino_kokagne(tiles=short,players=5)",
]


def draw(state, rng):
    actions, chances = zip(*state.chance_outcomes(), strict=True)
    state.apply_action(rng.choices(actions, chances)[0])


def dealt(name, seed=0):
    state, rng = pyspiel.load_game(name).new_initial_state(), Random(seed)
    while state.is_chance_node():
        draw(state, rng)
    return state


def give_from_the_hand(state, rng):
    """Earns most, then gives as secretly as it can."""
    view = state.view(state.current_player())
    secret = [move for move in view.legal_moves() if ":" in str(move) and str(move)[0].isupper()]
    move = rng.choice(secret) if secret else omino.bot("greedy", rng.randrange(99)).choose(view)
    state.apply_action(state.action_of(move))


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test_passes_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES[::2])
def test_games_and_states_can_be_pickled(name):
    state = dealt(name)
    state.apply_action(state.legal_actions()[0])
    game, copy = pickle.loads(pickle.dumps((state.get_game(), state)))
    assert (str(copy), copy.history()) == (str(state), state.history())
    assert game.new_initial_state().chance_outcomes()
    assert game.get_parameters() == state.get_game().get_parameters()


def test_the_options_are_parameters_and_are_checked():
    position = dealt(GAMES[2]).record().start.position()
    assert (position["options"]["mobile_column"], len(position["reserve"])) == (True, 8)
    with pytest.raises(omino.InvalidInput, match="stall_turns"):
        pyspiel.load_game("omino_kuixomino(stall_turns=0)")


def test_a_board_that_cannot_be_crossed_is_dealt_again():
    state = pyspiel.load_game("omino_kuixomino").new_initial_state()
    lines = "11 12 22 / 55 56 66 / 00 01 02 / 03 04 05 / 06 13 14 / 15 16 23"
    for domino in lines.replace("/", "").split():
        state.apply_action(int(domino, 7))
    assert len(state.chance_outcomes()) == 49


def test_a_deal_shows_a_seat_only_its_own_hand():
    state = dealt("omino_kokagne")
    position = state.record().start.position()
    others = {tile for pile in position["hands"][1:] + position["reserves"] for tile in pile}
    words = set(state.information_state_string(0).split())
    assert set(position["hands"][0]) <= words
    assert not words & others
    public = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    assert "|" not in make_observation(state.get_game(), public).string_from(state, 0)


@pytest.mark.parametrize("name", GAMES[::2])
def test_an_observer_that_asks_for_nothing_public_is_not_shown_the_table(name):
    state = dealt(name)
    hands = []
    for _ in range(12):
        hands.append(" ".join(state.view(1).to_dict().get("hand", ())))
        state.apply_action(state.legal_actions()[-1])
    hands.append(" ".join(state.view(1).to_dict().get("hand", ())))
    for recall, seen in ((False, hands[-1:]), (True, dict.fromkeys(hands))):
        private = pyspiel.IIGObservationType(public_info=False, perfect_recall=recall)
        observer = make_observation(state.get_game(), private)
        assert (observer.string_from(state, 1), observer.tensor) == ("\n".join(seen), None)


def test_no_observer_sees_every_hand():
    every = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(omino.InvalidInput, match="one seat’s hand"):
        make_observation(pyspiel.load_game("omino_kokagne"), every)


def test_openspiel_writes_a_whole_playthrough_of_kokagne(tmp_path):
    (tiles := tmp_path / "tiles.csv").write_text("RRY,15")
    text = generate_playthrough.playthrough(f"omino_kokagne(tiles={tiles})", None, seed=1)
    assert 'PrivateObservationString(0) = "RRY RRY RRY RRY RRY"' in text
    assert "IsTerminal() = True" in text


@pytest.mark.parametrize("action", [100, "c1", [0]])
@pytest.mark.parametrize("name", GAMES[::2])
def test_what_is_not_a_legal_action_has_no_move(name, action):
    with pytest.raises(omino.IllegalMove, match="not a legal action"):
        dealt(name).move_of(action)


@pytest.mark.parametrize(
    "tiles", [["RRYG", "BBPY", "GGRB"] * 7, ["RYG", "BPO", "WKR", "RRR", "GBK"] * 4, "short"]
)
def test_resampling_keeps_the_information_state_and_depends_on_nothing_else(tiles, tmp_path):
    share_of_moves = 0.03 if tiles == "short" else 0.5
    if tiles != "short":
        (tmp_path / "set.csv").write_text("\n".join(tiles))
        tiles = tmp_path / "set.csv"
    changed = 0
    for seed in range(3):
        state, rng = dealt(f"omino_kokagne(tiles={tiles})", seed), Random(seed)
        while not state.is_terminal():
            give_from_the_hand(state, rng)
            if rng.random() < share_of_moves:
                seat = rng.randrange(3)
                twin = state.resample_from_infostate(seat, rng.random)
                assert twin.information_state_string(seat) == state.information_state_string(seat)
                assert twin.observation_tensor(seat) == state.observation_tensor(seat)
                again = [each.resample_from_infostate(seat, lambda: 0.5) for each in (state, twin)]
                assert again[0].history() == again[1].history()
                changed += str(twin) != str(state)
    assert changed > 2


def test_resampling_a_deal_is_even():
    state, rng = dealt("omino_kokagne(tiles=short)"), Random(1)
    hands = [
        state.resample_from_infostate(0, rng.random).view(1).to_dict()["hand"] for _ in range(60)
    ]
    held = Counter(tile for hand in hands for tile in hand)
    assert set(held) == set(state.view(0).to_dict()["unseen"])
    assert max(held.values()) < 22  # About 10 each.


@pytest.mark.parametrize("name", GAMES[::2])
def test_openspiels_searches_play_a_game_against_ours(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    if game.num_players() == 2:
        rival = mcts.MCTSBot(game, 2, 4, rollouts, random_state=rng)
    else:
        rival = ismcts.ISMCTSBot(game, rollouts, 2, 3, random_state=rng)
    ours = [omino.openspiel.bot("easy", seed) for seed in range(game.num_players() - 1)]
    state = game.new_initial_state()
    scores = play(state, [rival, *ours], Random(1))
    assert scores.index(max(scores)) == state.record().outcome.winners[0]
