"""Real processes, really killed."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil

import omino
from tests.support.server import Server, wait_for
from tests.support.tables import Client, refusal

MIGRATE = """
import sys
from omino.server.store.store import Database, SqlStore
print(flush=True)
input()
print(SqlStore(Database(sys.argv[1])).id)
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_kill_9_loses_no_answered_move_and_leaves_no_process():
    with Server() as server, Client(server.url) as client:
        timed = client.table(clock={"seconds": 600})
        table = client.table(seats=["human", "random"], options={"stall_turns": 4})
        table.play("c1")
        table.until(lambda seen: seen["to_move"] == 0)
        table.watch(0).next()
        table.send("guess", 2, "d1")
        children = psutil.Process(server.process.pid).children(recursive=True)
        answered = table.play("d1")

        server.kill()
        assert children
        wait_for(lambda: all(map(has_ended, children)))
        server.start()

        assert table.until(lambda seen: seen["ply"] == 4)["moves"][:3] == answered["moves"]
        assert table.finish()["outcome"]
        left = timed.seen_by()["clock"]["remaining"][0]
        timed.until(lambda seen: seen["clock"]["remaining"][0] < left)

        children = psutil.Process(server.process.pid).children(recursive=True)
        server.stop()
        wait_for(lambda: all(map(has_ended, children)))
        assert (
            server.output.splitlines() == [f"Omino is ready at {server.url} (Ctrl-C stops it)"] * 2
        )


def test_processes_that_start_together_migrate_once(database):
    command = [sys.executable, "-c", MIGRATE, database]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        starting = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for process in starting:
            process.stdout.readline()
        for process in starting:
            print(file=process.stdin, flush=True)
        ids = {process.stdout.read() for process in starting}
    assert [process.returncode for process in starting] == [0, 0, 0]
    assert len(ids) == 1


def test_two_processes_finish_a_game_across_a_restart_of_postgres(postgres):
    database = postgres.new_database()
    with ExitStack() as stack, ThreadPoolExecutor(2) as threads:
        servers = list(threads.map(stack.enter_context, [Server(database=database) for _ in "ab"]))
        first, second = (stack.enter_context(Client(server.url)) for server in servers)
        here = first.table("kokagne", ["human", "human", "greedy"], options={"tiles": "short"})
        there = here.through(second)
        sockets = [there.watch(0), here.watch(1)]

        def play_until(done):
            while not done(seen := here.until(lambda seen: seen["to_move"] != 2)):
                (here, there)[seen["ply"] % 2].play(None)
            return seen

        ply = play_until(lambda seen: seen["ply"] > 5)["ply"]
        mover = here.seen_by(here.seen_by()["to_move"])
        postgres.stop()
        try:
            for table in (here, there):
                answer = table.send(mover["seat"], ply, mover["legal_moves"][0])
                assert refusal(answer) == (503, "database_away")
                assert table.client.http.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert there.seen_by()["ply"] == ply

        end = play_until(lambda seen: seen["outcome"])
        for socket in sockets:
            assert socket.until(lambda seen: seen["outcome"])["version"] == 2 + end["ply"]
        record = omino.read_record(there.ask("GET", "/record").json())
        assert record.end.outcome.to_dict() == end["outcome"]
        output = "".join(server.output for server in servers)
        assert "The database cannot be used" in output
        assert "Traceback" not in output
        assert not any(token in output for token in here.tokens.values())
