import pytest

from omino.clubs.names import look_alike


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Zoé", "ZOÉ"),
        ("Zoé", "Zoe\N{COMBINING ACUTE ACCENT}"),
        ("Zoé", "zoe"),
        ("Zoé", "Z\N{CYRILLIC SMALL LETTER O}é"),
        ("Zoé", "Z0é"),
        ("Zoé", "Zo\N{ZERO WIDTH JOINER}é\N{VARIATION SELECTOR-16}"),
        ("Zoé", "\N{FULLWIDTH LATIN CAPITAL LETTER Z}oé\N{HANGUL FILLER}"),
        ("Ali", "AIi"),
        ("Ben", "\N{GREEK CAPITAL LETTER BETA}en"),
        ("Tom", "Torn"),
        ("Tom", "TOM"),
        ("Jean Luc", "Jean \N{NO-BREAK SPACE}Luc"),
        ("N'Golo", "N’Golo"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_names_that_look_alike_are_one(name, other):
    assert look_alike(name, other)
    assert look_alike(other, name)


@pytest.mark.parametrize(
    ("name", "other"),
    [("Lila", "Ilia"), ("Zoé", "Zoé B"), ("P1", "P10"), ("李", "季"), ("राम", "रमा"), ("🐱", "🐶")],
)
def test_other_names_are_two(name, other):
    assert not look_alike(name, other)
