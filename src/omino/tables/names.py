"""Players' names: text in any script, which cannot disturb the text around it."""

from __future__ import annotations

import re
from unicodedata import category

from omino.bots import KINDS
from omino.core.errors import InvalidInput
from omino.text.scopes import server as say

LONGEST_NAME = 40
#: Controls, lone surrogates and line breaks. Joiners stay: Persian and emoji need them.
FORBIDDEN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
#: Letters and symbols to Unicode, yet drawn as nothing.
BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")
#: What else the page's list of opponents holds.
PAGE_CHOICES = ("here", "invited", "even")


def is_bot_name(name: str) -> bool:
    """Whether a host may call a bot of his own so."""
    is_free = name.lower() not in (*KINDS, *PAGE_CHOICES)
    return is_free and len(name) <= LONGEST_NAME and bool(re.fullmatch(r"\w([\w .-]*\w)?", name))


def read_name(given: str) -> str:
    name = given.strip()
    if len(name) > LONGEST_NAME:
        raise InvalidInput(say("bad_name.long", most=LONGEST_NAME))
    for letter in name:
        if category(letter) in FORBIDDEN_CATEGORIES or letter in DIRECTION_OVERRIDES:
            raise InvalidInput(say("bad_name.control", letter=f"U+{ord(letter):04X}"))
    if not any(map(_is_visible, name)):
        raise InvalidInput(say("bad_name.empty"))
    return name


def _is_visible(letter: str) -> bool:
    kind = category(letter)  # "Cn" is a character newer than this Python, such as a recent emoji.
    return (kind[0] in "LNPS" or kind == "Cn") and letter not in BLANKS
