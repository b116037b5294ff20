"""What the commands share: the language, JSON, and text that is safe for a terminal."""

from __future__ import annotations

import codecs
import io
import json
import locale
import os
import sys
import unicodedata
from typing import TYPE_CHECKING, Annotated

import typer

from omino.core.errors import InvalidInput
from omino.text.messages import DEFAULT_LANGUAGE, languages, quote, say

if TYPE_CHECKING:
    from rich.console import Console

_STAND_INS = dict(zip("╭╮╰╯┬┴─│●◆○▸·×–’“”«»…œ", '++++++-|O#o>.x-\'"""".o', strict=True))

_chosen: str | None = None


def speak(given: str | None) -> str | None:
    """Choose the language of this run, errors included. With None it is the locale's."""
    global _chosen
    code = None if given is None else _code(given)
    if code is not None and code not in languages():
        known = ", ".join(languages())
        raise InvalidInput(
            say("bad_option.choice", name="--language", choices=known, given=quote(given))
        )
    _chosen = code
    return code


def language() -> str:
    if _chosen:
        return _chosen
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), None) or _system_locale()
    # LANGUAGE lists preferences, and by convention counts only beside a real locale.
    preferred = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    codes = map(_code, [*preferred, name])
    return next((code for code in codes if code in languages()), DEFAULT_LANGUAGE)


def _system_locale() -> str:
    """Windows sets no variable, and has names such as ``fr-FR`` that ``getlocale`` refuses."""
    return locale.setlocale(locale.LC_CTYPE)


def _code(name: str) -> str:
    return name.strip()[:2].lower()


AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Language = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="|".join(languages()),
        help="The language to speak. By default, that of the locale.",
        callback=speak,
        is_eager=True,
    ),
]


def flag_name(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def print_json(data: object) -> None:
    """In ASCII, so that it reads the same in every encoding and holds no escape code."""
    print(json.dumps(data))


def plain(text: str) -> str:
    """One line with no control character, and none that turns the direction of writing."""
    return "".join(map(_harmless, text))


def _harmless(letter: str) -> str:
    kind = unicodedata.category(letter)
    if letter in "\t\r\n" or kind in ("Zl", "Zp"):
        return " "
    joins_emoji = letter == "\N{ZERO WIDTH JOINER}"
    return "�" if kind in ("Cc", "Cf", "Cs") and not joins_emoji else letter


def console() -> Console:
    """A console that takes every string as text, never as markup."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def suit_any_encoding() -> None:
    """A terminal that does not speak UTF-8 gets the nearest ASCII."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest"),
        (sys.stderr, "nearest"),
    ):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    bare = _STAND_INS.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    return bare if bare.isascii() else "?", error.start + 1
