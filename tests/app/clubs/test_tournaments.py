import csv
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest

from omino.app.clubs import tournaments
from omino.clubs import entries
from tests.support.clubs import Club, answered
from tests.support.tables import PEOPLE, refusal
from tests.support.tournaments import Tournament


@pytest.fixture
def club(site):
    return Club.founded(site, *PEOPLE[:5])


def test_a_swiss_runs_its_rounds_on_either_database_across_a_restart(new_site, database):
    site = new_site(database)
    club = Club.founded(site, *PEOPLE[:5])
    swiss = Tournament.made(club, rounds=2, members=[*club.ids.values()])
    first = swiss.start()
    online, real = first["tables"]
    club.table(online["id"]).play("c1")
    answered(club.table(online["id"]).resign(1))
    assert refusal(swiss.ask("POST", "/rounds")) == (409, "results_missing")
    site.close()
    swiss.club = club = club.through(new_site(database))
    answered(swiss.result(real, [1, 1]))
    order = swiss.names([*online["members"], *real["members"], *first["byes"]])
    assert swiss.points() == dict(zip(order, [1, 0, 0.5, 0.5, 1], strict=True))
    assert club.table(real["id"]).seen_by()["outcome"] == {"ranks": [1, 1], "reason": "entered"}
    assert not swiss.seen()["over"]
    swiss.play_round()
    assert refusal(swiss.ask("POST", "/rounds")) == (409, "no_round_left")
    [listed] = answered(club.ask("GET", "/tournaments"))
    assert (listed["round"], listed["length"], listed["over"]) == (2, 2, True)
    assert sum(swiss.points().values()) == 6


def test_a_round_asked_for_twice_at_once_begins_once(club):
    swiss = Tournament.made(club)
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: swiss.ask("POST", "/rounds").status_code, range(2))
    assert (sorted(answers), len(club.room()["games"])) == ([201, 409], 2)


def test_a_corrected_result_gives_the_ratings_that_the_right_one_would_have(site):
    def ratings_after(*first_results):
        club = Club.founded(site, "Zoé", "Ali")
        swiss, tables = Tournament.made(club), []

        def won(table, winner):
            ranks = [1 if name == winner else 2 for name in swiss.names(table["members"])]
            answered(swiss.result(table, ranks))

        for winner in (first_results[0], "Zoé"):
            tables += swiss.start()["tables"]
            won(tables[-1], winner)
        won(tables[0], first_results[-1])
        return club.ratings(), swiss.points()

    assert ratings_after("Zoé", "Ali") == ratings_after("Ali") != ratings_after("Zoé")


def test_players_come_late_miss_a_round_withdraw_and_leave_the_club(club):
    swiss = Tournament.made(club, rounds=4)
    answered(swiss.mark("Ali", "absent", who="Ali"))
    assert swiss.seated(swiss.play_round()) == {"Zoé", "Mei", "Ivo", "Noa"}
    club.join("Eli")
    assert refusal(swiss.mark("Eli", "playing", who="Eli")) == (403, "not_organiser")
    answered(swiss.mark("Eli", "playing"))
    answered(swiss.mark("Zoé", "withdrawn", who="Zoé"))
    club.ask("DELETE", f"/members/{club.ids['Mei']}", "organiser")
    assert swiss.seated(swiss.play_round()) == {"Ali", "Ivo", "Noa", "Eli"}
    gone = {it["name"] for it in swiss.seen()["standings"] if it["attendance"] == "withdrawn"}
    assert gone == {"Zoé", "Mei"}
    for name in ("Ali", "Ivo", "Noa"):
        swiss.mark(name, "absent")
    assert refusal(swiss.ask("POST", "/rounds")) == (409, "too_few")


def test_whoever_does_not_turn_up_scores_nothing_and_nobody_is_rated(club):
    swiss = Tournament.made(club)
    one, both = swiss.start()["tables"]
    answered(swiss.result(one, absent=[0]))
    seen = answered(swiss.result(both, absent=[0, 1]))
    assert [it["points"] for it in seen["rounds"][0]["tables"]] == [[0, 1], [0, 0]]
    assert club.ratings() == {}
    answered(swiss.result(one, [2, 1]))
    assert set(club.ratings()) == set(swiss.names(one["members"]))


