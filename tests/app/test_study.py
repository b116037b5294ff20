import pytest

import omino
from omino.app.lines import Sight


def see(site, state, moves=(), **more):
    body = {"start": state.position(), "moves": [*map(str, moves)], **more}
    return site.http.post("/api/study/sight", json=body)


def test_a_line_is_seen_by_the_seat_to_move(site):
    start = omino.new_game("kuixomino", seed=1)
    sight = Sight.model_validate_json(see(site, start, ["C1"]).text)
    end = start.play("c1")
    assert (sight.seat, sight.position, sight.log[0].move) == (1, end.position(), "c1")
    assert sight.legal_moves == [*sight.effects] == [*map(str, end.legal_moves())]


def test_a_seat_is_not_told_which_tile_another_gave(site):
    state = start = omino.new_game("kokagne", seed=1)
    greedy, moves = omino.bot("greedy", seed=1), []
    while state.position()["phase"] != "gift":
        moves.append(greedy.choose(state.view(state.to_move)))
        state = state.play(moves[-1])
    giver, other = state.to_move, (state.to_move + 1) % 3
    moves.append(f"{state.position()['hands'][giver][0]}:{other}")
    told = [see(site, start, moves, seat=seat).json()["log"][-1]["move"] for seat in (giver, other)]
    assert told == [moves[-1], f"hand:{other}"]


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"moves": ["c3"]}, "bad_record"),
        ({"seat": 2}, "bad_seat"),
        ({"seat": "x"}, "malformed"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(site, more, code):
    answer = see(site, omino.new_game("kuixomino", seed=1), **more)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_one_more_move_is_previewed_or_refused(site):
    line = {"start": omino.new_game("kuixomino", seed=1).position()}
    answers = [
        site.http.post("/api/study/preview", json={**line, "move": move}).json()
        for move in ("C1", "c3")
    ]
    assert (answers[0]["move"], answers[1]["code"]) == ("c1", "not_on_start_line")
