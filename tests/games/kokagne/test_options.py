"""The table's own readings, and tiles of 2×4. test_kernel.py holds the kernel to them."""

import hashlib
import json
from random import Random

import pytest

import omino
from omino.adapters.common import Rules
from omino.core.engine import LEVELS
from omino.core.options import read_options
from omino.games import find_game
from omino.games.kokagne.follower import FOLLOWER
from omino.games.kokagne.guesser import GUESSER
from tests.support.positions import facts, kokagne, moves
from tests.support.refusals import refused

GAME = find_game("kokagne")
INNER, EARLY = {"inner_runs": True}, {"refill": "after_placing"}
ALL = {**INNER, **EARLY, "opening_gift": False}
DOMINOES = ["RRRY/GGYY", "RYGG/YYRG", "GGYR/RRRR", "YGRY/YGGR"] * 6


def told(state, move):
    return [effect.kind for effect in state.view(state.to_move).effects(move)]


@pytest.mark.parametrize(
    ("table", "move", "usual", "inner"),
    [
        ("", "RRRY@0,0", 0, 1),
        ("", "RRRRRY@0,0", 0, 2),
        ("", "RRRR@0,0", 0, 0),
        ("", "RRRY/GBBB@0,0", 0, 2),
        ("RRYG@0,0", "RRRB@0,1", 0, 1),
        ("RRYG@0,0 G/R/Y/Y@-1,0", "RRRB@0,1", 0, 0),  # An old cell makes it four.
        ("RRYG@0,0 R/Y/G/G@-1,1", "RRYB@0,1", 1, 1),
    ],
)
def test_with_inner_runs_a_run_needs_no_old_cell(table, move, usual, inner):
    tile = move.partition("@")[0]
    for options, gifts in (({}, usual), (INNER, inner)):
        state = kokagne(table, options=options, hands=[[tile] * 5] * 3, reserves=[[]] * 3)
        assert state.play(move).gifts == gifts


def test_after_placing_the_mover_draws_at_once_and_again_after_his_gifts():
    piles = ("RRYG@0,0 RRYB@0,1", "RRYP KKKK KKKK KKKK KKKK", "WWWW OOWW OWWW")
    usual, early = kokagne(*piles), kokagne(*piles, options=EARLY)
    assert "drew" not in told(usual, "RRYP@0,2")
    assert told(early, "RRYP@0,2") == ["laid", "run", "run", "run", "drew"]
    assert "WWWW:1" not in moves(usual.play("RRYP@0,2"))
    giving = early.play("RRYP@0,2").play("WWWW:1")
    assert giving.view(0).hand == ("KKKK",) * 4
    assert told(giving, "pass") == ["declined", "drew"]
    assert giving.play("pass").view(0).hand == (*("KKKK",) * 4, "OOWW")
    # A line of analysis cannot name a tile that is still to be drawn.
    assert {len(it.line) for it in omino.analyse(early.view(0), nodes=200).candidates} == {1}


def test_without_the_opening_gift_the_game_begins_by_placing():
    state = omino.new_game("kokagne", seed=1, opening_gift=False)
    assert facts(state, "phase", "options") == ("place", {"opening_gift": False})
    assert state.hands == omino.new_game("kokagne", seed=1).hands
    with refused(code="wrong_phase", kind=omino.IllegalMove):
        state.play("reserve:1")
    with refused("opening_gift is off"):
        omino.from_position(state.position() | {"phase": "opening_gift"})


def test_options_go_wherever_a_state_goes_and_are_written_only_where_they_differ():
    state = omino.new_game("kokagne", seed=1, tiles=DOMINOES, **ALL)
    view = state.view(0)
    assert state.position()["options"] == view.to_dict()["options"] == ALL
    assert omino.from_position(json.loads(json.dumps(state.position()))) == state
    assert omino.sample(view, seed=1).view(0) == view
    assert GUESSER.guess(view.to_dict(), read_options(GAME.options, {})).state.view(0) == view
    assert "options" not in kokagne(options={"Refill": " AFTER_GIFTS"}).position()
    assert kokagne(options=INNER) != kokagne()
    for wrong, word in (({"refill": "never"}, "after_placing"), ({"tiles": "short"}, "no option")):
        with refused(word):
            kokagne(options=wrong)
    with refused("options"):
        Rules(GAME, {"tiles": DOMINOES}).start_from(state.position())


def test_every_level_and_the_coach_count_the_inner_runs_of_the_first_tile():
    view = kokagne("", "RRRY GBPY", "KKKK " * 9, options=ALL).view(0)
    for level in ("greedy", *LEVELS[1:]):
        assert omino.bot(level, 1).choose(view, nodes=200).tile.count("R") == 3
    assert omino.hint(view, nodes=200).reason.startswith("Makes a trio: ")


def test_every_level_plays_a_game_of_dominoes_under_every_option_and_it_can_be_resampled():
    scheme = Rules(GAME, {"tiles": DOMINOES, **ALL}).scheme
    states, played = [omino.new_game("kokagne", seed=1, tiles=DOMINOES, **ALL)], []
    while (seat := states[-1].to_move) is not None:
        bot = omino.bot(("random", *LEVELS)[len(played) % 6], 1)
        played.append(bot.choose(states[-1].view(seat), nodes=100))
        states.append(states[-1].play(played[-1]))
    views = [state.view(0) for state in states]
    heard = [
        GAME.conceal(move) if view.turn else str(move)
        for view, move in zip(views, played, strict=False)
    ]
    draws, others = scheme.redeal(views, heard, Random(1))
    twins = [scheme.dealt(draws)]
    for move in others:
        twins.append(twins[-1].play(move))
    assert [twin.view(0) for twin in twins] == views
    assert twins[0] != states[0]


def test_a_real_table_is_followed_by_its_own_rules():
    options = read_options(GAME.options, ALL)
    entered = {"table": [], "seat": 0, "hand": ["RRRY"], "phase": "opening_gift"}
    entered |= {"hand_sizes": [None] * 3, "reserve_sizes": [None] * 3}
    laid = FOLLOWER.follow(entered, options, "RRRY@0,0")
    assert [effect.kind for effect in laid.effects] == ["laid", "run", "drew"]
    assert (laid.view["phase"], laid.view["hand_sizes"]) == ("gift", [5, 5, 5])
    # What it gave back holds the options, and can be entered again without them.
    again = {key: value for key, value in laid.view.items() if key != "game"}
    assert FOLLOWER.follow(again, read_options(GAME.options, {}), None).view == laid.view


@pytest.mark.parametrize(
    ("options", "released"),
    [
        ({"players": 4}, "c7fca367c22f65df"),
        ({"tiles": ["RRY/GGR", "RYG/YYR", "GGY/RRR"] * 13}, "74a176d1431bc3b6"),
    ],
)
def test_without_options_positions_views_actions_and_observations_are_as_released(
    options, released
):
    rules, rng, seen = Rules(GAME, options), Random(1), hashlib.sha256()
    stepper = rules.scheme.stepper(rules.deal(rng))
    for _ in range(30):
        written = [
            stepper.state.position(),
            stepper.state.view(stepper.to_move).to_dict(),
            stepper.actions(),
        ]
        seen.update(json.dumps(written).encode() + bytes(stepper.observation(stepper.to_move)))
        stepper.step(rng.choice(stepper.actions()))
    assert seen.hexdigest()[:16] == released
