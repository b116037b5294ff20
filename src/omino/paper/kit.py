"""What a game's kit is, and its options. Nothing here loads ReportLab until a kit is drawn."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import Option, read_options
from omino.core.parts import Part
from omino.text.messages import quote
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
        """``options`` holds the shared ones too. May raise ``InvalidInput``."""


KIT = Part[Kit]("kit")


def options_of(game: Game) -> dict[str, Option]:
    """Every option of a game's kit, by the key of its label."""
    own = {
        f"{game.name}{'' if option in game.options else '_kit'}.option.{option.name}": option
        for option in KIT.of(game).options
    }
    return own | {f"{say.scope}.option.{option.name}": option for option in SHARED_OPTIONS}


def make_pdf(game: Game, given: Mapping[str, object], language: str, files: bool = False) -> bytes:
    """Only with ``files`` may an option name a file on this machine."""
    from omino.paper.document import write_pdf

    options = read_options([*options_of(game).values()], given, files=files)
    booklet = KIT.of(game).booklet(options, language)
    return write_pdf(game.name, booklet, PAPERS[options["paper"]], options["ink"], language)


def make_preview(game: Game, given: Mapping[str, object], language: str) -> dict[str, Any]:
    """How many sheets there are to cut, and the first of them as SVG."""
    from omino.paper.page import as_svg

    options = read_options([*options_of(game).values()], given)
    sheets = KIT.of(game).booklet(options, language).sheets
    return {"sheets": len(sheets), "picture": as_svg(sheets[0])}
