"""Kokagne 357 to print: any set of tiles, and the rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from omino.games.kokagne.options import TILES
from omino.games.kokagne.rules.options import Options
from omino.paper.kit import Kit, Length
from omino.paper.words import Words
from omino.text.scopes import kokagne_kit as say

if TYPE_CHECKING:
    from omino.paper.booklet import Booklet


class KokagneKit:
    # At 18 mm the standard set fills two sheets, and at 30 mm the longest bar is a sheet wide.
    options = (TILES, Length("cell", 18, range(10, 31)))

    def booklet(self, options: Mapping[str, Any], language: str) -> Booklet:
        from omino.games.kokagne.kit.contents import booklet

        rules, words = Options.among(options), Words(say, language)
        return booklet(options["tiles"], rules, options["cell"], options["ink"], words)


KIT: Kit = KokagneKit()
