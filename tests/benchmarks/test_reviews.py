from pathlib import Path

import pytest

from benchmarks.referees import kokagne
from benchmarks.reviews import Reviewed, contrast, misleading, pooled, reviews
from benchmarks.settings import Settings
from omino.core.parts.coach import Judgement
from omino.games import read_record
from omino.games.kokagne.coach import placing
from omino.games.kokagne.rules.runs import gifts_earned
from omino.text.scopes import kuixomino_coach as say

CASES = Path(__file__).parents[1] / "cases"
#: At move 47, R3f breaks this path and leaves a longer one. The best move, L3, leaves none.
BROKEN, DETOUR = "a4 a3 a2 b2 b1", "a4 b4 b5 c5 c4 a3 c2 b2 b1"


def path(key, marks, **values):
    return say(key, marks.split(), square=marks[:2], line=int(marks[-1]), **values)


#: At move 21, R1f lets the opponent shift line 3. L3 locks it, and d1-c1 does not.
CUT = path("allows.cuts.out", "f2 e2 e3 e4 d4 c4 c5 b5 b6", strip="kuixomino_coach.line.3")


def test_errors_that_come_in_clusters_widen_the_interval():
    spread, clustered = pooled([9] * 10, [10] * 10), pooled([10] * 9 + [0], [10] * 10)
    assert spread.value == clustered.value == 0.9
    assert clustered.margin > 2 * spread.margin


@pytest.mark.parametrize(
    ("number", "best", "reason", "refused"),
    [
        (21, "L3", CUT, ()),
        (21, "d1-c1", CUT, ("allows.cuts",)),
        (47, "L3", path("half_cuts.out", DETOUR), ()),
        (47, "L3", path("missed.cuts.out", BROKEN), ("missed.cuts",)),
        (47, "L3", path("half_cuts.out", DETOUR.replace("a3", "c3")), ("half_cuts",)),
        (47, "e2-e3", path("half_cuts.out", DETOUR), ("half_cuts",)),
        (55, "e3-f3", path("missed.runs", "e3 f3 f4 f5 f6", count=4), ()),
        (55, "e3-f3", say("missed.duel", square="c3", count=1), ("missed.duel",)),
        (55, "e3-f3", say("missed.forced_win", count=3), ("missed.forced_win",)),
        (55, "e3-f3", say("vague"), ()),
    ],
)
def test_a_reason_misleads_unless_it_tells_the_two_moves_apart(number, best, reason, refused):
    record = read_record(CASES / "review-misleads.json")
    move = list(record.states())[number - 1].view(0).check(best)
    judged = Judgement("mistake", reason, move, reason, (0.5, 0.5), 0.2)
    assert misleading(record, {number - 1: judged}) == refused


def test_gifts_were_missed_only_if_the_best_placement_earns_them():
    states = read_record(CASES / "records" / "kokagne-1.json").states()
    state = [state for state in states if state.phase == "place"][3]
    moves = sorted(
        state.legal_moves(), key=lambda move: gifts_earned(state.table, move, state.options)
    )
    poor, rich = moves[0], moves[-1]
    told = placing.fault(state.view(state.to_move), poor, rich)
    assert kokagne.tells_apart(state, poor, rich, told)
    assert not kokagne.tells_apart(state, poor, moves[1], told)
    assert not kokagne.tells_apart(state, rich, rich, told)


def test_the_share_that_tells_moves_apart_is_of_the_reasons_that_claim_something():
    game = Reviewed(("helps", "helps", "spoils", "missed.advances", "vague"), ("helps",), 0, 9, 1)
    assert game.concrete == 3
    assert contrast("kuixomino", [game] * 2).result.value == 0.75


def test_the_errors_of_a_reviewed_game_are_put_to_the_referee():
    settings = Settings(only=("kokagne",), games=1, fraction=0.01)
    concrete, any_fact, apart, *_ = (row.result for row in reviews(settings))
    assert 0.5 < concrete.value <= any_fact.value
    assert apart.low < apart.value == 1
