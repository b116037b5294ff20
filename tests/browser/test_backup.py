"""One file that takes everything to another device."""

import json

from playwright.sync_api import expect

from tests.app.test_transfer import SAMPLE
from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.storage import kept, sample
from tests.browser.tables import button, expect_ply


def bring(page, text):
    file = {"name": "omino.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator(".backup input").set_input_files(file)


def export(page):
    with page.expect_download() as download:
        button(page, "Export everything").click()
    return download.value.path().read_text(encoding="utf-8")


def test_a_backup_joins_what_is_here_once_and_a_wrong_file_changes_nothing(visit):
    text = SAMPLE.read_text(encoding="utf-8")
    brought = json.loads(text)["storage"]
    own_set = sample("omino.sets.1")["sets"][0] | {"name": "Changed here"}
    here = {
        "omino.settings.1": {"name": "Lou"},
        "omino.lessons.1": {"kuixomino": ["step"]},
        "omino.puzzles.1": {"kokagne": {"solved": 1, "seen": ["hard-1"]}},
        "omino.sets.1": {"sets": [own_set]},
    }
    page = visit("phone", path="/", stored=here)
    button(page, "Settings").click()
    for wrong, words in [
        ("tile,count", "was not made by"),
        ('{"format": "omino-record"}', "a single game"),
        (text[:-99], "damaged or incomplete"),
        (json.dumps(json.loads(text) | {"version": 2}), "newer version"),
        (json.dumps(json.loads(text) | {"tables": [None]}), "damaged or incomplete"),
    ]:
        bring(page, wrong)
        expect(page.locator(".backup [role=alert]")).to_contain_text(words)
    assert page.evaluate("Object.keys(localStorage).length") == len(here)

    bring(page, text.replace('"a6-a5"', '"a6-a1"'))
    expect(page.locator(".backup")).to_contain_text("One game could not be imported")
    expect(page.locator(".resume")).to_have_count(1)
    bring(page, text)
    expect(page.locator(".backup")).to_contain_text("Everything has been imported.")
    expect(page.locator(".resume")).to_have_count(2)
    expect_accessible(page)

    after = json.loads(export(page))["storage"]
    assert after["omino.settings.1"] == brought["omino.settings.1"] | {"name": "Lou"}
    assert after["omino.lessons.1"] == {"kuixomino": ["place", "step"]}
    notebook = after["omino.puzzles.1"]["kokagne"]
    assert (notebook["solved"], notebook["seen"]) == (4, ["easy-7", "hard-1"])
    names = [each["name"] for each in brought["omino.sets.1"]["sets"]]
    assert [each["name"] for each in after["omino.sets.1"]["sets"]] == ["Changed here", *names]
    for key in ("omino.tables.1", "omino.games.1", "omino.real.2", "omino.set-drafts.1"):
        assert after[key] == kept(page, key) == brought[key]

    button(page, "Close").click()
    page.locator(".resume a", has_text="Kuixomino").click()
    kuixomino_hands.play(page, "a2-a1", touch=True)
    expect_ply(page, 3)
