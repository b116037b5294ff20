import socket

import pytest
from websockets.exceptions import InvalidStatus

from omino.app import open_tables as service
from omino.app.limits import Limits, Rate
from tests.support.server import wait_for
from tests.support.tables import refusal, table_in

JSON = {"Content-Type": "application/json"}
PUBLIC = "https://omino.example.org"


def forwarded(*addresses):
    return {"X-Forwarded-For": ", ".join(addresses)}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 60_000,
        b'{"game": "kuixomino", "seats": ["human", "human"], "pace": NaN}',
        b'{"game": "kuixomino", "seats": ["human", "human"], "seed": %b}' % (b"9" * 5000),
        b'{"game": "\\ud800", "seats": ["human", "human"]}',
        b'{"game": "kuixomino", "seats": ["human", "human"], "\\ud800": 1}',
        b'{"game": "kuixomino", "seats": ["human", "human"], "options": {"\\ud800\\u0000": 1}}',
        b'{"game": "kuixomino", "seats": ["human", "human"], "position": {"game": "\\ud800"}}',
        b'{"game": "kuixomino", "seats": ["human", "human"], "options": {"stall_turns": %b}}'
        % (b"[" * 800 + b"]" * 800),
    ],
    ids=range(12),
)
def test_a_malformed_body_is_422(site, body):
    assert refusal(site.http.post("/api/tables", content=body, headers=JSON))[0] == 422


def test_a_body_over_the_limit_is_413_with_or_without_a_length(site):
    body = b'{"game": "kuixomino", "seats": ["human", "human"]}'.ljust(Limits.body_bytes)
    for chunks, status in (([body], 201), ([body, b" "], 413)):
        for content in (b"".join(chunks), iter(chunks)):
            answer = site.http.post("/api/tables", content=content, headers=JSON)
            assert answer.status_code == status


def test_a_body_that_never_arrives_is_408(new_site):
    url = new_site(limits=Limits(body_seconds=0.01)).http.base_url
    with socket.create_connection((url.host, url.port)) as connection:
        connection.sendall(b"POST /api/qr HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_a_wrong_method_is_told_every_right_one(site):
    paths = ["/api/tables/any/offers", "/api/kits/any", "/healthz", "/static/app.js"]
    allowed = [site.http.patch(path).headers["allow"] for path in paths]
    assert allowed == ["DELETE, POST", "GET, POST", "GET, HEAD", "GET, HEAD"]


def test_a_large_table_counts_as_many_requests(new_site):
    site = new_site(behind_proxy=True, limits=Limits(requests=Rate(9, 1), request_worth_bytes=50))
    table, zoe = site.table(), forwarded("192.0.2.1")
    worth = 1 + len(table.ask("GET", "", headers=zoe).content) // 50
    site.time.now += worth - 9
    assert refusal(site.http.get("/healthz", headers=zoe)) == (429, "too_many")
    site.time.now += 1
    assert site.http.get("/healthz", headers=zoe).status_code == 200


def test_every_error_has_one_shape(site):
    assert refusal(site.http.get("/nowhere")) == (404, "not_found")
    assert refusal(site.http.get("/static/%2e%2e/service.py")) == (404, "not_found")
    assert refusal(site.http.get("/static/%00")) == (404, "not_found")
    assert refusal(site.http.get("/api/messages/xx")) == (404, "not_found")
    assert refusal(site.http.delete("/api/meta")) == (405, "bad_method")


@pytest.mark.parametrize(
    ("accepted", "begins"),
    [("fr-CH", "Il "), ("de, fr;q=0.5, en;q=0.4", "Il "), ("en, fr", "There"), ("fr;q=x", "There")],
)
def test_an_error_speaks_the_clients_language(site, accepted, begins):
    answer = site.http.get("/nowhere", headers={"Accept-Language": accepted})
    assert answer.json()["message"].startswith(begins)


def test_every_answer_carries_the_policy_and_sends_no_referrer(site):
    for path in ("/", "/static/app.js", "/api/meta", "/nowhere"):
        headers = site.http.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["referrer-policy"] == "no-referrer"
    assert site.table().ask("GET", "", 0).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8357", 200),
        ("192.168.1.20:8357", 200),
        ("[::1]:8357", 200),
        ("Kitchen.local:8357", 200),
        ("rebound.example:8357", 403),
        ("localhost.example", 403),
        ("a; script-src *", 403),
    ],
)
def test_the_server_answers_only_to_names_that_no_stranger_controls(site, host, status):
    answer = site.http.get("/api/meta", headers={"Host": host})
    assert answer.status_code == status
    assert "script-src" not in answer.headers["content-security-policy"]