def test_a_round_robin_of_kokagne_seats_everyone_and_shows_its_organiser_no_hand(club):
    robin = Tournament.made(club, game="kokagne", system="round_robin")
    [table] = robin.start()["tables"]
    assert club.table(table["id"]).seen_by("organiser")["view"]["hand"] is None
    version, _ = club.room()["version"], robin.seen()
    [shown] = answered(robin.result(table, absent=[4]))["rounds"][0]["tables"]
    assert (shown["ranks"], shown["absent"]) == (None, [4])
    assert club.room()["version"] > version
    assert club.table(table["id"]).seen_by()["status"] == "playing"
    seen = answered(robin.result(table, [2, 1, 2, 4, 1], absent=[4]))
    assert seen["rounds"][0]["tables"][0]["points"] == [0.625, 1, 0.625, 0.25, 0]
    assert seen["over"]
    assert refusal(robin.change(rounds=3)) == (409, "fixed_length")


@pytest.mark.parametrize("same", [True, False])
def test_the_tables_of_a_round_may_share_a_board_that_the_next_does_not(club, same):
    swiss = Tournament.made(club, same_board=same)
    tables = [it for _ in range(2) for it in swiss.play_round()["tables"]]
    seen = [club.table(it["id"]).seen_by() for it in tables]
    assert len({tuple(it["view"]["lines"]) for it in seen}) == (2 if same else 4)
    assert not any(it["practice"] for it in seen)


def test_real_pieces_call_nobody_to_a_screen(club):
    Tournament.made(club, real_pieces=True).start()
    assert club.room()["games"] == []


def test_a_pause_stops_every_clock_of_the_round(new_site):
    site = new_site()
    club = Club.founded(site, *PEOPLE[:4])
    swiss = Tournament.made(club, clock={"seconds": 10})
    tables = [club.table(it["id"]) for it in swiss.start()["tables"]]
    for table in tables:
        table.watch(0, present=[0, 1]).until(lambda seen: not seen["gathering"])
    site.let_pass(3)
    assert answered(swiss.change(paused=True))["paused"]
    site.let_pass(12)
    answered(swiss.change(paused=False))
    site.let_pass(1)
    assert [it.seen_by()["clock"]["remaining"] for it in tables] == [[6, 10]] * 2


def test_the_organiser_moves_the_end_and_deletes_all_but_finished_games(club):
    swiss = Tournament.made(club)
    swiss.play_round()
    done, begun = swiss.start()["tables"]
    swiss.result(done, [1, 2])
    assert refusal(swiss.change(rounds=1)) == (409, "rounds_played")
    assert answered(swiss.change(closed=True))["length"] == 2
    assert answered(swiss.change(closed=False, rounds=7))["length"] == 7
    table, ratings = club.table(begun["id"]), club.ratings()
    assert swiss.ask("DELETE").status_code == 204
    assert refusal(swiss.ask("GET")) == (404, "unknown_tournament")
    assert refusal(table.ask("GET", "")) == (404, "unknown_table")
    assert (club.ratings(), club.room()["games"]) == (ratings, [])


def test_a_backup_takes_tournaments_in_play_to_another_server(club, new_site):
    swiss = Tournament.made(club, clock={"seconds": 60}, same_board=True, name="La Coupe")
    swiss.result(swiss.play_round()["tables"][0], [2, 1])
    swiss.mark("Zoé", "withdrawn")
    done, begun = swiss.start()["tables"]
    swiss.result(done, absent=[1])
    swiss.change(paused=True)
    robin = Tournament.made(club, game="kokagne", system="round_robin")
    [table] = robin.start()["tables"]
    robin.result(table, absent=[4])
    file = club.ask("GET", "/backup", "organiser").content
    moved = club.through(there := new_site())
    answered(there.http.post("/api/clubs/restore", content=file), status=201)
    assert [Tournament(moved, it.id).seen() for it in (swiss, robin)] == [
        swiss.seen(),
        robin.seen(),
    ]
    assert moved.ratings() == club.ratings()
    assert moved.table(begun["id"]).seen_by()["paused"]
    assert moved.table(table["id"]).seen_by()["forfeits"][4] == "absent"


