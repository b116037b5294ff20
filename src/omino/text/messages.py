"""Sentences as codes with values, and the catalogues that turn them into a language.

A catalogue is ``locales/LANGUAGE/SCOPE.json``. A sentence holds ``{name}`` for a value,
``{name:seat}`` for the name of the player in that seat, and ``{name:word}`` for the sentence whose
key is that value. Just before one, ``[de |d’]`` is its second part if a vowel follows, else its
first. A sentence may instead be an object of forms, keyed by the value ``count`` or ``other``.
The page reads the same files and follows the same rules.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

Value = str | int
Sentence = str | dict[str, str]

DEFAULT_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)(?::(seat|word))?\}")
ELIDED = re.compile(r"(?:\[([^][|]*)\|([^][|]*)\])?" + PLACEHOLDER.pattern)
VOWELS = tuple("aeiouæœ")
LONGEST_QUOTE = 40

LOCALES = Path(__file__).with_name("locales")

_folders = {file.stem: LOCALES for file in (LOCALES / DEFAULT_LANGUAGE).glob("*.json")}


@dataclass(frozen=True)
class Message:
    """Something to tell a player: a catalogue key, its values, and the squares to mark.

    A message about a file may have a ``cause``, a second sentence that follows the first.
    """

    key: str
    values: Mapping[str, Value] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    cause: Message | None = None

    @property
    def code(self) -> str:
        """The stable part of a key, which reads ``scope.code`` or ``scope.code.case``."""
        return self.key.split(".")[1]

    def because(self, cause: Message) -> Message:
        return replace(self, cause=cause)

    def text(self, language: str = DEFAULT_LANGUAGE, names: Sequence[str] = ()) -> str:
        sentence = _sentence(self.key, language)
        if isinstance(sentence, dict):
            sentence = sentence.get(str(self.values["count"]), sentence["other"])

        def spell(value: Value, kind: str) -> str:
            if kind == "seat":
                return seat_name(int(value), language, names)
            return Message(str(value)).text(language) if kind == "word" else str(value)

        def fill(placeholder: re.Match[str]) -> str:
            whole, elided, name, kind = placeholder.groups("")
            text = spell(self.values[name], kind)
            first = unicodedata.normalize("NFD", text[:1]).lower()
            return (elided if first.startswith(VOWELS) else whole) + text

        filled = ELIDED.sub(fill, sentence)
        return f"{filled} {self.cause.text(language, names)}" if self.cause else filled

    def to_dict(self) -> dict[str, Any]:
        described = {"key": self.key, "values": dict(self.values), "marks": list(self.marks)}
        return {**described, "cause": self.cause.to_dict()} if self.cause else described


class Catalogue:
    """The sentences of one scope. Calling it makes a message: ``say("locked", line=3)``."""

    def __init__(self, scope: str, folder: Path = LOCALES) -> None:
        self.scope = scope
        _folders[scope] = folder

    def __call__(self, key: str, /, marks: Iterable[str] = (), **values: Value) -> Message:
        return Message(f"{self.scope}.{key}", values, tuple(marks))


say = Catalogue("core")


def languages() -> list[str]:
    return sorted(file.parent.name for file in LOCALES.glob("*/core.json"))


def sentences(language: str) -> dict[str, Sentence]:
    """Every sentence of every catalogue, by its full key."""
    return {key: text for scope in _folders for key, text in _catalogue(scope, language).items()}


def seat_name(seat: int, language: str = DEFAULT_LANGUAGE, names: Sequence[str] = ()) -> str:
    """Seats count from 0 for programs, and from 1 for people."""
    return names[seat] if seat < len(names) else say("player", number=seat + 1).text(language)


def quote(given: object, longest: int = LONGEST_QUOTE) -> str:
    """Outside data made fit to stand in a sentence: short, and free of control characters."""
    if isinstance(given, list | tuple | dict):
        return "{…}" if isinstance(given, dict) else "[…]"
    if isinstance(given, int) and given.bit_length() > 64:  # Python refuses to print huge ones.
        return "…"
    try:
        text = json.dumps(given) if given is None or isinstance(given, bool) else str(given)
    except Exception:  # Any object at all may be given, and its refusal must not fail in turn.
        text = type(given).__name__
    spaced = re.sub(r"\s", " ", text[:longest])
    shown = "".join(letter if letter.isprintable() else "�" for letter in spaced)
    return shown + "…" * (len(text) > longest)


def _sentence(key: str, language: str) -> Sentence:
    return _catalogue(key.partition(".")[0], language)[key]


def _catalogue(scope: str, language: str) -> dict[str, Sentence]:
    return _load(scope, language if language in _known_languages() else DEFAULT_LANGUAGE)


_known_languages = cache(languages)


@cache
def _load(scope: str, language: str) -> dict[str, Sentence]:
    """A sentence that a language lacks is given in the default one."""
    merged: dict[str, Sentence] = {}
    for name in (DEFAULT_LANGUAGE, language):
        file = _folders[scope] / name / f"{scope}.json"
        if file.exists():
            merged |= json.loads(file.read_text(encoding="utf-8"))
    return {f"{scope}.{key}": sentence for key, sentence in merged.items()}
