"""What the levels and the analysis make of a position."""

from random import Random

import pytest

import omino
from omino.core.engine import LEVELS, Budget
from omino.games.kokagne.engine import ENGINE
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.runs import gifts_earned
from tests.games.kokagne.engine.positions import KINDS, SHAPES, position_of, state_of
from tests.support import reference

NEVER_FITS = "KKKK"


def view_of(state):
    return state.view(state.to_move)


def choices(state, level, nodes=2000, seeds=8):
    view = view_of(state)
    return {str(omino.bot(level, seed).choose(view, nodes=nodes)) for seed in range(seeds)}


def middle_game(seed, players=3, tiles=15):
    states = reference.random_game(omino.new_game("kokagne", players=players, seed=seed), seed)
    return next(
        state for state in states if state.phase == "place" and len(state.table.placements) == tiles
    )


def with_reserves(position, *sizes):
    return omino.from_position(position | {"reserves": [[NEVER_FITS] * size for size in sizes]})


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_every_level_and_every_line_is_legal_in_odd_positions(kind, shape):
    for seed in range(2):
        state = state_of(kind, shape, seed)
        view = view_of(state)
        legal = set(view.legal_moves())
        assert all(omino.bot(level, seed).choose(view, nodes=150) in legal for level in LEVELS)
        candidates = omino.analyse(view, nodes=600).candidates
        assert {candidate.move for candidate in candidates} == legal
        for candidate in (candidates[0], candidates[-1]):
            reached = state
            for move in candidate.line:
                assert reached.to_move == state.to_move
                reached = reached.play(move)
            assert reached.phase != "gift" or reached.outcome


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_takes_no_search(level):
    state = omino.from_position(position_of(["RRYG@0,0"], [[NEVER_FITS]] * 3))
    choice = ENGINE.choose(view_of(state), level, Budget(nodes=10**12), 1)
    assert (str(choice.move), choice.nodes) == ("pass", 0)


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_with_no_budget_the_upper_levels_still_earn_the_most(level):
    for seed in range(5):
        view = view_of(middle_game(seed))
        most = max(gifts_earned(view.table, move, view.options) for move in view.legal_moves())
        assert (
            gifts_earned(view.table, omino.bot(level, seed).choose(view, nodes=0), view.options)
            == most
        )


def test_the_lower_levels_overlook_more_but_still_head_for_the_goal():
    views = [view_of(middle_game(seed)) for seed in range(10)]

    def earnings(level):
        bot = omino.bot(level, seed=1)
        return sum(gifts_earned(view.table, bot.choose(view), view.options) for view in views * 10)

    assert earnings("random") < earnings("beginner") < earnings("easy") < earnings("medium")


def test_beginner_does_not_see_a_diagonal_run():
    hands = [["YPR", "KKK", "KKK"], ["KKK"], ["KKK"]]
    state = omino.from_position(position_of(["RPG@0,0", "YRR@0,1"], hands))
    earning = {
        str(move) for move in state.legal_moves() if gifts_earned(state.table, move, state.options)
    }
    assert earning == {"YPR@0,2"}
    assert choices(state, "easy", seeds=20) == earning
    assert choices(state, "beginner", seeds=20) > earning


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_wastes_a_gift_that_wins(level):
    position = position_of(["RRYG@0,0"], [["RRYB", "GGYB"], ["BBYG"], ["BBYR"]]) | {"gifts": 2}
    state, bot = omino.from_position(position), omino.bot(level, seed=1)
    while state.to_move == 0:
        state = state.play(bot.choose(view_of(state), nodes=100))
    assert state.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_careful_level_gives_the_tile_that_fits_nowhere(level):
    hands = [["RRYB", NEVER_FITS], [NEVER_FITS] * 3, [NEVER_FITS] * 4]
    state = omino.from_position(position_of(["RRYG@0,0"], hands) | {"gifts": 1})
    assert {move.split(":")[0] for move in choices(state, level)} == {NEVER_FITS}


