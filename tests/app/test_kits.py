from xml.etree import ElementTree

import pytest

from tests.support.pdfs import pages_of
from tests.support.tables import refusal


def test_a_kit_describes_its_options_with_labels_that_the_page_has(site):
    options = site.http.get("/api/kits/kokagne").json()
    assert [option["name"] for option in options] == ["tiles", "cell", "paper", "ink"]
    assert options[1]["range"] == [10, 30]
    assert {option["label"] for option in options} <= set(site.http.get("/api/messages/fr").json())


def test_a_kit_is_downloaded_as_its_preview_says(site):
    order = {"language": "fr", "options": {"tiles": ["RYG"] * 40, "cell": 29.5}}
    answer = site.http.post("/api/kits/kokagne", json=order)
    assert answer.headers["content-type"] == "application/pdf"
    assert "kokagne-fr.pdf" in answer.headers["content-disposition"]
    preview = site.http.post("/api/kits/kokagne/preview", json=order).json()
    assert preview["sheets"] == 3
    assert "planche 3 sur 3" in pages_of(answer.content)[-1].text
    assert "planche 1 sur 3" in "".join(ElementTree.fromstring(preview["picture"]).itertext())


@pytest.mark.parametrize("part", ["", "/preview"])
def test_a_bad_order_is_refused_and_no_file_is_read(site, tmp_path, part):
    def refused(game, **order):
        return refusal(site.http.post(f"/api/kits/{game}{part}", json=order))

    (tmp_path / "set.csv").write_text("tile,count\nRYG,20\n")
    assert refused("kokagne", options={"tiles": str(tmp_path / "set.csv")}) == (422, "bad_tiles")
    assert refused("kuixomino", options={"length": 30}) == (422, "bad_option")
    assert refused("kuixomino", options={"cell": 20}) == (422, "bad_option")
    assert refused("kuixomino", language="xx") == (422, "bad_option")
