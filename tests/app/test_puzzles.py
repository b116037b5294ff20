import pytest

PATH = "/api/puzzles/kuixomino/easy-1"


def test_a_puzzle_is_solved_by_following_each_answer(site):
    puzzle = site.http.get(PATH).json()
    moves, progress = [], puzzle["progress"]
    while progress["status"] == "open":
        moves += [*progress["replies"], progress["line"][0]]
        progress = site.http.post(PATH, json={"moves": moves}).json()
    assert (progress["status"], moves) == ("solved", puzzle["line"])
    for count in (2, len(moves) - 1):
        answer = site.http.post(PATH, json={"moves": moves[:count]})
        assert (answer.status_code, answer.json()["code"]) == (422, "bad_attempt")


@pytest.mark.parametrize(
    ("path", "moves", "status", "code"),
    [
        (PATH, ["a1-f6"], 422, "bad_record"),
        (PATH, [], 422, "malformed"),
        ("/api/puzzles/kuixomino/easy", ["L1"], 404, "unknown_puzzle"),
    ],
)
def test_a_bad_attempt_is_refused_with_its_cause(site, path, moves, status, code):
    answer = site.http.post(path, json={"moves": moves})
    assert (answer.status_code, answer.json()["code"]) == (status, code)
