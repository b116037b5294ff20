import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import omino
from omino.app import schemas
from omino.tables.plays import MOST_MOVES_EXPLAINED
from omino.tables.table import CHECKPOINT_PLIES
from tests.support.tables import Table, refusal, table_in

THREE = ["human"] * 3


def test_a_move_is_answered_with_the_table_that_it_made(site):
    table = site.table(seed=1)
    before, state = table.seen_by(0), omino.new_game("kuixomino", seed=1)
    assert before["legal_moves"] == [str(move) for move in state.legal_moves()]
    assert list(before["effects"]) == before["legal_moves"]
    assert table.seen_by(1)["legal_moves"] == table.seen_by()["legal_moves"] == []

    after = table_in(table.send(0, 0, " C1 "))

    assert (after["ply"], after["version"]) == (1, before["version"] + 1)
    assert (after["moves"], after["to_move"]) == (["c1"], 1)
    assert after["view"] == state.play("c1").view(0).to_dict()
    assert after["log"] == [{"ply": 0, "seat": 0, "move": "c1", "effects": before["effects"]["c1"]}]


def test_a_move_waits_until_every_human_seat_is_taken(site):
    table = site.empty_table()
    table.sit("Zoé")
    assert refusal(table.send(0, 0, "c1")) == (409, "not_started")
    assert (table.seen_by(0)["status"], table.seen_by(0)["legal_moves"]) == ("waiting", [])


@pytest.mark.parametrize(
    ("who", "body", "expected"),
    [
        (None, {"ply": 1, "move": "c6"}, (401, "bad_token")),
        ("guess", {"ply": 1, "move": "c6"}, (401, "bad_token")),
        ("host", {"ply": 1, "move": "c6"}, (401, "bad_token")),
        ("guess", {"ply": 7, "move": "?"}, (401, "bad_token")),
        (None, {"move": 3}, (401, "bad_token")),
        (1, {"ply": 0, "move": "c6"}, (409, "stale")),
        (1, {"ply": 0, "move": "c1"}, (409, "stale")),
        (1, {"ply": 2, "move": "?"}, (409, "stale")),
        (1, {"ply": 10**30, "move": "c6"}, (409, "stale")),
        (1, {"ply": 1, "move": "c6", "version": 2}, (409, "stale")),
        (0, {"ply": 0, "move": "d1"}, (409, "stale")),
        (0, {"ply": 1, "move": "?"}, (409, "not_your_turn")),
        (1, {"ply": 1, "move": "c5"}, (422, "not_on_start_line")),
        (1, {"ply": 1, "move": "c6\0"}, (422, "unreadable")),
        (1, {"ply": 1}, (422, "malformed")),
        (1, {"ply": True, "move": "c6"}, (422, "malformed")),
        (1, {"ply": -1, "move": "c6"}, (422, "malformed")),
        (1, {"ply": 1, "move": "c6", "verison": 3}, (422, "malformed")),
        (1, {"ply": 1, "move": "c6" * 40_000}, (413, "too_large")),
    ],
)
def test_a_refused_move_gets_the_status_of_its_gravest_fault(site, who, body, expected):
    table = site.table()
    table.play("c1")
    before = table.seen_by()
    assert refusal(table.ask("POST", "/moves", who, body)) == expected
    assert table.seen_by() == before


@pytest.mark.parametrize("table_id", ["abcdefghijkm", "x", "%00", "é" * 300])
def test_an_unknown_table_is_404(site, table_id):
    table = Table(site, table_id, {})
    for answer in (table.ask("GET", ""), table.send("guess", 0, "c1"), table.sit("Zoé")):
        assert refusal(answer) == (404, "unknown_table")


def test_a_move_sent_again_changes_nothing_however_late_or_spelt(site):
    table = site.table("kokagne", THREE, seed=1)
    table.play("pass")
    seen = table.seen_by(0)
    laid = seen["legal_moves"][0]
    table.play(laid, None, None)

    for _ in ("while playing", "once over"):
        before = table.seen_by(0)
        for spelling in (laid, f" {laid.lower()} ".replace("@0", " @ +0")):
            assert table_in(table.send(0, 1, spelling, version=seen["version"])) == before
        assert table.send(0, 1, seen["legal_moves"][1]).status_code == 409
        for seat in range(3):
            table.resign(seat)
    assert refusal(table.send(0, table.seen_by()["ply"], "pass")) == (409, "game_over")


