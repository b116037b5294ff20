import doctest
import sys

import pytest

import omino
from omino.app.own_bots import offered, read_own_bots
from tests.support.command import omino_command
from tests.test_manual import DOCS, blocks


def test_the_python_examples():
    result = doctest.testfile(str(DOCS / "research.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.fixture
def example(folder_of_bots):
    (folder_of_bots / "examples").symlink_to(DOCS.parent / "examples")
    sys.path.insert(0, str(folder_of_bots))
    from examples import train_agent

    yield train_agent
    del sys.modules["examples"], sys.modules["examples.train_agent"]


def test_the_example_learns_and_then_takes_the_seats_that_the_manual_gives_it(example):
    _, ladder, serve = map(str.split, blocks("research.md", "sh")[0].splitlines())
    rules = {"mobile_column": True, "exit_bonus": True, "stall_turns": 12, "stall_result": "leader"}

    def score(updates):
        example.train(updates)
        bots = [example.Agent, "random"]
        return omino.simulate("kuixomino", bots, 20, seed=1, workers=1, **rules).bots[0].win_rate

    assert score(1) < 0.8 < score(50)
    assert omino_command(*ladder[1:], "--games=4", "--workers=1").status == 0
    assert offered(read_own_bots(serve[-1:]), "kuixomino") == ["Mine"]
