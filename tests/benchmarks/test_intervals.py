from dataclasses import astuple
from random import Random
from statistics import stdev

import pytest

from benchmarks.intervals import mean, ratio, share


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (10, 10, 0.7225, 1)],
)
def test_wins_and_losses_get_wilsons_interval(wins, games, low, high):
    estimate = share([1] * wins + [0] * (games - wins))
    assert astuple(estimate) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_pairs_that_split_narrow_the_interval_but_never_close_it():
    assert (
        0 < share([0.5] * 40).margin < share([0.25, 0.75] * 20).margin < share([0, 1] * 20).margin
    )


@pytest.mark.parametrize("weights", [(1, 1, 1, 1, 1), (0, 1, 5, 7, 7), (0, 0, 1, 3, 16)])
def test_the_interval_of_paired_scores_holds_the_truth_19_times_in_20(weights):
    rng, scores = Random(1), (0, 0.25, 0.5, 0.75, 1)
    truth = sum(score * weight for score, weight in zip(scores, weights, strict=True)) / sum(
        weights
    )
    estimates = [share(rng.choices(scores, weights, k=60)) for _ in range(1000)]
    assert 930 <= sum(estimate.low <= truth <= estimate.high for estimate in estimates) <= 985


@pytest.mark.parametrize(("count", "student"), [(4, 3.182), (12, 2.201), (31, 2.042)])
def test_a_mean_gets_students_interval(count, student):
    values = range(count)
    assert mean(values).margin == pytest.approx(student * stdev(values) / count**0.5, rel=0.01)


def test_a_slow_round_does_not_move_a_ratio():
    assert astuple(ratio([30, 3, 60, 9], [10, 1, 20, 3])) == pytest.approx((3, 3, 3))
