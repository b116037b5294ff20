import doctest
import sys

import pytest

import omino
from tests.test_manual import DOCS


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


def test_the_example_learns_to_beat_random_moves_from_either_seat(example):
    def wins(updates, **options):
        example.train(updates)
        bots = ["examples.train_agent:Agent", "random"]
        return omino.simulate("kuixomino", bots, 10, seed=1, workers=1, **options).bots[0].win_rate

    assert wins(1, mobile_column=True, stall_turns=10) < 0.6
    assert wins(60, exit_bonus=True) > 0.6
