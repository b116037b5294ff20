"""The compiled stepper is held to the readable rules, move for move."""

import pytest

import omino
from omino.games.kuixomino.tally import TALLY
from tests.support.steppers import play_both

VARIANTS = {"mobile_column": True, "exit_bonus": True}
OPTIONS = [
    {"stall_turns": 20},
    {**VARIANTS, "blanks_removed": 4, "stall_turns": 20},
    {**VARIANTS, "single_shifts": True, "retreat_to_blank": True},
    {**VARIANTS, "pawns_to_win": 2, "stall_turns": 9, "stall_result": "leader"},
]


def test_whole_games_have_the_views_baselines_and_events_of_the_rules():
    events = set()
    for seed, options in enumerate(OPTIONS * 2):
        stepper, _ = play_both(omino.new_game("kuixomino", seed=seed, **options), seed, 9999)
        events.update(stepper.events)
        with pytest.raises(omino.IllegalMove, match="over"):
            stepper.play("pass")
    assert events == set(TALLY.events)
