import logging
import multiprocessing
import os
import signal
import time

import psutil
import pytest

import omino
from omino import games
from omino.app.bot_turns import PATIENCE_SECONDS
from omino.app.limits import Limits
from omino.core.errors import InvalidInput
from omino.server.queues import BOT_NICENESS as NICENESS
from omino.server.queues import BOT_SIZE as SIZE
from omino.text.messages import say
from tests.server.slow_toy import SlowBot
from tests.support import faults
from tests.support.server import wait_for
from tests.support.tables import refusal, table_in
from tests.support.toy import Engine, Toy


class FaultyEngine(Engine):
    def budget(self, level):
        raise KeyError("a " + "hidden card")


class Faulty(Toy):
    engine = FaultyEngine()


class Endless(Toy):
    def check_unattended(self, state):
        raise InvalidInput(say("game_over"))


@pytest.fixture
def gated(toy, tmp_path):
    games.register(game := SlowBot(tmp_path))
    yield game
    game.open()


def has_moved(seen):
    return seen["ply"] > 0


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("kuixomino", ["beginner", "human"], {"stall_turns": 6}),
        ("kokagne", ["human", "easy", "greedy"], {"tiles": "short"}),
        ("kokagne", ["random"] * 6, {"tiles": "short"}),
        ("toy", ["human", "expert", "greedy"], {}),
    ],
)
def test_any_registered_game_is_played_to_its_end_with_bots(
    site, toy, caplog, game, seats, options
):
    table = site.table(game, seats, options=options)
    seen = table.finish()
    record = omino.read_record(table.ask("GET", "/record").json())
    assert record.end.outcome.to_dict() == seen["outcome"]
    assert seen["version"] == seats.count("human") + seen["ply"]
    assert not caplog.records


def test_a_bot_moves_no_sooner_than_the_pace_allows(site):
    table = site.table(seats=["human", "random"], pace=0.5)
    for move in ("a1", "b1"):  # By the second, its process has started.
        sent = time.monotonic()
        table.play(move)
        table.until(lambda seen: seen["to_move"] == 0)
        assert time.monotonic() - sent >= 0.49


def test_a_thinking_bot_has_a_low_priority_and_blocks_nothing(site, gated):
    table = site.table("toy", ["greedy", "human"])
    [thinker] = wait_for(gated.begun)
    assert psutil.Process(thinker).nice() == min(psutil.Process().nice() + NICENESS, 19)
    assert site.table(seats=["random", "human"]).until(has_moved)
    assert not has_moved(table.seen_by())
    gated.open()
    assert table.until(has_moved)


def test_ctrl_c_does_not_reach_a_process_that_is_starting(new_site, gated):
    others = set(multiprocessing.active_children())
    table = new_site().table("toy", ["greedy", "human"])
    [thinker] = wait_for(lambda: set(multiprocessing.active_children()) - others)
    os.kill(thinker.pid, signal.SIGINT)
    gated.open()
    table.until(has_moved)
    assert gated.begun() == [thinker.pid]


def test_a_process_that_dies_in_mid_thought_is_replaced(site, gated):
    table = site.table("toy", ["greedy", "human"])
    [thinker] = wait_for(gated.begun)
    assert thinker in [child.pid for child in multiprocessing.active_children()]
    psutil.Process(thinker).kill()
    gated.open()
    assert table.until(has_moved)["ply"] == 1


def test_a_move_thought_before_a_take_back_is_dropped(new_site, gated):
    site = new_site()
    table = site.table("toy", ["human", "greedy"])
    table.play(None)
    wait_for(gated.begun)
    assert table_in(table.offer(0, "take_back"))["ply"] == 0
    gated.open()
    wait_for(lambda: not site.app.bots._tasks)
    assert table.seen_by()["ply"] == 0


def test_a_failing_engine_is_logged_without_its_words_and_play_goes_on(site, toy, caplog):
    games.register(Faulty())
    assert site.table("toy", ["expert", "human"]).until(has_moved)
    assert caplog.records[-1].levelno == logging.ERROR
    assert "KeyError" in caplog.text
    assert "a hidden card" not in caplog.text


def test_bots_left_alone_in_an_endless_game_wait_for_a_person(site, toy):
    games.register(Endless())
    table = site.table("toy", ["human", "human", "random"])
    table.offer(0, "stand_in", seat=1)
    table.resign(0)
    assert table.id not in site.app.bots._tasks
    assert table.watch(1).until(lambda seen: seen["to_move"] == 1)


def test_a_bot_resumes_after_a_restart_with_nobody_visiting(new_site, gated):
    site = new_site()
    site.table("toy", ["greedy", "human"])
    wait_for(gated.begun)
    site.close()
    new_site()
    wait_for(lambda: len(gated.begun()) == 2)


def test_another_process_takes_over_a_waiting_bot_whose_move_is_made_once(
    new_site, database, gated
):
    first, second = new_site(database), new_site(database)
    table = first.table("toy", ["greedy", "human"])
    second.let_pass(PATIENCE_SECONDS)
    assert not second.app.bots._tasks
    second.let_pass(1)
    wait_for(lambda: len(gated.begun()) == 2)
    gated.open()
    wait_for(lambda: not first.app.bots._tasks and not second.app.bots._tasks)
    assert (table.seen_by()["ply"], table.seen_by()["version"]) == (1, 2)


def test_a_bot_moves_once_the_database_has_room_again(new_site, gated, caplog):
    site = new_site()
    table = site.table("toy", ["greedy", "human"])
    with faults.full(site):
        gated.open()
        wait_for(lambda: "full" in caplog.text)
    assert table.until(has_moved)


def test_tables_of_bots_alone_keep_no_person_waiting_and_can_be_deleted(new_site, gated, caplog):
    first = new_site(limits=Limits(bot_tables=SIZE + 1))
    crowd = [first.table("toy", ["greedy"] * 2) for _ in range(SIZE + 1)]
    assert refusal(first.create(seats=["random"] * 2)) == (429, "too_many")
    assert first.table(seats=["random", "human"]).until(has_moved)
    assert psutil.Process(wait_for(gated.begun)[0]).nice() == 19

    assert crowd[0].ask("DELETE", "", "host").status_code == 204
    assert first.create("toy", ["greedy"] * 2).status_code == 201
    elsewhere = crowd[1].through(new_site(limits=Limits(bot_tables=0)))
    assert elsewhere.ask("DELETE", "", "host").status_code == 204
    gated.open()
    wait_for(lambda: not first.app.bots._tasks)
    assert [table.ask("GET", "").status_code for table in crowd[:3]] == [404, 404, 200]
    assert not caplog.records


def test_bot_work_beyond_the_limit_is_refused_or_waits_its_turn(new_site, gated):
    site = new_site(limits=Limits(bot_tables=1))
    later = site.table(seats=["human", "random"])
    site.table("toy", ["greedy", "human"])
    assert refusal(site.create(seats=["human", "random"])) == (429, "too_many")
    assert site.create().status_code == 201
    later.play("c1")
    site.let_pass(1 + PATIENCE_SECONDS)
    assert later.seen_by()["ply"] == 1

    gated.open()
    wait_for(lambda: not site.app.bots.is_full(has_people=True))
    site.beat()
    assert later.until(lambda seen: seen["ply"] == 2)
