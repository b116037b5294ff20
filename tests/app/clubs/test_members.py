import pytest

from omino.app.limits import Limits, Rate
from omino.clubs import members
from tests.support.clubs import Club, answered
from tests.support.server import wait_for
from tests.support.tables import refusal

TOKEN = "t" * 32


def come_back(site, code, **options):
    return site.http.post("/api/clubs/return", json={"code": code}, **options)


def test_a_name_is_taken_once_and_a_lost_answer_loses_nothing(site):
    club = Club.founded(site, "Zoé")
    assert refusal(club.join(" z\N{CYRILLIC SMALL LETTER O}e")) == (409, "name_taken")
    assert refusal(club.join("\n")) == (422, "bad_name")
    first, again = (answered(club.join("Ali", token=TOKEN), status=201) for _ in range(2))
    assert (first["member"], first["token"]) == (again["member"], TOKEN)
    assert refusal(club.join("Mei", token=TOKEN)) == (422, "used_token")
    seen = club.room("Ali")
    assert [it["name"] for it in seen["members"]] == ["Zoé", "Ali"]
    assert seen["me"] == {"member": first["member"], "organiser": False}


def test_a_full_or_closed_club_takes_no_newcomer(site, monkeypatch):
    club = Club.founded(site, "Zoé")
    assert not answered(club.ask("PATCH", "", "organiser", {"open": False}))["open"]
    assert refusal(club.join("Ali")) == (403, "door_closed")
    assert come_back(site, club.codes["Zoé"]).status_code == 201
    assert club.join("Ali", "organiser").status_code == 201
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    assert refusal(club.join("Mei", "organiser")) == (409, "club_full")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"name": "Mine", "open": False}),
        ("DELETE", "", None),
        ("POST", "/organiser", None),
        ("PATCH", "/members/{zoe}", {"name": "Other"}),
        ("PATCH", "/members/{ali}", {"organiser": True}),
        ("DELETE", "/members/{zoe}", None),
        ("POST", "/members/{zoe}/token", None),
        ("DELETE", "/invitations/{invitation}", None),
        ("DELETE", "/games/{table}", None),
        ("GET", "/backup", None),
    ],
)
def test_only_its_organiser_has_an_organisers_power(site, method, path, body):
    club, other = Club.founded(site, "Zoé", "Ali"), Club.founded(site, "Mei")
    table, invitation = club.game("Zoé", "Ali").id, club.invite("Zoé").json()["id"]
    path = path.format(zoe=club.ids["Zoé"], ali=club.ids["Ali"], table=table, invitation=invitation)
    before = club.room("Zoé")
    assert refusal(club.ask(method, path, "Ali", body)) == (403, "not_organiser")
    for stranger in (None, *other.tokens.values()):
        assert refusal(club.ask(method, path, stranger, body)) == (401, "bad_token")
    if "/games/" in path or "/members/" in path:
        assert other.ask(method, path, "organiser", body).status_code == 404
    assert club.room("Zoé") == before
    assert club.ask(method, path, "organiser", body).is_success


def test_the_role_is_shared_and_taken_back(site):
    club = Club.founded(site, "Zoé", "Ali")
    zoe, ali = (f"/members/{club.ids[name]}" for name in ("Zoé", "Ali"))
    answered(club.ask("PATCH", zoe, "organiser", {"organiser": True}))
    assert refusal(club.ask("PATCH", ali, "Zoé", {"name": "ZOE"})) == (409, "name_taken")
    assert answered(club.ask("PATCH", ali, "Zoé", {"name": "ALI"}))["members"][1]["name"] == "ALI"
    new = answered(club.ask("POST", "/organiser", "Zoé"), status=201)["organiser_token"]
    assert club.ask("PATCH", zoe, "organiser", {"organiser": False}).status_code == 401
    answered(club.ask("PATCH", zoe, new, {"organiser": False}))
    assert club.ask("PATCH", ali, "Zoé", {"name": "Ali"}).status_code == 403


def test_only_a_players_token_sees_his_hand(site):
    club, other = Club.founded(site, "Zoé", "Ali", "Ivo", "Mei"), Club.founded(site)
    table = club.game("Zoé", "Ali", "Ivo", game="kokagne")
    assert table.seen_by("Zoé")["view"]["hand"]
    for who in ("organiser", "Mei"):
        assert table.seen_by(who) == table.watch(who).next() == table.seen_by()
        assert refusal(table.send(who, 0, "pass")) == (401, "bad_token")
        assert table.ask("GET", "/record", who).status_code == 403
    assert table.ask("GET", "", other.tokens["organiser"]).status_code == 401
    for who in ("organiser", 0):
        assert refusal(table.ask("POST", "/seats/0/token", who)) == (403, "club_table")
    roles = table.ask("POST", "/roles", body={"tokens": [table.tokens[1], table.tokens["Mei"]]})
    assert roles.json() == {"roles": [1, None]}


