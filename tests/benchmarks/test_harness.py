import re

import pytest

from benchmarks import rim, speed
from benchmarks.__main__ import main, read_arguments
from benchmarks.intervals import Estimate, share
from benchmarks.matches import Bot, CSearch, Match, Played, challenger_score
from benchmarks.report import PERCENT, Row, Target
from benchmarks.settings import Settings
from benchmarks.trials import FEWEST_DEALS, play_deals
from omino import Outcome, new_game


@pytest.mark.parametrize(
    ("result", "target", "verdict"),
    [
        (Estimate(0.8, 0.76, 0.84), Target(0.75), "at least 75.0%: met"),
        (Estimate(0.7, 0.66, 0.74), Target(0.75), "at least 75.0%: MISSED"),
        (Estimate(0.76, 0.72, 0.8), Target(0.75), ": met, but the interval holds the target"),
        (Estimate(0.74, 0.7, 0.78), Target(0.75), ": MISSED, but the interval holds the target"),
        (0.8, Target(0.75, at_most=True), "at most 75.0%: MISSED"),
    ],
)
def test_a_row_says_whether_its_target_is_met(result, target, verdict):
    assert str(Row("score", result, PERCENT, target)).endswith(verdict)


def test_a_shared_first_place_is_that_fraction_of_a_win():
    ranks = [(1, 2, 3), (1, 1, 3), (1, 2, 3)]
    deal = [Played(Outcome(rank, "blocked"), (), ()) for rank in ranks]
    assert challenger_score(deal) == (1 + 1 / 2 + 0) / 3


def test_the_challenger_is_credited_from_every_seat():
    deal = Match("kokagne", 3, Bot("greedy"), Bot("random")).play_deal(1)
    assert [played.outcome.winners for played in deal] == [(0,), (1,), (2,)]


def test_the_c_search_beats_random_from_both_sides():
    deal = Match("kuixomino", 2, CSearch(4), Bot("random"), {"pawns_to_win": 1}).play_deal(1)
    assert challenger_score(deal) == 1


def test_deals_stop_at_the_first_narrow_interval_with_any_number_of_workers():
    def odd(seed):
        return seed % 2

    alone, together = (
        play_deals(int, [odd], Settings(workers=workers), margin=0.1) for workers in (1, 3)
    )
    assert alone == together == list(range(1_000_000, 1_000_000 + len(alone)))
    assert len(alone) > FEWEST_DEALS
    scores = [odd(seed) for seed in alone]
    assert share(scores).margin <= 0.1 < share(scores[:-1]).margin


def test_only_tuning_uses_the_low_seeds():
    assert read_arguments([])[1].first_seed == 1_000_000
    assert read_arguments(["--tuning"])[1].first_seed == 0


@pytest.mark.parametrize("arguments", ["nothing", "--games 0", "--rounds 3", "--fraction 2"])
def test_bad_arguments_are_refused_by_name(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert arguments.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_lone_bar_of_four_has_a_rim_of_ten():
    state = new_game("kokagne", seed=1).play("pass")
    assert rim.rim_cells(state.play(state.legal_moves()[0]).table) == 10


def test_playouts_are_timed_against_the_c_for_each_game():
    rows = list(speed.playouts(Settings(rounds=4, round_seconds=0.005)))
    assert [row.measure.split(":")[0] for row in rows] == ["kuixomino", "kokagne"]
    assert all(0 < row.result.low <= row.result.value <= row.result.high for row in rows)


def test_a_run_prints_each_result_with_its_target(capsys):
    main(["beginner", "stalls", "--only=kuixomino", "--games=2", "--workers=1", "--fraction=1e-4"])
    printed = capsys.readouterr().out
    assert "kuixomino: beginner against random: " in printed
    assert "stalls, under the race rule: " in printed
    assert printed.count("2 games") == 4
    scores = re.findall(r"beginner against \w+: ([\d.]+)%", printed)
    games = re.findall(r"(\d) won, (\d) shared", printed)
    assert [float(score) for score in scores] == [50 * int(a) + 25 * int(b) for a, b in games]
    met = (float(scores[0]) >= 50) + (float(scores[1]) <= 50)
    assert f"{met} of 2 targets met" in printed