def test_expert_stops_the_seat_that_would_win_next():
    position = position_of(["RRYG@0,0"], [["RRYB", NEVER_FITS], ["RRYG"], ["RRYG"] * 5])
    state = omino.from_position(position | {"reserves": [[], [], ["RRYG"] * 9], "gifts": 1})
    assert {move[-1] for move in choices(state, "expert")} == {"1"}
    judged = omino.analyse(view_of(state), nodes=3000).candidates
    assert all(move.chance < 0.02 for move in judged if not str(move.move).endswith(":1"))


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_early_gifts_go_to_the_leader(level):
    state = with_reserves(position_of(["RRYG@0,0"], [[NEVER_FITS] * 5] * 3) | {"gifts": 1}, 9, 9, 6)
    assert {move[-1] for move in choices(state, level)} == {"2"}


def test_a_search_leaves_less_to_the_next_player_than_habit():
    def left_behind(level):
        total = 0
        for seed in range(40):
            state, bot = middle_game(seed, tiles=6), omino.bot(level, seed)
            move = bot.choose(view_of(state), nodes=2000)
            view, table = view_of(state), state.table.lay(move)
            unseen = Random(seed).sample(view.unseen, 10)
            for hand in (unseen[:5], unseen[5:]):
                replies = table.placements_for(hand)
                total += max(
                    (gifts_earned(table, reply, state.options) for reply in replies), default=0
                )
            total -= 2 * gifts_earned(state.table, move, state.options)
        return total

    assert left_behind("hard") < left_behind("medium")


def test_a_sure_win_comes_first_with_its_gifts_as_the_line():
    hands = [["RRYB", NEVER_FITS], ["BBYG"] * 3, ["BBYR"] * 3]
    state = omino.from_position(position_of(["RRYG@0,0", "RGPP@0,1"], hands))
    for nodes in (0, 2000):
        best, *others = omino.analyse(view_of(state), nodes=nodes).candidates
        assert best.chance == 1
        assert isinstance(best.move, Placement)
        assert state.play(best.line[0]).play(best.line[1]).outcome.winners == (0,)
        assert all(other.score <= best.score for other in others)


def test_a_lost_game_has_almost_no_chance():
    hands = [["RRYG"] * 5, ["RRYG"], ["RRYG"]]
    state = omino.from_position(position_of(["RRYG@0,0"], hands) | {"gifts": 1})
    assert max(move.chance for move in omino.analyse(view_of(state), nodes=3000).candidates) < 0.02


@pytest.mark.parametrize("players", [3, 4, 6])
def test_chances_start_near_an_even_share_and_fall_with_the_score(players):
    view = view_of(middle_game(1, players, tiles=3))
    chances = [move.chance for move in omino.analyse(view, nodes=8000).candidates]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] == pytest.approx(1 / players, abs=0.15)
    assert 0.01 < chances[0] - chances[-1] < 0.2


def test_before_the_endgame_the_best_move_has_the_chance_that_a_review_shows():
    start = middle_game(1, 3, tiles=3)
    best = omino.analyse(view_of(start), nodes=8000).candidates[0]
    [reviewed] = omino.review(omino.Record(start, moves=[best.move]), nodes=100).moves
    assert best.chance == pytest.approx(reviewed.chances[start.to_move], abs=0.001)


def test_a_score_is_the_lead_in_tiles():
    """No tile will ever fit, so only the gift changes the counts of 11, 15 and 13."""
    position = position_of(["RRYG@0,0"], [[NEVER_FITS] * 5] * 3) | {"gifts": 1}
    candidates = omino.analyse(view_of(with_reserves(position, 6, 10, 8)), nodes=500).candidates
    scores = {str(candidate.move): candidate.score for candidate in candidates}
    assert (scores["reserve:2"], scores["pass"]) == (4.5, 3)