def test_only_this_clubs_organiser_may_organise(site, club):
    swiss, other = Tournament.made(club), Club.founded(site, "Zoé", "Ali")
    table = swiss.start()["tables"][0]
    before, base = swiss.seen(), f"/tournaments/{swiss.id}"
    actions = [
        ("POST", "/tournaments", {"game": "kuixomino", "rounds": 3}),
        ("PATCH", base, {"paused": True}),
        ("PATCH", base, {"name": "Mine", "rounds": 9, "closed": True}),
        ("DELETE", base, None),
        ("PUT", f"{base}/entrants/{club.ids['Ali']}", {"attendance": "withdrawn"}),
        ("POST", f"{base}/rounds", None),
        ("PUT", f"{base}/results/{table['id']}", {"ranks": [1, 2]}),
        ("PUT", f"{base}/results/{table['id']}", {"absent": [0]}),
    ]
    for method, path, body in actions:
        tokens = ("Zoé", other.tokens["organiser"], other.tokens["Zoé"], None)
        statuses = [club.ask(method, path, it, body).status_code for it in tokens]
        assert statuses == [403, 401, 401, 401], (method, path)
        if path != "/tournaments":  # Nor by way of his own club.
            assert other.ask(method, path, "organiser", body).status_code == 404
    assert refusal(Tournament.made(other).result(table, [1, 2])) == (404, "unknown_table")
    assert swiss.seen() == before


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"rounds": None}, "bad_rounds"),
        ({"rounds": entries.MOST_SWISS_ROUNDS + 1}, "bad_rounds"),
        ({"members": ["nobody", "else"]}, "bad_entrants"),
        ({"members": []}, "too_few"),
        ({"game": "kokagne", "same_board": True}, "bad_same_board"),
        ({"real_pieces": True, "clock": {"seconds": 60}}, "bad_clock"),
        ({"options": {"pawns_to_win": 9}}, "bad_option"),
        ({"name": " "}, "bad_name"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(club, body, code):
    body = {"game": "kuixomino", "rounds": 3} | body
    assert refusal(club.ask("POST", "/tournaments", "organiser", body)) == (422, code)


def test_the_limits_hold(club, monkeypatch):
    monkeypatch.setitem(entries.MOST_ENTRANTS, "swiss", 5)
    monkeypatch.setattr(entries, "MOST_TOURNAMENTS", 1)
    monkeypatch.setattr(tournaments, "MOST_RATED_AGAIN", 0)
    swiss, body = Tournament.made(club), {"game": "kuixomino", "rounds": 3}
    assert refusal(club.ask("POST", "/tournaments", "organiser", body)) == (429, "too_many")
    club.join("Eli")
    assert refusal(swiss.mark("Eli", "playing")) == (409, "full")
    assert refusal(club.ask("POST", "/tournaments", "organiser", body)) == (422, "full")
    assert refusal(swiss.result(swiss.play_round()["tables"][0], [2, 1])) == (409, "too_old")


@pytest.mark.parametrize(
    ("language", "separator", "half"), [("en", ",", "0.5"), ("fr", ";", "0,5")]
)
def test_names_stay_text_in_the_spreadsheet(site, language, separator, half):
    names = ["=1+1", "@SUM(A1)", "007", 'Zoé "Z"', "a;=2", "b,-3"]
    swiss = Tournament.made(Club.founded(site, *names))
    for table in swiss.start()["tables"]:
        swiss.result(table, [1, 1])
    file = swiss.ask("GET", "/standings.csv", params={"language": language}).content
    _, *rows = csv.reader(StringIO(file.decode("utf-8-sig")), delimiter=separator)
    split = ["a;'=2", "b,-3"] if separator == "," else ["a;=2", "b,'-3"]
    assert [row[1] for row in rows] == ["'=1+1", "'@SUM(A1)", "'007", 'Zoé "Z"', *split]
    assert rows[0][2] == rows[0][-1] == half
