import pytest

import omino
from omino.app.coach import LONGEST_SEARCH, Analysis
from tests.app.test_hints import LAST_PAWN
from tests.app.test_secrecy import START, twin_with_other_hands
from tests.support.tables import refusal

REPEATABLE = {"nodes": 3_000, "seconds": LONGEST_SEARCH}


def analyse(site, start, **more):
    return site.http.post("/api/study/analysis", json={"start": start, **REPEATABLE, **more})


def test_a_win_is_ranked_first(site):
    best = Analysis.model_validate_json(analyse(site, LAST_PAWN).text).candidates[0]
    assert (best.move, best.chance, best.line) == ("b6-out", 1, ["b6-out"])


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_every_move_is_ranked_with_a_line_that_can_be_played(site, game):
    state = start = omino.new_game(game, seed=2)
    greedy, moves = omino.bot("greedy", seed=1), []
    for _ in range(8):
        moves.append(str(greedy.choose(state.view(state.to_move))))
        state = state.play(moves[-1])
    analysis = Analysis.model_validate_json(analyse(site, start.position(), moves=moves).text)
    chances = [candidate.chance for candidate in analysis.candidates]
    assert (analysis.seat, chances) == (state.to_move, sorted(chances, reverse=True))
    assert {each.move for each in analysis.candidates} == {*map(str, state.legal_moves())}
    for candidate in analysis.candidates:
        assert str(omino.Record(state, moves=candidate.line).moves[0]) == candidate.move


def test_twin_games_are_analysed_alike(site):
    answers = [analyse(site, twin, moves=["pass"]) for twin in (START, twin_with_other_hands())]
    assert (answers[0].status_code, answers[0].text) == (200, answers[1].text)


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"moves": ["b6-out"]}, "game_over"),
        ({"seconds": LONGEST_SEARCH + 1}, "malformed"),
        ({"nodes": 0}, "malformed"),
    ],
)
def test_a_finished_game_or_a_budget_past_the_limits_is_refused(site, more, code):
    assert refusal(analyse(site, LAST_PAWN, **more)) == (422, code)
