import json
import re
from pathlib import Path

from omino.core.messages import sentences

SOURCES = Path(__file__).parents[2] / "web" / "src"


def test_every_sentence_that_the_page_names_exists():
    known = set(sentences("en"))
    for catalogue in SOURCES.rglob("locales/en.json"):
        known |= set(json.loads(catalogue.read_text(encoding="utf-8")))
    code = "".join(file.read_text(encoding="utf-8") for file in SOURCES.rglob("*.ts*"))
    named = set(re.findall(r'"((?:page|core|kokagne|kuixomino)\.[\w.]+\w)"', code))
    assert "page.play" in named
    switches = {key.removeprefix("page.setting.") for key in known}
    assert named - known - switches == set()
