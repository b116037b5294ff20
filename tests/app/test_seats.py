import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import omino
from tests.support.tables import refusal, table_in

START = omino.new_game("kuixomino", seed=1).position()


def assign(table, seat, kind, who="host"):
    return table.ask("PUT", f"/seats/{seat}", who, {"kind": kind})


def test_a_guest_takes_the_lowest_free_human_seat_or_the_one_that_he_names(site):
    table = site.empty_table("kokagne", ["human", "greedy", "human", "human"])
    assert table.sit("Mei", seat=2).json()["seat"] == 2
    assert refusal(table.sit("Ali", seat=2)) == refusal(table.sit("Ali", seat=1))
    assert refusal(table.sit("Ali", seat=1)) == (409, "seat_taken")
    assert refusal(table.sit("Ali", seat=-1)) == (422, "bad_seat")
    assert table.sit("Zoé").json()["seat"] == 0
    assert table.seen_by()["seats"][1:] == [
        {"name": "greedy", "kind": "greedy"},
        {"name": "Mei", "kind": "human"},
        {"name": None, "kind": "human"},
    ]
    assert table.sit("Ali").json()["seat"] == 3
    assert refusal(table.sit("Ivo")) == (409, "table_full")


def test_racing_guests_get_different_seats(site):
    table = site.empty_table("kokagne", ["human"] * 3)
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(table.sit, "ABCDEF"))
    assert sorted(answer.json().get("seat", 9) for answer in answers) == [0, 1, 2, 9, 9, 9]


@pytest.mark.parametrize(
    "name",
    ["李小龍", "نیک\u200cبخت", "👩\u200d👧", "<b>x</b>", "'); DROP TABLE events;--", "é" * 40],
)
def test_a_name_is_text_in_any_script(site, name):
    table = site.empty_table()
    table.sit(f" {name} ")
    assert table.seen_by()["seats"][0]["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u200b",
        "\u3164",
        "a\0",
        "a\nb",
        "\x1b[2J",
        "\x85a\x9b",
        "\u202eZoé",
        "\ud800",
        "x" * 41,
    ],
)
def test_a_name_that_is_blank_or_would_disturb_other_text_is_refused(site, name):
    table = site.empty_table()
    headers = {"Content-Type": "application/json"}
    answer = table.ask("POST", "/seats", content=json.dumps({"name": name}), headers=headers)
    assert refusal(answer)[0] == 422
    assert table.seen_by()["version"] == 0


def test_the_host_frees_a_seat_or_fills_it_until_play_begins(site):
    table = site.empty_table("kokagne", ["human"] * 3)
    table.sit("Zoé")
    table.sit("Ali")
    evicted = table.watch(1)
    assert evicted.next()["view"]["hand"] is None
    assert refusal(assign(table, 1, "human", who=0)) == (403, "not_host")
    assert refusal(assign(table, 1, "human", who=None)) == (401, "bad_token")
    assert refusal(assign(table, 1, "wizard")) == (422, "bad_table")

    assert table_in(assign(table, 1, "human"))["seats"][1] == {"name": None, "kind": "human"}
    assert evicted.close_code() == 4401
    assert refusal(table.ask("GET", "", 1)) == (401, "bad_token")

    assign(table, 1, "random")
    begun = table_in(assign(table, 2, "easy"))
    assert (begun["status"], begun["view"]["hand"]) == ("playing", None)
    assert len(table.seen_by(0)["view"]["hand"]) == 5
    assert refusal(assign(table, 0, "human")) == (409, "started")


@pytest.mark.parametrize(("who", "notice"), [("host", "reissued"), (1, "moved")])
def test_a_new_token_ends_the_old_one_in_sight_of_all(site, who, notice):
    table = site.table()
    old = table.watch(1)
    old.next()
    assert refusal(table.ask("POST", "/seats/1/token", 0)) == (403, "not_host")

    answer = table.ask("POST", "/seats/1/token", who)

    assert answer.status_code == 201
    assert old.close_code() == 4401
    assert table.ask("GET", "", 1).status_code == 401
    assert table.seen_by(answer.json()["token"])["seat"] == 1
    assert table.seen_by(0)["notices"][-1]["message"]["key"] == f"server.notice.{notice}"


def test_only_a_persons_seat_is_reissued(site):
    table = site.empty_table(seats=["human", "random"])
    for seat in (0, 1):
        assert refusal(table.ask("POST", f"/seats/{seat}/token", "host")) == (409, "nobody_there")
    assert refusal(table.ask("POST", "/seats/2/token", "host")) == (422, "bad_seat")


def test_bots_alone_refuse_a_game_that_might_never_end(site):
    endless = {"options": {"stall_turns": 0}}
    assert refusal(site.create(seats=["random", "random"], **endless)) == (422, "endless")
    table = site.empty_table(**endless)
    table_in(assign(table, 0, "random"))
    assert refusal(assign(table, 1, "random")) == (422, "endless")


def test_whoever_supplies_the_deal_makes_a_practice_table(site):
    assert not site.table().seen_by()["practice"]
    assert site.table().seen_by()["view"] != site.table().seen_by()["view"]
    for deal in ({"seed": 1}, {"position": START}):
        seen = site.table(**deal).seen_by(1)
        assert (seen["practice"], seen["view"]) == (True, {**START, "seat": 1})
    assert site.table(seed=0).seen_by()["practice"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"seats": []}, "bad_option"),
        ({"seats": ["human"] * 3}, "bad_option"),
        ({"seats": ["human", "wizard"]}, "bad_table"),
        ({"options": {"files": True}}, "bad_option"),
        ({"options": {"pawns_to_win": 4}}, "bad_option"),
        ({"position": {"game": "kuixomino"}}, "bad_position"),
        ({"position": START, "options": {"exit_bonus": True}}, "bad_table"),
        ({"position": START, "seats": ["human"] * 3}, "bad_table"),
        ({"position": START, "game": "kokagne"}, "bad_table"),
        ({"game": "kokagne", "seats": ["human"] * 3, "match": True}, "bad_table"),
        ({"seed": "1"}, "malformed"),
        ({"pace": 6}, "malformed"),
        ({"clock": {"seconds": 0}}, "malformed"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(site, body, code):
    assert refusal(site.create(**body)) == (422, code)


def test_tiles_are_a_list_or_a_built_in_set_and_never_a_path(site, tmp_path):
    file = tmp_path / "tiles.csv"
    file.write_text("tile,count\nRRYG,15\n")
    assert omino.new_game("kokagne", tiles=str(file))

    def create(tiles):
        return site.create("kokagne", ["human"] * 3, options={"tiles": tiles})

    assert create(["RRYG"] * 15).status_code == create("short").status_code == 201
    assert refusal(create(str(file))) == (422, "bad_tiles")


def test_the_option_players_must_agree_with_the_seats(site):
    assert site.create(options={"players": 2}).status_code == 201
    assert refusal(site.create(options={"players": 3})) == (422, "bad_table")


def test_a_person_named_like_a_bot_is_no_bot_in_the_record(site):
    table = site.empty_table(seats=["human", "random"])
    table.sit("expert")
    assert table.ask("GET", "/record").json()["players"] == ["expert (human)", "random"]


def test_the_host_cannot_ride_a_reissued_seat_into_a_rematch_already_offered(site):
    table = site.table()
    table.resign(0)
    table.offer(1, "rematch")
    table.ask("POST", "/seats/1/token", "host")
    assert table_in(table.offer(0, "rematch"))["next"] is None