def test_a_flipped_double_sent_again_is_the_same_move(site):
    position = {
        "game": "kuixomino",
        "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
        "reserve": [],
        "pawns": [["a1", "c1", "e1"], ["a6", "c6", "e6"]],
    }
    table = site.table(position=position)
    assert table_in(table.send(0, 0, "R2f"))["moves"] == ["R2"]
    assert table_in(table.send(0, 0, "R2f"))["moves"] == ["R2"]


def test_a_long_game_goes_back_through_its_checkpoints(site):
    table = site.table(options={"stall_turns": 0}, seed=1)
    moves = ["a1", "a6", "b1", "b6", "c1", "c6", *["L3", "L4"] * (CHECKPOINT_PLIES // 2)]
    state = omino.new_game("kuixomino", stall_turns=0, seed=1)
    for ply, move in enumerate(moves):
        before, state = state, state.play(move)
        assert table.send(ply % 2, ply, move).status_code == 200
    assert table_in(table.send(0, len(moves) - 2, "l3"))["ply"] == len(moves)
    table.offer(1, "take_back")
    assert table_in(table.offer(0, "take_back"))["view"] == before.view(0).to_dict()
    assert len(table.seen_by()["log"]) == 12
    assert [played["move"] for played in table.ask("GET", "/log").json()] == moves[:-1]


def test_one_of_several_racing_moves_wins(site):
    table = site.table()
    moves = table.seen_by(0)["legal_moves"]
    with ThreadPoolExecutor(len(moves)) as threads:
        statuses = list(threads.map(lambda move: table.send(0, 0, move).status_code, moves))
    assert sorted(statuses) == [200] + [409] * (len(moves) - 1)
    assert table.seen_by()["moves"] == [moves[statuses.index(200)]]


def test_a_preview_explains_a_move_and_stores_nothing(site):
    table = site.table()
    before = table.seen_by(0)

    def preview(who, move):
        return table.ask("POST", "/preview", who, {"move": move})

    assert preview(0, "C1").json() == {"move": "c1", "effects": before["effects"]["c1"]}
    assert preview(0, "c2").json()["reason"]["marks"] == ["a1", "b1", "c1", "d1", "e1", "f1"]
    assert refusal(preview(1, "c6")) == (409, "not_your_turn")
    assert refusal(preview(None, "c1")) == (401, "bad_token")
    assert table.seen_by(0) == before


def test_the_server_does_not_play_a_persons_forced_move(site):
    position = {
        "game": "kokagne",
        "table": ["RRRR@0,0"],
        "hands": [["BBBB"], ["GGGG"], ["YYYY"]],
        "reserves": [[], [], []],
    }
    table = site.table("kokagne", ["human", "random", "random"], position=position)
    site.let_pass(10)
    assert (table.seen_by(0)["legal_moves"], table.seen_by(0)["ply"]) == (["pass"], 0)


def test_a_record_is_given_unless_it_would_reveal_tiles(site):
    open_game, secret = site.table(), site.table("kokagne", THREE)
    open_game.play("c1")
    secret.play(None, None)
    assert omino.read_record(open_game.ask("GET", "/record").json()).players == ("Zoé", "Ali")
    for who in (None, 0, "host"):
        assert refusal(secret.ask("GET", "/record", who)) == (403, "record_hidden")

    secret.resign(2)
    assert secret.ask("GET", "/record", 2).status_code == 403
    secret.resign(1)
    seen = table_in(secret.resign(0))

    text = secret.ask("GET", "/record").text
    schemas.GameRecord.model_validate_json(text)
    record = omino.read_record(json.loads(text))
    assert record.outcome == omino.Outcome((1, 2, 3), "resigned")
    assert record.extra["forfeits"] == ["resigned"] * 3
    assert record.end.view(0).to_dict() == seen["view"]


def test_only_so_many_legal_moves_come_with_their_effects(site):
    position = {
        "game": "kokagne",
        "table": [f"RRRRRR@0,{3 * row}" for row in range(100)],
        "hands": [["RRRRRR"], ["GGGGGG"], ["BBBBBB"]],
        "reserves": [[], [], []],
    }
    table = site.table("kokagne", THREE, position=position)
    seen = table.seen_by(0)
    assert len(seen["effects"]) == MOST_MOVES_EXPLAINED < len(seen["legal_moves"])
    assert table.play(seen["legal_moves"][-1])["ply"] == 1
