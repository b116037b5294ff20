import json
import multiprocessing
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

import omino
from omino import games
from omino.app.limits import Limits, Rate
from omino.server import pool, queues
from tests.server.slow_toy import SlowReader
from tests.support.server import wait_for
from tests.support.tables import Client, refusal

ZOE, ALI = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def slow(toy, tmp_path):
    games.register(game := SlowReader(tmp_path))
    return game


@pytest.fixture
def later(slow):
    with ThreadPoolExecutor(8) as threads:
        yield threads.submit
        slow.open()


@pytest.fixture
def new_queues(new_site, monkeypatch):
    monkeypatch.setattr(queues, "SEARCH_SIZE", 2)
    return lambda **limits: new_site(behind_proxy=True, limits=Limits(**limits))


def line(mark):
    return {"start": omino.new_game("toy", seed=1).position() | {"scores": [mark, 0]}}


def ask(site, client, mark=0, route="analysis"):
    headers = {"X-Forwarded-For": client}
    return site.http.post(f"/api/study/{route}", json=line(mark), headers=headers)


def in_hand(site):
    return site.service.queues.shared["analysis"].jobs._open


def test_a_client_who_floods_a_queue_keeps_nobody_else_waiting(new_queues, slow, later):
    site = new_queues(client_jobs=3)
    flood = [later(ask, site, ZOE, mark) for mark in (1, 2, 3)]
    wait_for(lambda: in_hand(site) == 3 and slow.begun())
    assert refusal(ask(site, ZOE)) == (429, "too_many")
    assert ask(site, ALI).status_code == 200
    assert [ask(site, ZOE, route=route).status_code for route in ("sight", "hint")] == [200, 200]
    assert site.table(seats=["random", "human"]).until(lambda seen: seen["ply"])
    assert len(slow.begun()) == 1
    slow.open()
    assert [answer.result().status_code for answer in flood] == [200] * 3


def test_searches_are_held_to_a_rate_and_to_the_room_that_there_is(new_queues, slow, later):
    site = new_queues(waiting_jobs=1, searches=Rate(1, 10))
    first = later(ask, site, ZOE, 1)
    wait_for(slow.begun)
    assert refusal(ask(site, ALI)) == (429, "too_many")
    slow.open()
    assert first.result().status_code == 200
    assert refusal(ask(site, ZOE)) == (429, "too_many")
    site.time.now += 10
    assert ask(site, ZOE).status_code == 200


def test_no_work_is_begun_for_a_client_who_has_left(new_queues, slow, later, caplog):
    site = new_queues()
    first = later(ask, site, ZOE, 1)
    wait_for(slow.begun)
    body = json.dumps(line(2))
    with socket.create_connection((site.http.base_url.host, site.http.base_url.port)) as leaving:
        leaving.sendall(
            f"POST /api/study/analysis HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {ZOE}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        wait_for(lambda: in_hand(site) == 2)
        leaving.shutdown(socket.SHUT_WR)
        assert leaving.recv(1) == b""  # The server has seen him go.
    slow.open()
    assert first.result().status_code == 200
    wait_for(lambda: in_hand(site) == 0)
    assert (slow.begun(), caplog.records) == ([1], [])


def test_work_that_takes_too_long_is_ended_and_says_so(new_queues, slow, monkeypatch):
    site = new_queues()
    with monkeypatch.context() as hurried:
        hurried.setattr(pool, "LONGEST_JOB_SECONDS", 0.1)
        assert refusal(ask(site, ZOE, 1)) == (503, "unfinished")
    assert not site.service.queues.shared["analysis"].pool._all
    assert ask(site, ZOE).status_code == 200


def test_a_stop_refuses_the_work_in_hand_quietly_and_leaves_no_process(
    new_queues, slow, later, caplog
):
    others = {*multiprocessing.active_children()}
    site = new_queues()
    with Client(site.url) as client:
        asked = [later(ask, client, ZOE, mark) for mark in (1, 2)]
        wait_for(lambda: in_hand(site) == 2 and slow.begun())
        site.close()
        assert [refusal(answer.result()) for answer in asked] == [(503, "unfinished")] * 2
    assert {*multiprocessing.active_children()} <= others
    assert not caplog.records
