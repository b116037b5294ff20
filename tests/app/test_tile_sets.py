from io import BytesIO

import pytest
from openpyxl import Workbook

import omino
from omino.files.sheets import LARGEST_FILE
from omino.games.kokagne.tile_files import read_tile_file
from tests.support.reference import CASES

FILES = CASES / "tile-sets"
PATH = "/api/tile-sets/kokagne"
CLEAN = {"tiles": list(read_tile_file(FILES / "as-saved" / "clean.csv"))}


def test_an_upload_reads_the_same_however_it_was_saved(site):
    book, workbook = Workbook(), BytesIO()
    for tile in CLEAN["tiles"]:
        book.active.append([tile])
    book.save(workbook)
    texts = [file.read_bytes() for file in sorted((FILES / "as-saved").iterdir())]
    past_other_bodies = texts[0] + b"#" + b"x" * 100_000
    for data in [*texts, workbook.getvalue(), past_other_bodies]:
        assert site.http.post(PATH, content=data).json() == CLEAN


def test_an_upload_is_refused_as_the_file_would_be(site):
    for file in sorted((FILES / "refused").iterdir()):
        with pytest.raises(omino.InvalidInput) as refused:
            read_tile_file(file)
        answer = site.http.post(PATH, content=file.read_bytes())
        assert (answer.status_code, answer.json()["message"]) == (422, str(refused.value))


def test_a_file_past_the_limit_is_refused(site):
    assert site.http.post(PATH, content=b" " * (LARGEST_FILE + 1)).status_code == 413


def test_a_built_in_set_is_given_by_name_and_never_by_path(site):
    assert [*map(len, site.http.get(f"{PATH}/short").json()["tiles"])] == [3] * 60
    assert site.http.get(f"{PATH}/pyproject.toml").status_code == 404
    assert site.http.get("/api/tile-sets/kuixomino/short").status_code == 404
