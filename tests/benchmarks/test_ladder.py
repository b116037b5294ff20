from statistics import fmean

import pytest

from benchmarks.ladder import Fit, even_matches, is_even, play
from benchmarks.settings import GAMES, Settings


@pytest.mark.parametrize(("seats", "wins"), [(2, 750), (3, 600)])
def test_three_times_the_odds_is_a_lead_of_191(seats, wins):
    played = [1.0] * wins + [0.0] * (1000 - wins)
    fit = Fit({(1, 0): played, (2, 1): played}, seats)
    one, two = fit.lead(2, 1), fit.lead(2, 0)
    assert (one.value, two.value) == pytest.approx((191, 382), abs=2)
    assert 21 < one.margin < 26
    assert two.margin == pytest.approx(one.margin * 2**0.5)


def test_a_match_is_scored_for_the_stronger_step_in_every_seat():
    assert fmean(play("kuixomino", (9, 0), range(8), Settings())) > 0.75


@pytest.mark.parametrize("game", GAMES)
def test_the_page_finds_a_player_of_any_strength_an_even_opponent_within_eight_games(game):
    players = even_matches(game, 500, 9)
    for first in range(0, 500, 100):  # Each fifth of the ladder.
        alike = players[first : first + 100]
        assert fmean(any(map(is_even, scores[:8])) for scores in alike) >= 0.7
        assert is_even(fmean(scores[8] for scores in alike))
