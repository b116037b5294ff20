import json
from random import Random

import pytest

import omino
from omino.core.engine import STEPS
from omino.games import find_game
from omino.lab.rating import Belief
from tests.support.command import omino_command

SCALE = find_game("kuixomino").engine.ladder
SHORT = {"pawns_to_win": 1, "stall_turns": 10}


def first_move(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_interval_holds_the_true_rating_about_as_often_as_it_says(seats):
    dice, held = Random(1), 0
    for _ in range(60):
        belief, true = Belief(SCALE, seats), dice.uniform(SCALE.ratings[0], SCALE.ratings[-1])
        for size in (2, 2, 4, 12, 80):
            level = SCALE.nearest(belief.rating)
            odds = 10 ** ((true - SCALE.ratings[STEPS.index(level)]) / 400)
            belief.add(level, [dice.random() < odds / (odds + seats - 1) for _ in range(size)])
        low, high = belief.interval
        assert high - low < 300
        held += low <= true <= high
    assert held >= 52


def test_a_level_finds_its_own_step_and_plays_mostly_near_it():
    [bot] = omino.ladder("kuixomino", "level3", 40, seed=1).bots
    assert bot.interval[0] <= SCALE.ratings[2] <= bot.interval[1] < bot.interval[0] + 300
    assert sum(bot.opponents.get(step, 0) for step in STEPS[1:4]) >= 30


def test_a_bot_of_ones_own_is_rated_alike_by_any_number_of_workers():
    alone, shared = (
        omino.ladder("kuixomino", [first_move, "medium"], 14, workers=workers, **SHORT)
        for workers in (1, 2)
    )
    own, medium = alone.bots
    assert alone == shared
    assert (own.name, own.games + medium.games) == ("first_move", 14)
    assert own.rating < medium.rating


def test_the_command_prints_what_the_function_gives():
    asked = ("ladder", "kokagne", "--bots", "random,easy", "--games=4", "--workers=1", "--seed=3")
    printed = json.loads(omino_command(*asked, "--json").out)
    assert printed == omino.ladder("kokagne", "random,easy", 4, seed=3).to_dict()
    easy = printed["bots"][1]
    shown = " ".join(omino_command(*asked).out.split())
    assert f"easy {easy['rating']} {easy['interval']} {easy['level']}" in shown


@pytest.mark.parametrize(
    ("bots", "games", "cause"),
    [([], 5, "at least one bot"), ("level21", 5, "level1…level20"), ("easy,hard", 1, "games")],
)
def test_a_bad_request_names_its_cause(bots, games, cause):
    with pytest.raises(omino.InvalidInput, match=cause):
        omino.ladder("kuixomino", bots, games)
