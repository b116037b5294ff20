"""In this order: the game on a bare install, and then each extra is added."""

import json
import re
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name
from packaging.version import Version

from omino.cli import bench
from omino.games import all_games
from tests.install.building import EXTRAS, lower_bounds
from tests.support.pdfs import pages_of
from tests.support.postgres import Postgres
from tests.support.reference import CASES
from tests.support.tables import Client

GAMES = {"kokagne": ("human", "easy", "easy"), "kuixomino": ("human", "easy")}

#: What each extra allows, as a Python program. PostgreSQL has a test of its own.
USES = {
    "batch": """
import omino
games = omino.batch("kokagne", 4, seed=1)
games.step(games.legal[games.offsets[:-1]])
""",
    "lab": """
import omino
omino.simulate("kuixomino", games=4, report="report.html")
from distributed import LocalCluster
settings = {"processes": False, "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
with LocalCluster(n_workers=1, host="127.0.0.1", **settings) as cluster:
    assert omino.simulate("kuixomino", games=4, scheduler=cluster.scheduler_address).games == 4
""",
    "gymnasium": """
import omino.gymnasium
from gymnasium.utils.env_checker import check_env
check_env(omino.gymnasium.env("kuixomino"))
""",
    "pettingzoo": """
import omino.pettingzoo
from pettingzoo.test import api_test
api_test(omino.pettingzoo.env("kuixomino"), num_cycles=20)
""",
    "openspiel": """
import omino.openspiel, pyspiel
pyspiel.random_sim_test(pyspiel.load_game("omino_kuixomino"), 1, True, False)
""",
}


def versions(installed):
    listed = json.loads(installed.run(installed.python, "-m", "pip", "list", "--format=json"))
    return {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}


def see_a_bot_move(client, game):
    table = client.table(game, GAMES[game], seed=1)
    socket = table.watch(0)
    while (seen := table.play(None))["to_move"] == 0:
        pass
    assert socket.until(lambda later: later["ply"] > seen["ply"])


def follow(installed, refusal):
    """Runs the command that ends the refusal, as a user would paste it."""
    command = refusal.strip().splitlines()[-1].partition("run: ")[2]
    assert "pip install" in command, refusal
    assert "omino" not in command.partition("pip install")[2].lower()
    installed.run("/bin/sh", "-c", command)


def test_the_web_game_runs_on_a_bare_install(installed):
    assert not {"numpy", "psycopg", "distributed", "cython", "httpx"} & versions(installed).keys()
    with installed.server() as server, Client(server.url) as client:

        def get(path):
            answer = client.http.get(path)
            assert answer.status_code == 200, (path, answer.text)
            return answer

        linked = re.findall(r'(?:src|href)="(/[^"]+)"', get("/").text + get("/docs").text)
        assert "/static/app.js" in linked
        assert all(get(path).content for path in (*linked, "/openapi.json"))
        assert "preact" in get("/static/notices.txt").text
        assert get("/static/words/fr.json").json()
        assert get("/api/messages/fr").json()
        for game in GAMES:
            see_a_bot_move(client, game)
            assert get(f"/api/lessons/{game}").json()
            kit = client.http.post(f"/api/kits/{game}", json={"language": "fr"})
            Path("kit.pdf").write_bytes(kit.content)
            assert "La règle du jeu" in pages_of(Path("kit.pdf"))[1].text
    assert not re.search(r"Traceback|ERROR|site-packages/omino/.*Warning", server.output)


def test_the_installed_kernels_behave_as_those_of_the_checkout(installed):
    code = "import omino; print(omino.__file__)"
    assert Path(installed.run(installed.python, "-c", code)).is_relative_to(installed.folder)
    results = json.loads(installed.run(installed.omino, "bench", "--json"))["games"]
    expected = [bench.measure(game).signature for game in all_games()]
    assert [result["signature"] for result in results] == expected


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--version",), "omino "),
        (("play", "kokagne", "--seats", "greedy,greedy,greedy"), "Kokagne 357"),
        (("replay", CASES / "records/kokagne-1.json", "--language", "fr"), "pose"),
        (("review", CASES / "records/kuixomino-1.json", "--nodes", 5000, "--json"), "verdict"),
        (("puzzles", "kuixomino", "--count", 1, "--seed", 1, "--json"), "win_in"),
        (("tiles", "rainbow"), "can be played"),
        (("simulate", "kokagne", "--games", 8, "--workers", 2, "--json"), "win_rate"),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_each_command_runs(installed, arguments, said):
    assert said in installed.run(installed.omino, *arguments)


@pytest.mark.parametrize("flags", [("--report", "r.html"), ("--scheduler", "tcp://127.0.0.1:1")])
def test_a_command_without_its_extra_is_refused_in_one_line(installed, flags):
    done = installed.attempt(installed.omino, "simulate", "kokagne", *flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert re.search("“lab”.*pip install", done.stderr)


@pytest.mark.parametrize("extra", sorted(EXTRAS.keys() - {"postgres"}))
def test_a_missing_extra_names_a_command_that_makes_the_feature_work(installed, extra):
    program = (installed.python, "-c", USES[extra])
    if extra == "pettingzoo":  # It came with Gymnasium's.
        installed.run(installed.python, "-m", "pip", "uninstall", "--yes", extra)
    follow(installed, installed.attempt(*program).stderr)
    installed.run(*program)


def test_so_does_postgresql(installed):
    with Postgres() as postgres:
        url = postgres.new_database()
        done = installed.attempt(installed.omino, "serve", "--no-browser", "--database", url)
        assert done.returncode == 2
        follow(installed, done.stderr)
        with installed.server(database=url) as server, Client(server.url) as client:
            see_a_bot_move(client, "kuixomino")


@pytest.mark.xdist_group("git")
def test_all_that_ran_on_the_lower_bounds(from_git):
    bounds = {canonicalize_name(name): Version(bound) for name, bound in lower_bounds().items()}
    built_by = next(from_git.folder.rglob("omino-*.dist-info/WHEEL")).read_text(encoding="utf-8")
    assert f"setuptools ({bounds.pop('setuptools')})" in built_by
    del bounds["cython"]  # It is there only during the build, under the same constraints.
    found = versions(from_git)
    assert {name: found.get(name) for name in bounds} == bounds
