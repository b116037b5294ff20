"""The public names, flags and routes are kept in every release, so they change only on purpose."""

import re
from pathlib import Path

import pytest

import omino
from tests.promises.surface import SURFACES, promised

MANUAL = "".join(page.read_text("utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))


@pytest.mark.parametrize("kind", SURFACES)
def test_nothing_promised_is_gone(kind):
    assert sorted(promised(kind) - set(SURFACES[kind]())) == []


@pytest.mark.parametrize("kind", SURFACES)
def test_nothing_is_public_by_accident(kind):
    new = sorted(set(SURFACES[kind]()) - promised(kind))
    assert new == [], "To promise these for ever, run: python -m tests.promises.surface"


def test_the_package_shows_only_its_public_names():
    assert dir(omino) == sorted(omino.__all__)
    with pytest.raises(AttributeError, match="no attribute 'deal'"):
        _ = omino.deal


def test_every_public_name_is_in_the_manual():
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", MANUAL, re.DOTALL))
    wanted = {re.findall(r"[a-zA-Z_]+", line.partition("=")[0])[-1] for line in promised("names")}
    assert sorted(wanted - set(re.findall(r"\w+", code))) == []


def test_every_flag_is_in_the_manual():
    wanted = set(re.findall(r" (--[\w-]+)", " ".join(promised("flags"))))
    assert sorted(wanted - set(re.findall(r"--[\w-]+", MANUAL))) == []
