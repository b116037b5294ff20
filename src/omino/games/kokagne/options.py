"""The game's options: the set of tiles, and those of the rules."""

from __future__ import annotations

import os
import re
from csv import DictReader
from functools import cache
from pathlib import Path

from omino.core.errors import InvalidInput
from omino.core.options import Option
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.tile import Tile
from omino.games.kokagne.rules.tile_sets import tile_set
from omino.games.kokagne.tile_files import read_tile_file
from omino.text.messages import quote
from omino.text.scopes import kokagne as say

BUILT_IN = ("standard", "short", "rainbow")


class TilesOption(Option):
    """Beside its choices it takes a list of tiles, or the path of a tile-set file."""

    takes_file = True

    def read(self, given: object, *, files: bool) -> tuple[Tile, ...]:
        if isinstance(given, list | tuple):
            return tile_set(given)
        if isinstance(given, str) and given.strip().lower() in BUILT_IN:
            return _built_in(given.strip().lower())
        known = ", ".join(BUILT_IN)
        if not files or not isinstance(given, str | os.PathLike):
            raise InvalidInput(say("bad_tiles.not_a_set", known=known, given=quote(given)))
        if isinstance(given, str) and re.fullmatch(r"\w*", given) and not os.path.lexists(given):
            raise InvalidInput(say("bad_tiles.no_such_set", known=known, given=quote(given)))
        return read_tile_file(given)


TILES = TilesOption("tiles", "standard", BUILT_IN, "deal")
OPTIONS = (TILES, *Options.declared())


@cache
def _built_in(name: str) -> tuple[Tile, ...]:
    """Their form is known, which spares every game the loading of charset-normalizer."""
    lines = (Path(__file__).with_name("sets") / f"{name}.csv").read_text("utf-8").splitlines()
    return tile_set([row["tile"] for row in DictReader(lines) for _ in range(int(row["count"]))])