def test_only_the_servers_own_page_may_change_anything(site):
    def post(**headers):
        return site.http.post("/api/qr", json={"text": "x"}, headers=headers)

    assert post(Origin="http://192.168.1.20:8357", Host="192.168.1.20:8357").status_code == 200
    assert refusal(post(Origin="https://elsewhere.example")) == (403, "bad_origin")


def test_the_public_address_is_a_name_and_an_origin_of_the_server(new_site):
    site = new_site(address=PUBLIC)
    meta = site.http.get("/api/meta", headers={"Host": "omino.example.org"})
    assert meta.json()["address"] == PUBLIC
    assert site.table().watch(origin=PUBLIC).next()
    with pytest.raises(InvalidStatus):
        site.table().watch(origin=f"{PUBLIC}.example")


def test_limits_spare_loopback(new_site):
    site = new_site(limits=Limits(requests=Rate(1, 9), new_tables=Rate(1, 9), client_sockets=1))
    for table in [site.table(), site.table()]:
        assert table.watch().next()
        assert table.ask("GET", "", headers=forwarded("192.0.2.1")).status_code == 200


def test_behind_a_proxy_each_client_is_held_to_a_rate(new_site):
    site = new_site(behind_proxy=True, limits=Limits(requests=Rate(2, 1)))

    def statuses(*clients):
        return [site.http.get("/healthz", headers=client).status_code for client in clients]

    invented = [forwarded(f"198.51.100.{n}", "192.0.2.1") for n in range(3)]
    one_home = [forwarded(f"2001:db8::{n}") for n in range(3)]
    for same_client in (invented, one_home, [{}] * 3):
        assert statuses(*same_client) == [200, 200, 429]
    refused = site.http.get("/healthz")
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too_many"), "1")
    site.time.now += 1
    assert statuses({}, {}) == [200, 429]


def test_one_client_has_only_so_many_tables_and_sockets(new_site):
    site = new_site(behind_proxy=True, limits=Limits(new_tables=Rate(1, 60), client_sockets=1))
    table = site.table(seats=["human", "random"])
    table.resign(0)
    assert refusal(site.create()) == refusal(table.offer(0, "rematch")) == (429, "too_many")

    first = table.watch()
    first.next()
    assert table.watch().close_code() == 4429
    assert table.watch(additional_headers=forwarded("192.0.2.1")).next()
    first.close()
    wait_for(lambda: site.app.connections.size(table.id) == 1)
    assert table.watch().next()


def test_a_socket_that_floods_is_closed(new_site):
    site = new_site(behind_proxy=True, limits=Limits(requests=Rate(6, 1)))
    flood = site.table().watch()
    flood.say({})
    flood.say({})
    assert flood.close_code() == 4429


def test_spectators_cannot_crowd_out_the_players(new_site):
    site = new_site(limits=Limits(table_sockets=1, sockets=3))
    table = site.table()
    table.watch().next()
    assert table.watch().close_code() == 4429
    assert table.watch(0).next()["seat"] == 0
    site.table().watch().next()
    assert site.table().watch().close_code() == 4429


def test_offers_and_moves_have_separate_limits_and_a_game_can_always_be_ended(site, monkeypatch):
    monkeypatch.setattr(service, "MOST_EVENTS", 3)
    table = site.table()
    table_in(table.offer(1, "draw"))
    table.play("a1")
    assert refusal(table.offer(1, "draw")) == (429, "too_many")
    table.play("a6", "b1")
    assert refusal(table.send(1, 3, "b6")) == (429, "too_many")
    assert table_in(table.resign(1))["status"] == "over"
