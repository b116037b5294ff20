import pytest

from omino.app.lessons import Lesson, LessonProgress


def try_moves(site, *moves, lesson="kuixomino/shift"):
    return site.http.post(f"/api/lessons/{lesson}", json={"moves": moves})


def test_lessons_are_listed_with_titles_that_the_page_can_say(site):
    lessons = [Lesson(**each) for each in site.http.get("/api/lessons/kuixomino").json()]
    french = site.http.get("/api/messages/fr").json()
    assert french[lessons[0].title.key] == "Le départ"
    assert (lessons[0].optional, lessons[-1].optional) == (False, True)


def test_a_move_that_reaches_the_goal_gets_its_reply_and_the_next_task(site):
    progress = LessonProgress(**try_moves(site, " l3F").json())
    assert (progress.moves, progress.show, progress.missed) == (["L3f", "f6-f5"], "c2-c3", None)
    assert progress.task.marks == ["c2", "c3"]
    end = try_moves(site, "L3", "c2-c3").json()
    assert (end["show"], end["task"]["key"]) == (None, "kuixomino_lessons.shift.done")


def test_a_legal_move_that_misses_is_not_played(site):
    progress = try_moves(site, "R3").json()
    assert progress["moves"] == []
    assert progress["missed"]["key"] == "kuixomino_lessons.shift.slide.missed"


@pytest.mark.parametrize(
    ("lesson", "moves", "status", "code"),
    [
        ("kuixomino/shift", ["c2-c3"], 422, "value_gap"),
        ("kuixomino/shift", ["L3", "c2-c3", "L1"], 422, "game_over"),
        ("kuixomino/castling", [], 404, "not_found"),
    ],
)
def test_a_bad_try_is_refused_with_its_cause(site, lesson, moves, status, code):
    answer = try_moves(site, *moves, lesson=lesson)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
