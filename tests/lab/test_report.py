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
    compare = [{"name": "Quick", "tiles": "short"}]
    bots, asked = "greedy,greedy,random", {"question": "minutes", "seconds_per_move": 7.5}
    result, page = report_of("kokagne", bots, 30, compare=compare, **asked)
    text, short = unescape(page), result.compared[0]
    opening = text[text.index("<body") : text.index("<details")]
    minutes = f"{short.mean_moves / 8:.1f}"
    assert f"“Quick” is best, with the shortest game: {minutes}" in result.summary.sentence
    assert all(it in opening for it in (result.summary.sentence, "Draws", "7.5 s", "60 tiles"))
    assert (opening.count("<table"), opening.count("<svg")) == (1, 4 + 3)  # Bars of 3, and of 4.
    assert re.findall("<bdi>(.*?)<", opening) == ["Quick", "base"]
    after, before = (one.events["trios"].mean for one in (short, result))
    assert f"Trios: {after:.1f}, down {1 - after / before:.0%} from {before:.1f}." in text
    assert "greedy (bot 1) does better than random" in text
    assert "No seat is shown to be better than another." in text
    assert page.count('class="plot"') == 4
    assert "<script" not in page
    assert set(re.findall(r'(?:href="|src="|url\()(.)', page)) == {"#"}


def test_one_game_is_reported_in_french_and_names_stay_text(toy):
    def bot(view):
        return view.legal_moves()[0]

    bot.__name__ = "<img>$\\x$"
    _, page = report_of(
        "toy",
        [bot, "greedy"],
        1,
        language="fr",
        name="_<img>",
        compare=[{"name": "<img>\x1b", "players": 3, "bots": "easy"}],
    )
    assert '<html lang="fr">' in page
    assert "1 partie simulée" in page
    assert "100,0\N{NO-BREAK SPACE}%" in page
    assert "<img>" not in page
    assert "\x1b" not in page
    assert "&lt;img&gt;$\\x$" in page


@pytest.mark.parametrize("feature", [{"report": "report.html"}, {"scheduler": "127.0.0.1:1"}])
def test_what_needs_the_extra_names_its_install_command(feature, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: module == "pip" or None)
    with refused("pip install", "lab", kind=extras.MissingExtra):
        simulate("kokagne", **feature)
