import pytest

from tests.support.positions import kokagne, kuixomino
from tests.support.reviews import thrown_away
from tests.support.tables import refusal

RECORD = thrown_away().to_dict()
LINE = {"start": RECORD["start"], "moves": RECORD["moves"]}


def test_a_hint_has_both_stages_in_sentences_that_the_page_is_sent(site):
    hint = site.http.post("/api/study/hint", json={**LINE, "moves": ["L3"]}).json()
    assert (hint["seat"], hint["move"], hint["look"]["marks"]) == (1, "c1-out", ["c1"])
    known = site.http.get("/api/messages/fr").json()
    assert {hint["look"]["key"], hint["reason"]["key"], "coach.verdict.best"} <= set(known)


def test_a_review_comes_piece_by_piece(site):
    first = site.http.post("/api/study/review", json={**LINE, "count": 1}).json()
    carried = {"first": first["next"], "shortlist": first["shortlist"]}
    last = site.http.post("/api/study/review", json=LINE | carried).json()
    assert (last["turning_points"], last["key_moves"]) == ([0], [0, 1])
    assert [first["chances"], last["chances"], last["next"]] == [[1, 0], None, None]
    moves = [
        (move["ply"], move["verdict"], move["swing"]) for move in first["moves"] + last["moves"]
    ]
    assert moves == [(0, "blunder", 1), (1, "best", 0)]


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("hint", LINE, 422, "game_over"),
        ("hint", {"start": kokagne().position(), "moves": ["pass"]}, 422, "bad_record"),
        ("review", {**LINE, "first": 3}, 422, "bad_option"),
        ("review", {"start": {**kuixomino().position(), "game": "go"}}, 422, "unknown_game"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(site, route, body, status, code):
    assert refusal(site.http.post(f"/api/study/{route}", json=body)) == (status, code)
