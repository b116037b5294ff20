"""A tile as a person writes it in a table: in letters, or in English or French colour words."""

from __future__ import annotations

import re

from omino.core.errors import InvalidInput
from omino.core.fields import LONGEST_TEXT
from omino.games.kokagne.rules.tile import COLOURS, SHAPES, Tile, name_of, read_tile, shape_of
from omino.games.kokagne.rules.tile_sets import check_shape
from omino.text.messages import quote
from omino.text.scopes import kokagne as say

_ENGLISH = ("red", "yellow", "green", "blue", "purple", "orange", "white", "black")
_FRENCH = ("rouge", "jaune", "vert", "bleu", "violet", "orange", "blanc", "noir")
LETTERS = dict(zip(_ENGLISH + _FRENCH, COLOURS * 2, strict=True))

_CELLS_OF_A_BLOCK = [width * height for width, height in SHAPES if height > 1]
_ONE = "|".join([*LETTERS, *COLOURS])
_COLOUR = re.compile(f"({_ONE})( ?/ ?({_ONE}))?", re.IGNORECASE)
_GAP = re.compile("[\\s,\u2010-\u2015\u2212-]+")


def written_tile(text: str) -> Tile:
    """The tile as it lies. Raises ``InvalidInput`` with the letter or word at fault."""
    if not text:
        raise InvalidInput(say("bad_tiles.no_tile"))
    if len(text) > LONGEST_TEXT:
        raise _not_a_tile(text)
    rows = [_GAP.sub(" ", row).split() for row in text.split("/")]
    in_words = any(word.lower() in LETTERS for row in rows for word in row)
    spelt = "/".join("".join(map(_letter, row) if in_words else row) for row in rows).upper()
    strays = [letter for letter in spelt if letter not in f"{COLOURS}/"]
    is_phrase = not in_words and any(1 < len(row) < len("".join(row)) for row in rows)
    if strays and strays[0].isalpha() and 2 * len(strays) <= len(spelt) and not is_phrase:
        letters = ", ".join(COLOURS)
        raise InvalidInput(
            say("bad_tiles.letter", given=quote(strays[0]), tile=quote(text), letters=letters)
        )
    if strays or not spelt.strip("/"):
        raise _not_a_tile(text)
    if len(spelt) in _CELLS_OF_A_BLOCK and "/" not in spelt and "\n" in text:
        raise InvalidInput(say("bad_tiles.line_break", given=quote(text)))
    tile = read_tile(spelt)
    if tile is None:
        raise InvalidInput(say("bad_tiles.shape", tile=quote(text)))
    check_shape([name_of(tile)])
    return tile


def shape_in(text: str) -> str | None:
    """Such as ``4x1``, or None unless the text is a tile that could be played."""
    try:
        return "{}x{}".format(*shape_of(name_of(written_tile(text)))) if len(text) > 2 else None
    except InvalidInput:
        return None


def is_colour(text: str) -> bool:
    """One colour, or the two on either side of a block's stroke."""
    return bool(_COLOUR.fullmatch(text))


def _letter(word: str) -> str:
    """Among words, a longer one is never taken for letters: “or” is gold, not orange and red."""
    if len(word) == 1 or word.lower() in LETTERS:
        return LETTERS.get(word.lower(), word)
    english, french = ", ".join(_ENGLISH), ", ".join(_FRENCH)
    raise InvalidInput(say("bad_tiles.word", given=quote(word), english=english, french=french))


def _not_a_tile(text: str) -> InvalidInput:
    return InvalidInput(say("bad_tiles.not_a_tile", given=quote(text), letters=", ".join(COLOURS)))
