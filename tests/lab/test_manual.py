"""The examples of docs/lab.md and the commands of docs/figures.md work, with fewer games."""

import doctest
import shlex
from pathlib import Path

import pytest

from tests.support.command import omino_command
from tests.test_manual import DOCS, blocks


def test_the_python_examples():
    result = doctest.testfile(str(DOCS / "lab.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", ["lab.md", "figures.md"])
def test_the_commands(page):
    Path("benchmarks").symlink_to(DOCS.parent / "benchmarks")
    for line in "".join(blocks(page, "sh")).splitlines():
        status, out, err = omino_command(*shlex.split(line)[1:], "--games=1", "--workers=1")
        assert (status, err, bool(out)) == (0, "", True), line
