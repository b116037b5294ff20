"""The application gives in the browser what it gives on a server."""

import base64
import json
import tomllib

import pytest

from benchmarks.site import Thinker, disagreements
from omino import games
from tests.site.backdoor import ask
from tests.site.hosting import SITE
from tests.support.reference import CASES

SEND = """async ([path, data]) => {
    const body = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    holder.postMessage({ kind: "request", number: -1e9, method: "POST", path, token: "", body });
    return new Promise((resolve) => holder.addEventListener("message", ({ data }) => {
        if (data.number === -1e9) resolve([data.status, new TextDecoder().decode(data.data)]);
    }));
}"""
SECRET = "from omino.tables import tokens; result = tokens.new_token()"
PEOPLE = {"game": "kuixomino", "seats": ["human", "human"]}
REQUESTS = [
    ("GET", "/api/puzzles/kuixomino/easy-2", None),
    ("GET", "/api/puzzles/kokagne/hard-1", None),
    ("GET", "/api/puzzles/kokagne/2026-03-04", None),
    ("GET", "/api/puzzles/chess/easy-1", None),
    ("GET", "/api/tables/abcdefgh", None),
    ("GET", "/api/nothing", None),
    ("POST", "/api/tables", {"game": "kuixomino"}),
    ("POST", "/api/tables", PEOPLE | {"colour": "red"}),
    ("POST", "/api/tables", PEOPLE | {"pace": "slow"}),
    ("POST", "/api/tables", PEOPLE | {"options": {"pawns_to_win": 9}}),
    ("POST", "/api/qr", {"text": "Omino"}),
    ("POST", "/api/kits/kuixomino/preview", {"language": "xx"}),
]


@pytest.fixture
def page(device):
    page = device().new_page()
    page.goto("/")
    return page


def test_answers_refusals_tile_sets_and_kits_are_those_of_a_server(page, site):
    for method, path, body in REQUESTS:
        served = site.http.request(method, path, json=body)
        answer = served.json() if served.is_success else served.json()["reason"]
        assert ask(page, method, path, body) == (served.status_code, answer), path

    path = "/api/tile-sets/kokagne"
    for name in ("box-1.csv", "box-1.xlsx", "box-1.ods", "as-saved/excel-france.csv"):
        data = (CASES / "tile-sets" / name).read_bytes()
        status, text = page.evaluate(SEND, [path, base64.b64encode(data).decode()])
        assert (status, json.loads(text)) == (200, site.http.post(path, content=data).json())

    for game in games.all_games():
        order = base64.b64encode(b'{"language": "fr"}').decode()
        status, text = page.evaluate(SEND, [f"/api/kits/{game.name}", order])
        assert (status, text[:5], text.rstrip()[-5:]) == (200, "%PDF-", "%%EOF")


def test_a_later_worker_starts_from_the_snapshot_and_plays_the_native_moves(page):
    assert ask(page, "GET", "/healthz")[0] == 200  # So the snapshot has been made.
    thinker = Thinker(page)
    # Each fresh start of Python draws its own secret for the hashes of strings.
    assert len({it.run("result = hash('Omino')") for it in (thinker, Thinker(page))}) == 1
    assert thinker.run(SECRET) != Thinker(page).run(SECRET)
    for game in games.all_games():
        assert disagreements(thinker, game.name, positions=40) == 0


def test_the_notices_cover_pyodide_cpython_and_each_wheel():
    project = tomllib.loads((SITE.parents[1] / "pyproject.toml").read_text("utf-8"))
    notices = (SITE / "notices.txt").read_text("utf-8").lower().replace("_", "-")
    for name in ("pyodide", "cpython", "idb", *project["dependency-groups"]["pocket"]):
        assert f"==\n\n{name} " in notices, name
