"""What a game's kit is, and its options. Nothing here loads ReportLab until a kit is drawn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol

from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import Option, read_options
from omino.core.parts import Part
from omino.text.messages import Message, quote
from omino.text.scopes import paper as say

if TYPE_CHECKING:
    from omino.paper.booklet import Booklet

#: Width and height, in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

SHARED_OPTIONS = (
    Option("paper", "a4", tuple(PAPERS)),
    Option("ink", "full", ("full", "light", "black")),
)


@dataclass(frozen=True)
class Length(Option):
    """Millimetres. Unlike other ranges, it takes decimals."""

    choices: range

    def read(self, given: object, *, files: bool) -> float:
        value = given
        if isinstance(given, str) and re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,9})?", given.strip()):
            value = float(given.replace(",", "."))
        low, high = self.choices[0], self.choices[-1]
        if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
            return float(value)
        raise InvalidInput(
            say("bad_option.length", name=self.name, low=low, high=high, given=quote(given))
        )


class Kit(Protocol):
    """Its catalogue has the scope ``GAME_kit``, and labels the options that are not the game's."""

    @property
    def options(self) -> Sequence[Option]: ...

    def booklet(self, options: Mapping[str, Any], language: str) -> Booklet:
        """``options`` holds the shared ones and the game's too. May raise ``InvalidInput``."""


KIT = Part[Kit]("kit")


def options_of(game: Game) -> dict[str, Option]:
    """The options of a game's kit, by the key of their label. It takes the game's too."""
    own = {
        f"{game.name}{'' if option in game.options else '_kit'}.option.{option.name}": option
        for option in KIT.of(game).options
    }
    return own | {f"{say.scope}.option.{option.name}": option for option in SHARED_OPTIONS}


def make_pdf(game: Game, given: Mapping[str, object], language: str, files: bool = False) -> bytes:
    """Only with ``files`` may an option name a file on this machine."""
    from omino.paper.document import write_pdf

    options = _read(game, given, files=files)
    booklet = KIT.of(game).booklet(options, language)
    if terms := " · ".join(term.text(language) for term in _terms(game, options)):
        booklet = replace(booklet, rules=[say("terms", terms=terms).text(language), *booklet.rules])
    return write_pdf(game.name, booklet, PAPERS[options["paper"]], options["ink"], language)


def make_preview(game: Game, given: Mapping[str, object], language: str) -> dict[str, Any]:
    """How many sheets there are to cut, and the first of them as SVG."""
    from omino.paper.page import as_svg

    sheets = KIT.of(game).booklet(_read(game, given, files=False), language).sheets
    return {"sheets": len(sheets), "picture": as_svg(sheets[0])}


def rule_options(game: Game) -> list[Option]:
    """The game's options that change the printed rules, and none of the pieces."""
    return [option for option in game.options if option not in KIT.of(game).options]


def _read(game: Game, given: Mapping[str, object], *, files: bool) -> dict[str, Any]:
    return read_options([*options_of(game).values(), *rule_options(game)], given, files=files)


def _terms(game: Game, values: Mapping[str, Any]) -> Iterator[Message]:
    """A few words for each thing in the rules that is not as usual."""
    told: set[str] = set()
    for name, preset in game.presets.items():
        if preset.items() <= values.items():
            told |= preset.keys()
            yield Message(f"{game.name}.preset.{name}")
    for option in rule_options(game):
        value, label = values[option.name], f"{game.name}.option.{option.name}"
        if value == option.default or option.name in told:
            continue
        if isinstance(value, bool):
            yield Message(label) if value else say("term.off", option=label)
        elif isinstance(value, str):
            yield say("term.choice", option=label, value=f"{label}.{value}")
        else:
            yield say("term", option=label, value=value)
