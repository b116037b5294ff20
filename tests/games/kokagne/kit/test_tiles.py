import re
from itertools import combinations
from pathlib import Path
from random import Random

import numpy
import pytest

from omino.games.kokagne.kit import figures
from omino.games.kokagne.kit.art import PAINTS, SYMBOLS
from omino.games.kokagne.options import TILES
from omino.games.kokagne.rules.options import DEFAULTS
from omino.games.kokagne.rules.runs import gifts_earned, runs_made_by, scoring_runs
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import COLOURS, SHAPES, name_of, shape_of
from omino.text.scopes import kokagne_kit as say
from tests.support.pdfs import kit, titled

ART = Path(__file__).parents[4] / "web/src/games/kokagne/art"
RGB = {colour: list(bytes.fromhex(ground[1:])) for colour, (ground, _) in PAINTS.items()}


def painted(count, width, height):
    rng = Random(count)
    rows = ["".join(rng.choices(COLOURS, k=width)) for _ in range(count * height)]
    return tuple("/".join(rows[at::count]) for at in range(count))


def sheets(**options):
    return titled(kit("kokagne", **options), "Kominos, sheet")


def pieces(page, width, height, cell):
    return [box for box in page.boxes if box.measures(width * cell, height * cell)]


def read_tile(page, box, cell):
    """From the colour of each cell, beside its symbol."""

    def colour(x, y):
        seen = page.colour(box.x + (x + 0.5) * cell, box.y + box.height - (y + 0.15) * cell)
        return next(letter for letter, rgb in RGB.items() if numpy.abs(seen - rgb).max() < 8)

    across, down = (range(round(side / cell)) for side in (box.width, box.height))
    return name_of("/".join("".join(colour(x, y) for x in across) for y in down))


@pytest.mark.parametrize(
    ("tiles", "cell"),
    [
        ("standard", 18),
        (painted(240, 3, 1), 10),
        (painted(31, 3, 2), 22.5),
        (painted(15, 4, 2), 18),
        *((painted(16, *shape), 30) for shape in SHAPES[2:4]),
    ],
    ids=["standard", "most", "blocks", "dominoes", "fives", "sixes"],
)
def test_every_tile_is_printed_once_at_true_size_and_not_mirrored(tiles, cell):
    wanted = TILES.read(tiles, files=False)
    found = [
        read_tile(page, box, cell)
        for page in sheets(tiles=tiles, cell=cell)
        for box in pieces(page, *shape_of(wanted[0]), cell)
    ]
    assert tuple(sorted(found)) == wanted


def test_the_standard_set_takes_two_sheets_and_each_cut_has_a_mark_at_both_ends():
    first, _ = sheets(tiles="standard", cell=18)
    tiles = pieces(first, 4, 1, 18)
    left, bottom = min(box.x for box in tiles), min(box.y for box in tiles)
    marks = [box for box in first.boxes if box.measures(3, 0) and box.y > bottom - 4]
    xs = {round(x, 1) for box in tiles for x in (box.x, box.x + box.width)}
    ys = {round(y, 1) for box in tiles for y in (box.y, box.y + box.height)}
    assert len(xs) + len(ys) == 15
    assert sorted(round(mark.x, 1) for mark in marks if mark.height > 1) == sorted([*xs] * 2)
    assert sorted(round(mark.y, 1) for mark in marks if mark.width > 1) == sorted([*ys] * 2)
    assert min(mark.x + mark.width for mark in marks) < left


@pytest.mark.parametrize("ink", ["light", "black"])
def test_saving_ink_uses_far_less_and_keeps_the_colours_apart_in_grey(ink):
    tiles = tuple(colour * 3 for colour in COLOURS) * 2
    (full,), (saving,) = (sheets(tiles=tiles, cell=20, ink=way) for way in ("full", ink))
    assert (255 - saving.pixels).sum() < 0.45 * (255 - full.pixels).sum()
    grey, dots = saving.pixels.mean(axis=2), saving.DOTS
    shapes = {
        read_tile(full, box, 20): grey[int(box.y * dots) :, int(box.x * dots) :][8:72, 8:72]
        for box in pieces(saving, 3, 1, 20)
    }
    assert len(shapes) == len(COLOURS)
    for one, other in combinations(shapes.values(), 2):
        assert (numpy.abs(one - other) > 50).mean() > 0.05


def test_the_symbols_and_colours_are_those_of_the_page():
    drawn, styled = ((ART / name).read_text(encoding="utf-8") for name in ("Komino.tsx", "art.css"))
    assert dict(re.findall(r'(\w): "(M[^"]+)"', drawn)) == SYMBOLS
    faces = re.findall(r'data-colour="(\w)"\] \{\s*--face: (#\w+);(?:\s*--symbol: (#\w+))?', styled)
    assert {colour: (face, symbol or "#ffffff") for colour, face, symbol in faces} == PAINTS


def test_the_first_page_says_that_the_tiles_are_a_reconstruction_and_for_how_many():
    assert "reconstruction" in kit("kokagne")[0].text
    assert "60 tiles, called Kominos, of 72 × 18 mm" in kit("kokagne")[0].text
    assert "enough for 3 players" in kit("kokagne", tiles=painted(16, 5, 1), cell=30)[0].text


@pytest.mark.parametrize("name", figures.FIGURES)
def test_a_figure_can_be_laid_with_the_standard_set(name):
    before, last = figures.set_out(name)
    table = Table()
    for placement in (*before.placements, *[last] * (not name.startswith("too_few"))):
        table.check(placement)
        table = table.lay(placement)
    names = [name_of(placement.tile) for placement in (*before.placements, last)]
    assert len(set(names) & set(TILES.read("standard", files=False))) == len(names)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_captions_count_what_the_rules_count(language):
    def numbers(name):
        return [*map(int, re.findall(r"\d", say(f"figure.{name}").text(language)))]

    for name, told in {"fits": 2, "too_few_contacts": 1, "too_few_matches": 2}.items():
        table, last = figures.set_out(name)
        contacts = table.contacts(last)
        assert numbers(name) == [len(contacts), sum(it.matches for it in contacts)][:told]
    for name, lengths in {"trio": [3], "kinto": [5], "koka": [3, 3, 7]}.items():
        assert sorted(map(len, scoring_runs(*figures.set_out(name), DEFAULTS))) == lengths
        assert numbers(name)[-1] == gifts_earned(*figures.set_out(name), DEFAULTS)


def test_the_figure_of_four_discs_earns_nothing():
    table, last = figures.set_out("four")
    longest = max(runs_made_by(table, last, DEFAULTS), key=len)
    assert [table.lay(last).cells[cell] for cell in longest] == ["B"] * 4
    assert gifts_earned(table, last, DEFAULTS) == 0


def test_the_printed_rules_are_those_of_the_table_and_still_take_one_page():
    options = {"inner_runs": True, "refill": "after_placing", "opening_gift": False}
    usual, chosen = (" ".join(kit("kokagne", **it)[1].text.split()) for it in ({}, options))
    for ours, theirs in (
        ("the first tile earns nothing", "even the first tile can earn"),
        ("Draw only after", "Draw twice"),
        ("may begin by handing", "There is no opening gift"),
    ):
        assert [it in text for text in (usual, chosen) for it in (ours, theirs)] == [1, 0, 0, 1]
    assert len(kit("kokagne", language="fr", **options)) == len(kit("kokagne"))
