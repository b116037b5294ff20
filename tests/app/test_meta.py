import json
import mimetypes
import re
import subprocess
import sys
from pathlib import Path

import pytest
import segno

from omino.app import schemas
from omino.text.messages import LOCALES, sentences

ROOT = Path(__file__).parents[2]


def test_meta_describes_each_game_from_its_protocol(site, toy):
    meta = schemas.Meta.model_validate_json(site.http.get("/api/meta").text)
    assert [game.name for game in meta.games] == ["kokagne", "kuixomino", "toy"]
    assert [game.sizes for game in meta.games[:2]] == [{"hand": 5}, {"pawns": 3}]
    assert [len(game.ladder) for game in meta.games] == [20, 20, 20]
    assert meta.games[2].model_dump(exclude={"ladder"}) == {
        "name": "toy",
        "seats": (2, 3),
        "sizes": {},
        "has_secrets": True,
        "options": [
            {
                "name": "cards",
                "default": 3,
                "choices": None,
                "range": (1, 3),
                "kind": None,
                "cures": None,
            }
        ],
        "presets": {"quick": {"cards": 1}},
        "bots": [],
        "parts": [],
    }
    assert meta.games[1].options[0].choices == [False, True]
    assert meta.address is None


def test_the_page_gets_every_sentence_with_the_servers_own(site):
    french = site.http.get("/api/messages/fr").json()
    assert french == sentences("fr")
    assert french["server.seat_taken"] == "Cette place est prise."


def test_both_languages_have_the_same_sentences_and_values():
    def values(language):
        file = LOCALES / language / "server.json"
        catalogue = json.loads(file.read_text(encoding="utf-8"))
        return {key: set(re.findall("{[a-z].*?}", str(text))) for key, text in catalogue.items()}

    assert values("en") == values("fr")


def test_a_qr_code_comes_as_rows_without_a_border(site):
    text = "http://192.168.1.20:8357/t/abcdefghijkm"
    rows = site.http.post("/api/qr", json={"text": text}).json()["rows"]
    assert rows[0].startswith("11111110")
    assert [bytearray(map(int, row)) for row in rows] == [*segno.make_qr(text, error="m").matrix]
    assert site.http.post("/api/qr", json={"text": "🁣" * 500}).status_code == 200
    assert site.http.post("/api/qr", json={"text": "x" * 501}).status_code == 422


@pytest.mark.parametrize("path", ["/", "/new/kokagne", "/rules/kokagne", "/t/a", "/t/a/screen"])
def test_each_of_the_pages_addresses_gives_the_page(site, path):
    assert "/static/app.js" in site.http.get(path).text


def test_the_bundle_is_compressed_and_revalidated(site):
    answer = site.http.get("/static/index.html")
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.headers["cache-control"] == "no-cache"
    again = site.http.get("/static/index.html", headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304
    assert site.http.get("/static/index.html", headers={"Range": "x"}).text == answer.text


def test_scripts_keep_their_type_whatever_the_system_says(new_site):
    mimetypes.add_type("text/plain", ".js")
    assert (
        new_site().http.head("/static/app.js").headers["content-type"].startswith("text/javascript")
    )


def test_the_docs_page_loads_only_from_this_server(site):
    sources = re.findall('(?:src|href)="(.*?)"', site.http.get("/docs").text)
    assert len(sources) == 4
    for source in sources:
        assert re.match(r"/\w", source)
        assert site.http.head(source).status_code == 200


def test_the_script_prints_the_description_that_is_served(site):
    printed = subprocess.check_output([sys.executable, ROOT / "scripts" / "openapi.py"])
    described = site.http.get("/openapi.json").json()
    assert json.loads(printed) == described
    table = described["components"]["schemas"]["Table"]
    assert set(table["required"]) == set(table["properties"]) == set(site.table().seen_by())
