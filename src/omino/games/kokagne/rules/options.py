"""The game's one option: the set of tiles."""

from __future__ import annotations

import csv
from functools import cache
from pathlib import Path

from omino.core.errors import InvalidInput
from omino.core.messages import quote
from omino.core.options import Option
from omino.games.kokagne.rules.tile import Tile
from omino.games.kokagne.rules.tile_sets import tile_set
from omino.games.kokagne.rules.words import say

BUILT_IN = ("standard", "short", "rainbow")


class TilesOption(Option):
    """Beside its choices it takes a list of tiles, or the path of a tile-set file."""

    def read(self, given: object, *, files: bool) -> tuple[Tile, ...]:
        if isinstance(given, list | tuple):
            return tile_set(given)
        if isinstance(given, str) and given.strip().lower() in BUILT_IN:
            return _built_in(given.strip().lower())
        known = ", ".join(BUILT_IN)
        raise InvalidInput(say("bad_tiles.not_a_set", known=known, given=quote(given)))


OPTIONS = (TilesOption("tiles", "standard", BUILT_IN),)


@cache
def _built_in(name: str) -> tuple[Tile, ...]:
    with (Path(__file__).with_name("sets") / f"{name}.csv").open(encoding="utf-8") as file:
        return tile_set(
            [row["tile"] for row in csv.DictReader(file) for _ in range(int(row["count"]))]
        )
