"""A tile (a Komino): its colours as text, rows from the top joined by ``/``."""

from __future__ import annotations

import re
from functools import lru_cache

Tile = str
Shape = tuple[int, int]  # Width, then height.

COLOURS = "RYGBPOWK"
SHAPES: tuple[Shape, ...] = ((3, 1), (4, 1), (5, 1), (6, 1), (3, 2), (4, 2))
LONGEST_SIDE = 6
MOST_TILES = 240

_ROW = f"[{COLOURS}]{{1,{LONGEST_SIDE}}}"
_TILE = re.compile(f"{_ROW}(/{_ROW}){{0,{LONGEST_SIDE - 1}}}")


def read_tile(text: str) -> Tile | None:
    """The tile as it lies, or None unless the text is a rectangle of colour letters."""
    tile = "".join(text.upper().split())
    if _TILE.fullmatch(tile) and len({len(row) for row in tile.split("/")}) == 1:
        return tile
    return None


@lru_cache(maxsize=4096)
def rotations(tile: Tile) -> tuple[Tile, ...]:
    """The different ways in which a tile can lie, its name first. None is a mirror image."""
    ways = set()
    for _ in range(4):
        ways.add(tile)
        tile = "/".join(map("".join, zip(*reversed(tile.split("/")), strict=True)))
    return tuple(sorted(ways, key=lambda way: (way.count("/"), way)))


def name_of(tile: Tile) -> Tile:
    """The rotation with the fewest rows that comes first in the alphabet."""
    return rotations(tile)[0]


def shape_of(tile: Tile) -> Shape:
    rows = tile.split("/")
    return len(rows[0]), len(rows)
