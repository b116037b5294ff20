from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from omino.app.clubs import membership
from omino.clubs import ratings
from omino.server.store import results
from omino.tables.events import Ruled
from tests.support.clubs import Club, answered
from tests.support.server import Server
from tests.support.tables import Client, refusal

FIRST_GAME = {"Zoé": (1579, 1), "Ali": (1421, 1)}


def test_a_result_moves_ratings_and_stays_in_the_history(site, monkeypatch):
    monkeypatch.setattr(ratings, "PROVISIONAL_GAMES", 2)
    monkeypatch.setattr(membership, "GAMES_A_PAGE", 2)
    club = Club.founded(site, "Zoé", "Ali", "Mei")
    first = club.win("Zoé", "Ali")
    assert (club.ratings(), club.ratings("kokagne")) == (FIRST_GAME, {})
    other = club.win("Ali", "Mei", "Zoé", game="kokagne")
    assert club.ratings("kokagne") == {"Ali": (1658, 1), "Mei": (1500, 1), "Zoé": (1342, 1)}
    answered(first.offer("Zoé", "rematch")), answered(first.offer("Ali", "rematch"))
    second = club.table(first.seen_by()["next"]["id"])
    assert second.seen_by("Zoé")["seat"] == 1 - first.seen_by("Zoé")["seat"]
    answered(second.resign("Ali"))
    seen = club.profile("Zoé")
    history = [(it["rating"], it["provisional"]) for it in seen["history"]["kuixomino"]]
    assert history == [(1579, True), (club.ratings()["Zoé"][0], False)]
    assert [it["id"] for it in seen["games"]] == [second.id, other.id]
    query = {"member": club.ids["Zoé"], "before": seen["games"][-1]["number"]}
    [oldest] = answered(club.ask("GET", "/games", params=query))
    assert oldest == answered(club.ask("GET", f"/games/{first.id}"))
    assert (oldest["before"], sorted(oldest["after"])) == ([1500, 1500], [1421, 1579])
    assert first.ask("GET", "/record").status_code == 200


@pytest.mark.parametrize("terms", [{"hints": True}, {"rated": False}])
def test_only_a_game_with_no_help_is_rated(site, terms):
    club = Club.founded(site, "Zoé", "Ali")
    rated, friendly = club.game("Zoé", "Ali"), club.game("Zoé", "Ali", **terms)
    rated.play("c1"), friendly.play("c1")
    assert refusal(rated.offer(0, "take_back")) == (409, "no_offer")
    assert refusal(rated.offer(0, "stand_in", seat=1)) == (409, "no_offer")
    assert refusal(rated.ask("POST", "/hint", 1)) == (403, "hints_off")
    answered(friendly.offer(0, "take_back")), answered(friendly.resign("Ali"))
    assert club.ratings() == {}
    assert [it["rated"] for it in club.profile("Ali")["games"]] == [False]


def test_a_corrected_result_gives_the_ratings_of_the_right_one(new_site, database):
    site = new_site(database)
    wrong, right = (Club.founded(site, "Zoé", "Ali", "Mei", "Ivo") for _ in range(2))
    for club, first in (wrong, ("Zoé", "Ali")), (right, ("Ali", "Zoé")):
        club.win("Mei", "Zoé")
        club.disputed = club.win(*first)
        (
            club.win("Ali", "Mei"),
            club.win("Ivo", "Mei"),
            club.win("Ivo", "Zoé", "Ali", game="kokagne"),
        )
    assert wrong.ratings()["Ivo"] != right.ratings()["Ivo"]

    def rule(absent=()):
        ranks = [2, 1] if wrong.disputed.seen_by("Zoé")["seat"] == 0 else [1, 2]
        site.run(site.app.tables.change(wrong.disputed.id, lambda _: Ruled(ranks, absent)))

    rule(absent=[0])
    assert wrong.ratings()["Ali"][1] == 1
    rule()
    for game in ("kuixomino", "kokagne"):
        assert wrong.ratings(game) == right.ratings(game)
    histories = (club.profile("Mei")["history"]["kuixomino"] for club in (wrong, right))
    assert len({tuple(it["rating"] for it in history) for history in histories}) == 1


def test_games_that_end_at_once_in_two_processes_count_once_each(new_site, database):
    club = Club.founded(new_site(database), "Zoé", "Ali")
    sites = club.client, new_site(database)
    tables = [club.game("Zoé", "Ali") for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        racing = [table.through(site) for table in tables for site in sites]
        assert {it.status_code for it in pool.map(lambda it: it.resign("Ali"), racing)} == {200}
    expected = ratings.Rating(), ratings.Rating()
    for _ in tables:
        expected = ratings.rate(expected, (1, 2))
    assert club.ratings() == {"Zoé": (expected[0].points, 4), "Ali": (expected[1].points, 4)}


def test_a_game_does_not_end_unless_its_result_is_counted(site, monkeypatch):
    club = Club.founded(site, "Zoé", "Ali")
    table = club.game("Zoé", "Ali")
    with monkeypatch.context() as patch:
        patch.setattr(results, "_UNRATE", sa.text("SELECT * FROM missing"))
        assert table.resign("Ali").status_code == 503
    assert (table.seen_by()["outcome"], club.profile("Ali")["games"]) == (None, [])
    answered(table.resign("Ali"))
    assert club.ratings() == FIRST_GAME


def test_a_result_counts_once_across_a_kill():
    with Server() as server, Client(server.url) as client:
        club = Club.founded(client, "Zoé", "Ali")
        table = club.win("Zoé", "Ali")
        server.kill()
        server.start()
        answered(table.resign("Ali"))
        assert club.ratings() == FIRST_GAME


def test_a_game_lost_on_time_counts_and_no_clubs_table_expires(new_site):
    site = new_site()
    club = Club.founded(site, "Zoé", "Ali")
    table, other = club.game("Zoé", "Ali", clock={"seconds": 2, "per_move": True}), site.table()
    site.let_pass(4)
    assert sorted(club.ratings().values()) == sorted(FIRST_GAME.values())
    site.run(site.service.store.expire(-1))
    assert (site.rows("tables"), other.ask("GET", "").status_code) == (1, 404)
    assert table.ask("DELETE", "", "organiser").status_code == 401
    assert refusal(club.ask("DELETE", f"/games/{table.id}", "organiser")) == (409, "game_kept")
