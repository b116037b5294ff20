import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from omino.lab import simulate
from tests.support.refusals import refused

pytestmark = pytest.mark.usefixtures("mine")


@pytest.mark.parametrize(
    "name", ["first", "with_dice", "with_global_dice", "Seeded", "Remembers", "remembers", "level"]
)
def test_a_bot_of_the_working_folder_enters_and_plays_alike_each_time(name, toy):
    result = simulate("toy", f"mine:{name}", 12)
    random.random()
    state = random.getstate()  # Not before the first run, whose imports may draw from it.
    assert simulate("toy", f"mine.py:{name}", 12) == result
    assert random.getstate() == state


def test_a_module_edited_between_two_runs_plays_its_new_code(toy):
    Path("edited.py").write_text("def bot(view): return view.legal_moves()[0]")
    assert simulate("toy", "edited:bot", 1).events.keys() == {"shown"}
    Path("edited.py").write_text("def bot(view): return view.legal_moves()[-1]")
    assert simulate("toy", "edited:bot", 1).events.keys() == {"dropped"}


@dataclass
class Nth:
    index: int
    weights: tuple = ()

    def choose(self, view):
        return nth(view, self.index)


def nth(view, index):
    return view.legal_moves()[index]


def test_two_bots_of_one_kind_are_named_and_told_apart_by_their_settings(toy):
    result = simulate("toy", [Nth(0), partial(nth, index=1)], 1, journal="run.jsonl")
    assert [bot.name for bot in result.bots] == ["Nth(index=0, weights=…)", "nth(index=1)"]
    with refused("bots differ", code="bad_journal"):
        simulate("toy", [Nth(1), partial(nth, index=1)], 2, journal="run.jsonl")


def test_a_bots_dice_differ_from_game_to_game_and_from_seat_to_seat(toy):
    drawn = []

    def bot(view, rng):
        drawn.extend((rng.random(), random.random()))
        return view.legal_moves()[0]

    simulate("toy", bot, 4)
    assert len(set(drawn)) == len(drawn) == 48


@pytest.mark.parametrize(
    ("bot", "code", "words"),
    [
        ("absent:bot", "bad_bot", ["absent", "working folder"]),
        ("mine:absent", "bad_bot", ["mine", "absent"]),
        ("mine:number", "bad_bot", ["mine:number", "choose(view)"]),
        ("mine:Specialist", "bad_bot", ["only Kuixomino"]),
        ("../mine:first", "bad_bot", ["module:name"]),
        ("mine:raises", "bot_failed", ["mine:raises", "ZeroDivisionError", "mine.py", "game 0"]),
        ("mine:exits", "bot_failed", ["SystemExit"]),
        ("mine:Needy", "bot_failed", ["weights"]),
        ("mine:cheats", "bot_failed", ["mine:cheats", "KKKK@0,0", "opening gift", "move 1"]),
        ("mine:forgets", "bot_failed", ["not a move"]),
    ],
)
def test_a_bot_that_is_missing_raises_or_cheats_is_named_with_the_cause(bot, code, words):
    with refused(*words, code=code):
        simulate("kokagne", [bot, "greedy", "greedy"], 1)


@pytest.mark.parametrize(
    ("source", "word"), [("import absent", "absent"), ("def bot(:", "SyntaxError")]
)
def test_a_module_that_fails_to_import_is_not_called_missing(source, word):
    Path("broken.py").write_text(source)
    with refused("cannot be imported", word, code="bad_bot"):
        simulate("kokagne", "broken:bot")
