import json

import pytest

import omino
from tests.support.command import omino_command
from tests.support.positions import kuixomino
from tests.support.reviews import NODES, thrown_away


@pytest.fixture
def review(tmp_path):
    def run(*flags, players=("Zoé", "Ali"), **keys):
        thrown_away(players).write(file := tmp_path / "game.json")
        return omino_command("review", file, "--nodes", NODES, *flags, **keys)

    return run


def test_json_holds_each_move_with_its_best_verdict_and_reason(review):
    ran = review("--json")
    told = json.loads(ran.out)
    assert (ran.status, ran.err, told["turning_points"]) == (0, "", [0])
    assert [
        [move[key] for key in ("move", "best", "verdict", "reason")] for move in told["moves"]
    ] == [
        ["L3", "c6-out", "blunder", "Misses a sure win in one turn."],
        ["c1-out", "c1-out", "best", "Brings out the winning pawn!"],
    ]


def test_the_terminal_tells_the_moves_the_chances_and_the_turning_points(review):
    moves, _, turning = review("--language", "fr").out.partition("Tournants de la partie")
    for text in (moves, turning):
        assert "1. Zoé  L3  Gaffe  de 100 % à 0 %" in text.replace("\xa0", " ")
        assert "Mieux valait c6-out. Sort le pion de la victoire" in text
    assert "Zoé  █▁▁\nAli  ▁██" in moves


def test_a_loser_who_made_no_error_is_still_shown_a_move_of_his_own(tmp_path):
    lost = omino.Record(kuixomino("c2", "f1"), ("Zoé", "Ali"), ["L3", "f1-out"])
    lost.write(file := tmp_path / "game.json")
    own = omino_command("review", file, "--nodes", NODES).out.partition("Key moves")[2]
    assert "1. Zoé  L3" in own
    assert "2. Ali" not in own


def test_progress_is_shown_on_a_terminal_and_never_among_the_json(review):
    ran = review("--json", terminal=True)
    assert "Reviewing" in ran.err
    assert len(json.loads(ran.out)["moves"]) == 2


def test_a_name_stays_text(review):
    shown = review(players=("[red]Zoé", "\x1b[2JAli")).out
    assert "[red]Zoé" in shown
    assert "\x1b" not in shown


def test_bad_input_ends_with_one_message(review, tmp_path):
    for ran in (review("--nodes", -1), omino_command("review", tmp_path / "none.json")):
        assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
