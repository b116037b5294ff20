import os
import signal
import sys
from pathlib import Path

import pytest
import uvicorn

import omino
from omino.cli import own_bot
from omino.cli.screen import Screen
from omino.server import launch
from tests.support.command import omino_command
from tests.test_manual import blocks

pytestmark = pytest.mark.usefixtures("mine")


def play(*flags, typed=()):
    return omino_command("play", "--seed", 1, *flags, typed=typed)


def saved():
    record = omino.read_record("game.json").to_dict()
    return record["players"], record["moves"]


def test_a_bot_sits_where_a_level_can_and_again_when_the_game_is_resumed():
    play("kuixomino", "--level", "mine:Specialist", "--save", "game.json", typed=["a1"])
    assert saved() == (["Player 1", "mine:Specialist"], ["a1", "f6"])
    play("--resume", "game.json", "--level", "mine:first", "--save", "game.json", typed=["b1"])
    assert saved() == (["Player 1", "mine:first"], ["a1", "f6", "b1", "a6"])


def test_a_bot_keeps_its_memory_through_a_game_of_bots_alone(toy):
    ran = play("toy", "--seats", "mine:Remembers,mine:remembers")
    assert (ran.status, "  1. mine:" in ran.out) == (0, True)


def test_a_record_never_names_code_to_import():
    Path("trap.py").write_text("bot = print")
    omino.Record(omino.new_game("kuixomino"), ["trap:bot", "Zoé"]).write("game.json")
    assert "A person plays for trap:bot" in play("--resume", "game.json").out
    assert "trap" not in sys.modules


@pytest.mark.parametrize(("bot", "cause"), [("raises", "by zero"), ("forgets", "not a move")])
def test_a_bot_that_fails_is_replaced_for_a_person_and_ends_a_game_of_bots(bot, cause):
    ran = play("kuixomino", "--level", f"mine:{bot}", "--save", "game.json", typed=["a1", "b1"])
    assert (ran.status, ran.out.count(cause), len(saved()[1])) == (0, 1, 4)
    ran = play("kuixomino", "--seats", f"mine:{bot},easy")
    assert (ran.status, cause in ran.err) == (2, True)


@pytest.mark.parametrize("bot", ["blabs", "gives_too_soon"])
def test_a_failure_shows_a_person_no_tile_of_the_bot(bot):
    out = play("kokagne", "--seats", f"mine:{bot},human,easy").out
    [failure] = [line for line in out.splitlines() if "cannot play" in line]
    assert not any(tile in failure for tile in omino.new_game("kokagne", seed=1).view(0).hand)


def test_ctrl_c_stops_a_bot_that_has_been_called_slow_and_not_the_game(monkeypatch):
    def press_when_told(screen, key, **values):
        if key == "slow_bot":
            os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(own_bot, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(Screen, "tell", press_when_told)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        ran = play("kuixomino", "--level", "mine:hangs", "--save", "game.json", typed=["a1"])
    finally:
        signal.signal(signal.SIGINT, previous)
    assert (ran.status, "Medium takes its place" in ran.out, len(saved()[1])) == (0, True, 2)


def test_the_commands_of_the_manual(monkeypatch):
    Path("keen.py").write_text(blocks("bots.md", "python")[0])
    served = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: served.append(sockets[0].close()))
    monkeypatch.setattr(launch, "_prepare_process", lambda limits: None)
    quick = {"simulate": ["--games=1", "--workers=1"], "serve": ["--port=0", "--no-browser"]}
    for _, command, *flags in map(str.split, blocks("bots.md", "sh")[0].splitlines()):
        flags += quick.get(command, [])
        ran = omino_command(command, *flags, XDG_DATA_HOME=str(Path.cwd()))
        assert (ran.status, ran.err, "keen" in ran.out.lower()) == (0, "", True)
    assert len(served) == 1
