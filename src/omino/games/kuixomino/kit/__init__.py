"""Kuixomino to print: dominoes, pawns, the marker, a tray and the rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from omino.games.kuixomino.kit.sizes import OPTIONS, Sizes
from omino.paper.kit import Kit
from omino.paper.words import Words
from omino.text.scopes import kuixomino_kit as say

if TYPE_CHECKING:
    from omino.paper.booklet import Booklet


class KuixominoKit:
    options = OPTIONS

    def booklet(self, options: Mapping[str, Any], language: str) -> Booklet:
        from omino.games.kuixomino.kit.contents import booklet

        sizes = Sizes(options["length"], options["width"], options["thickness"])
        return booklet(sizes, options, Words(say, language))


KIT: Kit = KuixominoKit()
