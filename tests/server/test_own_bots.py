import json
from pathlib import Path

import pytest

from omino.app.limits import Limits
from omino.app.own_bots import read_own_bots
from tests.support.refusals import refused
from tests.support.tables import refusal, table_in

pytestmark = pytest.mark.usefixtures("mine")


def offering(**bots):
    return {"own_bots": read_own_bots([f"{name}=mine:{code}" for name, code in bots.items()])}


def waits_for(seat):
    return lambda seen: seen["to_move"] == seat


def notices(seen):
    return [notice["message"]["key"].rpartition(".")[2] for notice in seen["notices"]]


def test_a_hosts_bot_sits_by_its_name_in_the_games_that_it_plays(new_site):
    site = new_site(**offering(Zéa="Specialist", any="first"))
    games = site.http.get("/api/meta").json()["games"]
    offered = {game["name"]: game["bots"] for game in games}
    assert offered == {"kokagne": ["any"], "kuixomino": ["Zéa", "any"]}
    assert refusal(site.create("kokagne", ["human", "any", "Zéa"])) == (422, "bad_table")

    seen = site.table(seats=["zéa", "human"]).until(waits_for(1))
    assert (seen["moves"], seen["seats"][0]) == (["f1"], {"name": "Zéa", "kind": "Zéa"})
    table = site.empty_table()
    table_in(table.ask("PUT", "/seats/0", "host", {"kind": "any"}))
    table.sit("Ali")
    assert table.until(waits_for(1))["moves"] == ["a1"]


def test_no_request_names_code_to_import(new_site):
    Path("trap.py").write_text("open('sprung', 'w')\nbot = print")
    site = new_site(**offering(any="first"))
    backup = json.loads((Path(__file__).parents[1] / "app/backup_1.json").read_text("utf-8"))
    exported = backup["tables"][0]
    for kind in ("trap:bot", "mine:first", "any=trap:bot"):
        assert refusal(site.create(seats=["human", kind])) == (422, "bad_table")
        assert site.empty_table().ask("PUT", "/seats/0", "host", {"kind": kind}).status_code == 422
        exported["setup"]["seats"][1]["kind"] = kind
        assert site.http.post("/api/tables/import", json=exported).status_code == 422
    assert not Path("sprung").exists()


def test_a_level_stands_in_for_a_bot_that_fails_and_the_log_names_no_tile(new_site, caplog):
    causes = {"blabs": "“KeyError”, on line", "gives_too_soon": "wrong_phase", "dies": "ended"}
    site = new_site(**offering(**{name: name for name in causes}))
    for name, cause in causes.items():
        caplog.clear()
        table = site.table("kokagne", [name, "human", "human"])
        seen = table.until(waits_for(1), 1)
        assert (notices(seen), seen["stand_ins"]) == (["bot_failed"], [True, False, False])
        [logged] = caplog.messages
        assert name in logged
        assert cause in logged
        assert not any(tile in logged for tile in seen["view"]["unseen"])


def test_a_bot_that_hangs_is_waited_for_once(new_site, caplog):
    site = new_site(limits=Limits(own_bot_seconds=0.2), **offering(slow="hangs"))
    table = site.table(seats=["slow", "human"])
    table.until(waits_for(1))
    table.play(None)
    assert notices(table.until(waits_for(1))) == ["bot_failed"]
    assert ["more than 0.2 s" in logged for logged in caplog.messages] == [True]


def test_a_game_goes_on_after_a_restart_without_the_bot_which_returns_at_the_next(new_site, caplog):
    site = new_site(**offering(Zéa="Specialist"))
    table = site.table(seats=["human", "Zéa"])
    for settings, told in (
        ({}, ["bot_failed"]),
        (offering(Zéa="first"), ["bot_failed", "returned"]),
    ):
        site.close()
        table = table.through(site := new_site(**settings))
        table.play(None)
        seen = table.until(waits_for(0))
        assert (notices(seen), seen["stand_ins"][1]) == (told, not settings)
    assert "without --bot Zéa=" in caplog.text


@pytest.mark.parametrize(
    ("flags", "word"),
    [
        (["mine:first"], "NAME=module:name"),
        (["x=expert"], "module:name"),
        (["Easy=mine:first"], "“Easy”"),
        (["here=mine:first"], "“here”"),
        (["=mine:first"], "needs a name"),
        (["<b>=mine:first"], "“<b>”"),
        (["x" * 41 + "=mine:first"], "at most 40"),
        (["x=mine:first", "X=mine:first"], "“X”"),
        (["x=absent:first"], "absent"),
        (["x=mine:number"], "not a bot"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(flags, word):
    with refused(word, code="bad_bot"):
        read_own_bots(flags)
