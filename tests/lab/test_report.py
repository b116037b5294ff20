import re
from html import unescape
from pathlib import Path

import pytest

from omino import extras
from omino.lab import simulate
from tests.support.refusals import refused


def report_of(*arguments, **given):
    result = simulate(*arguments, report="report.html", **given)
    return result, Path("report.html").read_text(encoding="utf-8")


def test_the_report_says_what_differs_and_needs_nothing_outside_it():
    result, page = report_of("kokagne", "greedy,greedy,random", 30, compare=[{"tiles": "short"}])
    text, short = unescape(page), result.compared[0]
    assert "B (tiles=short) differs from A by more than chance" in text
    after, before = (one.events["trios"].mean for one in (short, result))
    assert f"Trios: {after:.1f}, down {1 - after / before:.0%} from {before:.1f}." in text
    assert "greedy (bot 1) does better than random" in text
    assert "No seat is shown to be better than another." in text
    assert page.count("<svg") == 4
    assert "<script" not in page
    assert set(re.findall(r'(?:href="|src="|url\()(.)', page)) == {"#"}


def test_one_game_is_reported_in_french_and_a_bots_name_stays_text(toy):
    def bot(view):
        return view.legal_moves()[0]

    bot.__name__ = "<img>$\\x$"
    _, page = report_of("toy", [bot, "greedy"], 1, language="fr")
    assert '<html lang="fr">' in page
    assert "1 partie simulée" in page
    assert "100,0\N{NO-BREAK SPACE}%" in page
    assert "<img>" not in page
    assert "&lt;img&gt;$\\x$" in page


@pytest.mark.parametrize("feature", [{"report": "report.html"}, {"scheduler": "127.0.0.1:1"}])
def test_what_needs_the_extra_names_its_install_command(feature, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: module == "pip" or None)
    with refused("pip install", "lab", kind=extras.MissingExtra):
        simulate("kokagne", **feature)