def test_a_reissued_link_ends_the_old_one_and_is_announced(site):
    club = Club.founded(site, "Zoé", "Ali", "Mei")
    past, table = club.win("Zoé", "Ali"), club.game("Zoé", "Ali", "Mei", game="kokagne")
    old, code, hand = club.tokens["Zoé"], club.codes["Zoé"], table.seen_by("Zoé")["view"]["hand"]
    hers, his, room = table.watch("Zoé"), table.watch("Ali"), club.enter("Zoé")
    hers.next(), his.next(), room.until()
    answered(club.reissue("Zoé"), status=201)
    [notice] = his.until(lambda seen: seen["notices"])["notices"]
    assert notice["message"]["key"] == "server.notice.reissued_in_club"
    assert hers.close_code() == room.socket.close_code() == 4401
    assert table.ask("GET", "", old).status_code == past.ask("GET", "", old).status_code == 401
    assert refusal(come_back(site, code)) == (401, "bad_code")
    assert table.seen_by(club.tokens["Zoé"])["view"]["hand"] == hand
    assert past.seen_by(club.tokens["Zoé"])["seat"] is not None


def test_a_code_brings_a_member_back_beside_his_link(site):
    club = Club.founded(site, "Zoé", "Ali")
    table = club.game("Zoé", "Ali")
    typed = club.codes["Zoé"].lower().replace("-", " ")
    found = [answered(come_back(site, typed), status=201) for _ in range(members.MOST_DEVICES)]
    assert (found[0]["club"], found[0]["member"]) == (club.id, club.ids["Zoé"])
    seen = table.seen_by(found[1]["token"])
    assert seen == table.seen_by("Zoé")
    assert seen["notices"][-1]["message"]["key"] == "server.notice.moved"
    assert table.ask("GET", "", found[0]["token"]).status_code == 401
    new = answered(club.ask("POST", "/code", "Zoé"), status=201)["code"]
    assert [come_back(site, code).status_code for code in (typed, new)] == [401, 201]


def test_a_removed_member_resigns_and_his_games_keep_his_name(site):
    club = Club.founded(site, "Zoé", "Ali")
    table = club.game("Zoé", "Ali")
    club.invite("Ali")
    assert club.ask("DELETE", f"/members/{club.ids['Ali']}", "organiser").status_code == 204
    assert table.ask("GET", "", "Ali").status_code == 401
    assert (club.room()["invitations"], club.ratings()) == ([], {"Zoé": (1579, 1)})
    assert {it["name"] for it in club.profile("Zoé")["games"][0]["players"]} == {"Zoé", "Ali"}
    assert club.join("Ali").status_code == 201


def test_a_deleted_club_leaves_no_row(new_site, database):
    site = new_site(database)
    club = Club.founded(site, "Zoé", "Ali")
    club.win("Zoé", "Ali")
    socket, room = club.game("Zoé", "Ali").watch("Zoé"), club.enter()
    socket.next(), room.until()
    assert club.ask("DELETE", "", "organiser").status_code == 204
    assert refusal(club.ask("GET")) == (404, "unknown_club")
    assert socket.close_code() == room.socket.close_code() == 4404
    wait_for(lambda: not site.rows("clubs"))
    assert not any(map(site.rows, ("tables", "events", "club_games", "club_seats", "ratings")))


def test_guesses_are_limited_and_right_codes_are_not(new_site):
    site = new_site(behind_proxy=True, limits=Limits(guesses=Rate(2, 60)))
    code = Club.founded(site, "Zoé").codes["Zoé"]

    def statuses(*codes, first=1):
        addresses = ({"x-forwarded-for": f"192.0.2.{first + n}"} for n in range(len(codes)))
        return [come_back(site, it, headers=next(addresses)).status_code for it in codes]

    assert statuses(code, code, code) == [201] * 3
    assert statuses(code[:2] + "a" * 8, code[:2] + "b" * 8, code) == [401, 401, 429]
    assert [statuses(f"0{n}", first=9) for n in "234"] == [[401], [401], [429]]
    site.time.now += 60
    assert statuses(code) == [201]


def test_members_behind_one_address_have_each_their_own_limits(new_site):
    limits = Limits(
        requests=Rate(9, 60), member_requests=Rate(4, 60), client_sockets=1, member_sockets=1
    )
    club = Club.founded(new_site(behind_proxy=True, limits=limits), "Zoé", "Ali")
    for who in (None, "Zoé", "Ali"):
        club.enter(who).until()
    assert club.ask("GET").status_code == 429
    assert [club.ask("GET", "", "Zoé").status_code for _ in range(5)] == [200] * 4 + [429]
    assert club.ask("GET", "", "Ali").status_code == 200
    club.client.time.now += 600
    assert club.enter("Ali").socket.close_code() == 4429
