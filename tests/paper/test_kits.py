"""What holds for every kit."""

import re
import subprocess
import sys

import pypdfium2
import pytest

from omino.games import find_game
from omino.paper.booklet import Figures, Heading, Ruling, Steps
from omino.paper.kit import KIT, make_pdf, options_of
from omino.paper.shapes import BOLD, PLAIN, Art, group, pdfmetrics
from omino.paper.typesetting import Typesetter
from omino.text.messages import Message, languages, sentences
from tests.support.pdfs import kit
from tests.support.refusals import refused

AUTHORS = {"kokagne": ("Gérard Pierson", "Serge Bouquet"), "kuixomino": ("Pierre Delvaux",)}
KITS = {
    "kokagne": ("kokagne", "en", {}),
    "kokagne-widest": (
        "kokagne",
        "fr",
        {"paper": "letter", "cell": 30, "ink": "black", "tiles": ("RYGBPO", "WKRYGB") * 8},
    ),
    "kuixomino": ("kuixomino", "fr", {}),
    "kuixomino-largest": (
        "kuixomino",
        "en",
        {"paper": "letter", "length": 70, "width": 35, "thickness": 15, "ink": "black"},
    ),
    "kuixomino-smallest": ("kuixomino", "fr", {"length": 30, "width": 15, "thickness": 1}),
}
every_kit = pytest.mark.parametrize("name", KITS)


def pages(name):
    game, language, options = KITS[name]
    return kit(game, language, **options)


@every_kit
def test_every_page_has_the_size_of_the_paper(name):
    size = (215.9, 279.4) if "paper" in KITS[name][2] else (210, 297)
    assert {(round(page.width, 1), round(page.height, 1)) for page in pages(name)} == {size}


@every_kit
def test_the_ink_stays_inside_the_margins_of_either_paper(name):
    for page in pages(name):
        left, right, bottom, top = page.margins
        assert min(left, right) - (page.width - 210) / 2 >= 9.5
        assert min(bottom, top) - (page.height - 279.4) / 2 >= 12.2


@every_kit
def test_nothing_is_a_raster_image(name):
    kinds = {kind for page in pages(name) for kind in page.kinds}
    assert kinds == {pypdfium2.raw.FPDF_PAGEOBJ_PATH, pypdfium2.raw.FPDF_PAGEOBJ_TEXT}


@every_kit
def test_the_first_page_and_the_last_have_a_true_ruler(name):
    for page in (pages(name)[0], pages(name)[-1]):
        assert "100 mm" in page.text
        assert any(box.measures(100, 0, within=0.01) for box in page.boxes)


@every_kit
def test_a_kit_credits_the_authors_and_marks_our_rulings_in_its_language(name):
    game, language, _ = KITS[name]
    first, rules, *_ = pages(name)
    phrases = {
        "en": ("unofficial", "How to play", "Our ruling"),
        "fr": ("non officiel", "La règle du jeu", "Notre choix"),
    }
    assert all(author in first.text and author in rules.text for author in AUTHORS[game])
    assert all(phrase in rules.text for phrase in phrases.pop(language))
    whole = " ".join(page.text for page in pages(name))
    assert not any(phrase in whole for phrase in phrases.popitem()[1])
    assert not re.search(r"\bthe\b" if language == "fr" else r"\bles\b", whole)


@pytest.mark.parametrize("name", ["kokagne-widest", "kuixomino-largest"])
def test_black_ink_uses_no_colour(name):
    assert all((page.pixels == page.pixels[..., :1]).all() for page in pages(name))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", AUTHORS)
def test_the_fonts_have_every_letter_and_every_option_has_a_label(game, language):
    words = options_of(find_game(game))
    assert all(Message(word + end).text(language) for word in words for end in ("", ".help"))
    printed = re.compile(rf"paper\.|{game}_kit\.|{game}\.(title|summary|credit|colour)")
    used = {
        letter
        for key, sentence in sentences(language).items()
        if printed.match(key)
        for letter in ("".join(sentence.values()) if isinstance(sentence, dict) else sentence)
    }
    for font in (PLAIN, BOLD):
        assert used - set(map(chr, pdfmetrics.getFont(font).face.charToGlyph)) == set()


def test_text_is_never_read_as_markup():
    text = '<b>Tom & <img src="x"/>'
    blocks = [text, Heading(text), Steps([text]), Ruling(text)]
    blocks.append(Figures([(Art(group([]), 1, 1), text)], 1))
    *plain, ruling, figures = Typesetter("#000000", "Ours.").set(blocks, 100)
    paragraphs = [*plain, ruling._cellvalues[0][0], figures._cellvalues[1][0]]
    assert all(paragraph.getPlainText().endswith(text) for paragraph in paragraphs)


def test_a_kit_is_the_same_file_each_time_and_asks_not_to_be_scaled():
    first, second = (make_pdf(find_game("kuixomino"), {}, "en") for _ in range(2))
    assert first == second
    assert b"/PrintScaling /None" in first


@pytest.mark.parametrize("cell", [9.9, 30.1, "big", "1e1", "", True, None, float("nan"), 10**400])
def test_a_length_out_of_its_range_is_refused(cell):
    with refused("cell", "10", "30", code="bad_option"):
        make_pdf(find_game("kokagne"), {"cell": cell}, "en")


def test_a_game_without_a_kit_is_refused(toy):
    assert not KIT.is_in(find_game("toy"))
    with refused(code="no_part"):
        make_pdf(find_game("toy"), {}, "en")


def test_the_options_of_a_kit_are_known_without_reportlab():
    code = """import sys, omino.games, omino.paper.kit
assert all(map(omino.paper.kit.options_of, omino.games.all_games()))
sys.exit("reportlab" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
