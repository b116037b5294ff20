import pytest

import omino
from omino.text.messages import LOCALES
from tests.support.tables import refusal

ROUTES_OF_A_PART = [
    ("GET", "/api/lessons/{}", None),
    ("POST", "/api/lessons/{}/shift", {}),
    ("GET", "/api/puzzles/{}/easy-1", None),
    ("POST", "/api/puzzles/{}/easy-1", {"moves": ["c1"]}),
    ("GET", "/api/kits/{}", None),
    ("POST", "/api/kits/{}", {}),
    ("POST", "/api/kits/{}/preview", {}),
    ("GET", "/api/tile-sets/{}/short", None),
    ("POST", "/api/tile-sets/{}", None),
]


@pytest.mark.parametrize(("method", "path", "body"), ROUTES_OF_A_PART)
def test_a_path_that_names_no_game_or_a_part_that_it_lacks_is_404(site, toy, method, path, body):
    def refused(game):
        return refusal(site.http.request(method, path.format(game), json=body))

    assert refused("chess") == (404, "unknown_game")
    assert refused("toy") == (404, "not_found" if "tile-sets" in path else "no_part")


def test_a_game_with_no_parts_is_still_shown_hinted_analysed_and_reviewed(site, toy):
    start = omino.new_game("toy", seed=1)
    first = str(start.legal_moves()[0])
    legal = {*map(str, start.play(first).legal_moves())}

    def study(route, **more):
        line = {"start": start.position(), "moves": [first], **more}
        return site.http.post(f"/api/study/{route}", json=line).json()

    assert {*study("sight")["legal_moves"]} == legal
    assert study("preview", move=min(legal))["move"] == min(legal)
    assert {candidate["move"] for candidate in study("analysis")["candidates"]} == legal
    assert [judged["move"] for judged in study("review")["moves"]] == [first]
    hints = [study("hint"), site.table("toy", ["human", "easy"]).ask("POST", "/hint", 0).json()]
    assert {hint["reason"]["key"] for hint in hints} <= {*site.http.get("/api/messages/fr").json()}
    entered = site.http.post("/api/study/position", json={"view": start.position()}).json()
    assert entered["position"] == start.position()
    assert refusal(site.http.post("/api/study/deal", json={"game": "toy"})) == (422, "no_part")


def test_the_server_knows_every_catalogue_of_every_game_before_its_first_request(site):
    scopes = {key.partition(".")[0] for key in site.http.get("/api/messages/fr").json()}
    assert scopes >= {file.stem for file in LOCALES.glob("fr/*.json")} >= {"kokagne_lessons"}
