"""Importing the tables of a backup. Every release must open ``backup_1.json``."""

import json
from pathlib import Path

import pytest

from omino.tables.tokens import new_table_id
from tests.support.tables import Table, refusal

SAMPLE = Path(__file__).with_name("backup_1.json")
TIMED, SECRET, FINISHED = range(3)


def exported(which):
    """A table of the sample, under an id that no other test uses, and its tokens."""
    backup = json.loads(SAMPLE.read_text(encoding="utf-8"))
    table = backup["tables"][which]
    seats = backup["storage"]["omino.tables.1"][table["id"]]["seats"]
    return table | {"id": new_table_id()}, {int(seat): token for seat, token in seats.items()}


def imported(site, table, tokens):
    answer = site.http.post("/api/tables/import", json=table)
    assert answer.status_code == 201, answer.text
    return Table(site, answer.json()["id"], tokens)


def test_a_table_goes_on_with_its_tokens_and_clocks_and_a_secret_deal_becomes_practice(site):
    timed = imported(site, *exported(TIMED))
    seen = timed.seen_by(0)
    assert seen["moves"] == ["a1-a2", "a6-a5"]
    assert seen["clock"]["remaining"] == pytest.approx([602, 583])
    assert timed.play(None)["ply"] == 3

    table, tokens = exported(SECRET)
    seen = imported(site, table, tokens).seen_by(0)
    assert (table["setup"]["practice"], seen["practice"]) == (False, True)
    assert seen["forfeits"] == [None, None, "resigned"]
    assert imported(site, *exported(FINISHED)).seen_by()["outcome"]["ranks"] == [1, 2]


def test_a_table_that_is_here_catches_up_or_gets_a_copy_but_loses_no_move(site):
    table, tokens = exported(TIMED)
    table["setup"]["clock"] = None
    here = imported(site, table | {"events": table["events"][:3]}, tokens)
    assert here.seen_by()["moves"] == ["a1-a2"]
    assert imported(site, table, tokens).id == here.id == table["id"]
    first, second = here.seen_by(0)["legal_moves"][:2]
    here.play(first)
    assert imported(site, table, tokens).id == here.id

    table["events"].append([{"kind": "moved", "seat": 0, "move": second}, 60])
    copy = imported(site, table, tokens)
    assert imported(site, table, tokens).id == copy.id != here.id
    assert [each.seen_by()["moves"][2:] for each in (here, copy)] == [[first], [second]]

    stranger = table | {"setup": table["setup"] | {"host_digest": "another"}}
    assert imported(site, stranger, tokens).id not in (here.id, copy.id)


def test_a_bot_that_was_thinking_moves(site):
    table, tokens = exported(TIMED)
    table["setup"]["seats"][1] = {"kind": "greedy", "name": "greedy", "digest": None}
    table["events"] = [table["events"][0], table["events"][2]]
    assert imported(site, table, tokens).until(lambda seen: seen["ply"] > 1)


def test_a_table_that_could_not_have_been_played_is_refused_whole(site):
    events = [
        {"kind": "moved", "seat": 0, "move": "a1-a6"},
        {"kind": "moved", "seat": 1, "move": "a2-a3"},
        {"kind": "sat", "seat": 0, "name": "Eve", "digest": ""},
        {"kind": "forfeited", "seat": 2, "reason": "time"},
        {"kind": "taken_back", "seat": 0, "ply": 2},
        {"kind": "taken_back", "seat": 0, "ply": 0, "remaining": [1]},
        {"kind": "declined", "seat": 0},
        {"kind": "offered", "offer": "stand_in", "by": 0, "seat": None, "waiting": [1]},
        {"kind": "rematched", "id": new_table_id(), "seats": [1, 0]},
        {"kind": "moved"},
        {"kind": []},
    ]
    setups = [
        {"start": {"game": "kuixomino"}},
        {"seats": [{"kind": "human"}]},
        {"seats": [{"kind": "human"}, {"kind": "oracle"}]},
        {"options": {"tiles": "set.csv"}},
        {"clock": {"seconds": 0, "increment": 0}},
        {"match": {"game": 2, "earlier_ranks": None}},
        {"pace": 600},
        {"date": "soon"},
    ]
    table, _ = exported(TIMED)
    damaged = [table | {"events": [*table["events"], [event, 60]]} for event in events]
    damaged += [table | {"setup": table["setup"] | change} for change in setups]
    for body in damaged:
        assert refusal(site.http.post("/api/tables/import", json=body)) == (422, "bad_table"), body
    assert Table(site, table["id"], {}).ask("GET", "").status_code == 404


def test_a_table_with_a_hosts_own_bot_opens_where_that_bot_is_missing(site):
    table, tokens = exported(TIMED)
    table["setup"]["seats"][1] = {"kind": "Zéa", "name": "Zéa", "digest": None}
    sat, _, *moves = table["events"][:4]
    news = [[{"kind": kind, "seat": 1}, moves[-1][1]] for kind in ("stood_in", "returned")]
    here = imported(site, table | {"events": [sat, *moves, *news]}, tokens)
    here.play(None)
    assert here.until(lambda seen: seen["to_move"] == 0)["stand_ins"] == [False, True]
