from concurrent.futures import ThreadPoolExecutor

from omino.app.clubs import games as club_games
from omino.app.clubs import rooms
from omino.clubs import invitations
from tests.support.clubs import Club, answered
from tests.support.server import wait_for
from tests.support.tables import refusal

SLOW = {"seconds": 86_400, "per_move": True}


def test_the_room_follows_people_tables_and_turns(site):
    club = Club.founded(site, "Zoé", "Ali")
    screen, zoe, ali = club.enter(), club.enter("Zoé"), club.enter("Ali")
    screen.until(lambda seen: seen["here"] == [club.ids["Zoé"], club.ids["Ali"]])
    made = answered(club.invite("Zoé"), status=201)
    assert answered(club.invite("Zoé"), status=201) == made
    ali.until(lambda seen: [it["id"] for it in seen["invitations"]] == [made["id"]])
    for _ in range(2):
        assert answered(club.accept("Ali", made["id"])) == {"id": made["id"], "begun": True}
    [mine] = zoe.until(lambda seen: seen["mine"])["mine"]
    assert (mine["id"], mine["my_turn"]) == (made["id"], mine["seat"] == 0)
    assert screen.until(lambda seen: seen["games"])["mine"] == screen.seen["invitations"] == []
    (table := club.table(made["id"])).play("c1")
    zoe.until(lambda seen: seen["mine"][0]["my_turn"] != mine["my_turn"])
    ali.socket.say({"token": club.tokens["Ali"], "away": True})
    table.resign("Ali")
    screen.until(lambda seen: (seen["here"], seen["games"]) == ([club.ids["Zoé"]], []))
    assert screen.seen["members"][0]["ratings"]["kuixomino"]["provisional"]


def test_a_crowd_hears_of_results_in_batches_and_of_its_own_games_at_once(new_site, monkeypatch):
    monkeypatch.setattr(rooms, "CROWD", 0.5)
    club = Club.founded(new_site(), "Zoé", "Ali")
    first, second, room = club.game("Zoé", "Ali"), club.game("Zoé", "Ali"), club.enter("Zoé")
    room.until(), first.resign("Ali")
    room.until(lambda seen: seen["results"] == 1), second.resign("Ali")
    assert room.until(lambda seen: not seen["mine"])["results"] == 1
    club.client.let_pass(2)
    assert room.until(lambda seen: seen["results"] == 2)["games"] == []


def test_a_challenge_is_for_one_member_who_may_decline(site):
    club = Club.founded(site, "Zoé", "Ali", "Mei")
    assert club.invite("Zoé", kind="challenge", to=club.ids["Zoé"]).status_code == 422
    assert club.invite("Zoé", seats=3).status_code == 422
    made = club.invite("Zoé", kind="challenge", to=club.ids["Ali"]).json()["id"]
    assert refusal(club.accept("Mei", made)) == (403, "not_invited")
    assert club.ask("DELETE", f"/invitations/{made}", "Ali").status_code == 204
    assert refusal(club.accept("Ali", made)) == (409, "invitation_gone")
    made = club.invite("Zoé", game="kokagne", kind="challenge", to=club.ids["Ali"]).json()["id"]
    assert [club.accept(who, made).json()["begun"] for who in ("Mei", "Ali")] == [False, True]


def test_two_searches_make_a_game_and_end_other_live_invitations(site):
    club = Club.founded(site, "Zoé", "Ali")
    club.invite("Zoé", game="kokagne")
    slow = club.invite("Zoé", clock=SLOW).json()["id"]
    waiting = club.invite("Zoé", kind="find").json()
    assert not waiting["begun"]
    assert club.invite("Ali", kind="find").json() == {"id": waiting["id"], "begun": True}
    assert [it["id"] for it in club.room()["invitations"]] == [slow]
    assert club.ask("DELETE", f"/invitations/{waiting['id']}", "Zoé").status_code == 409


def test_a_member_has_only_so_many_invitations_and_games(site, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_OF_A_MEMBER", 1)
    monkeypatch.setattr(club_games, "MOST_IN_PLAY", 1)
    club = Club.founded(site, "Zoé", "Ali", "Mei")
    club.game("Zoé", "Ali")
    made = answered(club.invite("Mei"), status=201)["id"]
    refused = club.invite("Mei", clock=SLOW), club.invite("Zoé"), club.accept("Zoé", made)
    assert [refusal(it) for it in refused] == [(429, "too_many")] * 3
    monkeypatch.setattr(invitations, "MOST_OF_A_CLUB", 1)
    club.join("Ivo")
    assert refusal(club.invite("Ivo")) == (429, "too_many")
    padded = {"tiles": ["RRYG" + " " * 20] * 200}
    assert refusal(club.invite("Ivo", game="kokagne", options=padded)) == (422, "bad_invitation")


def test_two_processes_share_one_room_and_its_last_place(new_site, database):
    here = new_site(database)
    there = new_site(database, time=here.time)
    club = Club.founded(here, "Zoé", "Ali", "Mei")
    far = club.through(there)
    near, room = club.enter("Zoé"), far.enter("Ali")
    near.until(lambda seen: seen["here"]), room.until(lambda seen: seen["here"])
    here.let_pass(2, there)
    room.until(lambda seen: len(seen["here"]) == 2)
    made = club.invite("Zoé").json()["id"]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda it, who: it.accept(who, made), (club, far), ("Ali", "Mei"))
        assert sorted(it.status_code for it in answers) == [200, 409]
    there.beat()
    room.until(lambda seen: [it["id"] for it in seen["games"]] == [made])
    old = club.tokens["Zoé"]
    assert far.table(made).ask("GET", "", old).status_code == 200
    club.reissue("Zoé")
    assert far.table(made).ask("GET", "", old).status_code == 401
    assert near.socket.close_code() == 4401
    wait_for(lambda: here.let_pass(1, there) or far.room()["here"] == [club.ids["Ali"]])
