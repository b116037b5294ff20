"""When two names are one: a reader could take either for the other."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from unicodedata import category, normalize

from omino.tables.names import BLANKS

#: Accents, the grapheme joiner among them, and variation selectors. Other marks spell words.
UNSEEN = re.compile("[\u0300-\u036f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def look_alike(name: str, other: str) -> bool:
    return any(a == b for a, b in zip(_looks(name), _looks(other), strict=True))


@lru_cache(maxsize=20_000)
def _looks(name: str) -> tuple[str, str]:
    """Case is dropped before the shapes, and after. One key would make “Lila” and “Ilia” one."""
    plain = _plain(name)
    return _shapes(plain.casefold()).casefold(), _shapes(_shapes(plain).casefold())


def _plain(text: str) -> str:
    letters = UNSEEN.sub("", normalize("NFKD", text))
    seen = (" " if it in BLANKS else it for it in letters if category(it) != "Cf")
    return " ".join("".join(seen).split())


def _shapes(text: str) -> str:
    return _plain("".join(map(_shape, text)))


@cache
def _shape(letter: str) -> str:
    """By Unicode's list of confusables, in which a model has many twins, and each twin has it."""
    from confusable_homoglyphs.confusables import confusables_data as twins

    if len(twins.get(letter, ())) != 1:
        return letter
    model: str = twins[letter][0]["c"]
    return min(letter, model) if len(twins.get(model, ())) == 1 else model
