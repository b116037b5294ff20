import json

import pytest

import omino
from tests.support.command import omino_command
from tests.support.positions import kuixomino
from tests.support.reference import CASES

RECORD = CASES / "records" / "kuixomino-1.json"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_json_holds_the_last_position_and_the_outcome():
    status, out, err = omino_command("replay", RECORD, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out)["position"] == omino.read_record(RECORD).end.position()
    assert json.loads(out)["outcome"] == {"ranks": [1, 2], "reason": "out"}


def test_a_position_is_checked_and_drawn(file):
    file.write_text(json.dumps(kuixomino().position()))
    assert json.loads(omino_command("replay", file, "--json").out)["outcome"] is None
    assert "It is Player 1’s move." in omino_command("replay", file).out


def test_the_game_is_told_in_words():
    out = omino_command("replay", RECORD, "--language", "fr").out
    assert " 49. " in out
    assert "Zoé gagne.\n  1. Zoé\n  2. Glouton\n" in out


def test_a_resignation_is_the_outcome(file):
    outcome = {"ranks": [2, 1], "reason": "resigned"}
    omino.Record(kuixomino(), extra={"outcome": outcome}).write(file)
    assert json.loads(omino_command("replay", file, "--json").out)["outcome"] == outcome
    assert "A player resigned. Player 2 wins." in omino_command("replay", file).out


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_names_reach_the_terminal_only_as_text(file, game):
    start = omino.new_game(game, seed=1)
    names = ["[/bold] :smile:", "\x1b]0;x\x07\x9b\u202e\n", ""][: start.players]
    omino.Record(start, names, start.legal_moves()[:1]).write(file)
    status, out, _ = omino_command("replay", file)
    assert (status, "[/bold] :smile:" in out) == (0, True)
    assert out.replace("\n", "").isprintable()
    assert omino_command("replay", file, "--json").out.strip().isprintable()
