"""No sentence is missing in any language, and a new language needs only its catalogues."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from omino.text.messages import PLACEHOLDER, languages
from tests.browser.positions import FEW_TILES, OPENING
from tests.browser.study import link_to
from tests.browser.tables import open_table
from tests.support.catalogues import OF_PAGE, OF_PYTHON, read
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PACKAGE, PAGE = ROOT / "src" / "omino", ROOT / "web" / "src"
CATALOGUES = OF_PYTHON + OF_PAGE

#: A code that is reserved for private use.
MADE_UP = "qaa"
ALL_WORDS = """() => [
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label]")].map(element => element.ariaLabel),
].join("\\n")"""


def forms(sentence):
    return {"other": sentence} if isinstance(sentence, str) else sentence


def test_every_sentence_that_the_page_names_reaches_it(server):
    served = {}
    for path in ("/api/messages/en", "/static/words/en.json"):
        served |= httpx.get(server.url + path, trust_env=False).json()
    scopes = "|".join({key.partition(".")[0] for key in served})
    code = "".join(file.read_text(encoding="utf-8") for file in PAGE.rglob("*.ts*"))
    named = set(re.findall(rf'"((?:{scopes})\.[\w.]+\w)"', code))
    assert "page.play" in named
    assert {"kokagne_coach", "kuixomino_coach"} <= set(scopes.split("|"))
    switches = {key.removeprefix("page.setting.") for key in served}
    assert named - set(served) - switches == set()


def test_every_sentence_that_python_names_is_in_its_catalogue():
    missing, checked = [], 0
    for file in PACKAGE.rglob("*.py"):
        code = file.read_text(encoding="utf-8")
        source = re.search(
            r"from omino\.text\.(?:scopes import (\w+) as say|messages import .*\bsay\b(?! as))",
            code,
        )
        if source:
            known = read(f"src/omino/text/locales/{{}}/{source[1] or 'core'}.json", "en")
            keys = re.findall(r'(?<![\w.])say\(\s*"([\w.]+)"', code)
            missing += [f"{file.name}: {key}" for key in keys if key not in known]
            checked += len(keys)
    assert checked > 100
    assert missing == []


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_no_catalogue_lacks_a_sentence_or_leaves_it_in_english(language):
    faults = []
    for folder in CATALOGUES:
        translated = read(folder, language)
        for key, english in read(folder, "en").items():
            words = re.findall(r"[a-z]{3,}", PLACEHOLDER.sub("", forms(english)["other"]))
            if key not in translated or (translated[key] == english and len(words) > 2):
                faults.append(f"{folder}: {key}")
    assert faults == []


def test_no_two_catalogues_of_the_page_share_a_key():
    keys = [key for folder in OF_PAGE for key in read(folder, "en")]
    assert {key for key in keys if keys.count(key) > 1} == set()


def test_the_page_elides_before_a_name_as_python_does(visit):
    path = link_to("analysis", start=OPENING, moves=[], names=["Émile", "[a|b]{seat}"])
    page = visit(language="fr", path=path)
    for words in ("pion d’Émile", "pion de [a|b]{seat}"):
        expect(page.get_by_role("button", name=words)).to_have_count(3)


@pytest.fixture
def translated_server(tmp_path):
    """A copy of Omino, built and served, with only one more file in each catalogue."""
    shutil.copytree(PACKAGE, tmp_path / "src" / "omino")
    shutil.copytree(ROOT / "web", tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "LICENSE", tmp_path)
    for catalogue in CATALOGUES:
        bracketed = {
            key: {count: f"⟦{form}⟧" for count, form in sentence.items()}
            if isinstance(sentence, dict)
            else f"⟦{sentence}⟧"
            for key, sentence in read(catalogue, "en").items()
        }
        copy = tmp_path / catalogue.format(MADE_UP)
        copy.parent.mkdir(exist_ok=True)
        copy.write_text(json.dumps(bracketed), encoding="utf-8")
    (tmp_path / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    subprocess.run(["node", "build.mjs"], cwd=tmp_path / "web", check=True)
    server = Server()
    server.environment["PYTHONPATH"] = str(tmp_path / "src")
    with server:
        yield server


def untranslated(page):
    """The words of four letters or more that stand outside every translated sentence."""
    text, count = page.evaluate(ALL_WORDS), 1
    while count:
        text, count = re.subn("⟦[^⟦⟧]*⟧", "", text)
    return set(re.findall(r"[^\W\d]{4,}", text)) - {"Omino", "Malo", "Inès"}


def test_a_third_language_needs_only_new_catalogues(visit, translated_server):
    page = visit(url=translated_server.url, path="/")
    page.get_by_role("button", name="Settings").click()
    assert "Settings" in untranslated(page)
    page.get_by_label("Language").select_option(MADE_UP)
    expect(page.locator("html")).to_have_attribute("lang", MADE_UP)
    for path, drawn in [
        ("/", "h1"),
        ("/new/kuixomino", "form"),
        ("/rules/kokagne", "figure"),
        ("/learn/kuixomino", "h1"),
    ]:
        page.goto(path)
        page.locator(drawn).first.wait_for()
        assert untranslated(page) == set(), path

    open_table(page, "kuixomino", ["human"] * 2, held=[0], position=OPENING).play("a1-a2")
    expect(page.get_by_role("log")).to_contain_text("⟦Zoé steps from a1 to a2.⟧")
    assert untranslated(page) == set()
    open_table(page, "kokagne", ["human"] * 3, held=[0], position=FEW_TILES)
    assert untranslated(page) == set()
    page.get_by_role("button", name="⟦Type or pick a move").click()
    page.get_by_role("textbox").fill("pass")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("⟦You cannot pass")
